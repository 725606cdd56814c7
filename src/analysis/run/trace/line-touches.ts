// A touch is the part of an access that lies in one line. Nearby touches of a line are gathered, so that the line is
// looked up once for all of them. Analyses take a few hundred lines at a time, in short steps over all of them: the
// processor then fetches scattered memory for many at once, instead of waiting for each in turn.

import { ifNotZero } from '../../../base/bytes/bits.ts';
import { highWord } from '../../../base/collections/key-index.ts';
import { LOAD, type RecordBatch } from '../../../model/trace.ts';
import { LINE_BYTES, maskOf } from './line-masks.ts';

/** Few enough that the processor still holds what one step fetched when the next step needs it. */
const MAX_LINES = 512;
const MAX_TOUCHES = 2048;
const HASH_BITS = 12;

// The flags of a line.
export const READ = 1;
export const WRITTEN = 2;
/** Touched by more than one workgroup. */
export const SHARED = 4;

// One set of columns serves all analyses, since the engine reads those that are constants much faster.

/** Lines as one launch touched them. A line may be listed again, with later touches. */
export const LINES = {
  /** The words of the address. */
  low: new Int32Array(MAX_LINES),
  high: new Int32Array(MAX_LINES),
  launch: new Int32Array(MAX_LINES),
  firstUser: new Int32Array(MAX_LINES),
  /** Two for each line: the touched bytes of its low half, and of its high half. */
  masks: new Int32Array(MAX_LINES * 2),
  flags: new Uint8Array(MAX_LINES),
  /** Where an analysis keeps what it knows of the line. */
  place: new Int32Array(MAX_LINES),
};

/** In the order of the records. */
export const TOUCHES = {
  /** The row of `LINES`. */
  line: new Int32Array(MAX_TOUCHES),
  workgroup: new Int32Array(MAX_TOUCHES),
  masks: new Int32Array(MAX_TOUCHES * 2),
  isStore: new Uint8Array(MAX_TOUCHES),
};

/** By a hash of an address, the latest row of `LINES` with that hash. It may be left over from an earlier filling. */
const LATEST = new Uint16Array(1 << HASH_BITS);

interface Filling {
  lines: number;
  touches: number;
  /** Where the next one starts. */
  row: number;
  bytesTaken: number;
}

/** Fills `LINES` again and again. It either sums up the touches in its `masks` and `flags`, or lists them in `TOUCHES`. */
export function* gatherLines(batch: RecordBatch, launchOf: Uint32Array, touches: 'sum' | 'list'): Generator<Filling> {
  const filling = { lines: 0, touches: 0, row: 0, bytesTaken: 0 };
  while (filling.row < batch.count) {
    fill(batch, launchOf, touches === 'list', filling);
    yield filling;
  }
}

function fill(batch: RecordBatch, launchOf: Uint32Array, lists: boolean, filling: Filling): void {
  const { count: rows, kind, workgroup, bytes, operand } = batch;
  const { low, high, launch, firstUser, masks, flags } = LINES;
  let row = filling.row | 0;
  let bytesTaken = filling.bytesTaken | 0;
  let lines = 0;
  let touches = 0;
  while (row < rows && lines < MAX_LINES && touches < MAX_TOUCHES) {
    const owner = workgroup[row];
    const left = bytes[row] - bytesTaken;
    const address = operand[row] + bytesTaken;
    const isStore = kind[row] - LOAD;
    const first = address & 63;
    let end = first + left;
    if (end <= LINE_BYTES) {
      bytesTaken = 0;
      row++;
    } else {
      end = LINE_BYTES;
      bytesTaken += end - first;
    }
    if (owner < 0 || left === 0) continue;

    const lineLow = address & -LINE_BYTES;
    const lineHigh = highWord(address);
    const hash = Math.imul(lineLow >>> 6, 0x9e3779b1) >>> (32 - HASH_BITS);
    let line = LATEST[hash];
    const isListed = low[line] === lineLow && high[line] === lineHigh && line < lines;
    if (!isListed || (firstUser[line] !== owner && launch[line] !== launchOf[owner])) {
      line = LATEST[hash] = lines++;
      low[line] = lineLow;
      high[line] = lineHigh;
      launch[line] = launchOf[owner];
      firstUser[line] = owner;
      masks[line * 2] = masks[line * 2 + 1] = flags[line] = 0;
    }
    if (lists) {
      TOUCHES.line[touches] = line;
      TOUCHES.workgroup[touches] = owner;
      TOUCHES.masks[touches * 2] = maskOf(first, end, 0);
      TOUCHES.masks[touches * 2 + 1] = maskOf(first, end, 1);
      TOUCHES.isStore[touches++] = isStore;
    } else {
      masks[line * 2] |= maskOf(first, end, 0);
      masks[line * 2 + 1] |= maskOf(first, end, 1);
      flags[line] |= (READ << isStore) | (ifNotZero(owner ^ firstUser[line]) & SHARED);
    }
  }
  filling.row = row;
  filling.bytesTaken = bytesTaken;
  filling.lines = lines;
  filling.touches = touches;
}

/** Has the processor fetch the `length` words at each line's `place`. The result only keeps the reads alive. */
export function fetchPlaces(lines: number, words: Int32Array, length: number): number {
  const { place } = LINES;
  let ends = 0;
  for (let line = 0; line < lines; line++) {
    const first = Math.max(place[line], 0);
    ends ^= words[first] ^ words[first + length - 1];
  }
  return ends;
}
