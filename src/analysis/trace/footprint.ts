import { highWord, joinWords, KeyIndex, withRoom } from '../../model/key-index.ts';
import { LOAD, type RecordBatch, STORE, type TraceAddress } from '../../model/trace.ts';
import { byteMask, HALF_LINE_BYTES, LINE_BYTES } from './line-masks.ts';
import type { Selection } from './selection.ts';

const BLOCK_LINES = 8;
const BLOCK_BYTES = BLOCK_LINES * LINE_BYTES;
/** A line is its two masks of touched bytes, then its state: these flags and its last user. */
const LINE_WORDS = 3;
const READ = 1;
const WRITTEN = 2;
const WRITTEN_IN_LAUNCH = 4;
const SHARED_IN_LAUNCH = 8;
const CONTENDED = WRITTEN_IN_LAUNCH | SHARED_IN_LAUNCH;
const FLAG_BITS = 4;

export type LineVisitor = (address: TraceAddress, low: number, high: number, read: boolean, written: boolean) => void;

/** Shadow memory: the bytes that each site touched, and the lines that a launch's workgroups contend for. */
export class Footprint {
  /** Lines that two workgroups of one launch touch and some workgroup writes: (address, launch). */
  readonly contended = new KeyIndex();
  /** For each site, the lines written by each launch, summed. */
  readonly writtenLines: Float64Array;
  private readonly blocks = new KeyIndex();
  private lines = new Int32Array(1024 * BLOCK_LINES * LINE_WORDS);

  constructor(private readonly selection: Selection) {
    this.writtenLines = new Float64Array(selection.trace.sites.length);
  }

  add({ count, kind, workgroup, bytes, operand }: RecordBatch): void {
    const { siteOf } = this.selection;
    for (let row = 0; row < count; row++) {
      const owner = workgroup[row];
      if (kind[row] < LOAD || owner < 0) continue;
      const flags = kind[row] === STORE ? WRITTEN | WRITTEN_IN_LAUNCH : READ;
      let address = operand[row];
      for (let left = bytes[row]; left > 0; ) {
        const length = Math.min(left, HALF_LINE_BYTES - (address & (HALF_LINE_BYTES - 1)));
        this.touch(siteOf[owner], owner, address, length, flags);
        address += length;
        left -= length;
      }
    }
  }

  /** How many lines of a range, which starts at a line, the site touched. */
  countLines(site: number, start: TraceAddress, end: TraceAddress): number {
    let count = 0;
    for (let address = Math.max(start, 0); address < end; address += LINE_BYTES) {
      const block = this.blocks.find(address & -BLOCK_BYTES, highWord(address), site);
      if (block >= 0 && this.lines[lineAt(block, address) + 2] !== 0) count++;
    }
    return count;
  }

  /** Visits each site's lines in address order. `visitorFor` is called once for each site, in turn. */
  forEachLine(visitorFor: (site: number) => LineVisitor): void {
    const blocksOfSite = this.selection.trace.sites.map((): number[] => []);
    this.blocks.forEach((_, low, high, site) => {
      blocksOfSite[site].push(joinWords(low, high));
    });
    for (const [site, addresses] of blocksOfSite.entries()) {
      const visit = visitorFor(site);
      for (const start of new Float64Array(addresses).sort()) {
        let at = lineAt(this.blocks.find(start, highWord(start), site), start);
        for (let address = start; address < start + BLOCK_BYTES; address += LINE_BYTES, at += LINE_WORDS) {
          const state = this.lines[at + 2];
          if (state === 0) continue;
          visit(address, this.lines[at], this.lines[at + 1], (state & READ) !== 0, (state & WRITTEN) !== 0);
        }
      }
    }
  }

  private touch(site: number, workgroup: number, address: TraceAddress, length: number, flags: number): void {
    const low = address | 0;
    const at = lineAt(this.blocks.add(low & -BLOCK_BYTES, highWord(address), site), low);
    if (at >= this.lines.length) this.lines = withRoom(this.lines, at + BLOCK_LINES * LINE_WORDS);
    const { lines } = this;
    lines[at + ((low >> 5) & 1)] |= byteMask(low & 31, length);

    let before = lines[at + 2];
    const lastUser = before >>> FLAG_BITS;
    if (lastUser === workgroup && (before & flags) === flags) return;
    const { launch } = this.selection.trace.workgroups;
    if (launch[lastUser] !== launch[workgroup]) before &= ~CONTENDED;
    else if (before !== 0 && lastUser !== workgroup) flags |= SHARED_IN_LAUNCH;
    const after = (before & ((1 << FLAG_BITS) - 1)) | flags;
    lines[at + 2] = after | (workgroup << FLAG_BITS);
    if (after & ~before & WRITTEN_IN_LAUNCH) this.writtenLines[site]++;
    if ((after & CONTENDED) === CONTENDED && (before & CONTENDED) !== CONTENDED) {
      this.contended.add(low & -LINE_BYTES, highWord(address), launch[workgroup]);
    }
  }
}

function lineAt(block: number, address: number): number {
  return (block * BLOCK_LINES + ((address >> 6) & (BLOCK_LINES - 1))) * LINE_WORDS;
}
