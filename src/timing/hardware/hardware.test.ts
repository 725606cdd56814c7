import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../../test/support/files.ts';
import { accuracyOf, compare } from '../../../tools/cycles/compare.ts';
import { analysePipeline } from '../../analysis/code/pipeline/analyse.ts';
import { estimateLoop, loadMachine } from '../../index.ts';
import { assemble } from '../../isa/assemble.ts';
import { pipelineReport } from '../../reports/pipeline/pipeline.ts';
import { filesFrom } from '../../scan/files.ts';

/** Statements are separated by semicolons, and a `|` ends those that come before the loop `.L1`. */
function analyse(code, ...cpus) {
  const text = `f:\n${code.includes('|') ? code.replace('|', '\n.L1:\n') : `.L1:\n${code}`}\nret\n`;
  return analysePipeline(filesFrom({ 'input.s': Buffer.from(text.replaceAll('; ', '\n')) }), { cpus });
}
const loopOf = async (cpu, code) => (await analyse(code, cpu)).loops[0];
const x86 = (cpu, body) => loopOf(cpu, `${body}; dec %r15; jne .L1`);

const SMOOTH = `vmovsd -8(%rdi),%xmm1; vmulsd %xmm0,%xmm1,%xmm1; vaddsd (%rdi),%xmm1,%xmm1; vmovsd %xmm1,(%rdi)
  addq $8,%rdi; cmpq %rsi,%rdi; jne .L1`;

describe('through memory', () => {
  test('each load waits for the last store: 14.6 cycles measured', async () => {
    const loop = await loopOf('znver5', SMOOTH);
    expect(Math.abs(loop.cyclesPerIteration / 14.6 - 1)).toBeLessThan(0.05);
    expect(loop).toMatchObject({
      bottleneckKind: 'chain',
      bottleneck: 'loop-carried chain through memory: vmovsd → vmulsd → vaddsd → vmovsd',
      assumesNoAlias: false,
    });
  });

  // All measured on a Zen 5.
  test.each([
    ['renamed', 'mov (%rsi), %eax; imul %eax, %eax; mov %eax, 4(%rsi); add $4, %rsi', 3],
    ['two iterations back', 'mov (%rsi), %eax; imul %eax, %eax; mov %eax, 8(%rsi); add $4, %rsi', 5],
    ['four back', 'mov (%rsi), %eax; add $1, %eax; mov %eax, 16(%rsi); add $4, %rsi', 2],
    ['an update in place', 'incl (%rsi)', 1],
    ['a byte that is widened', 'mov %al, (%rsi); movzbl (%rsi), %eax; imul %eax, %eax', 10],
    ['a load wider than the store', 'mov %eax, (%rsi); mov (%rsi), %rax', 14],
    ['an operand of a sum', 'vmovss %xmm0, (%rsi); vaddss (%rsi), %xmm1, %xmm0', 12],
    ['a locked update', 'lock addl $1, (%rsi)', 20],
  ])('%s', async (_, body, cycles) => {
    expect((await x86('znver5', body)).cyclesPerIteration).toBe(cycles);
  });

  test.each([
    ['linked', '0x20', '0x14', true],
    ['linked to two places', '0x20', '0x20', undefined],
    ['not yet linked', '0x0', '0x0', undefined],
  ])('a global in machine code that is %s', async (_, from, to, throughMemory) => {
    const text = `a.out:     file format elf64-x86-64\n\nDisassembly of section .text:\n\n0000000000001000 <f>:
    1000:\tmovsd  ${from}(%rip),%xmm0\n    1008:\taddsd  %xmm1,%xmm0\n    100c:\tmovsd  %xmm0,${to}(%rip)
    1014:\tdec    %edi\n    1016:\tjne    1000 <f>\n    1018:\tret\n`;
    const { loops } = await analysePipeline(filesFrom({ 'a.txt': Buffer.from(text) }), { cpus: ['skylake'] });
    expect(loops[0].carriedChain.throughMemory).toBe(throughMemory);
  });

  test.each([
    ['a load ahead of the store', 'movss 4(%rsi), %xmm0; mulss %xmm1, %xmm0; movss %xmm0, (%rsi); add $4, %rsi'],
    ['another field', 'movss (%rsi), %xmm0; mulss %xmm1, %xmm0; movss %xmm0, 12(%rsi); add $8, %rsi'],
    ['another global', 'movss x(%rip), %xmm0; mulss %xmm1, %xmm0; movss %xmm0, y(%rip)'],
    ['a prefetch', 'prefetcht0 (%rsi)'],
  ])('no chain runs through %s', async (_, body) => {
    expect((await x86('skylake', body)).carriedChain.throughMemory).toBeUndefined();
  });

  test.each([
    [
      'skylake',
      'lea 8(%rdi), %rsi',
      'movsd (%rdi,%rax), %xmm0; mulsd %xmm1, %xmm0; movsd %xmm0, (%rsi,%rax); add $8, %rax; jne .L1',
    ],
    [
      'neoverse-v2',
      'add x1, x0, 8; mov x2, 0',
      'ldr d0, [x0, x2]; fmul d0, d0, d1; str d0, [x1], 8; add x2, x2, 8; cbnz x2, .L1',
    ],
    [
      'sifive-u74',
      'addi a1, a0, 8',
      'fld fa0, 0(a0); fmul.d fa0, fa0, fa1; fsd fa0, 0(a1); addi a0, a0, 8; addi a1, a1, 8; bnez a0, .L1',
    ],
  ])('on %s, two pointers alias only if the code before the loop shows it', async (cpu, entry, body) => {
    const { loops } = await analyse(`${entry}|${body}; ret; g:; .L2:; ${body.replace('.L1', '.L2')}`, cpu);
    expect(loops).toMatchObject([
      { function: 'f', assumesNoAlias: false, carriedChain: { throughMemory: true } },
      { function: 'g', assumesNoAlias: true },
    ]);
    expect(loops[1].carriedChain.throughMemory).toBeUndefined();
  });
});

