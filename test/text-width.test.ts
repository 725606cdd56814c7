// Text in a pipe fits 120 columns, however deep the inputs lie. Only what a person would copy may be longer.
// Standard error is not held to this, since programs rely on each error being one line.

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../src/cli/commands/list.ts';
import { ROOT, scratchFolder } from './support/files.ts';
import { kernscope } from './support/programs.ts';

const DEEP = join(...Array.from({ length: 5 }, (_, depth) => `a-folder-with-a-long-name-${depth}`));
/** One path or symbol, alone on its line. */
const ONE_WORD = /^ *\S{90,}(?: >)?$/;
/** As the vendor's disassembler prints it, after the columns of figures. */
const INSTRUCTION = /^[ \da-f]{8}[ \d]{5,} {2}\S/;
/** These print another tool's text, a script or a page. */
const NOT_OURS = ['mca', 'dump', 'completion', 'view'];

// `@` is the test data, and `%` the examples.
const RUNS = [
  'kernels @',
  'kernels @ --all',
  'kernels @ --mix --top 50',
  'kernels @/triton %',
  'show @/nvidia @/amdgpu/libdemo.a @/sycl @/triton --all',
  'targets @ --all',
  'targets @ --gpu H100,MI300X,pvc',
  'size @',
  'size @ --by member --all',
  'size @/nvidia --against @/amdgpu',
  'extract @/nvidia @/sycl -o @-extracted --all',
  'diff @/regressions/gfx942.co @/regressions/gfx942-worse.co -k *',
  'diff @/nvidia @/amdgpu --all',
  'diff %/amdgpu/libdemo-before.so %/amdgpu/libdemo-after.so',
  'check @ --budget @-budget.yaml',
  'disasm @/amdgpu/libdemo.a @/nvidia/libdemo.a',
  'disasm @/dwarf @/triton @/sycl --all --source',
  'registers @ --all',
  'registers @/triton --values --listing --map',
  'registers @/intel/spill.pvc --values --listing --map',
  'pipeline @/amdgpu @/nvidia @/triton --all',
  'pipeline %/pipeline @/cpu --cpu znver4',
  'lint @ --all',
  'trace @/iree/traces/matmul.sync.bin.gz --site 0',
  'trace @/iree/traces/matmul.sync.bin.gz --against @/iree/traces/matmul-naive.sync.bin.gz',
  'trace @/iree/logs %/scatter.trace.bin',
  'profile @/profile',
];

test('every command is tried', () => {
  const tried = new Set([...RUNS.map((run) => run.split(' ')[0]), ...NOT_OURS]);
  expect([...tried].sort()).toEqual(COMMANDS.map(({ name }) => name).sort());
});

test('no line passes 120 columns', { timeout: 180_000 }, () => {
  const folder = join(scratchFolder(), DEEP);
  const [data, examples] = [join(folder, 'data'), join(folder, 'examples')];
  cpSync(join(ROOT, 'test/data'), data, { recursive: true });
  cpSync(join(ROOT, 'examples'), examples, { recursive: true });
  writeFileSync(`${data}-budget.yaml`, 'budgets: [{maxRegisters: 16, maxSpills: 0, minOccupancy: 90%}]');
  const settings = { env: { ...process.env, COLUMNS: '' } };
  for (const run of RUNS) {
    const args = run.split(' ').map((word) => word.replace('@', data).replace('%', examples));
    const { stdout, stderr } = kernscope(args, settings);
    expect.soft(stdout, `${run}\n${stderr}`).not.toBe('');
    const isExcused = (line) => ONE_WORD.test(line) || (args[0] === 'disasm' && INSTRUCTION.test(line));
    const wide = stdout.split('\n').filter((line) => line.length > 120 && !isExcused(line));
    expect.soft(wide.slice(0, 3), run).toEqual([]);
  }
});
