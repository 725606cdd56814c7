// The worker's own threads give the command's results.

import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drop, VIEWER } from '../../test/support/browser.ts';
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

test.for([
  [1376, 0],
  [1_000_000, 1],
])('a kernel said to have %d bytes is explained on %d other threads', async ([bytes, threads], context) => {
  const text = readFileSync('examples/amdgpu/tile.s', 'utf8').replace(
    'codeLenInByte = 1376',
    `codeLenInByte = ${bytes}`,
  );
  const path = join(scratchFolder(), 'synthetic.zip');
  writeFileSync(path, wrap({ name: 'tile.s', bytes: Buffer.from(text) }, 'zip').bytes);
  const [{ registers }] = JSON.parse(kernscope(['show', path, '--json']).stdout).kernels;
  const page = await open(context, `${VIEWER}#view=kernels`);
  expect(await threadsStartedBy(page, path, `${registers.peakLiveRegisters} live at the peak`)).toBe(threads);
});
