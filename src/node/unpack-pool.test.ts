import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dataBytes, scratchFolder } from '../../test/support/files.ts';
import { kernscope } from '../../test/support/programs.ts';
import { readBytes } from '../../test/support/read-kernels.ts';
import { Arena } from './arena.ts';

test('workers give the same kernels and errors, in the same order, as one thread', async () => {
  const [zstd, lz4] = ['zstd', 'lz4'].map((codec) => dataBytes(`nvidia/${codec}.fatbin`));
  const damaged = Buffer.from(zstd);
  damaged[damaged.indexOf('28b52ffd', 'hex')] = 0;
  // Enough, once unpacked, for the workers to take over part-way.
  const section = Buffer.concat([...Array(120).fill([zstd, lz4]).flat(), damaged, lz4]);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'input'), section);

  const { status, stdout } = kernscope(['kernels', 'input', '--json'], { cwd });
  const { kernels, diagnostics } = await readBytes(section);
  expect(JSON.stringify(JSON.parse(stdout))).toBe(JSON.stringify({ schemaVersion: 1, kernels, diagnostics }));
  expect([status, diagnostics.length]).toEqual([2, 1]);
});

test('the arena reuses the lowest gap that fits, and says when none does', () => {
  const arena = new Arena(1024);
  const [first, second] = [arena.borrow(200), arena.borrow(200)];
  arena.giveBack(first);
  expect([arena.borrow(300), arena.borrow(100), arena.borrow(500)]).toEqual([second + 256, first, undefined]);
});
