import { expect, test } from 'vitest';
import { searchKernels } from '../analysis/build/kernel-scope.ts';
import { MemorySink } from '../base/bytes/sink.ts';
import { kernelId } from '../model/names/id.ts';
import { kernelsReport } from '../reports/kernels.ts';
import { renderReport } from './report.ts';
import { tableLines } from './text-table.ts';

const gemm = (side: number, type = 'half_t') =>
  `cutlass::device_kernel<lib::GroupedGemm<${'lib::Policy<int, 4>, '.repeat(30)}lib::GemmShape<${side}, 64>, cutlass::${type}> >(int)`;

function kernel(name: string, path: string, more = {}) {
  const figures = { vectorRegisters: 32, sharedBytes: 0, scratchBytes: 0, codeBytes: 4000, spills: { any: false } };
  return {
    id: kernelId(name),
    symbol: name,
    name,
    vendor: 'nvidia',
    target: 'sm_90',
    origin: { path, members: [] },
    ...figures,
    ...more,
  };
}

async function lines(kernels, format = 'text', width?: number, query = {}) {
  const out = new MemorySink();
  await renderReport(kernelsReport({ kernels, codeObjects: [], diagnostics: [], fileBytes: 0 }, query), format, out, {
    width,
  });
  return out.toText().trimEnd().split('\n');
}

test('rows fit 120 columns with no terminal, and CSV keeps the whole name', async () => {
  const kernels = [kernel(gemm(64), 'a.so'), kernel(gemm(128), 'a.so'), kernel(gemm(128, 'bfloat16_t'), 'a.so')];
  const text = await lines(kernels);
  expect(text.slice(3).map((line) => line.slice(line.indexOf('GroupedGemm')))).toEqual([
    'GroupedGemm<…64x64, half>',
    'GroupedGemm<…128x64, half>',
    'GroupedGemm<…128x64, bf16>',
  ]);
  expect(text[2]).not.toContain('Library');
  expect((await lines(kernels, 'csv'))[1]).toContain(gemm(64));
  expect((await lines(kernels, 'markdown')).at(-1)).toContain('`GroupedGemm<…128x64, bf16>`');
});

test('rows that repeat are folded, unless a figure differs', async () => {
  const kernels = [
    kernel('scan', 'w/a.so'),
    kernel('sort', 'w/a.so'),
    kernel('scan', 'w/b.so'),
    kernel('sort', 'w/a.so'),
  ];
  const text = await lines([...kernels, kernel('scan', 'w/c.so', { vectorRegisters: 40 })]);
  expect(text.slice(3)).toEqual([
    expect.stringMatching(/ 32 .* B +a\.so \+1 .* scan$/),
    expect.stringMatching(/ 2 +a\.so .* sort$/),
    expect.stringMatching(/ 40 .* c\.so .* scan$/),
  ]);
  expect(await lines(kernels, 'csv')).toHaveLength(5);
});

test('constant columns give way first, then minor ones, and then names take a line', async () => {
  const kernels = [kernel(gemm(64), 'a.so'), kernel(gemm(128), 'a.so', { codeBytes: 1, vectorRegisters: 40 })];
  expect((await lines(kernels, 'text', 72)).at(-1)).toBe('In every row: Scratch 0 B.');
  expect((await lines(kernels, 'text', 38)).join(' ')).toMatch(/Target sm_90, .* No room for: Code\.$/);
  const narrow = await lines(kernels, 'text', 30);
  expect(narrow.filter((line) => line.includes('Gemm'))).toEqual([
    '    GroupedGemm<…64x64>',
    '    GroupedGemm<…128x64>',
  ]);
});

test('different kernels of one name say where they are from', async () => {
  const shader = (id: string, place: string) => kernel('main', '', { id, origin: { path: 'a.so', members: [place] } });
  const text = await lines([shader('a0000001', '.rodata+0x10'), shader('a0000002', '.rodata+0x80')]);
  expect(text.slice(3)).toEqual([expect.stringContaining('.rodata+0x10'), expect.stringContaining('.rodata+0x80')]);
});

