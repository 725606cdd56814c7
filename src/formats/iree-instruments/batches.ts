import { viewOf } from '../../base/bytes/cursor.ts';
import type { PageSet } from '../../base/collections/page-set.ts';
import { decodeText } from '../../base/text/text.ts';
import {
  ADDRESS_TAG_UNIT,
  LOAD,
  PRINT,
  type RecordBatch,
  type RecordDetail,
  VALUE,
  WORKGROUP,
} from '../../model/trace.ts';
import { type InstrumentRing, SLOT_BYTES, untilNul } from './file.ts';
import { addressTagOf, keySlotOf, lengthOf, OPERAND, printedBytes, recordWords, tagOf } from './layout.ts';
import { forgetRecentOwners, NOT_RECENT, type Owners, recentOwner, rememberOwner } from './owners.ts';
import { MAX_BLOCK_BYTES, MAX_BLOCK_RECORDS, MAX_RUN_WORDS } from './ring.ts';
import { floatValue, MAX_VALUE_BYTES, ordinalOf, putValue, typeOf, VALUE_TYPES } from './values.ts';

/** Where a block of checked records lies in its ring. */
export interface BlockPlace {
  ringOffset: number;
  bytes: number;
}

export interface IndexedRing {
  ring: InstrumentRing;
  owners: Owners;
  /** Oldest first, up to the end or to any damage. */
  blocks: BlockPlace[];
}

const valueText = new Uint8Array(MAX_VALUE_BYTES);

function describeRecord(words: Uint32Array, at: number): RecordDetail {
  if (tagOf(words[at]) === PRINT) return { text: decodeText(untilNul(printedBytes(words, at))) };
  const type = typeOf(words[at]);
  const [low, high] = [words[at + OPERAND], words[at + OPERAND + 1]];
  const float = floatValue(type, low, high);
  const text =
    float?.toString() ?? decodeText(valueText.subarray(0, putValue(viewOf(valueText), 0, type, low, high))).trim();
  const prefix = VALUE_TYPES[type] === 'pointer' ? '0x' : Object.is(float, -0) ? '-' : '';
  return { text: prefix + text, type: VALUE_TYPES[type] ?? `type ${type}`, ordinal: ordinalOf(words[at]) };
}

// All passes share these, because the engine reads and writes an array that is a constant three times as fast.
const WORDS = new Uint32Array(MAX_BLOCK_BYTES / 4);
/** Where each value and print record starts in `WORDS`. */
const STARTS = new Int32Array(MAX_BLOCK_RECORDS);
const RECORD = new Uint32Array(MAX_BLOCK_RECORDS);
const KIND = new Uint8Array(MAX_BLOCK_RECORDS);
const OWNER = new Int32Array(MAX_BLOCK_RECORDS);
const BYTES = new Uint16Array(MAX_BLOCK_RECORDS);
const OPERANDS = new Float64Array(MAX_BLOCK_RECORDS);

class Batch implements RecordBatch {
  count = 0;
  private firstRecord = 0;
  private nextRecord = 0;
  private nextWorkgroup = 0;

  constructor(
    private readonly addressTags: readonly number[],
    private readonly pages?: PageSet,
  ) {}

  get record(): Uint32Array {
    return RECORD;
  }

  get kind(): Uint8Array {
    return KIND;
  }

  get workgroup(): Int32Array {
    return OWNER;
  }

  get bytes(): Uint16Array {
    return BYTES;
  }

  get operand(): Float64Array {
    return OPERANDS;
  }

  read(ring: InstrumentRing, { ringOffset, bytes }: BlockPlace, owners: Owners): void {
    ring.source.readInto(new Uint8Array(WORDS.buffer, 0, bytes), ring.offset + ringOffset, 'the ring');
    forgetRecentOwners();
    this.count = 0;
    this.firstRecord = this.nextRecord;
    const [firstSlot, end] = [(ringOffset / SLOT_BYTES) | 0, bytes >> 2];
    for (let at = 0; ; at += recordWords(WORDS[at] | 0)) {
      at = this.addPlainAccesses(at, Math.min(end, at + MAX_RUN_WORDS));
      if (at >= end) return;
      this.addRecord(at, firstSlot + (at >> 2), owners);
    }
  }

  /** Returns the first word that it could not take. They are nearly all of a large ring, so their loop is kept bare. */
  private addPlainAccesses(first: number, end: number): number {
    const { record, kind, workgroup, bytes, operand, pages } = this;
    let { count, nextRecord } = this;
    let at = first;
    for (; at < end; at += 4, nextRecord++) {
      const header = WORDS[at] | 0;
      const low = WORDS[at + OPERAND];
      const high = WORDS[at + OPERAND + 1] | 0;
      if (tagOf(header) < LOAD || addressTagOf(high) !== 0) break;
      if (pages !== undefined && !pages.mayHold(low, lengthOf(header))) continue;
      const owner = recentOwner(keySlotOf(header, WORDS[at + 1]));
      if (owner === NOT_RECENT) break;
      record[count] = nextRecord;
      kind[count] = tagOf(header);
      workgroup[count] = owner;
      bytes[count] = lengthOf(header);
      operand[count++] = high * 2 ** 32 + low;
    }
    this.count = count;
    this.nextRecord = nextRecord;
    return at;
  }

  private addRecord(at: number, slot: number, owners: Owners): void {
    const header = WORDS[at] | 0;
    const tag = tagOf(header);
    const row = this.count++;
    if (tag === WORKGROUP) rememberOwner(slot, this.nextWorkgroup++);
    STARTS[this.nextRecord - this.firstRecord] = at;
    this.record[row] = this.nextRecord++;
    this.kind[row] = tag;
    this.workgroup[row] = owners.find(tag === WORKGROUP ? slot : keySlotOf(header, WORDS[at + 1]), slot);
    this.bytes[row] = tag >= LOAD ? lengthOf(header) : 0;
    this.operand[row] = this.operandOf(header, WORDS[at + OPERAND + 1], WORDS[at + OPERAND]);
  }

  private operandOf(header: number, high: number, low: number): number {
    if (tagOf(header) < LOAD) return tagOf(header) === VALUE ? (floatValue(typeOf(header), low, high) ?? 0) : 0;
    return this.addressTags.indexOf(addressTagOf(high)) * ADDRESS_TAG_UNIT + (high & 0xffff) * 2 ** 32 + low;
  }

  describe(record: number): RecordDetail {
    return describeRecord(WORDS, STARTS[record - this.firstRecord]);
  }
}

export function* readBatches(
  rings: readonly IndexedRing[],
  addressTags: readonly number[],
  pages?: PageSet,
): Generator<RecordBatch> {
  const batch = new Batch(addressTags, pages);
  for (const { ring, owners, blocks } of rings) {
    for (const block of blocks) {
      batch.read(ring, block, owners);
      yield batch;
    }
  }
}
