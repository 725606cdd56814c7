import { pooled } from '../base/collections/pooled.ts';
import { type Block, type Listing, Mark, NO_TARGET } from '../model/code/listing.ts';
import { Flow } from '../model/code/operation.ts';
import { postorder } from './postorder.ts';

type Branches = Pick<
  Listing,
  'length' | 'flow' | 'target' | 'marks' | 'jumpTables' | 'statedBlocks' | 'callsAreSummed' | 'mergeLimits'
>;

const NONE = -1;
const UNLINKED: number[] = [];

/** A function's basic blocks, the entry first. */
export function blocksOf(listing: Branches): readonly Block[] {
  if (listing.statedBlocks) return listing.statedBlocks;
  const { length, flow, target, marks, jumpTables, callsAreSummed } = listing;
  const { blocks, blockAt } = cut(listing);
  // A target past the last instruction leaves the function, so it has no block.
  const blockOf = (row: number): number => (row === NO_TARGET || row >= length ? NONE : blockAt[row]);
  let hasSubroutines = false;
  for (const block of blocks) {
    const last = block.end - 1;
    const isPredicated = (marks[last] & Mark.predicated) !== 0;
    const next = flow[last] <= Flow.branch || isPredicated ? blockOf(block.end) : NONE;
    const isBranch = flow[last] >= Flow.branch;
    block.successors = edgesTo(next, isBranch ? blockOf(target[last]) : NONE);
    if (flow[last] === Flow.next || (flow[last] === Flow.call && callsAreSummed)) continue;
    const edges = isBranch ? block.successors : edgesTo(blockOf(target[last]), NONE);
    const table = jumpTables?.get(last);
    if (table) addTable(edges, table, blockAt);
    if (isBranch || edges.length === 0) continue;
    block.detours = edges;
    block.calls = flow[last] === Flow.call && !isPredicated;
    hasSubroutines ||= flow[last] === Flow.call;
  }
  if (hasSubroutines) linkReturns(blocks, flow);
  return blocks;
}

/** An array that is pushed to takes room for 17. */
function edgesTo(one: number, other: number): number[] {
  if (one === NONE) return other === NONE ? [] : [other];
  return other === NONE || other === one ? [one] : [one, other];
}

/** `blockAt` is set only for the rows that start a block. */
function cut({ length, flow, target, jumpTables, mergeLimits = [] }: Branches): {
  blocks: Block[];
  blockAt: Int32Array;
} {
  const blockAt = pooled(Int32Array, length + 1);
  for (let at = 0; at < length; at++) {
    if (flow[at] === Flow.next) continue;
    if (target[at] !== NO_TARGET) blockAt[target[at]] = 1;
    if (flow[at] !== Flow.call || target[at] !== NO_TARGET) blockAt[at + 1] = 1;
  }
  for (const [at, table] of jumpTables ?? []) {
    blockAt[at + 1] = 1;
    for (const row of table) blockAt[row] = 1;
  }
  for (const row of mergeLimits) blockAt[row] = 1;
  blockAt[0] = 0;
  const blocks: Block[] = [];
  for (let start = 0, end = 1; end <= length; end++) {
    if (end < length && blockAt[end] === 0) continue;
    blockAt[start] = blocks.push({ start, end, successors: UNLINKED, detours: undefined, calls: false }) - 1;
    start = end;
  }
  return { blocks, blockAt };
}

function addTable(edges: number[], rows: readonly number[], blockAt: Int32Array): void {
  const known = new Set(edges);
  for (const row of rows) {
    if (row === blockAt.length - 1 || known.has(blockAt[row])) continue;
    known.add(blockAt[row]);
    edges.push(blockAt[row]);
  }
}

/** Register contents go from each return of a subroutine to what follows each call of it. */
function linkReturns(blocks: Block[], flow: Uint8Array): void {
  const endsWith = (block: Block, kind: Flow): boolean => flow[block.end - 1] === kind;
  const returnsOf = new Map<number, Block[]>();
  for (const caller of blocks.filter((block) => endsWith(block, Flow.call))) {
    for (const entry of caller.detours ?? []) {
      const returns =
        returnsOf.get(entry) ??
        postorder([entry], (block) => blocks[block].successors)
          .map((block) => blocks[block])
          .filter((block) => endsWith(block, Flow.return));
      returnsOf.set(entry, returns);
      for (const block of returns) {
        block.detours ??= [];
        block.detours.push(...caller.successors);
      }
    }
  }
}

/** Every block that register contents can reach from this one. */
export function followers({ successors, detours, calls }: Block): readonly number[] {
  if (!detours?.length) return successors;
  return calls ? detours : successors.concat(detours);
}

/** The index of the block that has this row. */
export function blockOfRow(blocks: readonly Block[], row: number): number {
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (blocks[middle].end <= row) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function rowsOf({ start, end }: Pick<Block, 'start' | 'end'>): number[] {
  const rows: number[] = [];
  for (let at = start; at < end; at++) rows.push(at);
  return rows;
}
