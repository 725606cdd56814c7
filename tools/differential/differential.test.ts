import { writeFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/files.ts';
import { needs } from '../../test/support/programs.ts';
import { llvmTestCases } from './cases.ts';
import { compareCase, summary } from './compare.ts';
import { innerLoops } from './inner-loops.ts';

test('only loops that hold no other are cut out', () => {
  const inner = '.L3:\n\tldr\tw2, [x0], 4\n\tcmp\tx0, x1\n\tbne\t.L3\n';
  expect(innerLoops(`f:\n.L2:\n\tcbz\tx1, .L9\n${inner}\tcbnz\tx5, .L2\n.L9:\n\tret\n`)).toEqual([inner]);
});

test('a RISC-V vector loop keeps the vector type that it runs under', () => {
  const setting = '\tvsetvli\ta3, zero, e32, m2, ta, ma\n';
  const loop = '.LBB0_2:\n\tvadd.vv\tv8, v8, v10\n\tbnez\ta0, .LBB0_2\n';
  expect(innerLoops(`${setting}\tli\ta0, 9\n${loop}`)).toEqual([setting + loop]);
});

test('RUN lines give their flags and their input', async () => {
  const root = scratchFolder();
  await Promise.all(['X86', 'JSON', 'AArch64', 'RISCV', 'AMDGPU'].map((name) => mkdir(join(root, name))));
  const script = [
    'llvm-mca -mcpu=a \\',
    '-timeline < %s | FileCheck %s',
    'not llvm-mca %p/Inputs/b.s -o /dev/null 2>&1',
  ];
  writeFileSync(join(root, 'RISCV/a.s'), script.map((line) => `# RUN: ${line}\n`).join(''));
  expect(llvmTestCases(root)).toEqual([
    { isa: 'riscv', file: join(root, 'RISCV/a.s'), runs: [['-mcpu=a', '-timeline']] },
    { isa: 'riscv', file: join(root, 'RISCV/Inputs/b.s'), runs: [[]] },
  ]);
});

test('refusing what llvm-mca accepts counts against the share', async (context) => {
  needs(context, 'llvm-mca-22');
  const folder = scratchFolder();
  const compare = (source, ...flags) => {
    const file = join(folder, 'loop.s');
    writeFileSync(file, source);
    return compareCase({ isa: 'aarch64', file, runs: [['-mtriple=aarch64', '-mcpu=neoverse-v2', ...flags]] }, folder);
  };
  const outcomes = [
    await compare('add x0, x0, 1\n', '-all-views'),
    await compare('add x0, x0, 1\n', '-show-encoding'),
    await compare('add x0\n'),
  ];
  expect(outcomes.map(({ verdict }) => verdict)).toEqual(['identical', 'different', 'both refuse']);
  expect([...summary(outcomes, 1)].at(-1)).toContain('1 of 2 identical (50.00%); not compared: 1 that both refuse');
});
