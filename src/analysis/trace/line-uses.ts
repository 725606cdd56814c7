import { highWord, joinWords, type KeyIndex, withRoom } from '../../model/key-index.ts';
import { PageSet } from '../../model/page-set.ts';
import { type RecordBatch, STORE, type Trace, type TraceAddress } from '../../model/trace.ts';
import { highMask, LINE_BYTES, lowMask } from './line-masks.ts';

/** The bytes of a line as two masks. */
export type LineMask = [low: number, high: number];

/** What one workgroup did with one line. */
export interface LineUse {
  workgroup: number;
  touched: LineMask;
  written: LineMask;
  /** Whether it stored to some bytes first and loaded them later, as with a temporary. */
  readsBack: boolean;
}

export interface ContendedLine {
  launch: number;
  address: TraceAddress;
  /** For `LineUses.of`. */
  index: number;
}

// The words of a use. INCOMING marks the bytes loaded before the workgroup stored to them.
const WORKGROUP = 0;
const OLDER = 1;
const INCOMING = 2;
const WRITTEN = 4;
const READS_BACK = 6;
const USE_WORDS = 7;

/** The second pass of race detection: byte-exact uses, kept only for the lines that were contended. */
export class LineUses {
  /** Where the contended lines are. */
  readonly pages = new PageSet();
  /** For each line, where its newest use is. Uses are chained, and 0 ends a chain. */
  private readonly newest: Int32Array;
  private uses: Int32Array;
  private end = USE_WORDS;

  constructor(
    private readonly trace: Trace,
    private readonly contended: KeyIndex,
  ) {
    this.newest = new Int32Array(contended.size);
    this.uses = new Int32Array((contended.size * 2 + 1) * USE_WORDS);
    contended.forEach((_, low) => {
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

  forEachLine(visit: (line: ContendedLine) => void): void {
    this.contended.forEach((index, low, high, launch) => {
      visit({ launch, address: joinWords(low, high), index });
    });
  }

  /** The uses of a line, in order of first access. */
  of(line: ContendedLine): LineUse[] {
    const { uses } = this;
    const found: LineUse[] = [];
    for (let at = this.newest[line.index]; at !== 0; at = uses[at + OLDER]) {
      const low = uses[at + WRITTEN];
      const high = uses[at + WRITTEN + 1];
      found.push({
        workgroup: uses[at + WORKGROUP],
        touched: [low | uses[at + INCOMING], high | uses[at + INCOMING + 1]],
        written: [low, high],
        readsBack: uses[at + READS_BACK] === 1,
      });
    }
    return found.reverse();
  }

  private mark(at: number, half: number, mask: number, isStore: boolean): void {
    const { uses } = this;
    if (isStore) {
      uses[at + WRITTEN + half] |= mask;
      return;
    }
    uses[at + INCOMING + half] |= mask & ~uses[at + WRITTEN + half];
    if (mask & ~uses[at + INCOMING + half]) uses[at + READS_BACK] = 1;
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
    this.uses = withRoom(this.uses, this.end);
    this.uses[at + WORKGROUP] = workgroup;
    this.uses[at + OLDER] = this.newest[line];
    this.newest[line] = at;
    return at;
  }
}

export function overlaps(a: LineMask, b: LineMask): boolean {
  return ((a[0] & b[0]) | (a[1] & b[1])) !== 0;
}

/** The bytes that at least two of the uses have in the given mask. */
export function inTwoUses(uses: readonly LineUse[], field: 'touched' | 'written'): LineMask {
  const once: LineMask = [0, 0];
  const twice: LineMask = [0, 0];
  for (const use of uses) {
    for (let half = 0; half < 2; half++) {
      twice[half] |= once[half] & use[field][half];
      once[half] |= use[field][half];
    }
  }
  return twice;
}

/** The bytes that two workgroups touch and at least one writes. */
export function conflictingBytes(uses: readonly LineUse[]): LineMask {
  const [low, high] = inTwoUses(uses, 'touched');
  const conflict: LineMask = [0, 0];
  for (const { written } of uses) {
    conflict[0] |= low & written[0];
    conflict[1] |= high & written[1];
  }
  return conflict;
}
