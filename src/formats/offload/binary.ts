// LLVM's offload binaries (llvm/Object/OffloadBinary.h), several end to end. Version 1 holds one image. Version 2
// holds a table of them, and states the length of each string value.

import type { Cursor } from '../../base/bytes/cursor.ts';
import type { ByteSource } from '../../base/bytes/source.ts';
import { sumOf } from '../../base/collections/group.ts';
import { malformed } from '../../base/errors.ts';
import { decodeCString } from '../../base/text/text.ts';
import type { Input, Member } from '../format.ts';
import { OFFLOAD_BINARY_MAGIC } from './magic.ts';
import { readSequence } from './sequence.ts';

const HEADER_BYTES = 32;
const ENTRY_BYTES = 40;
const MAX_STRING_BYTES = 256;
const MAX_STRINGS = 1024;
/** An entry with this flag has strings and no image. */
const METADATA_ONLY = 1;

function readStrings(binary: ByteSource, entry: Cursor, version: number): Map<string, string> {
  const [tableOffset, count] = [entry.u64("the strings' offset"), entry.u64('the string count')];
  if (count > MAX_STRINGS) throw malformed(`at most ${MAX_STRINGS} strings`, count, entry.offset - 8);
  const table = binary.cursor(tableOffset, count * (version === 1 ? 16 : 24), 'the string table');
  const next = (hasLength: boolean): string => {
    const offset = table.u64("a string's offset");
    const length = hasLength ? table.u64("a string's length") : binary.size - offset;
    return decodeCString(binary.read(offset, Math.min(MAX_STRING_BYTES, length), 'a string'));
  };
  return new Map(Array.from({ length: count }, () => [next(false), next(version > 1)]));
}

function readImage(binary: ByteSource, offset: number, version: number): Member[] {
  const entry = binary.cursor(offset, ENTRY_BYTES, 'an entry');
  const flags = entry.seek(4).u32("the entry's flags");
  if (version > 1 && flags & METADATA_ONLY) return [];
  const strings = readStrings(binary, entry, version);
  const image = binary.slice(entry.u64("the image's offset"), entry.u64("the image's size"), 'the image');
  const arch = strings.get('arch');
  return [
    {
      name: [strings.get('triple'), arch].filter(Boolean).join('-') || 'image',
      storedBytes: image.size,
      target: /^(gfx|sm_)/.test(arch ?? '') ? arch : undefined,
      required: true,
      open: () => image,
    },
  ];
}

function readOffloadBinary(source: ByteSource, start: number): { end: number; images: Member[] } {
  const header = source.cursor(start, HEADER_BYTES, "an offload binary's header");
  header.magic(OFFLOAD_BINARY_MAGIC, "an offload binary's magic");
  const version = header.u32('the version');
  if (version !== 1 && version !== 2) throw malformed('offload binary version 1 or 2', version, start + 4);
  const totalBytes = header.u64('the total size');
  if (totalBytes < HEADER_BYTES) throw malformed(`a total size of at least ${HEADER_BYTES}`, totalBytes, start + 8);
  const binary = source.slice(start, totalBytes, 'the offload binary');
  const entriesOffset = header.u64("the entries' offset");
  const count = version === 1 ? 1 : header.u64('the entry count');
  if (count === 0) throw malformed('at least one entry', count, start + 24);
  binary.slice(entriesOffset, count * ENTRY_BYTES, 'the entries');
  const offsets = Array.from({ length: count }, (_, index) => entriesOffset + index * ENTRY_BYTES);
  const images = offsets.flatMap((offset) => readImage(binary, offset, version));
  // Entries that all name the same bytes would multiply the work.
  if (sumOf(images, ({ storedBytes }) => storedBytes) > totalBytes) {
    throw malformed('images that do not overlap', 'some that do', start + entriesOffset);
  }
  return { end: start + totalBytes, images };
}

export function members(input: Input): Iterable<Member> {
  const recovery = { alignment: 8, magics: [OFFLOAD_BINARY_MAGIC] };
  const binaries = readSequence(input, (start) => readOffloadBinary(input.source, start), recovery);
  return binaries.flatMap(({ images }) => images);
}