test('different builds of a kernel in one library say where they are, and copies of each still fold', async () => {
  const build = (bundle: number, codeBytes: number) =>
    kernel('bmm', '', { codeBytes, origin: { path: 'a.so', members: ['.hip_fatbin', `bundle ${bundle}`, 'gfx942'] } });
  const text = await lines([build(1, 400), build(2, 800), build(3, 400)]);
  expect(text.slice(3).sort()).toEqual([
    expect.stringMatching(/400 B +2 +bundle 1 +\w+ +bmm$/),
    expect.stringMatching(/800 B +bundle 2 +\w+ +bmm$/),
  ]);
});

test('a long table fits too, with a label of its own for each name', async () => {
  const kernels = Array.from({ length: 300 }, (_, i) => kernel(gemm(i), `lib${i % 2}.so`, { codeBytes: i }));
  const text = await lines(kernels, 'text', 70, { top: 300 });
  expect(text.filter(({ length }) => length > 70)).toEqual([]);
  expect(new Set(text.join('\n').match(/GroupedGemm<.*>/g)).size).toBe(300);
});

test('top counts folded rows, with all their copies, and kernels in CSV', async () => {
  const kernels = ['a.so', 'b.so', 'c.so'].flatMap((path) =>
    ['scan', 'sort', 'fill'].map((name) => kernel(name, path)),
  );
  expect(await lines(kernels, 'text', 120, { top: 2, sort: 'name' })).toEqual([
    expect.stringContaining('6 of 9 kernels'),
    '',
    expect.anything(),
    expect.stringMatching(/a\.so \+2 .* fill$/),
    expect.stringMatching(/a\.so \+2 .* scan$/),
  ]);
  expect(await lines(kernels, 'csv', 120, { top: 2 })).toHaveLength(3);
});

test('two kernels whose ids collide stay two, in a table and in a search', async () => {
  const kernels = ['k283168', 'k2029146'].map((name) => kernel(name, 'a.so'));
  expect(kernels[0].id).toBe(kernels[1].id);
  expect((await lines(kernels)).slice(3).map((line) => line.split(' ').at(-1))).toEqual(
    kernels.map(({ name }) => name),
  );
  expect(searchKernels(kernels, kernels[1].name)).toEqual([kernels[1]]);
});

test('prose is wrapped at spaces, and a long path stays whole', async () => {
  const path = '/folder'.repeat(20);
  const sections = () => [
    { kind: 'note', text: `${'word '.repeat(30)}${path} end` },
    { kind: 'facts', facts: [{ label: 'Step', value: 'less '.repeat(20).trim(), note: 'which is what is left over' }] },
  ];
  const out = new MemorySink();
  await renderReport({ document: {}, diagnostics: [], sections }, 'text', out);
  expect(out.toText().split('\n')).toEqual([
    'word '.repeat(24).trim(),
    'word '.repeat(6).trim(),
    path,
    'end',
    '',
    `Step  ${'less '.repeat(20).trim()}`,
    '      (which is what is left over)',
    '',
  ]);
});

async function tableText(rows, textRows?) {
  const columns = [
    { key: 'target', label: 'Target' },
    { key: 'what', label: 'What', elastic: true },
    { key: 'name', label: 'Kernel', holds: 'name' },
  ] as const;
  const parts = await tableLines({ kind: 'table', id: 'changes', columns: [...columns], rows, textRows }, 36);
  return parts.flatMap(({ lines }) => lines);
}

test('a short name stays in its row, and longer text goes under it', async () => {
  const what = 'a_change_that_takes_a_whole_line';
  const text = await tableText([{ target: 'sm_90', what, name: 'gemm' }]);
  expect(text.slice(2)).toEqual(['sm_90   gemm', `    ${what}`]);
});

test('a note claims nothing of the rows that are left out', async () => {
  const rows = ['sm_90', 'sm_90', 'sm_80'].map((target, at) => ({ target, what: 'x'.repeat(24 + at), name: `k${at}` }));
  expect(await tableText(rows, 2)).toContain('In the rows shown: Target sm_90.');
});
