import { type Block, type RegisterListing, slotCount } from '../../model/listing.ts';

/** One bit per slot. */
export type SlotSet = Uint32Array;

/** The first slot among `bits`, which are some of those in a set's `word`. */
export function lowestSlot(word: number, bits: number): number {
  return word * 32 + 31 - Math.clz32(bits & -bits);
}

/** Every block that register contents can reach from this one. */
export function followers({ successors, detours, calls }: Block): number[] {
  if (!detours?.length) return successors;
  return calls ? detours : [...successors, ...detours];
}

/** For each block, the slots that some path from its start reads before replacing them. */
export function liveOnEntry({ blocks, instructions, files }: RegisterListing): SlotSet[] {
  const words = Math.ceil(slotCount(files) / 32);
  const storage = new Uint32Array(words * blocks.length);
  const liveIn = blocks.map((_, block) => storage.subarray(block * words, (block + 1) * words));
  const predecessors: number[][] = blocks.map(() => []);
  blocks.forEach((block, index) => {
    for (const next of followers(block)) predecessors[next].push(index);
  });

  // A stack, so that a loop settles before the code ahead of it is looked at.
  const pending = [...blocks.keys()];
  const isPending = new Uint8Array(blocks.length).fill(1);
  const live = new Uint32Array(words);
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    isPending[index] = 0;
    const block = blocks[index];
    unite(live, block, liveIn);
    for (let at = block.end - 1; at >= block.start; at--) {
      const { accesses } = instructions[at];
      for (const { kind, slot, count } of accesses) {
        if (kind === 'write' || kind === 'discard') assign(live, slot, count, false);
      }
      for (const { kind, slot, count } of accesses) if (kind === 'read') assign(live, slot, count, true);
    }
    if (same(live, liveIn[index])) continue;
    liveIn[index].set(live);
    for (const earlier of predecessors[index]) {
      if (!isPending[earlier]) pending.push(earlier);
      isPending[earlier] = 1;
    }
  }
  return liveIn;
}

/** Sets `live` to the slots that are live when `block` ends. */
export function unite(live: SlotSet, block: Block, liveIn: readonly SlotSet[]): void {
  live.fill(0);
  for (const next of followers(block)) {
    const other = liveIn[next];
    for (let word = 0; word < live.length; word++) live[word] |= other[word];
  }
}

function same(a: SlotSet, b: SlotSet): boolean {
  for (let word = 0; word < a.length; word++) if (a[word] !== b[word]) return false;
  return true;
}

function assign(set: SlotSet, slot: number, count: number, present: boolean): void {
  for (let at = slot, end = slot + count; at < end; ) {
    const bits = Math.min(32 - (at & 31), end - at);
    const mask = (0xffffffff >>> (32 - bits)) << (at & 31);
    if (present) set[at >>> 5] |= mask;
    else set[at >>> 5] &= ~mask;
    at += bits;
  }
}
