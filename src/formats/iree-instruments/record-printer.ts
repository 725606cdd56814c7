// One line for each record. A large ring prints gigabytes, so lines are put together from 32-bit words.

import { viewOf } from '../../bytes/cursor.ts';
import { putAscii, putDecimal, upperHexQuads } from '../../bytes/digits.ts';
import { type ByteSink, concatBytes } from '../../bytes/sink.ts';
import { encodeText } from '../../bytes/text.ts';
import { LOAD, VALUE, WORKGROUP } from '../../model/trace.ts';
import { type InstrumentMetadata, untilNul } from './file.ts';
import { COUNT, ID, lengthOf, OPERAND, PROCESSOR, printedBytes, siteOf, tagOf } from './layout.ts';
import type { RecordBlock } from './ring.ts';
import { MAX_VALUE_BYTES, ordinalOf, putValue, typeOf } from './values.ts';

const MAX_ACCESS_LINE_BYTES = 48;
/** Offset, or the six counts and ids and the processor, with their punctuation. */
const MAX_NUMBERS_BYTES = 96;
const NEWLINE = 10;

function bytesOf(text: string): DataView {
  return viewOf(encodeText(text.padEnd(8)));
}

/** Eight characters, to be stored at once. No ASCII text is a NaN, whose bits could change. */
function asDouble(text: string): number {
  return bytesOf(text).getFloat64(0, true);
}

const TABLES = {
  quads: upperHexQuads(),
  shortLengths: Int32Array.from({ length: 100 }, (_, length) => bytesOf(` ${length}\n`).getInt32(0, true)),
  keyTops: Float64Array.from({ length: 256 }, (_, top) => asDouble(top.toString(16).toUpperCase().padStart(8, '0'))),
  loadLabel: asDouble('| LOAD  '),
  storeLabel: asDouble('| STORE '),
};

function putHex64(view: DataView, position: number, high: number, low: number): void {
  const { quads } = TABLES;
  view.setInt32(position, quads[high >>> 16], true);
  view.setInt32(position + 4, quads[high & 0xffff], true);
  view.setInt32(position + 8, quads[low >>> 16], true);
  view.setInt32(position + 12, quads[low & 0xffff], true);
}

function putKey(view: DataView, position: number, words: Uint32Array, at: number): void {
  putHex64(view, position, words[at + 1] >>> 24, (words[at + 1] << 8) | (words[at] >>> 24));
}

export class RecordPrinter {
  /** For each site that has run, the text between a workgroup's offset and its grid. */
  private readonly siteLabels: Uint8Array[] = [];

  constructor(
    private readonly metadata: InstrumentMetadata,
    private readonly out: ByteSink,
  ) {}

  print(block: RecordBlock): void {
    const { words, starts, count } = block;
    for (let row = 0; row < count; ) {
      const at = starts[row];
      const tag = tagOf(words[at]);
      if (tag >= LOAD) {
        row = this.printAccesses(block, row);
        continue;
      }
      if (tag === WORKGROUP) this.printWorkgroup(words, at, block.ringOffset + at * 4);
      else if (tag === VALUE) this.printValue(words, at);
      else this.printText(words, at);
      row++;
    }
  }

  /** Prints loads and stores until another kind of record or the end of the buffer, and returns the next row. */
  private printAccesses({ words, starts, count }: RecordBlock, first: number): number {
    const { out } = this;
    const { view, buffer } = out;
    let position = out.reserve(MAX_ACCESS_LINE_BYTES);
    const end = Math.min(count, first + (((buffer.length - position) / MAX_ACCESS_LINE_BYTES) | 0));
    const { quads, shortLengths, keyTops, loadLabel, storeLabel } = TABLES;
    let row = first;
    for (; row < end; row++) {
      const at = starts[row];
      const header = words[at] | 0;
      if (tagOf(header) < LOAD) break;
      const key = words[at + 1] | 0;
      const low = words[at + OPERAND] | 0;
      const high = words[at + OPERAND + 1] | 0;
      view.setFloat64(position, keyTops[key >>> 24], true);
      view.setInt32(position + 8, quads[(key >>> 8) & 0xffff], true);
      view.setInt32(position + 12, quads[((key & 0xff) << 8) | (header >>> 24)], true);
      buffer[position + 16] = 0x20;
      view.setFloat64(position + 17, tagOf(header) === LOAD ? loadLabel : storeLabel, true);
      view.setInt32(position + 25, quads[high >>> 16], true);
      view.setInt32(position + 29, quads[high & 0xffff], true);
      view.setInt32(position + 33, quads[low >>> 16], true);
      view.setInt32(position + 37, quads[low & 0xffff], true);
      const length = lengthOf(header);
      if (length < shortLengths.length) {
        view.setInt32(position + 41, shortLengths[length], true);
        position += length < 10 ? 44 : 45;
      } else {
        position = putDecimal(buffer, putAscii(buffer, position + 41, ' '), length);
        buffer[position++] = NEWLINE;
      }
    }
    out.position = position;
    return row;
  }

  private printWorkgroup(words: Uint32Array, at: number, offset: number): void {
    const { out } = this;
    const { buffer } = out;
    putHex64(out.view, out.reserve(16), offset / 2 ** 32, offset);
    out.position += 16;
    out.bytes(this.siteLabel(siteOf(words[at])));
    let position = putTriple(buffer, out.reserve(MAX_NUMBERS_BYTES), words, at + COUNT, 'x');
    position = putTriple(buffer, putAscii(buffer, position, ') '), words, at + ID, ',');
    position = putDecimal(buffer, putAscii(buffer, position, ' pid:'), words[at + PROCESSOR]);
    buffer[position] = NEWLINE;
    out.position = position + 1;
  }

  private siteLabel(site: number): Uint8Array {
    const { functions, sites } = this.metadata;
    this.siteLabels[site] ??= concatBytes([
      encodeText(` | WORKGROUP dispatch(${site} `),
      functions[sites[site]].name ?? new Uint8Array(),
      encodeText(' '),
    ]);
    return this.siteLabels[site];
  }

  private printValue(words: Uint32Array, at: number): void {
    const { out } = this;
    const { buffer } = out;
    const start = out.reserve(MAX_NUMBERS_BYTES + MAX_VALUE_BYTES);
    putKey(out.view, start, words, at);
    const ordinal = ordinalOf(words[at]);
    const zerosEnd = putAscii(buffer, start + 16, ' | VALUE 000');
    let position = putDecimal(buffer, zerosEnd - (ordinal < 10 ? 0 : ordinal < 100 ? 1 : 2), ordinal);
    position = putAscii(buffer, position, ' = ');
    position = putValue(buffer, position, typeOf(words[at]), words[at + OPERAND], words[at + OPERAND + 1]);
    buffer[position] = NEWLINE;
    out.position = position + 1;
  }

  private printText(words: Uint32Array, at: number): void {
    const { out } = this;
    const start = out.reserve(MAX_NUMBERS_BYTES);
    putKey(out.view, start, words, at);
    out.position = putAscii(out.buffer, start + 16, ' | PRINT ');
    out.bytes(untilNul(printedBytes(words, at)));
    out.u8(NEWLINE);
  }
}

function putTriple(buffer: Uint8Array, position: number, words: Uint32Array, first: number, separator: string): number {
  let at = putDecimal(buffer, position, words[first]);
  at = putDecimal(buffer, putAscii(buffer, at, separator), words[first + 1]);
  return putDecimal(buffer, putAscii(buffer, at, separator), words[first + 2]);
}
