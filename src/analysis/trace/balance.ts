// Work is measured in bytes loaded and stored, since a trace has no times.

import { sumOf } from '../../model/group.ts';
import { KeyIndex, withRoom } from '../../model/key-index.ts';
import { formatBytes, formatCell, formatPercent } from '../../model/quantity.ts';
import { launchGrid, type Triple, workgroupId } from '../../model/trace.ts';
import { describeId, findingSite, type TraceFinding } from './findings.ts';
import type { Selection } from './selection.ts';
import type { WorkgroupTraffic } from './traffic.ts';

export interface SiteBalance {
  /** Inferred. */
  launches: number;
  workgroups: number;
  /** Each grid that the site was launched with. */
  grids: Triple[];
  workgroupBytes?: { min: number; mean: number; max: number };
  /** The busiest workgroup over the mean of its launch, in the worst launch. */
  workgroupImbalance?: number;
  /** The same for processors, in launches that used several. */
  processorImbalance?: number;
  processors: { processor: number; workgroups: number; bytes: number }[];
}

const IMBALANCE_THRESHOLD = 1.5;
/** A shorter launch is over before all workers have woken. */
const MIN_BYTES_TO_SPREAD = 2 ** 16;

/** Sums work by a pair of numbers. */
class Tally {
  readonly keys = new KeyIndex();
  counts = new Uint32Array(64);
  bytes = new Float64Array(64);

  add(first: number, second: number, bytes: number): void {
    const index = this.keys.add(first, second, 0);
    if (index === this.counts.length) {
      this.counts = withRoom(this.counts, index + 1);
      this.bytes = withRoom(this.bytes, index + 1);
    }
    this.counts[index]++;
    this.bytes[index] += bytes;
  }
}

/** For each launch, how its work was split among its parts: workgroups, or processors. */
class Spread {
  readonly parts: Uint32Array;
  readonly total: Float64Array;
  readonly most: Float64Array;
  readonly busiest: Uint32Array;

  constructor(launches: number) {
    this.parts = new Uint32Array(launches);
    this.total = new Float64Array(launches);
    this.most = new Float64Array(launches);
    this.busiest = new Uint32Array(launches);
  }

  add(launch: number, part: number, bytes: number): void {
    this.parts[launch]++;
    this.total[launch] += bytes;
    if (bytes <= this.most[launch]) return;
    this.most[launch] = bytes;
    this.busiest[launch] = part;
  }

  imbalance(launch: number): number {
    return (this.most[launch] * this.parts[launch]) / this.total[launch];
  }

  /** For each site, its most uneven launch among those with at least this many parts and bytes. */
  worstLaunches(siteOfLaunch: Uint32Array, minParts: number, minBytes: number): (number | undefined)[] {
    const worst: (number | undefined)[] = [];
    for (let launch = 0; launch < this.parts.length; launch++) {
      if (this.parts[launch] < minParts || this.total[launch] < minBytes) continue;
      const rival = worst[siteOfLaunch[launch]];
      if (rival === undefined || this.imbalance(launch) > this.imbalance(rival)) worst[siteOfLaunch[launch]] = launch;
    }
    return worst;
  }
}

export class Balance {
  constructor(private readonly selection: Selection) {}

