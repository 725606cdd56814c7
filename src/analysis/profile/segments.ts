import { sumOf } from '../../model/group.ts';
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
  /** Each thread's time, which is under 2^32 or it would have wrapped. */
  cycles = new Uint32Array(32);
  threads = 0;
  laps = 0;
  stragglers = 0;
  /** The sum over threads of how many segments came before. */
  positions = 0;

  constructor(
    readonly key: number,
    readonly ends: Pick<Segment, 'from' | 'to'>,
    readonly lapCounts: Uint32Array | undefined,
  ) {}

  add(thread: number, cycles: number): void {
    if (this.threads === this.cycles.length) this.grow();
    this.cycles[this.threads++] = cycles;
    if (this.lapCounts) this.laps += this.lapCounts[thread];
  }

  /** Steeply, because copying costs and pages that are never touched do not. */
  private grow(): void {
    const grown = new Uint32Array(16 * this.threads);
    grown.set(this.cycles);
    this.cycles = grown;
  }
}

interface PathTally {
  segments: SegmentTally[];
  threads: number;
  stragglers: number;
  ticks: number;
}

function addTimes(segments: SegmentTally[], thread: number, cycles: Uint32Array): void {
  for (let at = 0; at < segments.length; at++) segments[at].add(thread, cycles[at]);
}

function tallyRoutes(
  launch: ProfiledLaunch,
  isStraggler: Uint8Array,
): { segments: SegmentTally[]; paths: PathTally[] } {
  const route = new Route(launch);
  const segments = new Map<number, SegmentTally>();
  const paths = new Map<number, PathTally>();
  const segmentAt = (_: unknown, at: number): SegmentTally => {
    const [key, to] = [route.key(at), route.to[at]];
    const tally =
      segments.get(key) ??
      new SegmentTally(key, segmentEnds(launch, route.from(at), to), launch.points[to]?.laps?.count);
    segments.set(key, tally);
    return tally;
  };
  for (let thread = 0; thread < launch.threads; thread++) {
    if (route.load(thread).length === 0) continue;
    const hash = route.hash();
    let path = paths.get(hash);
    if (!path) {
      path = { segments: Array.from({ length: route.length }, segmentAt), threads: 0, stragglers: 0, ticks: 0 };
      paths.set(hash, path);
    }
    path.threads++;
    path.stragglers += isStraggler[thread];
    path.ticks += launch.duration[thread];
    addTimes(path.segments, thread, route.cycles);
  }
  for (const path of paths.values()) {
    for (const [position, segment] of path.segments.entries()) {
      segment.stragglers += path.stragglers;
      segment.positions += position * path.threads;
    }
  }
  return { segments: [...segments.values()], paths: [...paths.values()] };
}

function measure(tally: SegmentTally): { tally: SegmentTally; total: number; max: number; middle: number } {
  const cycles = tally.cycles.subarray(0, tally.threads);
  let total = 0;
  let max = 0;
  for (let i = 0; i < cycles.length; i++) {
    total += cycles[i];
    if (cycles[i] > max) max = cycles[i];
  }
  return { tally, total, max, middle: median(cycles) };
}

/** Times the segments and counts the paths. `isStraggler` has a 1 for each straggler's row. */
export function analyseRoutes(launch: ProfiledLaunch, isStraggler: Uint8Array, ticksPerCycle: number): Routes {
  const tallies = tallyRoutes(launch, isStraggler);
  const measured = tallies.segments.sort((a, b) => a.positions / a.threads - b.positions / b.threads).map(measure);
  const allCycles = sumOf(measured, ({ total }) => total) || 1;
  const inTicks = (cycles: number): number => (ticksPerCycle === 1 ? cycles : Math.round(cycles * ticksPerCycle));
  const usualCycles = new Float64Array((launch.points.length + 1) ** 2);
  for (const { tally, middle } of measured) if (2 * tally.stragglers < tally.threads) usualCycles[tally.key] = middle;
  return {
    segments: measured.map(({ tally, total, max, middle }) => ({
      ...tally.ends,
      threads: tally.threads,
      medianTicks: inTicks(middle),
      maxTicks: inTicks(max),
      share: total / allCycles,
      meanLaps: tally.lapCounts && tally.laps / tally.threads,
    })),
    paths: tallies.paths
      .sort((a, b) => b.threads - a.threads)
      .map(({ segments, threads, ticks }) => ({
        points: segments.slice(0, -1).map(({ ends }) => ends.to),
        threads,
        meanTicks: ticks / threads,
      })),
    usualCycles,
  };
}
