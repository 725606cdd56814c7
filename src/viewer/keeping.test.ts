// Nothing that the user opened or chose is lost by a bad file, an example, Back or a reload.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drop, VIEWER } from '../../test/support/browser.ts';
import { scratchFolder } from '../../test/support/files.ts';
import { eventually, paramOf, textOf, viewerPages } from '../../test/support/viewer.ts';

const open = viewerPages();
const [BEFORE, AFTER] = ['examples/nvidia/libdemo-before.so', 'examples/amdgpu/libdemo-after.so'];
const tab = (page, name) => page.getByRole('navigation').getByText(name).click();

function cutCopy(path, name, bytes) {
  const copy = join(scratchFolder(), name);
  writeFileSync(copy, readFileSync(path).subarray(0, bytes));
  return copy;
}

test('a damaged file leaves what is open, until the user asks for its readable part', async (context) => {
  const page = await open(context);
  await drop(page, [AFTER]);
  await textOf(page.locator('output')).toContain('10 kernels');
  for (const [cut, isAdded] of [
    [cutCopy(AFTER, 'cut.so', 9000), false],
    [cutCopy('examples/scatter.trace.bin', 'cut.bin', 5000), false],
    [cutCopy(AFTER, 'added.so', 9000), true],
  ]) {
    await drop(page, [cut], isAdded);
    await textOf(page.getByRole('alert')).toContain(cut.split('/').at(-1));
    await textOf(page.locator('.inputs')).toMatch(/^libdemo-after.so \d/);
  }

  await drop(page, [BEFORE, cutCopy(AFTER, 'half.so', 9000), 'examples/scatter.trace.bin']);
  await page.getByRole('button', { name: 'Open what was read' }).click();
  for (const view of ['Kernels', 'Code', 'Trace']) {
    await tab(page, view);
    await textOf(page.getByRole('alert')).toMatch(/^error: half.so.*section table.*\nerror: half.so.*bundle.*$/);
  }
  await page.locator('.inputs > button').click();
  await page.getByRole('button', { name: 'Remove half.so' }).click();
  await eventually(() => page.getByRole('alert').count()).toBe(0);
  await textOf(page.locator('aside h3')).toContain('2,688 loads');
});

test('files outlive an example, another file, Back and a reload, and so do the choices made in them', async (context) => {
  const page = await open(context);
  const isAsLeft = async () => {
    await textOf(page.locator('.inputs')).toMatch(/^libdemo-after.so/);
    await textOf(page.locator('output')).toContain('4 of 10 kernels');
  };
  await drop(page, [AFTER]);
  await page.getByLabel('Search').fill('REVERSE');
  await isAsLeft();
  await tab(page, 'Trace');
  await page.getByRole('button', { name: 'See an example' }).click();
  await textOf(page.locator('aside h3')).toContain('2,688 loads');
  await page.evaluate(() => history.go(-2));
  await isAsLeft();

  await drop(page, ['examples/probe/row_sums.ksprobe']);
  await textOf(page.locator('aside h3')).toContain('row_sums');
  await page.goBack();
  await isAsLeft();
  await page.getByRole('button', { name: 'Size' }).first().click();
  await page.goBack();
  await page.getByRole('button', { name: 'Dark' }).click();
  await page.reload();
  await isAsLeft();
  expect(await page.getByRole('button', { name: 'Light' }).count()).toBe(1);
});

test('typed assembly outlives a file and a reload', async (context) => {
  const page = await open(context, `${VIEWER}#view=pipeline`);
  await page.locator('textarea').fill('imulq %rdx, %rax');
  await drop(page, ['examples/scatter.trace.bin']);
  await eventually(() => paramOf(page, 'view')).toBe('trace');
  await page.reload();
  await textOf(page.locator('aside h3')).toContain('2,688 loads');
  await tab(page, 'Pipeline');
  await eventually(() => page.locator('textarea').inputValue()).toBe('imulq %rdx, %rax');
});

test('text can still be timed after a first file was refused', async (context) => {
  const page = await open(context);
  await drop(page, ['LICENSE-LLVM']);
  await textOf(page.locator('body')).toContain('error:');
  await tab(page, 'Pipeline');
  await page.locator('textarea').fill('imulq %rdx, %rax');
  await textOf(page.locator('.limits')).toContain('3.00 cycles');
});

test('the page works in a frame with no address or storage', async (context) => {
  const page = await open(context);
  await page.goto('about:blank');
  await page.evaluate(
    (srcdoc) => {
      document.body.append(
        Object.assign(document.createElement('iframe'), { sandbox: 'allow-scripts', width: 1200, height: 700, srcdoc }),
      );
    },
    readFileSync('dist/viewer.html', 'utf8'),
  );
  const frame = page.frameLocator('iframe');
  await frame.getByText('What is in this build?').click();
  await frame.getByRole('button', { name: 'Dark' }).click();
  await frame.getByLabel('Spilling').check();
  await textOf(frame.locator('output')).toBe('1 of 10 kernels');
});