// From the latencies and widths in the vendors' guides.
test.each([
  ['a comparison of a register with itself', 'skylake', 'vpcmpeqb %ymm3,%ymm3,%ymm3; vpand %ymm3,%ymm3,%ymm3', 1],
  ['an operand that loads while the chain runs', 'znver4', 'mulsd %xmm1, %xmm0; addsd (%rsi), %xmm0', 6],
  ['a false dependency', 'haswell', 'popcnt %rsi, %rax', 3],
  ['none where it was mended', 'icelake-server', 'popcnt %rsi, %rax', 1],
  ['a byte that merges', 'skylake', 'mov %bl, %al; imul %ecx, %eax', 4],
  ['an eliminated move', 'skylake', 'mov %rax, %rbx; imul $3, %rbx, %rax', 3],
  ['one that is not', 'sandybridge', 'mov %rax, %rbx; imul $3, %rbx, %rax', 4],
  ['a carry that passes the counter by', 'skylake', 'adc %rax, %r8; adc %rax, %r9; adc %rax, %r10', 3],
  ['fused operations at four a cycle', 'skylake', 'add (%rsi), %eax; mov %ebx, (%rdi); add (%rdx), %ecx', 1],
  ['two taken branches', 'skylake', 'jmp .L2; nop; .L2:', 2],
])('%s on %s', async (_, cpu, body, cycles) => {
  expect((await x86(cpu, body)).cyclesPerIteration).toBe(cycles);
});

test.each([
  ['skylake', 'inc %rax; jne .L1', 1],
  ['skylake', 'inc %rax; js .L1', 2],
  ['znver3', 'inc %rax; jne .L1', 1],
  ['tremont', 'cmp %rax, %rbx; jne .L1', 2],
  ['znver2', 'inc %rax; jne .L1', 2],
  ['apple-m1', 'subs x0, x0, 1; b.ne .L1', 1],
  ['cortex-a53', 'subs x0, x0, 1; b.ne .L1', 2],
  ['sifive-p670', 'lui a0, 1; addi a0, a0, 100; bnez a1, .L1', 2],
  ['sifive-p670', 'auipc a0, 0; mv a0, a0; bnez a1, .L1', 2],
  ['sifive-p670', 'lui a0, 1; addi a2, a0, 100; bnez a1, .L1', 3],
])('on %s, %s is %d micro-ops', async (cpu, body, microOps) => {
  expect((await loopOf(cpu, body)).microOps).toBe(microOps);
});

// Measured.
test.each([
  ['a move of a register to itself', 'mov %eax, %eax; imul %eax, %eax', 3],
  ['a division beside ten products', `vdivss %xmm1, %xmm2, %xmm0${'; vmulps %xmm1, %xmm2, %xmm3'.repeat(10)}`, 6],
])('%s on Zen 5', async (_, body, cycles) => {
  expect((await x86('znver5', body)).cyclesPerIteration).toBe(cycles);
});

