import { countBits, ifNotZero } from '../../../base/bytes/bits.ts';
import { withRoom } from '../../../base/collections/columns.ts';
import { type RecordBatch, siteOfWorkgroup, type Trace } from '../../../model/trace.ts';
import type { LineNumbers } from './contended-lines.ts';
import { fetchPlaces, gatherLines, LINES, TOUCHES } from './line-touches.ts';
import { mayBeMainStack } from './scratch.ts';

/** What workgroups did with one line, as columns. Each mask is a column for the low half and one for the high half. */
export interface UsesOfLine {
  workgroups: number[];
  touched: [low: number[], high: number[]];
  written: [low: number[], high: number[]];
}

/**
 * A workgroup uses bytes as a temporary if it stores to them first, and later loads them or stores a whole vector over
 * them. The second pattern is what remains of the first when the loads are masked, and so not traced.
 */
export type UseVisitor = (workgroup: number, isTemporary: boolean) => boolean;

// The words of a use. USER is the workgroup times two, plus one if it uses a temporary. Uses are chained by OLDER, and
// 0 ends a chain. INCOMING marks the bytes loaded before the workgroup stored to them.
const USER = 0;
const OLDER = 1;
const INCOMING = 2;
const WRITTEN = 4;
const USE_WORDS = 6;
const NO_USER = -1;

// The words of a line: its newest use, so that most accesses reach only one place in memory; the bytes that any workgroup
// touched, that two did, and that any wrote; and the flags below.
const TOUCHED = 6;
const TOUCHED_TWICE = 8;
const WRITTEN_BY_ANY = 10;
const STATE = 12;
const LINE_WORDS = 13;
const SPREAD = 1;
const PASSES_DATA = 2;
/** It may be scratch memory, or a finding may describe it. */
const KEEPS_USES = 4;
const FORGETS_USES = 8;

const MIN_VECTOR_BYTES = 16;
const MAX_RESERVED_USES = 2 ** 24;
const DESCRIBED_LINES_PER_SITE = 1000;

/** The second pass of race detection: byte-exact uses, kept only for the lines that were contended. */
export class LineUses {
  /** The lines, and then their older uses. */
  private words: Int32Array;
  private end: number;
  private useCount = 0;
  private fetched = 0;
  private readonly describedLines: Uint32Array;

  /** Past `usesKept` uses, a line that plainly races forgets the workgroups that have finished with it. */
  constructor(
    private readonly trace: Trace,
    readonly lines: LineNumbers,
    private readonly usesKept: number,
  ) {
    this.end = lines.address.length * LINE_WORDS;
    this.words = new Int32Array(this.end + Math.min(trace.recordCount, MAX_RESERVED_USES) * USE_WORDS);
    for (let line = 0; line < lines.address.length; line++) {
      this.words[line * LINE_WORDS + USER] = NO_USER;
      this.words[line * LINE_WORDS + STATE] = mayBeMainStack(lines.address[line]) ? KEEPS_USES : 0;
    }
    this.describedLines = new Uint32Array(trace.sites.length);
  }

  add(batch: RecordBatch): void {
    for (const { lines, touches } of gatherLines(batch, this.trace.workgroups.launch, 'list')) {
      this.words = withRoom(this.words, this.end + touches * USE_WORDS);
      this.placeLines(lines);
      this.fetched ^= fetchPlaces(lines, this.words, LINE_WORDS);
      this.markTouches(touches);
    }
  }

  /** The bytes that two workgroups touch and at least one writes, in the low or the high half of a line. */
  conflict(line: number, half: 0 | 1): number {
    const at = line * LINE_WORDS + half;
    return this.words[at + TOUCHED_TWICE] & this.words[at + WRITTEN_BY_ANY];
  }

  hasConflict(line: number): boolean {
    return (this.conflict(line, 0) | this.conflict(line, 1)) !== 0;
  }

  /** Whether its users ran on more than one processor. */
  isSpread(line: number): boolean {
    return (this.words[line * LINE_WORDS + STATE] & SPREAD) !== 0;
  }

  /** Such a line races, and its conflict is exact, but some of its uses are gone. */
  hasForgotten(line: number): boolean {
    return (this.words[line * LINE_WORDS + STATE] & FORGETS_USES) !== 0;
  }

  /** Visits the workgroups that touch the conflicting bytes of a line, the latest first, until `visit` says false. */
  forEachRival(line: number, visit: UseVisitor): void {
    const { words } = this;
    const low = this.conflict(line, 0);
    const high = this.conflict(line, 1);
    let at = line * LINE_WORDS;
    do {
      const touches = (this.touched(at, 0) & low) | (this.touched(at, 1) & high);
      if (touches !== 0 && !visit(words[at + USER] >> 1, (words[at + USER] & 1) === 1)) return;
      at = words[at + OLDER];
    } while (at !== 0);
  }

  /** The uses of a line, in order of first access. */
  of(line: number): UsesOfLine {
    const { words } = this;
    const uses = [line * LINE_WORDS];
    for (let at = words[uses[0] + OLDER]; at !== 0; at = words[at + OLDER]) uses.push(at);
    uses.reverse();
    return {
      workgroups: uses.map((at) => words[at + USER] >> 1),
      touched: [uses.map((at) => this.touched(at, 0)), uses.map((at) => this.touched(at, 1))],
      written: [uses.map((at) => words[at + WRITTEN]), uses.map((at) => words[at + WRITTEN + 1])],
    };
  }

  private touched(use: number, half: number): number {
    return this.words[use + WRITTEN + half] | this.words[use + INCOMING + half];
  }

  private placeLines(count: number): void {
    const { low, high, launch, place } = LINES;
    const { lines } = this;
    for (let line = 0; line < count; line++)
      place[line] = lines.lineOf(low[line], high[line], launch[line]) * LINE_WORDS;
  }

  private markTouches(count: number): void {
    const { line, workgroup, masks, isStore } = TOUCHES;
    const { words } = this;
    for (let touch = 0; touch < count; touch++) {
      const summary = LINES.place[line[touch]];
      if (summary < 0) continue;
      const use = words[summary + USER] >> 1 === workgroup[touch] ? summary : this.useOf(summary, workgroup[touch]);
      // The low half if it has any bytes, and then the high half if both have.
      const half = Math.clz32(masks[touch * 2]) >> 5;
      this.mark(summary, use, half, masks[touch * 2 + half], isStore[touch] === 1);
      if ((masks[touch * 2 + 1] & (half - 1)) !== 0)
        this.mark(summary, use, 1, masks[touch * 2 + 1], isStore[touch] === 1);
    }
  }

  private mark(summary: number, use: number, half: number, mask: number, isStore: boolean): void {
    const { words } = this;
    const written = words[use + WRITTEN + half];
    const incoming = words[use + INCOMING + half];
    const fresh = mask & ~(written | incoming);
    words[summary + TOUCHED_TWICE + half] |= words[summary + TOUCHED + half] & fresh;
    words[summary + TOUCHED + half] |= mask;
    if (isStore) {
      words[use + WRITTEN + half] = written | mask;
      words[summary + WRITTEN_BY_ANY + half] |= mask;
    } else {
      words[use + INCOMING + half] = incoming | fresh;
      words[summary + STATE] |= ifNotZero(fresh & words[summary + WRITTEN_BY_ANY + half]) & PASSES_DATA;
    }
    const ownBytes = mask & written & ~incoming;
    if (ownBytes !== 0 && (!isStore || countBits(ownBytes) >= MIN_VECTOR_BYTES)) {
      words[use + USER] |= 1;
      words[summary + STATE] |= KEEPS_USES;
    }
  }

  /** For a workgroup that did not make the line's newest use. */
  private useOf(newest: number, workgroup: number): number {
    const { firstRecord, lastRecord, processor } = this.trace.workgroups;
    const { words } = this;
    const last = words[newest + USER] >> 1;
    if (last === NO_USER) {
      words[newest + USER] = workgroup << 1;
      this.useCount++;
      return newest;
    }
    words[newest + STATE] |= ifNotZero(processor[last] ^ processor[workgroup]) & SPREAD;
    // The search ends at a use that was over before the workgroup began: every older one was made before then too.
    const start = firstRecord[workgroup];
    let newer = -1;
    let at = newest;
    let isOver = lastRecord[last] < start;
    while (!isOver && words[at + OLDER] !== 0) {
      newer = at;
      at = words[at + OLDER];
      if (words[at + USER] >> 1 === workgroup) return at;
      isOver = lastRecord[words[at + USER] >> 1] < start;
    }
    if (!isOver || this.useCount < this.usesKept || !this.forgets(newest, workgroup)) {
      at = this.end;
      this.end += USE_WORDS;
      this.useCount++;
    } else if (at !== newest) {
      words[newer + OLDER] = words[at + OLDER];
    }
    if (at !== newest) {
      words[at + USER] = words[newest + USER];
      words[at + OLDER] = words[newest + OLDER];
      words[at + INCOMING] = words[newest + INCOMING];
      words[at + INCOMING + 1] = words[newest + INCOMING + 1];
      words[at + WRITTEN] = words[newest + WRITTEN];
      words[at + WRITTEN + 1] = words[newest + WRITTEN + 1];
      words[newest + OLDER] = at;
    }
    words[newest + USER] = workgroup << 1;
    words[newest + INCOMING] = words[newest + INCOMING + 1] = words[newest + WRITTEN] = words[newest + WRITTEN + 1] = 0;
    return newest;
  }

  /** Scratch memory holds temporaries, or else stays on one processor and passes no data between workgroups. */
  private forgets(summary: number, workgroup: number): boolean {
    const at = summary + STATE;
    const state = this.words[at];
    if (state & (FORGETS_USES | KEEPS_USES)) return (state & FORGETS_USES) !== 0;
    if ((state & (SPREAD | PASSES_DATA)) === 0 || !this.hasConflict((summary / LINE_WORDS) | 0)) return false;
    const keeps = this.describedLines[siteOfWorkgroup(this.trace, workgroup)]++ < DESCRIBED_LINES_PER_SITE;
    this.words[at] |= keeps ? KEEPS_USES : FORGETS_USES;
    return !keeps;
  }
}
