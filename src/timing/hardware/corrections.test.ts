import { expect, test } from 'vitest';
import { analysePipeline } from '../../analysis/code/pipeline/analyse.ts';
import { estimateLoop, loadMachine } from '../../index.ts';
import { assemble } from '../../isa/assemble.ts';
import { filesFrom } from '../../scan/files.ts';

async function estimate(cpu, body, copies = 1) {
  const machine = await loadMachine({ cpu });
  const text = `${body.replaceAll('; ', '\n')}\n`.repeat(copies);
  return estimateLoop(machine, assemble(machine.frontEnd, text).instructions);
}

// The figures are those of the sources in docs/cpu-timing.md.
test.each([
  ['skylake', 'div %ecx', 26],
  ['icelake-server', 'idiv %rcx', 18],
  ['sapphirerapids', 'addw %ax, (%rsi)', 6],
  ['znver3', 'mov (%rax), %rax', 4],
  ['neoverse-n1', 'fmla v0.4s, v1.4s, v2.4s', 2],
  ['neoverse-n2', 'fmla z0.s, p0/m, z1.s, z2.s', 2],
  ['neoverse-n2', 'fmadd d0, d1, d2, d0', 2],
  ['neoverse-n2', 'fmadd d0, d0, d2, d1', 4],
  ['cortex-a76', 'fadd d0, d0, d1', 2],
  ['apple-m1', 'fmadd d0, d1, d2, d0', 4],
  ['apple-m1', 'fsqrt v0.2d, v0.2d', 13],
  ['apple-m1', 'add x0, x0, x1; eor x0, x0, x0, lsr #7', 3],
  ['apple-m1', 'madd x0, x1, x2, x0', 1],
  ['apple-m1', 'madd x0, x0, x2, x1', 3],
  ['apple-m1', 'cmp x0, x1; csel x0, x0, x1, lt', 2],
  ['oryon-1', 'ldr x0, [x0]', 4],
  ['a64fx', 'eor x0, x0, x1', 1],
])('on %s, a chain of %s takes %d cycles', async (cpu, body, cycles) => {
  expect((await estimate(cpu, body)).cyclesPerIteration).toBe(cycles);
});

test.each([
  ['alderlake', 'vdivpd %ymm1, %ymm2, %ymm0', 8],
  ['graniterapids', 'vdivps (%rsi), %zmm2, %zmm0', 10],
  ['sapphirerapids', 'xor %edx, %edx; mov %rsi, %rax; div %rcx', 10],
  ['sapphirerapids', 'vmulps %zmm1, %zmm2, %zmm0', 0.5],
  ['sapphirerapids', 'vmovups %zmm0, (%rsi)', 1],
  ['icelake-server', 'vmulps %zmm1, %zmm2, %zmm0', 0.5],
  ['tigerlake', 'vmulps %zmm1, %zmm2, %zmm0', 1],
  ['skylake-avx512', 'vpaddd %zmm1, %zmm2, %zmm0', 0.5],
  ['lunarlake', 'vmulps (%rsi), %ymm2, %ymm0', 0.5],
  ['znver2', 'mov %rax, (%rsi)', 1],
  ['znver3', 'mov %rax, (%rsi)', 0.5],
  ['znver4', 'vmovups %zmm0, (%rsi)', 2],
  ['apple-m1', 'fmul v0.4s, v1.4s, v2.4s', 0.25],
  ['apple-m1', 'fsqrt v0.4s, v1.4s', 2],
  ['apple-m1', 'ldr q0, [x0]; ldr q1, [x1]; ldr q2, [x2]; str q3, [x3]', 1],
  ['oryon-1', 'ldr q0, [x0]', 0.25],
])('%s starts %s every %d cycles', async (cpu, body, cycles) => {
  expect((await estimate(cpu, body, 12)).cyclesPerIteration / 12).toBeCloseTo(cycles, 1);
});

test('a gather of eight lanes takes Zen 4 about 8 cycles', async () => {
  const { cyclesPerIteration } = await estimate(
    'znver4',
    'vpcmpeqd %ymm2,%ymm2,%ymm2; vpxor %xmm0,%xmm0,%xmm0; vgatherdps %ymm2,(%rsi,%ymm1,4),%ymm0',
  );
  expect(Math.abs(cyclesPerIteration - 8)).toBeLessThanOrEqual(1);
});

test('a store takes one dispatch slot on Neoverse', async () => {
  expect((await estimate('neoverse-v2', 'str q0, [x0]')).microOps).toBe(1);
});

test("Apple's cores do not borrow Neoverse's figures for SVE", async () => {
  await expect(estimate('apple-m4', 'fmla z0.s, p0/m, z1.s, z2.s')).rejects.toThrow("has no 'fmla'");
});

const loopOn = (cpu) =>
  analysePipeline(filesFrom({ 'a.s': Buffer.from('f:\n.L1:\nsubs x0, x0, 1\nb.ne .L1\nret\n') }), { cpus: [cpu] });

test.each([
  ['graviton3', 'neoverse-v1'],
  ['Graviton-4', 'neoverse-v2'],
  ['m2', 'apple-m2'],
])('%s names %s', async (name, cpu) => {
  expect((await loopOn(name)).loops[0].cpu).toBe(cpu);
});

test('a misspelt product leads to its core', async () => {
  await expect(loopOn('gravitron3')).rejects.toThrow('did you mean neoverse-v1 (graviton3)');
});

test('a warning names the model that is really used', async () => {
  expect((await loopOn('cortex-a76')).diagnostics).toMatchObject([{ message: expect.stringContaining('neoverse-n1') }]);
});
