import { putDecimal } from '../../bytes/digits.ts';
import type { ByteSink } from '../../bytes/sink.ts';
import { encodeText } from '../../bytes/text.ts';
import type { Problems, RawBuffer } from './buffer.ts';
import { type Field, IDENTITY_LINE, LAUNCH_LINE, POSITION_LINES, RECORD_LINE, TIMING_LINES } from './layout.ts';
import { type BeignetDevice, RECORD_WORDS, type RecordBatch, simdWidth } from './record.ts';

const MAX_RECORD_TEXT = 1024;
const HEX_DIGITS = encodeText('0123456789abcdef');
const SPACE = 0x20;
const MINUS = 0x2d;
const ZERO = 0x30;

interface Slot extends Field {
  /** Its offset in the blank record, and the text that follows it there. */
  start: number;
  rest: Uint8Array;
}

export function printLaunchLine(count: number, out: ByteSink): void {
  out.line(LAUNCH_LINE.texts[0] + count);
}

export function printBuffer(
  buffer: RawBuffer,
  device: BeignetDevice | undefined,
  out: ByteSink,
  problems: Problems,
): void {
  const printer = new RecordPrinter(device);
  printLaunchLine(buffer.count, out);
  for (const batch of buffer.batches(problems)) printer.print(batch, out);
}

/** Copies a record of zeros and overwrites the other values. One too wide for its slot pushes the rest along. */
export class RecordPrinter {
  private readonly blank: Uint8Array;
  private readonly slots: Slot[];

  constructor(device: BeignetDevice | undefined) {
    const placed: { field: Field; start: number }[] = [];
    let text = '';
    for (const { texts, fields } of [
      RECORD_LINE,
      IDENTITY_LINE,
      POSITION_LINES.get(device) ?? [],
      TIMING_LINES,
    ].flat()) {
      for (const [i, field] of fields.entries()) {
        text += texts[i];
        placed.push({ field, start: text.length });
        text += field.kind === 'index' ? '0'.padEnd(field.width) : '0'.padStart(field.width);
      }
      text += `${texts[fields.length]}\n`;
    }
    this.blank = encodeText(text);
    this.slots = placed.map(({ field: { kind, width, word, shift, bits }, start }) => {
      return { kind, width, word, shift, bits, start, rest: this.blank.subarray(start + width) };
    });
  }

  print({ first, words }: RecordBatch, out: ByteSink): void {
    for (let base = 0; base < words.length; base += RECORD_WORDS) {
      out.position = this.printRecord(
        first + base / RECORD_WORDS,
        words,
        base,
        out.buffer,
        out.reserve(MAX_RECORD_TEXT),
      );
    }
  }

  private printRecord(index: number, words: Uint32Array, base: number, buffer: Uint8Array, position: number): number {
    const { blank, slots } = this;
    let origin = position;
    buffer.set(blank, origin);
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      const { kind, width } = slot;
      const word = words[base + slot.word];
      const value = (word << (32 - slot.shift - slot.bits)) >>> (32 - slot.bits);
      const at = origin + slot.start;
      let end: number;
      if (kind === 'unsigned' || kind === 'signed') {
        if (value === 0) continue;
        end =
          kind === 'signed' && value > 0x7fffffff
            ? putNegative(buffer, at, value | 0, width)
            : putDecimal(buffer, at, value, width);
      } else if (kind === 'clock') end = putClock(buffer, at, word, words[base + slot.word + 1], width);
      else if (kind === 'hex') end = putMask(buffer, at + width, value);
      else if (kind === 'simd') end = putDecimal(buffer, at, simdWidth(word) || 8, width);
      else end = putDecimal(buffer, at, index);
      if (end > at + width) {
        buffer.set(slot.rest, end);
        origin += end - at - width;
      }
    }
    return origin + blank.length;
  }
}

function putNegative(buffer: Uint8Array, position: number, value: number, width: number): number {
  buffer[position] = SPACE;
  const end = putDecimal(buffer, position + 1, -value, width - 1);
  buffer[buffer.lastIndexOf(SPACE, end - 1)] = MINUS;
  return end;
}

function putMask(buffer: Uint8Array, end: number, mask: number): number {
  for (let at = end, rest = mask; rest > 0; rest >>= 4) buffer[--at] = HEX_DIGITS[rest & 0xf];
  return end;
}

/** A u64, split at the ninth digit with exact doubles: 2^32 is 42,949 * 10^5 + 67,296. */
function putClock(buffer: Uint8Array, position: number, low: number, high: number, width: number): number {
  if (high === 0) return putDecimal(buffer, position, low, width);
  const upper = high * 42_949;
  const upperBillions = Math.floor(upper / 1e4);
  const lower = (upper - upperBillions * 1e4) * 1e5 + high * 67_296 + low;
  const lowerBillions = Math.floor(lower / 1e9);
  const middle = putDecimal(buffer, position, upperBillions + lowerBillions);
  const end = putDecimal(buffer, middle, lower - lowerBillions * 1e9, 9);
  for (let at = middle; buffer[at] === SPACE; at++) buffer[at] = ZERO;
  return end;
}
