// The answer can be reached and read: tables, panes, links between views, and summaries that open on the worst.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drop, settled, VIEWER } from '../../test/support/browser.ts';
import { scratchFolder } from '../../test/support/files.ts';
import { TraceWriter } from '../../test/support/iree-trace.ts';
import { kernscope } from '../../test/support/programs.ts';
import { canvasOf, eventually, paramOf, pointAt, rowsOf, textOf, viewerPages } from '../../test/support/viewer.ts';
import { groupBy } from '../base/collections/group.ts';

const open = viewerPages();
const [BEFORE, AFTER] = ['examples/amdgpu/libdemo-before.so', 'examples/amdgpu/libdemo-after.so'];
const SMALL = { width: 1024, height: 640 };
const column = (page, label, name) => eventually(async () => (await rowsOf(page, label)).map((row) => row[name]));
const heading = (page, name) => page.locator('th').getByRole('button', { name }).first().click();

async function clickAt(page, label, across, down) {
  await pointAt(page, label, across, down);
  await page.mouse.down();
  await page.mouse.up();
}

test('in a small window a table returns to its top, keeps its names in view, cuts no figure and resizes', async (context) => {
  const page = await open(context);
  await page.setViewportSize(SMALL);
  await drop(page, ['test/data/nvidia']);
  const table = page.locator('.virtual');
  const scrolled = () => table.evaluate(({ scrollTop }) => scrollTop);
  const scroll = async () => {
    await table.evaluate((box) => box.scrollTo(400, 900));
    await settled(page);
    expect(await scrolled()).toBe(900);
  };
  await table.locator('td').first().waitFor();
  await scroll();
  expect((await table.locator('tbody td').first().boundingBox()).x).toBe(0);
  const cutCells = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
  expect(await table.locator('td.number').evaluateAll(cutCells)).toBe(0);
  await heading(page, 'Limit');
  await eventually(scrolled).toBe(0);
  await scroll();
  await page.getByLabel('Search').fill('a');
  await eventually(scrolled).toBe(0);

  const sideWidth = async () => Math.round((await page.locator('aside').boundingBox()).width);
  const { x } = await page.getByLabel('Resize').boundingBox();
  const before = await sideWidth();
  await page.mouse.move(x + 3, 400);
  await page.mouse.down();
  await page.mouse.move(x + 153.5, 400);
  await page.mouse.up();
  await eventually(sideWidth).toBeCloseTo(before - 150, -1);
  await page.getByLabel('Resize').dblclick();
  await eventually(sideWidth).toBe(before);
});

test('two builds have a column and a filter, targets sort by number, and fields follow the address', async (context) => {
  const page = await open(context);
  await drop(page, [BEFORE, AFTER]);
  await page.getByLabel('Build').selectOption('before');
  await column(page, 'Kernels', 'Build').toEqual(Array(10).fill('before'));
  await heading(page, 'Target');
  await column(page, 'Kernels', 'Target').toEqual([...Array(5).fill('gfx942'), ...Array(5).fill('gfx1100')]);
  await page.getByLabel('Block size').fill('-3');
  await textOf(page.locator('.toolbar')).toContain('expected a whole number above 0');
  await page.evaluate(() => location.assign('#view=kernels&block=128'));
  await eventually(() => page.getByLabel('Block size').inputValue()).toBe('128');
});

test.for([
  ['Kernels', 'Kernels', 'Limit', ['test/data/triton']],
  ['Kernels', 'Kernels', 'Limit', [BEFORE, AFTER]],
  ['Pipeline', 'Loops', 'Bottleneck', ['test/data/triton/cuda']],
  ['Code', 'Listing', 'Instruction', ['examples/amdgpu/tile.s', 'examples/amdgpu/tile.hip']],
  ['Lint', 'Findings', 'What', ['test/data/lint/gfx90a.co']],
])(
  "in a small window, %s shows its table's answer without scrolling",
  async ([view, label, answer, paths], context) => {
    const page = await open(context, `${VIEWER}#view=${view.toLowerCase()}`);
    await page.setViewportSize(SMALL);
    await drop(page, paths);
    const table = page.locator(`.virtual:has(table[aria-label=${label}])`);
    await table.locator('td').first().waitFor();
    await settled(page);
    const [pane, { x, width }] = [
      await table.boundingBox(),
      await table.locator('th', { hasText: answer }).boundingBox(),
    ];
    // An instruction may be longer than any pane.
    expect(x + (view === 'Code' ? 280 : width)).toBeLessThanOrEqual(pane.x + pane.width);
  },
);

