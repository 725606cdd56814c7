import { LOAD, type RecordBatch, STORE, type Trace, type TraceProgress } from '../../model/trace.ts';
import type { TraceFilter } from '../../model/trace-filter.ts';
import { Selection } from './selection.ts';

/** The bytes that each workgroup moved, indexed like `Trace.workgroups`. */
export class WorkgroupTraffic {
  readonly loadBytes: Float64Array;
  readonly storeBytes: Float64Array;

  constructor({ workgroups }: Trace) {
    this.loadBytes = new Float64Array(workgroups.count);
    this.storeBytes = new Float64Array(workgroups.count);
  }

  add({ count, kind, workgroup, bytes }: RecordBatch): void {
    const { loadBytes, storeBytes } = this;
    for (let row = 0; row < count; row++) {
      if (workgroup[row] < 0) continue;
      if (kind[row] === LOAD) loadBytes[workgroup[row]] += bytes[row];
      else if (kind[row] === STORE) storeBytes[workgroup[row]] += bytes[row];
    }
  }
}

export function measureTraffic(trace: Trace, filter?: TraceFilter, onProgress?: TraceProgress): WorkgroupTraffic {
  const traffic = new WorkgroupTraffic(trace);
  for (const batch of new Selection(trace, filter).batches(onProgress)) traffic.add(batch);
  return traffic;
}
