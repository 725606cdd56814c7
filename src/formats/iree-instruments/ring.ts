import { type InputError, malformed, truncated } from '../../base/errors.ts';
import { hex } from '../../base/text/text.ts';
import { WORKGROUP } from '../../model/trace.ts';
import { type InstrumentRing, SLOT_BYTES, SPARE_BYTES } from './file.ts';
import {
  COUNT,
  ID,
  isAccess,
  isInsideGrid,
  isKnownTag,
  keyAt,
  keySlotOf,
  MAX_RECORD_BYTES,
  recordWords,
  siteOf,
  tagOf,
} from './layout.ts';
import { oldestRecord } from './oldest-record.ts';

const BLOCK_BYTES = 2 ** 18;
export const MAX_BLOCK_BYTES = BLOCK_BYTES + MAX_RECORD_BYTES;
export const MAX_BLOCK_RECORDS = BLOCK_BYTES / SLOT_BYTES;
/** Accesses are taken in short runs. V8 would compile a long loop before it has seen its end, and keep that slow code. */
export const MAX_RUN_WORDS = 1024;

/** Consecutive records that have been checked, as they lie in the ring. It is reused for the next ones. */
export interface RecordBlock {
  words: Uint32Array;
  /** The ring offset of the first word, in bytes and in slots. */
  ringOffset: number;
  firstSlot: number;
  /** Where each of `count` records starts in `words`. */
  starts: Int32Array;
  count: number;
}

function unknownKey(words: Uint32Array, at: number, offset: number): InputError {
  return malformed("the key of an earlier workgroup's record", hex(keyAt(words, at)), offset);
}

/** Says what is wrong with a record that the scan stopped at. */
function describeDamage(ring: InstrumentRing, { words, ringOffset }: RecordBlock, at: number, end: number): InputError {
  const offset = ring.offset + ringOffset + at * 4;
  const header = words[at];
  const tag = tagOf(header);
  if (!isKnownTag(tag)) return malformed('a record tag of 0, 1, 2, 4 or 5', tag, offset);
  if (at + recordWords(header) > end) return truncated('a record', recordWords(header) * 4, (end - at) * 4, offset);
  if (words.subarray(at, at + 4).every((word) => word === 0) && words[at + COUNT] === 0) {
    return malformed('a record', 'bytes that were reserved but never written', offset);
  }
  if (tag !== WORKGROUP) return unknownKey(words, at, offset);
  const { length } = ring.metadata.sites;
  if (siteOf(header) >= length) return malformed(`a dispatch site below ${length}`, siteOf(header), offset);
  const [id, count] = [ID, COUNT].map((first) => words.subarray(at + first, at + first + 3));
  return malformed(`a workgroup inside its ${count.join('x')} grid`, id.join(','), offset);
}

/**
 * The slots that a key may name. Until the ring wraps, they are those of the workgroups so far. After that, an owner
 * may have been overwritten, and any slot will do.
 */
class Keys {
  private readonly slots: number;
  private readonly wrapped: boolean;
  private readonly marks: Uint8Array;

  constructor({ head, sizeBytes }: InstrumentRing) {
    this.wrapped = head > sizeBytes;
    this.slots = Math.min(head, sizeBytes) / SLOT_BYTES;
    this.marks = new Uint8Array(this.wrapped ? 0 : Math.ceil(this.slots / 8));
  }

  add(slot: number): void {
    if (!this.wrapped) this.marks[slot >>> 3] |= 1 << (slot & 7);
  }

  has(slot: number): boolean {
    return slot < this.slots && (this.wrapped || (this.marks[slot >>> 3] & (1 << (slot & 7))) !== 0);
  }
}

function isWellFormed(words: Uint32Array, at: number, siteCount: number, keys: Keys): boolean {
  const header = words[at] | 0;
  if (tagOf(header) === WORKGROUP) return siteOf(header) < siteCount && isInsideGrid(words, at);
  return isKnownTag(tagOf(header)) && keyAt(words, at) % SLOT_BYTES === 0 && keys.has(keyAt(words, at) / SLOT_BYTES);
}