test('in a small window long messages wrap whole, and a finding selects its instruction', async (context) => {
  const page = await open(context, `${VIEWER}#view=lint`);
  await page.setViewportSize(SMALL);
  await drop(page, ['test/data/lint']);
  const messages = page.locator('td.wrapped');
  await messages.first().waitFor();
  const pane = await page.locator('.virtual').boundingBox();
  const isCut = (cells, edge) =>
    cells.some((cell) => cell.scrollHeight > cell.clientHeight || cell.getBoundingClientRect().right > edge);
  expect(await messages.evaluateAll(isCut, pane.x + pane.width)).toBe(false);
  await page.getByRole('grid').press('End');
  await eventually(() => page.locator('[aria-selected=true] td').count()).toBeGreaterThan(0);
  await messages.first().click();
  await eventually(() => paramOf(page, 'at')).not.toBeNull();
});

test.for([
  ['kernels', 'Kernels'],
  ['diff', 'Changed kernels'],
])('in a small window, %s cuts a name only where it equals the others', async ([view, label], context) => {
  const text = readFileSync('examples/amdgpu/tile.s', 'utf8');
  const [, symbol] = /\.amdhsa_kernel (\S+)/.exec(text);
  const folder = join(scratchFolder(), 'new');
  mkdirSync(folder);
  const template = 'a_synthetic_template_whose_name_is_longer_than_any_column_in_a_small_window';
  for (const size of [16, 32]) {
    writeFileSync(join(folder, `${size}.s`), text.replaceAll(symbol, `_Z${template.length}${template}ILi${size}EEvv`));
  }
  const page = await open(context, `${VIEWER}#view=${view}&list=added`);
  await page.setViewportSize(SMALL);
  await drop(page, view === 'diff' ? [BEFORE, folder] : [folder]);
  const names = page.locator(`[aria-label="${label}"] tbody td:first-child ${view === 'diff' ? '.kernel-link' : ''}`);
  const shown = (cells) => cells.map((cell) => cell.scrollWidth <= cell.clientWidth && /\d+/.exec(cell.textContent)[0]);
  await eventually(() => names.evaluateAll(shown)).toEqual(expect.arrayContaining(['16', '32']));
});

test('the selected instruction and its source line stay in view when their panes shrink', async (context) => {
  const page = await open(context);
  await drop(page, ['examples/amdgpu/tile.s', 'examples/amdgpu/tile.hip']);
  const selected = page.locator('.virtual [aria-selected=true]');
  await eventually(() => selected.count()).toBe(2);
  await page.setViewportSize({ ...SMALL, height: 560 });
  await settled(page);
  const isWhole = (rows) =>
    rows.map((row) => row.getBoundingClientRect().bottom <= row.closest('.virtual').getBoundingClientRect().bottom);
  await eventually(() => selected.evaluateAll(isWhole)).toEqual([true, true]);
});

test('a listing and its source sort too, offsets by their value, and a sorted row still leads to its instruction', async (context) => {
  const page = await open(context);
  await drop(
    page,
    ['cubin.gz', 'py'].map((kind) => `test/data/sass-listings/attention.${kind}`),
  );
  const [{ instructions }] = JSON.parse(
    kernscope(['disasm', 'test/data/sass-listings/attention.cubin.gz', '--json']).stdout,
  ).functions;
  const top = (label, name) => eventually(async () => (await rowsOf(page, label))[0]?.[name]);
  const peak = Math.max(...instructions.map(({ live }) => live.vector));
  await heading(page, 'Live R');
  await top('Listing', 'Live R').toBe(`${peak}`);
  await page.locator('table[aria-label=Listing] td').first().click();
  await eventually(() => Number(paramOf(page, 'at'))).toBe(
    instructions.find(({ live }) => live.vector === peak).offset,
  );
  await heading(page, 'Instr.');
  const lengths = [...groupBy(instructions, ({ source }) => source?.line).values()].map(({ length }) => length);
  await top('Source', 'Instr.').toBe(Math.max(...lengths).toLocaleString('en'));
  await page.getByRole('navigation').getByText('Registers').click();
  await page.locator('table[aria-label=Listing]').getByRole('button', { name: 'Offset' }).click();
  await top('Listing', 'Offset').toBe(`0x${instructions.at(-1).offset.toString(16)}`);
});

test('every search ignores letter case', async (context) => {
  const page = await open(context);
  await drop(page, [BEFORE, AFTER]);
  for (const [view, label] of [
    ['Kernels', 'Kernels'],
    ['Diff', 'Changed kernels'],
    ['Lint', 'Findings'],
  ]) {
    await page.getByRole('navigation').getByText(view).click();
    await page.getByLabel('Search').fill('');
    const names = page.locator(`table[aria-label="${label}"] td:first-child`);
    await names.first().waitFor();
    await settled(page);
    const [name] = /\w+/.exec(await names.first().innerText());
    await page.getByLabel('Search').fill(name.toUpperCase());
    await settled(page);
    await textOf(names).toContain(name);
  }
});

