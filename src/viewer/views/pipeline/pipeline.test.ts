import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drop, settled, VIEWER } from '../../../../test/support/browser.ts';
import { kernscope } from '../../../../test/support/programs.ts';
import { canvasOf, eventually, pointAt, rowsOf, textOf, viewerPages } from '../../../../test/support/viewer.ts';

const open = viewerPages();
const json = (...args) => JSON.parse(kernscope([...args, '--json']).stdout);

const paste = async (page, text) => {
  await page.locator('textarea').fill(text);
};
const blank = (context) => open(context, `${VIEWER}#view=pipeline`);

test('follows the choice of loop and CPU, and each edit', async (context) => {
  const page = await open(context, `${VIEWER}#example=pipeline&view=pipeline&cpu=skylake`);
  const cycles = async () => (await rowsOf(page, 'Loops')).map((row) => Number(row.Cycles));
  const expected = (cpu) =>
    json('pipeline', 'examples/pipeline/skylake.s', '--cpu', cpu).loops.map((loop) =>
      Number(loop.cyclesPerIteration.toFixed(2)),
    );
  await eventually(cycles).toEqual(expected('skylake'));
  await page.getByRole('row', { name: 'normalise' }).click();
  await textOf(page.locator('.limits')).toContain('Divider');
  await eventually(async () => Object.keys((await rowsOf(page, 'Pressure'))[0] ?? {}).join()).toMatch(
    /(Critical|Carried),\w*Divider/,
  );
  await page.getByLabel('CPU').selectOption('znver4');
  await eventually(cycles).toEqual(expected('znver4'));

  // A multiply takes three cycles on port 1, and each of these waits for the one before.
  await page.getByLabel('CPU').selectOption('skylake');
  await paste(page, 'imulq %rdx, %rax');
  await textOf(page.locator('.limits')).toContain('3.00 cycles');
  await textOf(page.locator('.toolbar').last()).toContain('checked against hardware');
  await page.keyboard.insertText('\nimulq %rcx, %rax');
  await textOf(page.locator('.limits')).toContain('6.00 cycles');
  await eventually(() => rowsOf(page, 'Pressure')).toMatchObject([
    { Critical: '6', Carried: '6' },
    { Line: '1' },
    { Line: '2' },
  ]);
  await textOf(await pointAt(page, 'Pipeline timeline', 0.5, 0.03)).toContain('issued in 1, done in 4');

  await page.getByRole('button', { name: 'Undo all edits' }).click();
  await eventually(cycles).toEqual(expected('skylake'));
  await page.reload();
  await page.getByRole('button', { name: 'Redo the edits' }).click();
  await textOf(page.locator('.limits')).toContain('6.00 cycles');
  await paste(page, 'movl (%rsi), %eax\nmovl %eax, (%rdi)\naddq $4, %rsi\naddq $4, %rdi');
  await textOf(page.locator('.limits')).toContain('do not alias');
});

test('a mistyped branch is named, and pasted text outlasts a file', async (context) => {
  const page = await blank(context);
  const text = readFileSync('examples/pipeline/baseline.s', 'utf8');
  await paste(page, text);
  await page.getByRole('row', { name: 'normalise' }).first().click();
  await page.locator('textarea').evaluate((area) => area.scrollTo({ top: 0 }));
  await page.getByRole('row', { name: 'normalise' }).first().click();
  await eventually(() => page.locator('.gutter .in-loop').count()).toBeGreaterThan(0);

  const mistyped = text.replace('jne', 'nje');
  await paste(page, mistyped);
  const line = mistyped.split('\n').findIndex((one) => one.includes('nje')) + 1;
  await textOf(page.getByRole('alert')).toMatch(new RegExp(`pasted:${line}:.*'nje'`));

  await drop(page, ['examples/pipeline/skylake.s']);
  await page.getByRole('combobox', { name: 'File' }).focus();
  for (const [key, shown] of [
    ['ArrowDown', 'nje'],
    ['ArrowUp', 'vfmadd'],
  ]) {
    await page.keyboard.press(key);
    await eventually(() => page.locator('textarea').inputValue()).toContain(shown);
  }
});

test('the instruction set is found from the least of signs, and can be chosen', async (context) => {
  const page = await blank(context);
  const cpu = () => page.getByLabel('CPU').inputValue();
  for (const [text, assumed] of [
    ['add r8, r9\nimul r10, r8', 'znver4'],
    ['add s1, s2, s3\nmul s4, s1, s1', 'sifive-p670'],
    ['fadd s0, s1, s2\nfmul d3, d3, d4', 'neoverse-v2'],
    ['add x5, x6, x7\nlw x8, 0(x9)', 'sifive-p670'],
    ['add x5, x6, x7', 'neoverse-v2'],
  ]) {
    await paste(page, text);
    await eventually(cpu).toBe(assumed);
  }
  await page.getByLabel('Instruction set').selectOption('riscv');
  await page.getByLabel('CPU').selectOption('sifive-e76');
  await eventually(cpu).toBe('sifive-e76');
  await textOf(page.locator('.limits')).toContain('cycles');
  await paste(page, 'ld a0, 0(a1)');
  await eventually(() => page.getByLabel('CPU').locator('option').allInnerTexts()).not.toContain('sifive-e76');
});

