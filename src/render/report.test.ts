import { expect, test } from 'vitest';
import { buildOf } from '../../test/support/builds.ts';
import { MemorySink } from '../base/bytes/sink.ts';
import { formatCell } from '../model/quantity.ts';
import { kernelsReport } from '../reports/kernels.ts';
import { renderReport } from './report.ts';
import { toSarif } from './sarif.ts';

async function render(report, format, style?) {
  const out = new MemorySink();
  await renderReport(report, format, out, style);
  return out.toText();
}

const listing = async (format, symbols, style?) =>
  render(kernelsReport(await buildOf(...symbols.map((symbol) => ({ symbol })))), format, style);

test('a name cannot act on the terminal', async () => {
  expect(await listing('text', ['a\x1b[2Jb\nc\u202ed\x9b'])).toContain('a\\x1b[2Jb\\x0ac\\u202ed\\x9b\n');
});

async function tableText(columns, cells, width?) {
  const rows = cells.map((row) => Object.fromEntries(columns.map(({ label }, index) => [label, row[index]])));
  const table = { kind: 'table', columns: columns.map((column) => ({ key: column.label, ...column })), rows };
  return (await render({ diagnostics: [], sections: () => [table] }, 'text', { width })).trimEnd().split('\n');
}

test('one very long word is whole, and does not widen the other rows', async () => {
  const long = 'x'.repeat(5000);
  const cells = [
    [long, 'a'],
    ['y', 'b'],
  ];
  const lines = await tableText([{ label: 'uses' }, { label: 'name' }], cells);
  expect(lines).toEqual(['name', '    uses', 'a', `    ${long}`, 'b', '    y']);
});

test('long text wraps within its column, and loses nothing', async () => {
  const uses = Array.from({ length: 12 }, (_, index) => `0x${index}00`).join(' ');
  expect(await tableText([{ label: 'Read at', elastic: true }, { label: 'Live' }], [[uses, 7]], 40)).toEqual([
    'Read at                             Live',
    '0x000 0x100 0x200 0x300 0x400          7',
    '0x500 0x600 0x700 0x800 0x900',
    '0x1000 0x1100',
  ]);
});

test('a sentence wraps beside its row if it has the room, and else goes under it', async () => {
  const columns = [{ label: 'Kind' }, { label: 'What', holds: 'prose' }];
  const words = (count) => 'word '.repeat(count).trim();
  const cells = [['race', words(20)]];
  expect(await tableText(columns, cells, 85)).toEqual(['Kind  What', `race  ${words(16)}`, `      ${words(4)}`]);
  expect(await tableText(columns, cells, 58)).toEqual(['Kind', 'race', `    ${words(11)}`, `    ${words(9)}`]);
});

test('text that every row would wrap alike is said once', async () => {
  const targets = 'sm_70 sm_75 sm_80 sm_86 sm_89 sm_90';
  const cells = ['first_kernel_of_the_two_in_here', 'second'].map((name) => [name, targets]);
  const lines = await tableText([{ label: 'Kernel' }, { label: 'For', elastic: true }], cells, 60);
  expect(lines.slice(2)).toEqual(['second', `In every row: For ${targets}.`]);
});

test('a name is not cut for the sake of a line that overflows anyway', async () => {
  const columns = [{ label: 'Id' }, { label: 'Kernel', holds: 'name' }, { label: 'Config', holds: 'config' }];
  const lines = await tableText(columns, [['a', 'fused_rmsnorm_residual_forward', 'x'.repeat(40)]], 60);
  expect(lines).toContain('    fused_rmsnorm_residual_forward');
});

test('paths give up the folder that they share only when they have no room', async () => {
  const folder = `/my builds${'/deep'.repeat(8)}`;
  const columns = [{ label: 'Size' }, { label: 'File', elastic: true, holds: 'path' }];
  const cells = [`${folder}/a.whl > x.so`, `${folder}/b.so`, '(other files)'].map((path) => [1, path]);
  expect((await tableText(columns, cells))[2]).toBe(`   1  ${folder}/b.so`);
  expect(await tableText(columns, cells, 60)).toEqual([
    'Size  File',
    '   1  …/a.whl > x.so',
    '   1  …/b.so',
    '   1  (other files)',
    'Paths start with',
    `    ${folder}`,
  ]);
});

