import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const dataPath = (name) => join(ROOT, 'test/data', name);
export const dataBytes = (name) => new Uint8Array(readFileSync(dataPath(name)));
export const dataText = (name) => readFileSync(dataPath(name), 'utf8');
export const dataJson = (name) => JSON.parse(dataText(name));

/** Rows of a table with a heading line and no quoting, as objects of strings. */
export function dataTable(name) {
  const separator = name.endsWith('.tsv') ? '\t' : ',';
  const [keys, ...rows] = dataText(name)
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(separator));
  return rows.map((row) => Object.fromEntries(keys.map((key, i) => [key, row[i]])));
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kernscope-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
