// One raw LZ4 block, with no frame: https://github.com/lz4/lz4/blob/dev/doc/lz4_Block_format.md

import { viewOf } from '../bytes/cursor.ts';
import { ByteSource } from '../bytes/source.ts';
import { type InputError, malformed } from '../errors.ts';
import { MAX_IN_MEMORY_BYTES, MAX_KEPT_BYTES, unpackedTooLarge } from './unpacked-size.ts';

const MIN_MATCH = 4;
const LENGTH_CONTINUES = 15;
/** Each further byte of a length adds at most this many bytes of output. */
const MAX_RATIO = 255;
/** Above this, a call to the built-in copy beats a loop. */
const LONG_COPY = 128;
/**
 * In machine code nearly all runs are shorter than these. Copying this much whatever the length avoids branches that
 * cannot be predicted, which were a third of the time. The surplus is overwritten, or lands in the slack.
 */
const [LITERAL_STEP, MATCH_STEP] = [8, 16];
const SLACK_BYTES = 2 * MATCH_STEP;

function damaged(size: number, found: string, offset: number): InputError {
  return malformed(`LZ4 data that unpacks to ${size} bytes`, found, offset);
}

/** With a fresh buffer for each member, page faults and garbage collection cost as much as the unpacking. */
let idle: Uint8Array | undefined;

/** Unpacks a block that must hold exactly `size` bytes. The result's memory is used again once it is closed. */
export function unlz4InPlace(packed: ByteSource, size: number): ByteSource {
  if (size > packed.size * MAX_RATIO) throw damaged(size, `only ${packed.size} packed bytes`, 0);
  const start = size + SLACK_BYTES;
  const end = start + packed.size;
  const bytes = end + SLACK_BYTES;
  if (bytes > MAX_IN_MEMORY_BYTES) throw unpackedTooLarge(MAX_IN_MEMORY_BYTES);
  const isKept = bytes <= MAX_KEPT_BYTES;
  const memory = idle && idle.length >= bytes ? idle : new Uint8Array(isKept ? 2 * bytes : bytes);
  if (memory === idle) idle = undefined;
  packed.readInto(memory.subarray(start, end), 0, 'the packed data');
  unpackBlock(memory, size, start, end);
  return ByteSource.of(memory.subarray(0, size), () => {
    if (isKept) idle = memory;
  });
}

/** As a double they move in one step, which saves a tenth of the time. Only a NaN may lose bits that way. */
function copyEight(view: DataView, from: number, to: number): void {
  const bits = view.getFloat64(from, true);
  if (Number.isNaN(bits)) {
    view.setInt32(to, view.getInt32(from, true), true);
    view.setInt32((to + 4) | 0, view.getInt32((from + 4) | 0, true), true);
  } else {
    view.setFloat64(to, bits, true);
  }
}

function copySixteen(view: DataView, from: number, to: number): void {
  copyEight(view, from, to);
  copyEight(view, (from + 8) | 0, (to + 8) | 0);
}

/** A match may overlap its own output, as in a run of zeros, so each step copies all that there is so far. */
function repeat(memory: Uint8Array, from: number, to: number, length: number): void {
  const end = to + length;
  for (let at = to; at < end; at += at - from) memory.copyWithin(at, from, from + Math.min(at - from, end - at));
}

/** From `start` and `end` of the memory to its first `size` bytes. */
function unpackBlock(memory: Uint8Array, size: number, start: number, end: number): void {
  const view = viewOf(memory);
  let read = start;
  let written = 0;
  while (read < end) {
    const token = view.getUint8(read++);
    let length = token >> 4;
    copyEight(view, read, written);
    if (length > LITERAL_STEP) {
      if (length === LENGTH_CONTINUES) {
        for (let more = 255; more === 255 && read < end; length += more) more = view.getUint8(read++);
      }
      if (length > end - read || length > size - written) throw damaged(size, 'a run past the end', read - start);
      memory.copyWithin(written, read, read + length);
    }
    read = (read + length) | 0;
    written = (written + length) | 0;
    if (end - read < 2) break;

    const distance = view.getUint16(read, true);
    read = (read + 2) | 0;
    length = (token & 15) + MIN_MATCH;
    if (length === LENGTH_CONTINUES + MIN_MATCH) {
      for (let more = 255; more === 255 && read < end; length += more) more = view.getUint8(read++);
    }
    const from = (written - distance) | 0;
    if (distance === 0 || from < 0 || length > size - written) {
      throw damaged(size, 'a match out of range', read - start);
    }
    if (length > LONG_COPY) {
      repeat(memory, from, written, length);
    } else if (distance < 8) {
      for (let i = 0; i < length; i++) memory[written + i] = memory[from + i];
    } else {
      copySixteen(view, from, written);
      for (let i = MATCH_STEP; i < length; i += MATCH_STEP) copySixteen(view, (from + i) | 0, (written + i) | 0);
    }
    written = (written + length) | 0;
  }
  if (read > end) throw damaged(size, 'a run past the end', end - start);
  if (written !== size) throw damaged(size, `${written}`, read - start);
}
