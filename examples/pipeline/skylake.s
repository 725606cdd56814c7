	.file	"loops.c"
	.text
	.globl	hash                            # -- Begin function hash
	.p2align	4
	.type	hash,@function
hash:                                   # @hash
.Lfunc_begin0:
	.file	0 "." "loops.c" md5 0x342fd86516e45a68087a01c885812961
	.loc	0 4 0                           # loops.c:4:0
	.cfi_sections .debug_frame
	.cfi_startproc
# %bb.0:
	movabsq	$-3750763034362895579, %r8      # imm = 0xCBF29CE484222325
.Ltmp0:
	.loc	0 6 22 prologue_end             # loops.c:6:22
	testq	%rsi, %rsi
	.loc	0 6 3                           # loops.c:6:3
	jle	.LBB0_1
# %bb.3:
	.loc	0 0 3 is_stmt 0                 # loops.c:0:3
	xorl	%ecx, %ecx
	movabsq	$1099511628211, %rdx            # imm = 0x100000001B3
	.p2align	4
.LBB0_4:                                # =>This Inner Loop Header: Depth=1
	.loc	0 6 41 is_stmt 1                # loops.c:6:41
	movzbl	(%rdi,%rcx), %eax
	.loc	0 6 39 is_stmt 0                # loops.c:6:39
	xorq	%r8, %rax
	.loc	0 6 51                          # loops.c:6:51
	imulq	%rdx, %rax
	.loc	0 6 28 is_stmt 1                # loops.c:6:28
	incq	%rcx
	movq	%rax, %r8
	.loc	0 6 22                          # loops.c:6:22
	cmpq	%rcx, %rsi
	.loc	0 6 3                           # loops.c:6:3
	jne	.LBB0_4
# %bb.2:
	.loc	0 7 3                           # loops.c:7:3
	retq
.LBB0_1:
	.loc	0 0 3 is_stmt 0                 # loops.c:0:3
	movq	%r8, %rax
	.loc	0 7 3 is_stmt 1                 # loops.c:7:3
	retq
.Ltmp1:
.Lfunc_end0:
	.size	hash, .Lfunc_end0-hash
	.cfi_endproc
                                        # -- End function
	.globl	normalise                       # -- Begin function normalise
	.p2align	4
	.type	normalise,@function
normalise:                              # @normalise
.Lfunc_begin1:
	.cfi_startproc
# %bb.0:
	.loc	0 11 22 prologue_end            # loops.c:11:22
	testq	%rdx, %rdx
	.loc	0 11 3                          # loops.c:11:3
	jle	.LBB1_3
# %bb.1:
	.loc	0 0 3 is_stmt 0                 # loops.c:0:3
	xorl	%eax, %eax
	.p2align	4
.LBB1_2:                                # =>This Inner Loop Header: Depth=1
	.loc	0 11 37 is_stmt 1               # loops.c:11:37
	vmovss	(%rdi,%rax,4), %xmm0            # xmm0 = mem[0],zero,zero,zero
	vdivss	(%rsi,%rax,4), %xmm0, %xmm0
	vmovss	%xmm0, (%rdi,%rax,4)
	.loc	0 11 28                         # loops.c:11:28
	incq	%rax
	.loc	0 11 22                         # loops.c:11:22
	cmpq	%rax, %rdx
	.loc	0 11 3                          # loops.c:11:3
	jne	.LBB1_2
.LBB1_3:
	.loc	0 12 1                          # loops.c:12:1
	retq
.Ltmp2:
.Lfunc_end1:
	.size	normalise, .Lfunc_end1-normalise
	.cfi_endproc
                                        # -- End function
	.globl	dot                             # -- Begin function dot
	.p2align	4
	.type	dot,@function
dot:                                    # @dot
.Lfunc_begin2:
	.loc	0 14 0                          # loops.c:14:0
	.cfi_startproc
# %bb.0:
	vxorps	%xmm0, %xmm0, %xmm0
.Ltmp3:
	.loc	0 16 22 prologue_end            # loops.c:16:22
	testq	%rdx, %rdx
	.loc	0 16 3                          # loops.c:16:3
	jle	.LBB2_3
# %bb.1:
	.loc	0 0 3 is_stmt 0                 # loops.c:0:3
	xorl	%eax, %eax
	.p2align	4
.LBB2_2:                                # =>This Inner Loop Header: Depth=1
	.loc	0 16 39 is_stmt 1               # loops.c:16:39
	vmovss	(%rdi,%rax,4), %xmm1            # xmm1 = mem[0],zero,zero,zero
	.loc	0 16 36 is_stmt 0               # loops.c:16:36
	vfmadd231ss	(%rsi,%rax,4), %xmm1, %xmm0 # xmm0 = (xmm1 * mem) + xmm0
	.loc	0 16 28 is_stmt 1               # loops.c:16:28
	incq	%rax
	.loc	0 16 22                         # loops.c:16:22
	cmpq	%rax, %rdx
	.loc	0 16 3                          # loops.c:16:3
	jne	.LBB2_2
.LBB2_3:
	.loc	0 17 3                          # loops.c:17:3
	retq
.Ltmp4:
.Lfunc_end2:
	.size	dot, .Lfunc_end2-dot
	.cfi_endproc
                                        # -- End function
	.globl	keep_positive                   # -- Begin function keep_positive
	.p2align	4
	.type	keep_positive,@function
