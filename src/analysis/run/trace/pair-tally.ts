import { withRoom } from '../../../base/collections/columns.ts';
import { KeyIndex } from '../../../base/collections/key-index.ts';

/** Counts workgroups, and sums their bytes, by a pair of numbers such as a launch and a processor. */
export class PairTally {
  private readonly pairs = new KeyIndex();
  private counts = new Uint32Array(64);
  private bytes = new Float64Array(64);

  /** Returns the pair's count so far. */
  add(first: number, second: number, bytes = 0): number {
    const index = this.pairs.add(first, second, 0);
    if (index === this.counts.length) {
      this.counts = withRoom(this.counts, index + 1);
      this.bytes = withRoom(this.bytes, index + 1);
    }
    this.bytes[index] += bytes;
    return ++this.counts[index];
  }

  count(first: number, second: number): number {
    return this.counts[this.pairs.find(first, second, 0)] ?? 0;
  }

  forEach(visit: (first: number, second: number, count: number, bytes: number) => void): void {
    this.pairs.forEach((index, first, second) => {
      visit(first >>> 0, second >>> 0, this.counts[index], this.bytes[index]);
    });
  }
}
