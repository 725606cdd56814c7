// The text of the source files that are open.

import type { SourceText } from '../../analysis/code/source-text.ts';
import { InputError } from '../../base/errors.ts';
import { decodeFile } from '../../base/text/text-file.ts';
import { closestPath } from '../../model/code/source-paths.ts';
import type { Origin } from '../../model/diagnostic.ts';
import { formatBytes } from '../../model/quantity.ts';
import type { InputFile } from '../../scan/files.ts';
import { rootOf, sourceFiles } from './inputs.ts';

const MAX_SOURCE_BYTES = 16 * 2 ** 20;

/** The open file that a path in the debug information of the code at `origin` means, and its lines. */
export function sourceText(stated: string, origin: Origin): { stated: string; path?: string; lines?: string[] } {
  const isBeside = (file: InputFile): number => Number(rootOf(file) === rootOf(origin));
  const files = sourceFiles().sort((a, b) => isBeside(b) - isBeside(a));
  const path = closestPath(
    stated,
    files.map((one) => one.path),
  );
  const file = files.find((one) => one.path === path);
  if (!file) return { stated };
  if (file.sizeBytes > MAX_SOURCE_BYTES) {
    throw new InputError('limit', `${path}: expected at most ${formatBytes(MAX_SOURCE_BYTES)} of source code`);
  }
  const text = decodeFile(file.open().head(file.sizeBytes));
  return { stated, path, lines: text.replace(/(?:\r\n?|\n)$/, '').split(/\r\n?|\n/) };
}

/** For the lines that a table quotes. The Code view says why a file cannot be read. */
export const quotedSource: SourceText = (path, _, origin) => {
  try {
    return sourceText(path, origin).lines;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
};
