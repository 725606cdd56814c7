// A wrapped ring's oldest bytes start wherever the newest record ended, which may be inside an older record.
// Nothing marks that, and the second half of a workgroup record can pass for a load or a store: a grid of
// 4x1x1 on processor 0 reads as a load of address 1 by the workgroup at offset 256.

import { LOAD, PRINT, WORKGROUP } from '../../model/trace.ts';
import { type InstrumentRing, SLOT_BYTES } from './file.ts';
import {
  COUNT,
  isInsideGrid,
  isKnownTag,
  keyAt,
  lengthOf,
  MAX_RECORD_BYTES,
  OPERAND,
  siteOf,
  tagOf,
} from './layout.ts';

const SLOT_WORDS = 4;
/** The runtime keeps the workgroup count along z in 16 bits. */
const MAX_COUNT_Z = 0xffff;
const FIRST_PAGE_BYTES = 4096;
const MAX_LIKELY_PROCESSOR = 4096;
const LOOKAHEAD_BYTES = 2 * MAX_RECORD_BYTES;

class Lookahead {
  readonly words: Uint32Array;
  /** Words from here on are spare bytes. */
  readonly end: number;

  constructor(
    private readonly ring: InstrumentRing,
    start: number,
  ) {
    this.end = Math.min(LOOKAHEAD_BYTES, ring.sizeBytes - start) / 4;
    this.words = new Uint32Array(this.end + SLOT_WORDS);
    ring.source.readInto(new Uint8Array(this.words.buffer), ring.offset + start, 'the ring');
  }

  couldBeRecord(at: number): boolean {
    const { words, ring } = this;
    if (tagOf(words[at]) === WORKGROUP) {
      const knownSite = siteOf(words[at]) < ring.metadata.sites.length;
      return knownSite && isInsideGrid(words, at) && words[at + COUNT + 2] <= MAX_COUNT_Z;
    }
    const key = keyAt(words, at);
    return isKnownTag(tagOf(words[at])) && key % SLOT_BYTES === 0 && key < ring.sizeBytes;
  }

  /** Whether a record in view belongs to a workgroup record at this ring offset. */
  hasKey(key: number): boolean {
    return this.some((at) => tagOf(this.words[at]) !== WORKGROUP && keyAt(this.words, at) === key);
  }

  /** Whether the first slot, at ring offset `start`, holds a workgroup's counts and processor. */
  startsWithSecondHalf(start: number): boolean {
    const { words } = this;
    const [x, y, z, processor] = words;
    if (x === 0 || y === 0 || z === 0 || z > MAX_COUNT_Z) return false;
    if (this.hasKey(start - SLOT_BYTES)) return true;
    if (tagOf(x) === WORKGROUP && this.hasKey(start)) return false;
    const sameGrid = (at: number): boolean =>
      tagOf(words[at]) === WORKGROUP &&
      words[at + COUNT] === x &&
      words[at + COUNT + 1] === y &&
      words[at + COUNT + 2] === z;
    if (this.some(sameGrid)) return true;
    if (tagOf(x) === PRINT) return lengthOf(x) === 0 || z < 0x20;
    return tagOf(x) >= LOAD && words[OPERAND] < FIRST_PAGE_BYTES && processor < MAX_LIKELY_PROCESSOR;
  }

  private some(matches: (at: number) => boolean): boolean {
    for (let at = SLOT_WORDS; at < this.end; at += SLOT_WORDS) if (matches(at) && this.couldBeRecord(at)) return true;
    return false;
  }
}

/** When the head is at offset 0, the lap before may have ended in a record that ran past the ring and left 0 stale. */
function startsStale(ring: InstrumentRing, view: Lookahead): boolean {
  const spill = ring.source.read(ring.offset + ring.sizeBytes, SLOT_BYTES, 'the spare bytes');
  return spill.some((byte) => byte !== 0) && view.hasKey(ring.sizeBytes - SLOT_BYTES);
}

/** The ring offset of the oldest whole record of a wrapped ring. */
export function oldestRecord(ring: InstrumentRing): number {
  const start = ring.head % ring.sizeBytes;
  const view = new Lookahead(ring, start);
  let at = (start === 0 ? startsStale(ring, view) : view.startsWithSecondHalf(start)) ? SLOT_WORDS : 0;
  // Only the tail of a print record is longer than one slot, and text has no slot of zeros.
  const isText = (slot: number): boolean => slot === 0 || view.words.subarray(slot, slot + SLOT_WORDS).some(Boolean);
  while (at < Math.min(view.end, MAX_RECORD_BYTES / 4) && !view.couldBeRecord(at) && isText(at)) at += SLOT_WORDS;
  return start + at * 4;
}
