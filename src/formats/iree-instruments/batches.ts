import { decodeText } from '../../bytes/text.ts';
import {
  ADDRESS_TAG_UNIT,
  LOAD,
  PRINT,
  type RecordBatch,
  type RecordDetail,
  VALUE,
  WORKGROUP,
} from '../../model/trace.ts';
import { type InstrumentRing, untilNul } from './file.ts';
import { keyAt, lengthOf, OPERAND, printedBytes, tagOf } from './layout.ts';
import type { Owners } from './owners.ts';
import { MAX_BLOCK_RECORDS, type RecordBlock, readBlocks } from './ring.ts';
import { floatValue, MAX_VALUE_BYTES, ordinalOf, putValue, typeOf, VALUE_TYPES } from './values.ts';

export interface IndexedRing {
  ring: InstrumentRing;
  owners: Owners;
  /** The trace's index of the module's site 0. */
  firstSite: number;
  /** How many records come before the end, or before any damage. */
  recordCount: number;
}

const valueText = new Uint8Array(MAX_VALUE_BYTES);

function describeRecord(words: Uint32Array, at: number): RecordDetail {
  if (tagOf(words[at]) === PRINT) return { text: decodeText(untilNul(printedBytes(words, at))) };
  const type = typeOf(words[at]);
  const [low, high] = [words[at + OPERAND], words[at + OPERAND + 1]];
  const float = floatValue(type, low, high);
  const text = float?.toString() ?? decodeText(valueText.subarray(0, putValue(valueText, 0, type, low, high))).trim();
  const prefix = VALUE_TYPES[type] === 'pointer' ? '0x' : Object.is(float, -0) ? '-' : '';
  return { text: prefix + text, type: VALUE_TYPES[type] ?? `type ${type}`, ordinal: ordinalOf(words[at]) };
}

class Batch implements RecordBatch {
  count = 0;
  readonly record = new Uint32Array(MAX_BLOCK_RECORDS);
  readonly kind = new Uint8Array(MAX_BLOCK_RECORDS);
  readonly workgroup = new Int32Array(MAX_BLOCK_RECORDS);
  readonly bytes = new Uint16Array(MAX_BLOCK_RECORDS);
  readonly operand = new Float64Array(MAX_BLOCK_RECORDS);
  private block!: RecordBlock;
  private firstRecord = 0;
  private nextRecord = 0;
  private nextWorkgroup = 0;

  constructor(private readonly addressTags: readonly number[]) {}

  fill(block: RecordBlock, count: number, owners: Owners): void {
    const { words, starts, ringOffset } = block;
    const { record, kind, workgroup, bytes, operand, nextRecord } = this;
    for (let row = 0; row < count; row++) {
      const at = starts[row];
      const tag = tagOf(words[at]);
      const low = words[at + OPERAND];
      const high = words[at + OPERAND + 1];
      record[row] = nextRecord + row;
      kind[row] = tag;
      workgroup[row] = tag === WORKGROUP ? this.nextWorkgroup++ : owners.find(keyAt(words, at), ringOffset + at * 4);
      if (tag >= LOAD) {
        bytes[row] = lengthOf(words[at]);
        operand[row] = (high & 0xffff) * 2 ** 32 + low;
        if (high > 0xffff) operand[row] += this.addressTags.indexOf(high >>> 16) * ADDRESS_TAG_UNIT;
      } else {
        bytes[row] = 0;
        operand[row] = tag === VALUE ? (floatValue(typeOf(words[at]), low, high) ?? 0) : 0;
      }
    }
    this.block = block;
    this.count = count;
    this.firstRecord = nextRecord;
    this.nextRecord += count;
  }

  describe(record: number): RecordDetail {
    return describeRecord(this.block.words, this.block.starts[record - this.firstRecord]);
  }
}

export function* readBatches(rings: readonly IndexedRing[], addressTags: readonly number[]): Generator<RecordBatch> {
  const batch = new Batch(addressTags);
  for (const { ring, owners, recordCount } of rings) {
    let left = recordCount;
    for (const block of readBlocks(ring)) {
      const count = Math.min(block.count, left);
      batch.fill(block, count, owners);
      yield batch;
      left -= count;
      if (left === 0) break;
    }
  }
}
