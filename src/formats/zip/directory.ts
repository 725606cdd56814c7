// A zip archive's central directory, with zip64: https://pkware.cachefly.net/webdocs/casestudies/APPNOTE.TXT

import { Cursor } from '../../bytes/cursor.ts';
import { InputError, malformed } from '../../bytes/errors.ts';
import type { ByteSource } from '../../bytes/source.ts';
import { hasMagic } from '../../bytes/text.ts';

const END_RECORD_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const ZIP64_LOCATOR_BYTES = 20;
const ZIP64_EXTRA_FIELD = 1;
/** A 32-bit field with this value has its real one in the zip64 extra field. */
const IN_ZIP64_FIELD = 0xffffffff;
const LOCAL_HEADER_BYTES = 30;
const S_IFMT = 0o170000;
const S_IFLNK = 0o120000;

export interface ZipEntry {
  name: string;
  encrypted: boolean;
  isLink: boolean;
  method: number;
  crc32: number;
  packedBytes: number;
  unpackedBytes: number;
  localHeaderOffset: number;
}

function findEndRecord(source: ByteSource): number {
  const start = Math.max(0, source.size - END_RECORD_BYTES - MAX_COMMENT_BYTES);
  const tail = source.read(start, source.size - start, 'the end of the archive');
  for (let at = tail.length - END_RECORD_BYTES; at >= 0; at--) {
    if (hasMagic(tail, 'PK\x05\x06', at)) return start + at;
  }
  const message = "expected a zip archive's directory at its end, found none; is the file cut short?";
  throw new InputError('truncated', message, { offset: source.size });
}

function findDirectory(source: ByteSource): Cursor {
  const endOffset = findEndRecord(source);
  const locatorOffset = Math.max(0, endOffset - ZIP64_LOCATOR_BYTES);
  const locator = source.cursor(locatorOffset, ZIP64_LOCATOR_BYTES, 'the zip64 locator');
  if (hasMagic(locator.bytes, 'PK\x06\x07')) {
    const end = source.cursor(locator.seek(8).u64('the zip64 record offset'), 56, 'the zip64 end record');
    end.magic('PK\x06\x06', 'a zip64 end record');
    const size = end.seek(40).u64('the directory size');
    return source.cursor(end.u64('the directory offset'), size, 'the zip directory');
  }
  const end = source.cursor(endOffset, END_RECORD_BYTES, 'the end record');
  const count = end.seek(10).u16('the entry count');
  const size = end.u32('the directory size');
  if (count > 0 && size === 0) throw malformed(`a directory of ${count} entries`, 'an empty one', endOffset);
  return source.cursor(end.u32('the directory offset'), size, 'the zip directory');
}

function applyZip64Field(entry: ZipEntry, extra: Cursor): void {
  while (extra.remaining >= 4) {
    const id = extra.u16("an extra field's id");
    const length = extra.u16("an extra field's length");
    if (id !== ZIP64_EXTRA_FIELD) {
      extra.seek(extra.position + length);
      continue;
    }
    for (const field of ['unpackedBytes', 'packedBytes', 'localHeaderOffset'] as const) {
      if (entry[field] === IN_ZIP64_FIELD) entry[field] = extra.u64('a zip64 size or offset');
    }
    return;
  }
}

export function* readZipDirectory(source: ByteSource): Generator<ZipEntry> {
  const directory = findDirectory(source);
  while (directory.remaining > 0) {
    const start = directory.position;
    directory.magic('PK\x01\x02', 'a zip directory entry');
    const encrypted = (directory.seek(start + 8).u16('the flags') & 1) !== 0;
    const method = directory.u16('the compression method');
    const crc32 = directory.seek(start + 16).u32('the checksum');
    const packedBytes = directory.u32('the packed size');
    const unpackedBytes = directory.u32('the unpacked size');
    const nameBytes = directory.u16('the name length');
    const extraBytes = directory.u16('the extra length');
    const commentBytes = directory.u16('the comment length');
    const isLink = (directory.seek(start + 40).u16('the Unix mode') & S_IFMT) === S_IFLNK;
    const localHeaderOffset = directory.u32('the local header offset');
    const name = directory.text(nameBytes, "a member's name");
    const entry = { name, encrypted, isLink, method, crc32, packedBytes, unpackedBytes, localHeaderOffset };
    const { offset } = directory;
    applyZip64Field(entry, new Cursor(directory.take(extraBytes, 'the extra fields'), offset));
    directory.skip(commentBytes, 'the comment');
    yield entry;
  }
}

/** The member's bytes as they are stored. */
export function packedContents(source: ByteSource, { localHeaderOffset, packedBytes }: ZipEntry): ByteSource {
  const header = source.cursor(localHeaderOffset, LOCAL_HEADER_BYTES, "a zip member's header");
  header.magic('PK\x03\x04', "a zip member's header");
  const variableBytes = header.seek(26).u16('the name length') + header.u16('the extra length');
  return source.slice(localHeaderOffset + LOCAL_HEADER_BYTES + variableBytes, packedBytes, "a zip member's data");
}
