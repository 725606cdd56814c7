import type { ProfiledLaunch } from '../../model/profile.ts';
import { median } from './quantiles.ts';
import { Route, segmentEnds } from './route.ts';

/** The stretch between two points that some threads reached one after the other. */
export interface Segment {
  from: string;
  to: string;
  threads: number;
  medianTicks: number;
  maxTicks: number;
  /** Of the time of all threads. */
  share: number;
  /** For a lap, whose times are totals over its trips. */
  meanLaps?: number;
}

export interface Path {
  /** In order of first arrival. */
  points: string[];
  threads: number;
  meanTicks: number;
}

export interface Routes {
  /** In the order that they run, on average. */
  segments: Segment[];
  /** Commonest first. */
  paths: Path[];
  /** By `Route.key`: what an ordinary thread spends there, or 0 if mostly stragglers go that way. */
  usualCycles: Float64Array;
}

class SegmentTally {
  cycles = new Float64Array(16);
  threads = 0;
  total = 0;
  max = 0;
  stragglers = 0;
  laps = 0;
  positions = 0;

  constructor(
    readonly from: number,
    readonly to: number,
    readonly lapCounts: Uint32Array | undefined,
  ) {}

  add(thread: number, cycles: number, position: number, straggler: number): void {
    if (this.threads === this.cycles.length) {
      const grown = new Float64Array(4 * this.threads);
      grown.set(this.cycles);
      this.cycles = grown;
    }
    this.cycles[this.threads++] = cycles;
    this.total += cycles;
    if (cycles > this.max) this.max = cycles;
    this.stragglers += straggler;
    this.positions += position;
    if (this.lapCounts) this.laps += this.lapCounts[thread];
  }
}

/** Times the segments and counts the paths. `isStraggler` has a 1 for each straggler's row. */
export function analyseRoutes(launch: ProfiledLaunch, isStraggler: Uint8Array, ticksPerCycle: number): Routes {
  const route = new Route(launch);
  const tallies = new Array<SegmentTally | undefined>((route.edge + 1) ** 2).fill(undefined);
  const paths = new PathCounter(launch);
  for (let thread = 0; thread < launch.threads; thread++) {
    route.load(thread);
    for (let at = 0; at < route.length; at++) {
      const key = route.key(at);
      tallies[key] ??= new SegmentTally(route.from(at), route.to[at], launch.points[route.to[at]]?.laps?.count);
      tallies[key].add(thread, route.cycles[at], at, isStraggler[thread]);
    }
    if (route.length) paths.add(route, thread);
  }

  const usualCycles = new Float64Array(tallies.length);
  const taken = tallies.flatMap((tally, key) =>
    tally ? { tally, key, position: tally.positions / tally.threads } : [],
  );
  const allCycles = taken.reduce((sum, { tally }) => sum + tally.total, 0);
  const inTicks = (cycles: number): number => (ticksPerCycle === 1 ? cycles : Math.round(cycles * ticksPerCycle));
  const segments = taken
    .sort((a, b) => a.position - b.position)
    .map(({ tally, key }): Segment => {
      const medianCycles = median(tally.cycles.subarray(0, tally.threads));
      if (2 * tally.stragglers < tally.threads) usualCycles[key] = medianCycles;
      return {
        ...segmentEnds(launch, tally.from, tally.to),
        threads: tally.threads,
        medianTicks: inTicks(medianCycles),
        maxTicks: inTicks(tally.max),
        share: tally.total / (allCycles || 1),
        meanLaps: tally.lapCounts && tally.laps / tally.threads,
      };
    });
  return { segments, paths: paths.finish(), usualCycles };
}

class PathCounter {
  private readonly paths = new Map<number, Path>();

  constructor(private readonly launch: ProfiledLaunch) {}

  add(route: Route, thread: number): void {
    const key = hashOf(route);
    let path = this.paths.get(key);
    if (!path) {
      const points = Array.from(route.to.subarray(0, route.length - 1), (point) => this.launch.points[point].name);
      path = { points, threads: 0, meanTicks: 0 };
      this.paths.set(key, path);
    }
    path.meanTicks += (this.launch.duration[thread] - path.meanTicks) / ++path.threads;
  }

  finish(): Path[] {
    return [...this.paths.values()].sort((a, b) => b.threads - a.threads);
  }
}

/** 52 bits, which makes a collision among a million distinct paths a one in ten thousand chance. */
function hashOf(route: Route): number {
  let low = 1;
  let high = 1;
  for (let at = 0; at < route.length; at++) {
    low = Math.imul(low ^ (low >>> 15) ^ route.to[at], 0x85ebca6b);
    high = Math.imul(high ^ (high >>> 13) ^ route.to[at], 0xc2b2ae35);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
