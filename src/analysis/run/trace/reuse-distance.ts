import { countBits } from '../../../base/bytes/bits.ts';
import { withRoom } from '../../../base/collections/columns.ts';
import { highWord, KeyIndex } from '../../../base/collections/key-index.ts';

const BLOCK_LINES = 8;
const MIN_TIMES = 2 ** 16;

/**
 * The exact number of other lines touched since a line was last touched. Each line's latest access is a mark on a
 * time axis, and the distance is the number of marks after it. The marks are bits, with a Fenwick tree over their words.
 */
export class ReuseDistances {
  private readonly blocks = new KeyIndex();
  /** For each line, the time of its latest access plus one. */
  private latest = new Int32Array(1024);
  private marks = new Int32Array(MIN_TIMES / 32);
  /** Counts the marks of the words before the current one. */
  private tree = new Int32Array(MIN_TIMES / 32 + 1);
  private now = 0;
  private lines = 0;

  /** Returns -1 for a line's first access. */
  access(line: number): number {
    if (this.now === this.marks.length * 32) this.compact();
    const at = this.blocks.add(line & -BLOCK_LINES, highWord(line), 0) * BLOCK_LINES + (line & (BLOCK_LINES - 1));
    if (at >= this.latest.length) this.latest = withRoom(this.latest, at + BLOCK_LINES);
    const before = this.latest[at] - 1;
    if (before === this.now - 1 && before >= 0) return 0;
    let distance = -1;
    if (before < 0) {
      this.lines++;
    } else {
      distance = this.lines - 1 - this.marksBefore(before);
      this.marks[before >> 5] &= ~(1 << (before & 31));
      if (before >> 5 < this.now >> 5) this.addToTree(before >> 5, -1);
    }
    const word = this.now >> 5;
    this.marks[word] |= 1 << (this.now & 31);
    this.latest[at] = ++this.now;
    if ((this.now & 31) === 0) this.addToTree(word, countBits(this.marks[word]));
    return distance;
  }

  private marksBefore(time: number): number {
    let count = countBits(this.marks[time >> 5] & ~(-1 << (time & 31)));
    for (let node = time >> 5; node > 0; node &= node - 1) count += this.tree[node];
    return count;
  }

  private addToTree(word: number, amount: number): void {
    const { tree } = this;
    for (let node = word + 1; node < tree.length; node += node & -node) tree[node] += amount;
  }

  /** Renumbers the marks from 0 when the axis is used up, so that it stays a few times the number of lines. */
  private compact(): void {
    const { latest, lines } = this;
    const used = this.blocks.size * BLOCK_LINES;
    for (let at = 0; at < used; at++) if (latest[at] > 0) latest[at] = this.marksBefore(latest[at] - 1) + 1;
    const words = Math.ceil(Math.max(MIN_TIMES, lines * 8) / 32);
    this.marks = new Int32Array(words).fill(-1, 0, lines >> 5);
    this.marks[lines >> 5] = ~(-1 << (lines & 31));
    this.tree = new Int32Array(words + 1);
    for (let word = 0; word < lines >> 5; word++) this.addToTree(word, 32);
    this.now = lines;
  }
}