test('libraries are cut only as far as they still differ', async () => {
  const cells = ['118', '128'].map((version) => [`libbitsandbytes_for_cuda${version}_without_cublaslt.so`, version]);
  const lines = await tableText([{ label: 'Library', elastic: true, holds: 'library' }, { label: 'V' }], cells, 48);
  expect(lines.slice(1)).toEqual(
    cells.map(([, version]) => expect.stringMatching(`cuda${version.slice(0, 2)}.*….*  ${version}$`)),
  );
});

test('figures that have no room side by side go beneath, under their own headings', async () => {
  const columns = ['Instructions', 'Registers', 'Reloads', 'Spills'].map((label) => ({ label }));
  expect(await tableText(columns, [[1, 2, 3, 4]], 30)).toEqual([
    'Instructions  Registers',
    '    Reloads  Spills',
    '           1          2',
    '          3       4',
  ]);
});

test('a command or a flag with its value is not broken', async () => {
  const text = `${'word '.repeat(6)}'kernscope trace --help' and then use -t sm_90,sm_100`;
  expect(await render({ diagnostics: [], sections: () => [{ kind: 'note', text }] }, 'text', { width: 42 })).toBe(
    `${'word '.repeat(6).trim()}\n'kernscope trace --help' and then use\n-t sm_90,sm_100\n`,
  );
});

test('a name cannot become a formula or another field in CSV', async () => {
  const csv = await listing('csv', ['=SUM(A1,"x")', '@cmd']);
  expect(csv).toContain(`,"'=SUM(A1,""x"")",`);
  expect(csv).toContain(",'@cmd,");
});

test('a name cannot become markup or another cell in Markdown', async () => {
  const markdown = await listing('markdown', ['a|<b>', '`[x](http://y)` @you <img>']);
  expect(markdown).toContain('| `a\\|<b>` |');
  expect(markdown).toContain('| \\`\\[x\\](http:&#8203;//y)\\` @&#8203;you \\<img\\> |');
});

test('a name cannot become a link or placeholder in SARIF', () => {
  const violation = { rule: 'spills', message: 'm', target: 't', name: '[a](b){0}', statedIn: { path: 'p' } };
  expect(toSarif({ violations: [violation], diagnostics: [] }).runs[0].results[0].message.text).toBe(
    '\\[a\\](b){{0}} on t: m',
  );
});

test('only text shortens a table, and it says so', async () => {
  const symbols = Array.from({ length: 50 }, (_, index) => `kernel${index}`);
  expect(await listing('text', symbols)).toMatch(/kernel39\n… and 10 more/);
  for (const format of ['csv', 'markdown', 'json']) expect(await listing(format, symbols)).toContain('kernel49');
  expect(await listing('text', symbols, { all: true })).toContain('kernel49');
});

test('a table fits the terminal, counting wide characters as two', async () => {
  const text = await listing('text', ['x'.repeat(300), '核'.repeat(300)], { width: 100 });
  expect(text).toMatch(/核+…核+/);
  const widths = text
    .replaceAll('核', 'xx')
    .split('\n')
    .map(({ length }) => length);
  expect(Math.max(...widths)).toBeLessThanOrEqual(100);
});

test('unknown is never drawn as 0', async () => {
  const report = kernelsReport(await buildOf({ symbol: 'known' }, { symbol: 'k', vectorRegisters: undefined }));
  expect(await render(report, 'text')).toMatch(/^gfx942 +- +20 .* k$/m);
  expect(await render(report, 'csv')).toMatch(/^gfx942,,,20,/m);
  expect(JSON.parse(await render(report, 'json')).kernels[1]).not.toHaveProperty('vectorRegisters');
});

test('JSON keeps every bit of a 64-bit value', async () => {
  const report = { document: { list: [{ address: 2n ** 64n - 1n }], column: Uint8Array.of(1, 2) }, diagnostics: [] };
  expect(JSON.parse(await render(report, 'json'))).toEqual({
    schemaVersion: 1,
    unread: [],
    list: [{ address: '18446744073709551615' }],
    column: [1, 2],
    diagnostics: [],
  });
});

test.each([
  [1234567, {}, '1,234,567'],
  [-1234.56789, { decimals: 5 }, '-1,234.56789'],
  [9999, { unit: 'bytes' }, '9,999 B'],
  [65536, { unit: 'bytes', signed: true }, '+64 KiB'],
  [1_500_000, { unit: 'nanoseconds' }, '1.5 ms'],
  [0.00001, { unit: 'fraction' }, '<0.1%'],
  [0.99999, { unit: 'fraction' }, '>99.9%'],
])('%d with %j reads %s', (value, style, text) => expect(formatCell(value, style)).toBe(text));
