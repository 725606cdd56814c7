import type { ByteSource } from '../base/bytes/source.ts';
import { InputError, UsageError } from '../base/errors.ts';
import type { Candidate, Format } from '../formats/format.ts';
import { FORMATS } from '../formats/list.ts';
import { describeStart, unreadableFormat } from './unreadable.ts';

const HEAD_BYTES = 4096;

export function formatById(id: string): Format {
  const format = FORMATS.find((known) => known.id === id);
  if (!format) throw new UsageError(`unknown input format '${id}'; known: ${FORMATS.map((f) => f.id).join(', ')}`);
  return format;
}

/** By magic, then by extension, then by structure. */
export async function detect(name: string, source: ByteSource): Promise<Format | undefined> {
  const candidate: Candidate = { name, source, head: source.head(HEAD_BYTES) };
  // macOS keeps the attributes of `NAME` in `._NAME`, extension included, in archives and on foreign disks.
  const lowerName = name.startsWith('._') ? '' : name.toLowerCase();
  const known =
    FORMATS.find((format) => format.magic?.(candidate)) ??
    FORMATS.find((format) => format.extensions?.some((extension) => lowerName.endsWith(extension)));
  if (known) return known;
  for (const format of candidate.head.some((byte) => byte !== 0) ? FORMATS : []) {
    if (await format.structure?.(candidate)) return format;
  }
  return unreadableFormat({ ...candidate, name: lowerName });
}

export function unrecognised(source: ByteSource): InputError {
  if (source.size === 0) return new InputError('empty', 'the file is empty');
  const found = describeStart(source.head(HEAD_BYTES));
  return new InputError('unrecognised', `expected a format that kernscope reads, found ${found}`);
}