test('an Apple core moves a register in no time', async () => {
  const [moved, direct] = await Promise.all(
    ['mov x1, x0; mul x0, x1, x2', 'mul x0, x0, x2'].map((body) => loopOf('apple-m1', `${body}; cbnz x3, .L1`)),
  );
  expect(moved.cyclesPerIteration).toBe(direct.cyclesPerIteration);
});

test('Zen 5 is within 5% of a set of measured loops', async () => {
  const loops = await compare(join(ROOT, 'test/data/cycles'), 'znver5');
  expect(loops.length).toBeGreaterThan(80);
  expect(accuracyOf(loops).mean).toBeLessThan(0.05);
  expect(accuracyOf(loops).withinTenth).toBeGreaterThan(0.85);
});

test('a report says which models were checked, and what a loop assumes', async () => {
  const result = await analyse('mov (%rsi), %eax; mov %eax, (%rdi); jne .L1', 'znver5', 'skylake');
  expect(result.diagnostics).toEqual([]);
  expect(JSON.stringify(pipelineReport(result).sections())).toMatch(
    /do not alias.*znver5 was checked against hardware.*skylake was not checked/,
  );
});

test('the library times a body as the command does', async () => {
  const machine = await loadMachine({ cpu: 'znver5' });
  const { instructions } = assemble(machine.frontEnd, SMOOTH.replaceAll('; ', '\n'));
  expect(estimateLoop(machine, instructions).bottleneck).toBe((await loopOf('znver5', SMOOTH)).bottleneck);
});

describe("AArch64's addresses that are written back", () => {
  test.each([
    ['an update in place', 'ldr s1, [x9]; fmadd s1, s0, s1, s2; str s1, [x9], #4', 1],
    ['with a step before', 'ldr q1, [x9, #16]; fmul v1.4s, v1.4s, v0.4s; str q1, [x9, #16]!', 1],
    ['a pair', 'ldp q1, q2, [x9]; fmul v1.4s, v1.4s, v0.4s; stp q1, q2, [x9], #32', 1],
    ['a load that steps too', 'ldr s1, [x9], #4; fmul s1, s1, s0; str s1, [x9], #4', 2],
    ['stores alone', 'str x1, [x9], #8; str x1, [x9], #8; str x1, [x9], #8', 3],
    ['an address that is loaded', 'ldr x9, [x9]; str x1, [x9], #8', 5],
  ])('%s waits for no stored data', async (_, body, cycles) => {
    expect((await loopOf('neoverse-v2', `${body}; subs x8, x8, #1; b.ne .L1`)).bounds.chainCycles).toBe(cycles);
  });

  test.each(['cortex-a72', 'apple-m1', 'a64fx', 'ampere1'])('on %s a load steps as an addition would', async (cpu) => {
    const chainOf = async (body) => (await loopOf(cpu, `${body}; b .L1`)).bounds.chainCycles;
    expect(await chainOf('ld1 {v1.4s}, [x9], #16')).toBe(1);
    expect(await chainOf('ldr x1, [x9], #8; add x9, x1, #8')).toBeGreaterThanOrEqual(5);
  });
});

describe.each(['alderlake', 'sapphirerapids', 'lunarlake'])('on %s', (cpu) => {
  const chainOf = async (body) => (await x86(cpu, body)).bounds.chainCycles;

  test('logic takes one cycle', async () => {
    expect(await chainOf('xor %rcx, %rax; and $5, %eax; or (%rsi), %rax; add (%rsi), %rax')).toBe(4);
  });

  test.each([
    ['vfmadd231ps #, %ymm1, %ymm0', '%ymm2'],
    ['vfmadd231sd #, %xmm1, %xmm0', '%xmm2'],
    ['vpaddd #, %ymm0, %ymm0', '%ymm2'],
    ['imul #, %rax', '%rcx'],
    ['cmovl #, %rax', '%rcx'],
    ['{vex} vpdpbusd #, %xmm1, %xmm0', '%xmm2'],
  ])('a total waits no longer for an operand in memory: %s', async (line, register) => {
    expect(await chainOf(line.replace('#', '(%rsi)'))).toBe(await chainOf(line.replace('#', register)));
  });
});
