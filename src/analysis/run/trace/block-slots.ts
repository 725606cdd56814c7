import { joinWords, KeyIndex } from '../../../base/collections/key-index.ts';
import type { TraceAddress } from '../../../model/trace.ts';

const PAGE_BLOCK_BITS = 4;
const PAGE_BLOCKS = 1 << PAGE_BLOCK_BITS;
/** Those before it are never given out: they stand for the blocks of all unknown pages. */
export const FIRST_SLOT = PAGE_BLOCKS;

/**
 * A page table: gives each block of memory a slot in its user's columns, separately for each scope, such as a site.
 * Only pages are hashed, which keeps the hash table in the processor's cache. Addresses come as two words.
 */
export class BlockSlots {
  private readonly pages = new KeyIndex();
  private readonly pageShift: number;

  constructor(private readonly blockShift: number) {
    this.pageShift = blockShift + PAGE_BLOCK_BITS;
  }

  get count(): number {
    return FIRST_SLOT + this.pages.size * PAGE_BLOCKS;
  }

  add(low: number, high: number, scope: number): number {
    return this.slotIn(this.pages.add(low >>> this.pageShift, high, scope), low);
  }

  find(low: number, high: number, scope: number): number {
    return this.slotIn(this.pages.find(low >>> this.pageShift, high, scope), low);
  }

  /** Like `find`, but quicker, and it may take a known page for unknown. */
  peek(low: number, high: number, scope: number): number {
    return this.slotIn(this.pages.peek(low >>> this.pageShift, high, scope), low);
  }

  /** Visits the slots that are not 0 in `column`, in order of scope and address. */
  forEachIn(column: Int32Array, visit: (slot: number, address: TraceAddress, scope: number) => void): void {
    const { blockShift, pageShift } = this;
    this.pages.forEachInOrder((page, low, high, scope) => {
      const start = joinWords(low << pageShift, high);
      for (let block = 0, slot = this.slotIn(page, 0); block < PAGE_BLOCKS; block++, slot++) {
        if (column[slot] !== 0) visit(slot, start + (block << blockShift), scope);
      }
    });
  }

  private slotIn(page: number, low: number): number {
    return FIRST_SLOT + (page << PAGE_BLOCK_BITS) + ((low >>> this.blockShift) & (PAGE_BLOCKS - 1));
  }
}