test('rows and tiles lead to their kernels, and a lone kernel to its code', async (context) => {
  const page = await open(context, `${VIEWER}#example=kernels&view=kernels`);
  const leadsToCode = async (symbol, target) => {
    await page.locator('table[aria-label^=Listing] td').first().waitFor();
    await eventually(() => ['view', 'kernel', 'on'].map((name) => paramOf(page, name))).toEqual([
      'code',
      expect.stringContaining(symbol),
      target,
    ]);
    await page.goBack();
  };
  await page.getByRole('row', { name: /^histogram.* gfx1100/ }).dblclick();
  await leadsToCode('histogram', 'gfx1100');
  await page.getByRole('button', { name: 'Size', exact: true }).first().click();
  await page.getByLabel("Kernels' machine code only").check();
  await clickAt(page, 'Size treemap', 0.1, 0.3);
  await leadsToCode('tuned', 'gfx942');
  await page.locator('aside').getByRole('row', { name: 'reverse' }).click();
  await textOf(page.locator('output')).toBe('4 of 10 kernels');
  await page.getByRole('button', { name: 'Targets' }).click();
  await page.getByRole('row', { name: 'demo::added' }).getByRole('button').last().click();
  await leadsToCode('added', 'gfx1100');
  await page.getByRole('row', { name: 'demo::reverse' }).getByRole('button').first().click();
  await column(page, 'Kernels', 'Target').toEqual(['gfx942', 'gfx942']);
});

test('many launches open on the longest, whose tables sort and whose factor can be set', async (context) => {
  const folder = scratchFolder();
  for (const name of ['saxpy.hsw.txt', 'collatz.bdw.txt', 'two-launches.hsw.txt']) {
    writeFileSync(
      join(folder, name === 'collatz.bdw.txt' ? `z-${name}` : name),
      readFileSync(`test/data/beignet/${name}`),
    );
  }
  const [, longest] = /^Launch (\d+)/m.exec(kernscope(['profile', folder]).stdout);
  const page = await open(context);
  await page.setViewportSize(SMALL);
  await drop(page, [folder]);
  await textOf(page.locator('aside h3')).toContain(`Launch ${longest}`);
  await page.getByRole('grid').press('End');
  await textOf(page.locator('aside h3')).toContain('collatz');
  const colours = await page
    .locator('[aria-label=Timeline] .legend i')
    .evaluateAll((all) => all.map((one) => one.style.cssText));
  expect(new Set(colours).size).toBe(colours.length);
  const lost = await page.getByRole('columnheader', { name: 'Lost (ticks)' }).boundingBox();
  expect(lost.x + lost.width).toBeLessThan(SMALL.width);
  await heading(page, 'Record');
  await column(page, 'Stragglers', 'Record').toEqual(['62', '94', '95']);

  await page.getByLabel('Straggler factor').fill('9');
  await textOf(page.locator('aside')).toContain('No stragglers');
  await page.getByText('Show the slowest thread').click();
  const thread = page.getByLabel('Thread', { exact: true });
  await textOf(thread).toMatch(/^thread 94: 57,823 ticks/);
  await canvasOf(page, 'Thread timeline').dblclick({ position: { x: 300, y: 30 } });
  await eventually(() => paramOf(page, 'time')).toBeNull();
  await textOf(thread).toMatch(/^thread 94:/);
  // A chart's keys work before it has the focus.
  await page.locator('aside h3').click();
  await page.keyboard.press('w');
  await eventually(() => paramOf(page, 'time')).not.toBeNull();
});

test('many traces open on the worst finding, and sites go by the numbers of the command', async (context) => {
  const page = await open(context);
  const traces = [
    'test/data/iree/traces/loop.sync.bin.gz',
    'test/data/iree/synthetic/modules.bin',
    'examples/scatter.trace.bin',
  ];
  await drop(page, traces);
  await textOf(page.getByLabel('Findings')).toContain('race');
  await page.getByLabel('File').selectOption('1');
  await page.getByRole('row', { name: /^2:0/ }).click();
  await textOf(page.locator('h2')).toContain('Workgroups of site 2:0');
  await page.getByLabel('File').selectOption('0');
  await page.getByLabel('Launch, of').fill('2');
  await page.keyboard.press('Enter');
  await eventually(() => paramOf(page, 'records')).not.toBeNull();
});

test("one site's many races do not hide another's", async (context) => {
  const writer = new TraceWriter(['many', 'few']);
  for (const [site, pairs] of [30, 1].entries()) {
    for (let id = 0; id < 2 * pairs; id++)
      writer.workgroup(id, 2 * pairs, { site }).store(0x5555_0000_0000 + 4096 * (id >> 1));
  }
  const path = join(scratchFolder(), 'races.bin');
  writeFileSync(path, writer.bytes());
  const page = await open(context);
  await drop(page, [path]);
  await textOf(page.getByLabel('Findings')).toMatch(/Site 0: many\s+29 more like it\s+race[^\n]*\s+Site 1: few/);
});

test('the grid of targets has machine code before PTX', async (context) => {
  const page = await open(context, `${VIEWER}#view=kernels&tab=targets`);
  await drop(page, ['test/data/nvidia/lz4.fatbin']);
  await textOf(page.locator('[aria-label="Target grid"] th')).toBe('Name\nKernels\nsm_86\nsm_90\ncompute_90');
});
