import { withRoom } from '../../../base/collections/columns.ts';
import { highWord } from '../../../base/collections/key-index.ts';
import { InputError } from '../../../base/errors.ts';
import type { RecordBatch, TraceAddress } from '../../../model/trace.ts';
import { BlockSlots, FIRST_SLOT } from './block-slots.ts';
import { ContendedLines } from './contended-lines.ts';
import { LINE_BYTES } from './line-masks.ts';
import { fetchPlaces, gatherLines, LINES, READ, SHARED, WRITTEN } from './line-touches.ts';
import type { Selection } from './selection.ts';

const BLOCK_LINES = 16;
const BLOCK_SHIFT = 10;
const BLOCK_BYTES = 1 << BLOCK_SHIFT;
/** 16 GiB of touched memory, summed over sites. Its shadow takes a fifth of that. */
const MAX_BLOCKS = 2 ** 24;
/** Memory is not committed until it is written, so room is taken generously: growing would copy it. */
const RESERVED_BLOCKS = 2 ** 21;
/** A line is its two masks of touched bytes, then its state: four flags, and a user in its latest launch. */
const LINE_WORDS = 3;
const BLOCK_WORDS = BLOCK_LINES * LINE_WORDS;
/** This flag and `SHARED` are of that launch, while `READ` and `WRITTEN` are of all. */
const WRITTEN_IN_LAUNCH = 8;
const CONTENDED = WRITTEN_IN_LAUNCH | SHARED;
const FLAG_BITS = 4;

export type LineVisitor = (
  site: number,
  address: TraceAddress,
  low: number,
  high: number,
  read: boolean,
  written: boolean,
) => void;

/** Shadow memory: the bytes that each site touched, and the lines that a launch's workgroups contend for. */
export class Footprint {
  readonly contended = new ContendedLines();
  /** For each site, the lines written by each launch, summed. */
  readonly writtenLines: Float64Array;
  /** The same, with each line counted once. */
  readonly distinctWrittenLines: Float64Array;
  private readonly launchOf: Uint32Array;
  /** Each site is a scope. */
  private readonly slots = new BlockSlots(BLOCK_SHIFT);
  /** For each slot, where its block starts in `lines`. The first block stands for all that are untouched. */
  private blockStart = new Int32Array(this.slots.count);
  private lines: Int32Array;
  private end = BLOCK_WORDS;
  private fetched = 0;

  constructor(private readonly selection: Selection) {
    this.lines = new Int32Array(Math.min(1 + (selection.trace.recordCount >>> 3), RESERVED_BLOCKS) * BLOCK_WORDS);
    this.launchOf = selection.trace.workgroups.launch;
    this.distinctWrittenLines = new Float64Array(selection.trace.sites.length);
    this.writtenLines = new Float64Array(selection.trace.sites.length);
  }

  add(batch: RecordBatch): void {
    for (const { lines: count } of gatherLines(batch, this.launchOf, 'sum')) {
      this.findSlots(count);
      this.fetched ^= fetchPlaces(count, this.blockStart, 1);
      this.placeLines(count);
      this.fetched ^= fetchPlaces(count, this.lines, LINE_WORDS);
      this.markLines(count);
    }
  }

  onlyReads(site: number, address: TraceAddress): boolean {
    return (this.lines[lineAt(this.blockOf(site, address), address) + 2] & (READ | WRITTEN)) === READ;
  }

  /** Whether the site wrote fewer than `limit` lines of a range, which starts at a line. */
  writesFewer(site: number, start: TraceAddress, end: TraceAddress, limit: number): boolean {
    let count = 0;
    for (let address = Math.max(start, 0); address < end && count < limit; address += LINE_BYTES) {
      const block = this.blockOf(site, address);
      if (block === 0) address += BLOCK_BYTES - LINE_BYTES - (address & (BLOCK_BYTES - 1));
      else if (this.lines[lineAt(block, address) + 2] & WRITTEN) count++;
    }
    return count < limit;
  }

  /** Visits the touched lines in order of site and address. */
  forEachLine(visit: LineVisitor): void {
    const { slots, blockStart } = this;
    slots.forEachIn(blockStart, (slot, start, site) => this.visitBlock(site, start, blockStart[slot], visit));
  }

  private visitBlock(site: number, start: TraceAddress, block: number, visit: LineVisitor): void {
    const { lines } = this;
    for (let line = 0, at = block; line < BLOCK_LINES; line++, at += LINE_WORDS) {
      const state = lines[at + 2];
      if (state !== 0)
        visit(site, start + line * LINE_BYTES, lines[at], lines[at + 1], (state & READ) !== 0, (state & WRITTEN) !== 0);
    }
  }

  private blockOf(site: number, address: TraceAddress): number {
    return this.blockStart[this.slots.find(address | 0, highWord(address), site)];
  }

  /** Each `place` becomes the slot of the line's block, and then, in `placeLines`, the line's first word. */
  private findSlots(count: number): void {
    const { firstUser, low, high, place } = LINES;
    const { slots } = this;
    const { siteOf } = this.selection;
    for (let line = 0; line < count; line++) place[line] = slots.peek(low[line], high[line], siteOf[firstUser[line]]);
    for (let line = 0; line < count; line++) {
      if (place[line] < FIRST_SLOT) place[line] = slots.add(low[line], high[line], siteOf[firstUser[line]]);
    }
    this.blockStart = withRoom(this.blockStart, slots.count);
  }

  private placeLines(count: number): void {
    const { low, place } = LINES;
    const { blockStart } = this;
    let { end } = this;
    for (let line = 0; line < count; line++) {
      const slot = place[line];
      if (blockStart[slot] === 0) {
        blockStart[slot] = end;
        end += BLOCK_WORDS;
      }
      place[line] = lineAt(blockStart[slot], low[line]);
    }
    if (end > (MAX_BLOCKS + 1) * BLOCK_WORDS)
      throw new InputError('limit', 'expected sites that touch at most 16 GiB in all, found more');
    this.lines = withRoom(this.lines, end);
    // They are zero already, but a page that is read before it is written faults twice.
    this.lines.fill(0, this.end, end);
    this.end = end;
  }

  private markLines(count: number): void {
    const { low, high, launch, firstUser, masks, flags, place } = LINES;
    const { lines, launchOf } = this;
    for (let line = 0; line < count; line++) {
      const at = place[line];
      lines[at] |= masks[line * 2];
      lines[at + 1] |= masks[line * 2 + 1];
      const state = lines[at + 2];
      const user = state >> FLAG_BITS;
      const inLaunch = state !== 0 && launchOf[user] === launch[line];
      const before = state & (inLaunch ? READ | WRITTEN | CONTENDED : READ | WRITTEN);
      const shared = inLaunch && user !== firstUser[line] ? SHARED : 0;
      const after = before | flags[line] | shared | (flags[line] & WRITTEN ? WRITTEN_IN_LAUNCH : 0);
      lines[at + 2] = after | (firstUser[line] << FLAG_BITS);
      const gained = after & ~before;
      if ((after & WRITTEN_IN_LAUNCH) === 0 || (gained & CONTENDED) === 0) continue;
      const site = this.selection.siteOf[firstUser[line]];
      if (gained & WRITTEN) this.distinctWrittenLines[site]++;
      if (gained & WRITTEN_IN_LAUNCH) this.writtenLines[site]++;
      if (after & SHARED) this.contended.add(low[line], high[line], launch[line]);
    }
  }
}

function lineAt(blockStart: number, address: number): number {
  return blockStart + ((address >> 6) & (BLOCK_LINES - 1)) * LINE_WORDS;
}
