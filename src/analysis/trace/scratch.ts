import { lowerBound } from '../../model/sorted-column.ts';
import type { Trace, TraceAddress } from '../../model/trace.ts';
import type { Footprint } from './footprint.ts';
import { LINE_BYTES } from './line-masks.ts';
import { ProcessorLoads } from './processor-loads.ts';

/** Adjacent lines of one launch in which workgroups touch the same bytes, and one writes. */
export interface ConflictRegion {
  launch: number;
  start: TraceAddress;
  end: TraceAddress;
  /** The workgroups that touch those bytes, and how many of them use them as a temporary. */
  users: number[];
  temporaries: number;
}

/** IREE refuses a kernel that needs more than 32 KiB of stack, unless told otherwise. */
const STACK_REACH_BYTES = 32 * 1024;
/** 64-bit Linux puts mapped memory, such as buffers and workers' stacks, from here up. */
const MAPPED_START = 0x7000_0000_0000;
/** The main thread's stack is above that, unless randomisation is off and mapped memory reaches into the top 2 GiB. */
const MAIN_STACK_START = 0x7ffc_0000_0000;
const ONLY_MAIN_STACK_END = 0x7fff_8000_0000;

/**
 * Tells a race from scratch memory: a worker's stack and its workgroup-local memory, which one
 * workgroup after another reuses. The trace marks neither, so they are known by how they are used.
 */
export class ScratchJudge {
  private readonly loads: ProcessorLoads;

  /** `conflictLines` holds, for each site, the distinct addresses of its lines with conflicts, sorted. */
  constructor(
    private readonly trace: Trace,
    private readonly footprint: Footprint,
    private readonly conflictLines: ReadonlyMap<number, Float64Array>,
  ) {
    this.loads = new ProcessorLoads(trace);
  }

  isScratch(region: ConflictRegion): boolean {
    const { users, temporaries } = region;
    const { processor } = this.trace.workgroups;
    const worker = processor[users[0]];
    const oneWorker = users.every((user) => processor[user] === worker);
    const wholeWorker = oneWorker && users.length === this.loads.workgroupsOn(region.launch, worker);
    const onMainStack = oneWorker && region.start >= MAIN_STACK_START && region.start < 2 ** 47;
    if (onMainStack && region.start < ONLY_MAIN_STACK_END) return this.takeTurns(users);
    // Workgroup-local memory is allocated among the buffers, but every workgroup uses it alike.
    if (wholeWorker && temporaries === users.length) return this.takeTurns(users);

    // A stack lies apart from the buffers. Only some workgroups may need it, its thread may move to
    // another CPU, and masked loads or a microkernel's loads from it leave no record.
    const usedAsStack =
      (temporaries * 2 > users.length && (oneWorker || region.start >= MAPPED_START)) ||
      (wholeWorker &&
        region.start >= MAPPED_START &&
        (this.loads.processorsOf(region.launch) > 1 || this.adjoinsTile(region))) ||
      onMainStack;
    return usedAsStack && this.takeTurns(users) && this.isIsolated(region);
  }

  /** Whether the region is a tile next to one that is only read: a microkernel leaves its result on the stack unseen. */
  private adjoinsTile({ launch, start, end }: ConflictRegion): boolean {
    const site = this.trace.launches.site[launch];
    const isTile = end - start > LINE_BYTES;
    return isTile && (this.footprint.onlyReads(site, start - LINE_BYTES) || this.footprint.onlyReads(site, end));
  }

  /** Whether each of the workgroups had finished before the next began. */
  private takeTurns(workgroups: readonly number[]): boolean {
    const { firstRecord, lastRecord } = this.trace.workgroups;
    const inOrder = workgroups.toSorted((a, b) => a - b);
    return inOrder.every((workgroup, index) => index === 0 || lastRecord[inOrder[index - 1]] < firstRecord[workgroup]);
  }

  /** Whether the region is small, and most of what the site writes around it is reused too. */
  private isIsolated({ launch, start, end }: ConflictRegion): boolean {
    if (end - start > 2 * STACK_REACH_BYTES) return false;
    const site = this.trace.launches.site[launch];
    const [from, to] = [start - STACK_REACH_BYTES, end + STACK_REACH_BYTES];
    const lines = this.conflictLines.get(site) ?? [];
    return this.footprint.writesFewer(site, from, to, 2 * (lowerBound(lines, to) - lowerBound(lines, from)));
  }
}
