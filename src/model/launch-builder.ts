import { type LaunchFacts, type Point, type ProfiledLaunch, ThreadFlag } from './profile.ts';

/** No device has a hardware id this high. */
export const UNKNOWN_UNIT = 0x3fff;
const WORD = 2 ** 32;

/** Fills a launch's columns. Readers call `add` for each thread, then write the rest of its row directly. */
export class LaunchBuilder {
  readonly lanes: Uint8Array;
  readonly activeLanes: Uint8Array;
  readonly workItems: Uint32Array;
  readonly duration: Float64Array;
  readonly flags: Uint8Array;
  threads = 0;
  private readonly record: Uint32Array;
  private readonly start: Float64Array;
  private readonly unit: Uint16Array;
  private readonly points: (Omit<Point, 'name'> | undefined)[] = [];
  // Clocks are kept relative to the first thread's, so that a double holds every bit.
  private baseLow = 0;
  private baseHigh = 0;

  /** `capacity` must be bounded by the size of the input. */
  constructor(readonly capacity: number) {
    this.lanes = new Uint8Array(capacity);
    this.activeLanes = new Uint8Array(capacity);
    this.workItems = new Uint32Array(6 * capacity);
    this.duration = new Float64Array(capacity);
    this.flags = new Uint8Array(capacity);
    this.record = new Uint32Array(capacity);
    this.start = new Float64Array(capacity);
    this.unit = new Uint16Array(capacity);
  }

  /** Adds a thread and returns its row. `words[clocks]` begins its 64-bit start and end, low words first. */
  add(record: number, unitId: number, words: Uint32Array, clocks: number): number {
    const row = this.threads++;
    const low = words[clocks];
    const high = words[clocks + 1];
    if (row === 0) {
      this.baseLow = low;
      this.baseHigh = high;
    }
    const duration = (words[clocks + 3] - high) * WORD + (words[clocks + 2] - low);
    this.record[row] = record;
    this.unit[row] = Math.min(unitId, UNKNOWN_UNIT);
    this.start[row] = (high - this.baseHigh) * WORD + (low - this.baseLow);
    this.duration[row] = duration < 0 ? Number.NaN : duration;
    if (duration < 0) this.flags[row] = ThreadFlag.untimed;
    return row;
  }

  /** A point's columns, made when it is first reached. */
  point(index: number): Omit<Point, 'name'> {
    this.points[index] ??= { arrival: new Uint32Array(this.capacity) };
    return this.points[index];
  }

  finish(
    facts: LaunchFacts,
    names: { point(index: number): string; unit(id: number): string },
    cycles?: Float64Array,
  ): ProfiledLaunch {
    const threads = this.threads;
    const start = this.start.subarray(0, threads);
    const duration = this.duration.subarray(0, threads);
    const unit = this.unit.subarray(0, threads);
    const earliest = moveToZero(start);
    return {
      threads,
      ...facts,
      originTicks: (BigInt(this.baseHigh) << 32n) + BigInt(this.baseLow) + BigInt(earliest),
      record: this.record.subarray(0, threads),
      start,
      duration,
      cycles: cycles?.subarray(0, threads) ?? duration,
      flags: this.flags.subarray(0, threads),
      unit,
      units: renumber(unit).map((id) => (id === UNKNOWN_UNIT ? { name: 'unknown' } : { id, name: names.unit(id) })),
      lanes: this.lanes.subarray(0, threads),
      activeLanes: this.activeLanes.subarray(0, threads),
      workItems: this.workItems.subarray(0, 6 * threads),
      points: this.points.flatMap((point, index) => (point ? { name: names.point(index), ...point } : [])),
    };
  }
}

/** Subtracts the least value, which is at most 0, and returns it. */
function moveToZero(values: Float64Array): number {
  let least = 0;
  for (let i = 0; i < values.length; i++) if (values[i] < least) least = values[i];
  for (let i = 0; i < values.length; i++) values[i] -= least;
  return least;
}

/** By unit id, and all zeros between uses. Shared, because a log can hold thousands of small launches. */
const ranks = new Uint16Array(UNKNOWN_UNIT + 1);

/** Replaces each id with its rank, and returns the distinct ids in order. */
function renumber(ids: Uint16Array): number[] {
  const distinct: number[] = [];
  for (let i = 0; i < ids.length; i++) {
    if (!ranks[ids[i]]) distinct.push(ids[i]);
    ranks[ids[i]] = 1;
  }
  for (const [rank, id] of distinct.sort((a, b) => a - b).entries()) ranks[id] = rank;
  for (let i = 0; i < ids.length; i++) ids[i] = ranks[ids[i]];
  for (const id of distinct) ranks[id] = 0;
  return distinct;
}
