import { countBits } from '../../../base/bytes/bits.ts';
import { withRoom } from '../../../base/collections/columns.ts';
import { PageSet } from '../../../base/collections/page-set.ts';
import { BlockSlots } from './block-slots.ts';
import { firstByte, LINE_BYTES } from './line-masks.ts';

/** 32 lines, which one mask covers. */
const GROUP_SHIFT = 11;

function bitOf(address: number): number {
  return 1 << ((address >> 6) & 31);
}

/** Lines that two workgroups of one launch touch and some workgroup writes. A line counts once for each launch. */
export class ContendedLines {
  count = 0;
  /** Each launch is a scope. */
  readonly groups = new BlockSlots(GROUP_SHIFT);
  masks = new Int32Array(64);

  /** The address comes as two words. */
  add(low: number, high: number, launch: number): void {
    const group = this.groups.add(low, high, launch);
    this.masks = withRoom(this.masks, this.groups.count);
    if ((this.masks[group] & bitOf(low)) === 0) this.count++;
    this.masks[group] |= bitOf(low);
  }
}

/** Numbers the contended lines in order of launch and address. */
export class LineNumbers {
  readonly address: Float64Array;
  readonly launch: Uint32Array;
  readonly pages = new PageSet();
  private readonly groups: BlockSlots;
  private readonly masks: Int32Array;
  private readonly firstLine: Int32Array;

  constructor({ count, groups, masks }: ContendedLines) {
    this.groups = groups;
    this.masks = masks;
    this.address = new Float64Array(count);
    this.launch = new Uint32Array(count);
    this.firstLine = new Int32Array(groups.count);
    let line = 0;
    groups.forEachIn(masks, (group, start, launch) => {
      this.firstLine[group] = line;
      for (let mask = masks[group]; mask !== 0; mask &= mask - 1) {
        this.address[line] = start + firstByte(mask, 0) * LINE_BYTES;
        this.launch[line] = launch;
        this.pages.addLine(this.address[line++] | 0);
      }
    });
  }

  /** The line that holds an address, or -1. */
  lineOf(low: number, high: number, launch: number): number {
    const group = this.groups.find(low, high, launch);
    const mask = this.masks[group];
    const bit = bitOf(low);
    return (mask & bit) === 0 ? -1 : this.firstLine[group] + countBits(mask & ((bit - 1) | 0));
  }
}
