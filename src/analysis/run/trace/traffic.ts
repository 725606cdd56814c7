import { LOAD, type RecordBatch, type Trace, type TraceProgress } from '../../../model/trace.ts';
import type { TraceFilter } from '../../../model/trace-filter.ts';
import { Selection } from './selection.ts';

/** The bytes that each workgroup moved, indexed like `Trace.workgroups`. */
export class WorkgroupTraffic {
  readonly loadBytes: Float64Array;
  readonly storeBytes: Float64Array;
  /** Both, end to end. */
  private readonly sums: Float64Array;
  private readonly workgroups: number;

  constructor({ workgroups: { count } }: Trace) {
    this.workgroups = count;
    this.sums = new Float64Array(count * 2);
    this.loadBytes = this.sums.subarray(0, count);
    this.storeBytes = this.sums.subarray(count);
  }

  bytesOf(workgroup: number): number {
    return this.loadBytes[workgroup] + this.storeBytes[workgroup];
  }

  add({ count, kind, workgroup, bytes }: RecordBatch): void {
    for (let row = 0; row < count; row++) {
      if (kind[row] >= LOAD && workgroup[row] >= 0) this.addAccess(workgroup[row], kind[row], bytes[row]);
    }
  }

  addAccess(workgroup: number, kind: number, bytes: number): void {
    this.sums[(kind - LOAD) * this.workgroups + workgroup] += bytes;
  }
}

export function measureTraffic(trace: Trace, filter?: TraceFilter, onProgress?: TraceProgress): WorkgroupTraffic {
  const traffic = new WorkgroupTraffic(trace);
  for (const batch of new Selection(trace, filter).batches(onProgress)) traffic.add(batch);
  return traffic;
}
