import { KeyIndex, withRoom } from '../../model/key-index.ts';
import type { Trace } from '../../model/trace.ts';

/** How each launch's workgroups were spread over processors. */
export class ProcessorLoads {
  private readonly pairs = new KeyIndex();
  private readonly processorCounts: Uint32Array;
  private workgroupCounts = new Uint32Array(64);

  constructor({ workgroups, launches }: Trace) {
    this.processorCounts = new Uint32Array(launches.count);
    for (let workgroup = 0; workgroup < workgroups.count; workgroup++) {
      const pair = this.pairs.add(workgroups.launch[workgroup], workgroups.processor[workgroup], 0);
      this.workgroupCounts = withRoom(this.workgroupCounts, pair + 1);
      if (this.workgroupCounts[pair]++ === 0) this.processorCounts[workgroups.launch[workgroup]]++;
    }
  }

  processorsOf(launch: number): number {
    return this.processorCounts[launch];
  }

  workgroupsOn(launch: number, processor: number): number {
    return this.workgroupCounts[this.pairs.find(launch, processor, 0)];
  }
}
