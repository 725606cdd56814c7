// The worker's own threads give the command's results.

import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { drop, settled, VIEWER } from '../../test/support/browser.ts';
import { wrap } from '../../test/support/containers.ts';
import { scratchFolder } from '../../test/support/files.ts';
import { kernscope } from '../../test/support/programs.ts';
import { manyFatbins, textOf, viewerPages } from '../../test/support/viewer.ts';

const open = viewerPages();

async function threadsStartedBy(page, path, shown) {
  let started = 0;
  page.on('worker', () => started++);
  await drop(page, [path]);
  await textOf(page.locator('main')).toContain(shown);
  return started;
}

test('threads share the checking of a large input', async (context) => {
  const path = manyFatbins();
  const [headline] = /^.* functions\b.*$/m.exec(kernscope(['lint', path]).stdout);
  const started = await threadsStartedBy(await open(context, `${VIEWER}#view=lint`), path, headline);
  // Lint itself has a worker.
  expect(started > 1).toBe(availableParallelism() > 1);
});

function kernelSaidToHave(bytes) {
  const text = readFileSync('examples/amdgpu/tile.s', 'utf8').replace(
    'codeLenInByte = 1376',
    `codeLenInByte = ${bytes}`,
  );
  const path = join(scratchFolder(), 'synthetic.zip');
  writeFileSync(path, wrap({ name: 'tile.s', bytes: Buffer.from(text) }, 'zip').bytes);
  return path;
}

/** The page, with a statement put before the code of one entry. */
function viewerWith(entry, statement) {
  const path = join(scratchFolder(), 'viewer.html');
  const html = readFileSync('dist/viewer.html', 'utf8').replace(new RegExp(`(?<="./${entry}.js":")[^"]+`), (chunk) =>
    gzipSync(`${statement};${gunzipSync(Buffer.from(chunk, 'base64'))}`).toString('base64'),
  );
  writeFileSync(path, html);
  return pathToFileURL(path).href;
}

test.for([
  [1376, 0],
  [1_000_000, 1],
])('a kernel said to have %d bytes is explained on %d other threads', async ([bytes, threads], context) => {
  const path = kernelSaidToHave(bytes);
  const [{ registers }] = JSON.parse(kernscope(['show', path, '--json']).stdout).kernels;
  const page = await open(context, `${VIEWER}#view=kernels`);
  expect(await threadsStartedBy(page, path, `${registers.peakLiveRegisters} live at the peak`)).toBe(threads);
});

test.for([
  ['cannot start', 'throw new Error("synthetic fault")'],
  ['cannot answer', 'MessagePort.prototype.postMessage = () => { throw new Error("synthetic fault") }'],
])('a thread that %s ends its job with a message, and the next job too', async ([, statement], context) => {
  const page = await open(context, `${viewerWith('thread', statement)}#view=kernels`);
  await drop(page, [kernelSaidToHave(1_000_000)]);
  await textOf(page.locator('main')).toContain('synthetic fault');
  await page.getByRole('button', { name: 'Open its code' }).click();
  await page.getByRole('grid', { name: 'Listing' }).waitFor();
  await textOf(page.locator('main')).toContain('synthetic fault');
  await settled(page);
});

test('a worker that fails before it is asked anything gives a message', async (context) => {
  const page = await open(context, viewerWith('main', 'throw new Error("synthetic fault")'));
  await page.waitForTimeout(300);
  await drop(page, ['examples/amdgpu/tile.s']);
  await textOf(page.locator('body')).toContain('synthetic fault');
});
