# The inner loop of a dot product, from clang 22 with -O2 -march=skylake -ffast-math -fno-unroll-loops.
.LBB0_5:
	vmovups	(%rsi,%r8), %ymm1
	vfmadd231ps	(%rdi,%r8), %ymm1, %ymm0
	addq	$32, %r8
	cmpq	%r8, %rdx
	jne	.LBB0_5