  measure({ loadBytes, storeBytes }: WorkgroupTraffic): { sites: SiteBalance[]; findings: TraceFinding[] } {
    const { trace, siteOf } = this.selection;
    const { workgroups, launches } = trace;
    const sites = trace.sites.map((): SiteBalance => ({ launches: 0, workgroups: 0, grids: [], processors: [] }));
    const overWorkgroups = new Spread(launches.count);
    const ran = new Uint8Array(launches.count);
    const [bySite, byLaunch] = [new Tally(), new Tally()];
    for (let workgroup = 0; workgroup < workgroups.count; workgroup++) {
      if (siteOf[workgroup] < 0) continue;
      const bytes = loadBytes[workgroup] + storeBytes[workgroup];
      const site = sites[siteOf[workgroup]];
      site.workgroupBytes ??= { min: bytes, mean: 0, max: bytes };
      site.workgroupBytes.min = Math.min(site.workgroupBytes.min, bytes);
      site.workgroupBytes.max = Math.max(site.workgroupBytes.max, bytes);
      site.workgroups++;
      ran[workgroups.launch[workgroup]] = 1;
      bySite.add(siteOf[workgroup], workgroups.processor[workgroup], bytes);
      // A workgroup without traced accesses did unknown work, not none: IREE does not trace masked ones.
      if (bytes === 0) continue;
      overWorkgroups.add(workgroups.launch[workgroup], workgroup, bytes);
      byLaunch.add(workgroups.launch[workgroup], workgroups.processor[workgroup], bytes);
    }
    bySite.keys.forEach((index, site, processor) => {
      sites[site].processors.push({
        processor: processor >>> 0,
        workgroups: bySite.counts[index],
        bytes: bySite.bytes[index],
      });
    });
    for (const site of sites) {
      site.processors.sort((a, b) => a.processor - b.processor);
      const total = sumOf(site.processors, ({ bytes }) => bytes);
      if (site.workgroupBytes && total > 0) site.workgroupBytes.mean = total / site.workgroups;
      else site.workgroupBytes = undefined;
    }
    const overProcessors = new Spread(launches.count);
    byLaunch.keys.forEach((index, launch, processor) => {
      overProcessors.add(launch, processor, byLaunch.bytes[index]);
    });
    this.countLaunches(sites, ran);
    return { sites, findings: this.judge(sites, overWorkgroups, overProcessors) };
  }

  private countLaunches(sites: SiteBalance[], ran: Uint8Array): void {
    const { trace } = this.selection;
    const [grids, siteGrids] = [new KeyIndex(), new KeyIndex()];
    for (let launch = 0; launch < trace.launches.count; launch++) {
      if (!ran[launch]) continue;
      const site = trace.launches.site[launch];
      const grid = launchGrid(trace, launch);
      const known = siteGrids.size;
      sites[site].launches++;
      if (siteGrids.add(site, grids.add(...grid), 0) === known) sites[site].grids.push(grid);
    }
  }

  private judge(sites: SiteBalance[], overWorkgroups: Spread, overProcessors: Spread): TraceFinding[] {
    const { trace } = this.selection;
    const worstForWorkgroups = overWorkgroups.worstLaunches(trace.launches.site, 1, 1);
    const worstForProcessors = overProcessors.worstLaunches(trace.launches.site, 2, 1);
    const worstOfLong = overProcessors.worstLaunches(trace.launches.site, 2, MIN_BYTES_TO_SPREAD);
    return sites.flatMap((balance, site): TraceFinding[] => {
      const finding = (spread: Spread, launch: number, message: string, workgroups: Triple[]): TraceFinding[] => {
        const affectedBytes = Math.round(spread.most[launch] - spread.total[launch] / spread.parts[launch]);
        return [
          { kind: 'imbalance', ...findingSite(trace, site), message, workgroups, addresses: [], launch, affectedBytes },
        ];
      };
      const [launch, spreadLaunch, long] = [worstForWorkgroups[site], worstForProcessors[site], worstOfLong[site]];
      if (launch === undefined) return [];
      balance.workgroupImbalance = overWorkgroups.imbalance(launch);
      if (spreadLaunch !== undefined) balance.processorImbalance = overProcessors.imbalance(spreadLaunch);
      if (balance.workgroupImbalance >= IMBALANCE_THRESHOLD) {
        const id = workgroupId(trace, overWorkgroups.busiest[launch]);
        const ratio = formatCell(balance.workgroupImbalance, { unit: 'ratio' });
        const moved = formatBytes(overWorkgroups.most[launch]);
        return finding(
          overWorkgroups,
          launch,
          `workgroup ${describeId(id)} moves ${moved}, ${ratio} the mean of its launch`,
          [id],
        );
      }
      if (long === undefined || overProcessors.imbalance(long) < IMBALANCE_THRESHOLD) return [];
      const share = formatPercent(overProcessors.most[long] / overProcessors.total[long]);
      const message = `processor ${overProcessors.busiest[long]} moves ${share} of the bytes of a launch on ${overProcessors.parts[long]} processors`;
      return finding(overProcessors, long, message, []);
    });
  }
}