/** What a pass does with each valid record. Places are in words of the block. */
export interface RecordTaker {
  beginBlock(block: RecordBlock): void;
  /** Takes loads and stores, from `first` up to `stop`, for as long as it can tell that they are valid. Returns their end. */
  takeAccesses(block: RecordBlock, first: number, stop: number): number;
  /** Takes any other record. */
  take(block: RecordBlock, at: number): void;
}

/** Hands over the valid records that start before word `stop` and finish by word `end`. Returns where it stopped. */
function scan(
  ring: InstrumentRing,
  keys: Keys,
  taker: RecordTaker,
  block: RecordBlock,
  stop: number,
  end: number,
): number {
  const { words, firstSlot } = block;
  taker.beginBlock(block);
  for (let at = 0; ; at += recordWords(words[at] | 0)) {
    at = taker.takeAccesses(block, at, Math.min(stop, at + MAX_RUN_WORDS));
    if (at >= stop || at + recordWords(words[at] | 0) > end) return at;
    if (!isWellFormed(words, at, ring.metadata.sites.length, keys)) return at;
    if (tagOf(words[at]) === WORKGROUP) keys.add(firstSlot + (at >> 2));
    taker.take(block, at);
  }
}

/** Lists the records in their block's `starts`. */
class Lister implements RecordTaker {
  constructor(private readonly keys: Keys) {}

  beginBlock(block: RecordBlock): void {
    block.count = 0;
  }

  takeAccesses(block: RecordBlock, first: number, stop: number): number {
    const { words, starts } = block;
    let { count } = block;
    let at = first;
    for (; at < stop; at += 4) {
      const header = words[at] | 0;
      const keyTop = words[at + 1] | 0;
      if (!isAccess(header, keyTop) || !this.keys.has(keySlotOf(header, keyTop))) break;
      starts[count++] = at;
    }
    block.count = count;
    return at;
  }

  take(block: RecordBlock, at: number): void {
    block.starts[block.count++] = at;
  }
}

/** Yields the records that start in `[from, to)`, of which the last may run up to `limit`. Returns its end. */
function* readLap(
  ring: InstrumentRing,
  from: number,
  to: number,
  limit: number,
  taker?: RecordTaker,
): Generator<RecordBlock, number> {
  const bytes = new Uint8Array(Math.min(MAX_BLOCK_BYTES, ring.sizeBytes + SPARE_BYTES));
  const starts = new Int32Array(Math.min(MAX_BLOCK_RECORDS, bytes.length / SLOT_BYTES));
  const block: RecordBlock = { words: new Uint32Array(bytes.buffer), ringOffset: from, firstSlot: 0, starts, count: 0 };
  const keys = new Keys(ring);
  const lister = new Lister(keys);
  while (block.ringOffset < to) {
    const length = Math.min(bytes.length, limit - block.ringOffset);
    ring.source.readInto(bytes.subarray(0, length), ring.offset + block.ringOffset, 'the ring');
    const stop = Math.min(BLOCK_BYTES, to - block.ringOffset) >> 2;
    block.firstSlot = (block.ringOffset / SLOT_BYTES) | 0;
    const reached = scan(ring, keys, taker ?? lister, block, stop, length / 4);
    yield block;
    if (reached < stop) throw describeDamage(ring, block, reached, length / 4);
    block.ringOffset += reached * 4;
  }
  return block.ringOffset;
}

/**
 * The ring's surviving records, oldest first. Damage throws once the records before it have been yielded.
 * With a `taker`, they go to it instead of being listed.
 */
export function* readBlocks(ring: InstrumentRing, taker?: RecordTaker): Generator<RecordBlock> {
  const { head, sizeBytes } = ring;
  if (head <= sizeBytes) {
    yield* readLap(ring, 0, head, head, taker);
    return;
  }
  // A record is never split: one that runs into the spare bytes leaves as many stale at offset 0.
  const end = yield* readLap(ring, oldestRecord(ring), sizeBytes, sizeBytes + SPARE_BYTES - SLOT_BYTES, taker);
  yield* readLap(ring, end - sizeBytes, head % sizeBytes, head % sizeBytes, taker);
}
