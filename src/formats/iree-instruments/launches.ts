import { withRoom } from '../../base/collections/columns.ts';
import { highWord, KeyIndex } from '../../base/collections/key-index.ts';
import type { TraceLaunches, TraceWorkgroups, Triple } from '../../model/trace.ts';

/** A site with one grid. A site whose shapes are dynamic has several. */
export interface LaunchShape {
  site: number;
  grid: Triple;
}

/** Splits workgroups into launches: a site's next launch begins when its grid changes or an id repeats. */
export class LaunchSplitter {
  private count = 0;
  private shapeOfLaunch = new Uint32Array(64);
  /** For each site, its latest launch. */
  private readonly latest: number[] = [];
  /** For each 32 ids of a site: the launch that last used one, and a mask of those that it used. */
  private readonly idGroups = new KeyIndex();
  private seen = new Int32Array(64);

  constructor(
    private readonly workgroups: TraceWorkgroups,
    private readonly shapes: readonly LaunchShape[],
  ) {}

  /**
   * Replaces the shape in the `launch` column with a launch, for the workgroups in `[from, to)`.
   * A wrapped ring is split from its end: the remains of its first launch would otherwise take in the second.
   */
  split(from: number, to: number, fromEnd: boolean): void {
    const { launch, gridIndex } = this.workgroups;
    const first = this.count;
    this.latest.length = 0;
    for (let step = from; step < to; step++) {
      const workgroup = fromEnd ? to - 1 - (step - from) : step;
      launch[workgroup] = this.place(launch[workgroup], gridIndex[workgroup]);
    }
    if (!fromEnd) return;
    this.shapeOfLaunch.subarray(first, this.count).reverse();
    for (let workgroup = from; workgroup < to; workgroup++)
      launch[workgroup] = first + this.count - 1 - launch[workgroup];
  }

  finish(): TraceLaunches {
    const { count } = this;
    const launches = { count, site: new Uint32Array(count), grid: new Uint32Array(count * 3) };
    for (let launch = 0; launch < count; launch++) {
      const { site, grid } = this.shapes[this.shapeOfLaunch[launch]];
      launches.site[launch] = site;
      for (let axis = 0; axis < 3; axis++) launches.grid[launch * 3 + axis] = grid[axis];
    }
    return launches;
  }

  private place(shape: number, gridIndex: number): number {
    const { site } = this.shapes[shape];
    const at = this.idGroups.add(gridIndex & -32, highWord(gridIndex), site) * 2;
    if (at >= this.seen.length) this.seen = withRoom(this.seen, at + 2);
    const { seen } = this;
    const bit = 1 << (gridIndex & 31);
    let launch = this.latest[site];
    if (launch === undefined || this.shapeOfLaunch[launch] !== shape || (seen[at] === launch && seen[at + 1] & bit)) {
      launch = this.count++;
      this.latest[site] = launch;
      this.shapeOfLaunch = withRoom(this.shapeOfLaunch, this.count);
      this.shapeOfLaunch[launch] = shape;
    }
    seen[at + 1] = seen[at] === launch ? seen[at + 1] | bit : bit;
    seen[at] = launch;
    return launch;
  }
}