test('in a small window, the timeline has room, and rows that can be told apart', async (context) => {
  const page = await blank(context);
  await page.setViewportSize({ width: 1024, height: 640 });
  await paste(page, Array.from({ length: 12 }, (_, at) => `imulq $${at + 2}, %rax, %rax`).join('\n'));
  await page.getByRole('button', { name: 'Timeline' }).click();
  const { height } = await canvasOf(page, 'Pipeline timeline').boundingBox();
  // The plot starts 8 pixels down, and its first row is at least 12 high.
  await textOf(await pointAt(page, 'Pipeline timeline', 0.6, 19 / height)).toContain('line 1, iteration 0');
  expect(height).toBeGreaterThan(300);
});

test("a GPU loop's bars are the command's bounds, and its copy can be edited", async (context) => {
  const page = await open(context);
  await drop(page, ['test/data/code/rowsum.co']);
  await page.locator('nav .filled', { hasText: 'Pipeline' }).click();
  const loopOf = (...flags) => json('pipeline', 'test/data/code/rowsum.co', ...flags).loops[0];
  const bars = () =>
    page
      .locator('.bounds li')
      .evaluateAll((all) =>
        all.map((bar) => [
          bar.firstChild.textContent,
          Number(bar.children[2].textContent.replace(/\D/g, '')),
          bar.matches('.limit'),
        ]),
      );
  const expected = ({ gpu }) =>
    gpu.bounds.map(({ name, clocks, unit }) => [name, Math.round(clocks), unit === gpu.limit]);
  await eventually(bars).toEqual(expected(loopOf()));
  await page.getByLabel('Dynamic shared').fill('60000');
  const starved = loopOf('--dynamic-shared', '60000');
  expect(starved.gpu.wavesPerSimd).toBeLessThan(loopOf().gpu.wavesPerSimd);
  await eventually(bars).toEqual(expected(starved));
  await page.getByRole('button', { name: 'Edit a copy' }).click();
  await eventually(() => page.locator('textarea').inputValue()).toContain('s_endpgm');
  await eventually(async () => (await bars()).map(([name]) => name)).toEqual(
    starved.gpu.bounds.map(({ name }) => name),
  );
});

test('machine code is timed on another GPU that runs it, with its unverified figures explained', async (context) => {
  const cubin = 'test/data/sass-listings/attention.cubin.gz';
  const page = await open(context);
  await drop(page, [cubin]);
  await page.locator('nav .filled', { hasText: 'Pipeline' }).click();
  await page.locator('.bounds').waitFor();
  const gpu = (await page.getByLabel('GPU').locator('option').allInnerTexts()).at(-1);
  await page.getByLabel('GPU').selectOption(gpu);
  const { bounds } = json('pipeline', cubin, '--cpu', gpu).loops[0].gpu;
  await eventually(() => page.locator('.bounds li > :nth-child(3)').allInnerTexts()).toEqual(
    bounds.map(({ clocks, unverified }) => Math.round(clocks).toLocaleString('en') + (unverified ? '?' : '')),
  );
  expect(await page.getByLabel('GPU').inputValue()).toBe(gpu);
  await textOf(page.getByLabel('Bounds')).toContain('A figure that is marked ?');
});

test("All loops keeps the explained loop in view, with its own target among others' loops", async (context) => {
  const page = await open(context, `${VIEWER}#view=pipeline&text=binary&loops=all`);
  await drop(page, ['test/data/triton', 'test/data/sass-listings']);
  const loops = page.getByRole('grid', { name: 'Loops' });
  const selected = loops.locator('[aria-selected=true]');
  await eventually(async () => Number(await loops.getAttribute('aria-rowcount'))).toBeGreaterThan(10);
  await loops.press('End');
  const count = await loops.getAttribute('aria-rowcount');
  await eventually(() => selected.getAttribute('aria-rowindex')).toBe(count);
  const [target] = /sm_\d+|gfx\w+/.exec(await selected.innerText());
  await eventually(() => page.getByLabel('GPU').inputValue()).toContain(target);
  await page.getByRole('button', { name: 'Its loops' }).click();
  await settled(page);
  await page.getByRole('button', { name: 'All loops' }).click();
  await settled(page);
  await eventually(() => selected.count()).toBe(1);
});