keep_positive:                          # @keep_positive
.Lfunc_begin3:
	.loc	0 20 0                          # loops.c:20:0
	.cfi_startproc
# %bb.0:
	xorl	%eax, %eax
.Ltmp5:
	.loc	0 22 22 prologue_end            # loops.c:22:22
	testq	%rdx, %rdx
	.loc	0 22 3                          # loops.c:22:3
	jle	.LBB3_5
# %bb.1:
	.loc	0 0 3 is_stmt 0                 # loops.c:0:3
	xorl	%ecx, %ecx
	jmp	.LBB3_2
	.p2align	4
.LBB3_4:                                #   in Loop: Header=BB3_2 Depth=1
	.loc	0 22 28 is_stmt 1               # loops.c:22:28
	incq	%rcx
	.loc	0 22 22                         # loops.c:22:22
	cmpq	%rcx, %rdx
	.loc	0 22 3                          # loops.c:22:3
	je	.LBB3_5
.LBB3_2:                                # =>This Inner Loop Header: Depth=1
	.loc	0 23 9                          # loops.c:23:9
	movl	(%rsi,%rcx,4), %r8d
	.loc	0 23 15 is_stmt 0               # loops.c:23:15
	testl	%r8d, %r8d
	jle	.LBB3_4
# %bb.3:                                #   in Loop: Header=BB3_2 Depth=1
	.loc	0 23 32 is_stmt 1               # loops.c:23:32
	movl	%r8d, (%rdi,%rax,4)
	.loc	0 23 28                         # loops.c:23:28
	incq	%rax
	jmp	.LBB3_4
.LBB3_5:
	.loc	0 24 3                          # loops.c:24:3
	retq
.Ltmp6:
.Lfunc_end3:
	.size	keep_positive, .Lfunc_end3-keep_positive
	.cfi_endproc
                                        # -- End function
	.section	.debug_abbrev,"",@progbits
	.byte	1                               # Abbreviation Code
	.byte	17                              # DW_TAG_compile_unit
	.byte	0                               # DW_CHILDREN_no
	.byte	37                              # DW_AT_producer
	.byte	37                              # DW_FORM_strx1
	.byte	19                              # DW_AT_language
	.byte	5                               # DW_FORM_data2
	.byte	3                               # DW_AT_name
	.byte	37                              # DW_FORM_strx1
	.byte	114                             # DW_AT_str_offsets_base
	.byte	23                              # DW_FORM_sec_offset
	.byte	16                              # DW_AT_stmt_list
	.byte	23                              # DW_FORM_sec_offset
	.byte	27                              # DW_AT_comp_dir
	.byte	37                              # DW_FORM_strx1
	.byte	17                              # DW_AT_low_pc
	.byte	27                              # DW_FORM_addrx
	.byte	18                              # DW_AT_high_pc
	.byte	6                               # DW_FORM_data4
	.byte	115                             # DW_AT_addr_base
	.byte	23                              # DW_FORM_sec_offset
	.byte	0                               # EOM(1)
	.byte	0                               # EOM(2)
	.byte	0                               # EOM(3)
	.section	.debug_info,"",@progbits
.Lcu_begin0:
	.long	.Ldebug_info_end0-.Ldebug_info_start0 # Length of Unit
.Ldebug_info_start0:
	.short	5                               # DWARF version number
	.byte	1                               # DWARF Unit Type
	.byte	8                               # Address Size (in bytes)
	.long	.debug_abbrev                   # Offset Into Abbrev. Section
	.byte	1                               # Abbrev [1] 0xc:0x17 DW_TAG_compile_unit
	.byte	0                               # DW_AT_producer
	.short	29                              # DW_AT_language
	.byte	1                               # DW_AT_name
	.long	.Lstr_offsets_base0             # DW_AT_str_offsets_base
	.long	.Lline_table_start0             # DW_AT_stmt_list
	.byte	2                               # DW_AT_comp_dir
	.byte	0                               # DW_AT_low_pc
	.long	.Lfunc_end3-.Lfunc_begin0       # DW_AT_high_pc
	.long	.Laddr_table_base0              # DW_AT_addr_base
.Ldebug_info_end0:
	.section	.debug_str_offsets,"",@progbits
	.long	16                              # Length of String Offsets Set
	.short	5
	.short	0
.Lstr_offsets_base0:
	.section	.debug_str,"MS",@progbits,1
.Linfo_string0:
	.asciz	"Debian clang version 22.1.8 (1~deb12u1)" # string offset=0
.Linfo_string1:
	.asciz	"loops.c"                       # string offset=40
.Linfo_string2:
	.asciz	"."                             # string offset=48
	.section	.debug_str_offsets,"",@progbits
	.long	.Linfo_string0
	.long	.Linfo_string1
	.long	.Linfo_string2
	.section	.debug_addr,"",@progbits
	.long	.Ldebug_addr_end0-.Ldebug_addr_start0 # Length of contribution
.Ldebug_addr_start0:
	.short	5                               # DWARF version number
	.byte	8                               # Address size
	.byte	0                               # Segment selector size
.Laddr_table_base0:
	.quad	.Lfunc_begin0
.Ldebug_addr_end0:
	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.section	.debug_line,"",@progbits
.Lline_table_start0:
