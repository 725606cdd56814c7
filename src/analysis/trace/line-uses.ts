import { highWord, joinWords, type KeyIndex, withRoom } from '../../model/key-index.ts';
import { PageSet } from '../../model/page-set.ts';
import { type RecordBatch, STORE, type Trace } from '../../model/trace.ts';
import { countBits, highMask, LINE_BYTES, lowMask } from './line-masks.ts';

/** The bytes of a line as two masks. */
export type LineMask = [low: number, high: number];

/** What one workgroup did with one line. */
export interface LineUse {
  workgroup: number;
  touched: LineMask;
  written: LineMask;
}

/**
 * A workgroup uses bytes as a temporary if it stores to them first, and later loads them or stores a whole vector over
 * them. The second pattern is what remains of the first when the loads are masked, and so not traced.
 */
export type UseVisitor = (workgroup: number, isTemporary: boolean) => void;

// The words of a use. INCOMING marks the bytes loaded before the workgroup stored to them.
const WORKGROUP = 0;
const OLDER = 1;
const INCOMING = 2;
const WRITTEN = 4;
const IS_TEMPORARY = 6;
const USE_WORDS = 7;
const MIN_VECTOR_BYTES = 16;
const MAX_RESERVED_USES = 2 ** 24;

/** The second pass of race detection: byte-exact uses, kept only for the lines that were contended. */
export class LineUses {
  /** Where the contended lines are. */
  readonly pages = new PageSet();
  /** Lines are numbered as in `contended`. */
  readonly address: Float64Array;
  readonly launch: Uint32Array;
  /** For each line, where its newest use is. Uses are chained, and 0 ends a chain. */
  private readonly newest: Int32Array;
  private uses: Int32Array;
  private end = USE_WORDS;

  constructor(
    private readonly trace: Trace,
    private readonly contended: KeyIndex,
  ) {
    this.newest = new Int32Array(contended.size);
    this.uses = new Int32Array(Math.min(trace.recordCount, contended.size * 16, MAX_RESERVED_USES) * USE_WORDS);
    this.address = new Float64Array(contended.size);
    this.launch = new Uint32Array(contended.size);
    contended.forEach((line, low, high, launch) => {
      this.address[line] = joinWords(low, high);
      this.launch[line] = launch;
      this.pages.addLine(low);
    });
  }

  add({ count, kind, workgroup, bytes, operand }: RecordBatch): void {
    const { launch } = this.trace.workgroups;
    for (let row = 0; row < count; row++) {
      const owner = workgroup[row];
      if (owner < 0) continue;
      for (
        let address = operand[row], end = address + bytes[row];
        address < end;
        address += LINE_BYTES - (address & 63)
      ) {
        const line = this.contended.find(address & -LINE_BYTES, highWord(address), launch[owner]);
        if (line < 0) continue;
        const use = this.useOf(line, owner);
        const first = address & 63;
        const length = Math.min(end - address, LINE_BYTES - first) | 0;
        if (first < 32) this.mark(use, 0, lowMask(first, length), kind[row] === STORE);
        if (first + length > 32) this.mark(use, 1, highMask(first, length), kind[row] === STORE);
      }
    }
  }

  /** The bytes that two workgroups touch and at least one writes. */
  conflict(line: number): LineMask {
    const { uses } = this;
    const conflict: LineMask = [0, 0];
    for (let half = 0; half < 2; half++) {
      let once = 0;
      let twice = 0;
      let written = 0;
      for (let at = this.newest[line]; at !== 0; at = uses[at + OLDER]) {
        const touched = uses[at + WRITTEN + half] | uses[at + INCOMING + half];
        twice |= once & touched;
        once |= touched;
        written |= uses[at + WRITTEN + half];
      }
      conflict[half] = twice & written;
    }
    return conflict;
  }

  /** Visits the workgroups that touch any of these bytes of a line, the latest first. */
  forEachUser(line: number, low: number, high: number, visit: UseVisitor): void {
    const { uses } = this;
    for (let at = this.newest[line]; at !== 0; at = uses[at + OLDER]) {
      const touches =
        ((uses[at + WRITTEN] | uses[at + INCOMING]) & low) |
        ((uses[at + WRITTEN + 1] | uses[at + INCOMING + 1]) & high);
      if (touches !== 0) visit(uses[at + WORKGROUP], uses[at + IS_TEMPORARY] === 1);
    }
  }

  /** The uses of a line, in order of first access. */
  of(line: number): LineUse[] {
    const { uses } = this;
    const found: LineUse[] = [];
    for (let at = this.newest[line]; at !== 0; at = uses[at + OLDER]) {
      const low = uses[at + WRITTEN];
      const high = uses[at + WRITTEN + 1];
      found.push({
        workgroup: uses[at + WORKGROUP],
        touched: [low | uses[at + INCOMING], high | uses[at + INCOMING + 1]],
        written: [low, high],
      });
    }
    return found.reverse();
  }

  private mark(at: number, half: number, mask: number, isStore: boolean): void {
    const { uses } = this;
    const written = uses[at + WRITTEN + half];
    if (isStore) uses[at + WRITTEN + half] = written | mask;
    else uses[at + INCOMING + half] |= mask & ~written;
    const ownBytes = mask & written & ~uses[at + INCOMING + half];
    if (ownBytes !== 0 && (!isStore || countBits(ownBytes) >= MIN_VECTOR_BYTES)) uses[at + IS_TEMPORARY] = 1;
  }

  private useOf(line: number, workgroup: number): number {
    const { firstRecord, lastRecord } = this.trace.workgroups;
    for (let at = this.newest[line]; at !== 0; at = this.uses[at + OLDER]) {
      const user = this.uses[at + WORKGROUP];
      if (user === workgroup) return at;
      // This use, and so every older one, was made before the workgroup began.
      if (lastRecord[user] < firstRecord[workgroup]) break;
    }
    const at = this.end;
    this.end += USE_WORDS;
    if (this.end > this.uses.length) this.uses = withRoom(this.uses, this.end);
    this.uses[at + WORKGROUP] = workgroup;
    this.uses[at + OLDER] = this.newest[line];
    this.newest[line] = at;
    return at;
  }
}
