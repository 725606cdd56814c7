import { LOAD, type RecordBatch } from '../../../model/trace.ts';
import { Histogram } from './histogram.ts';
import type { Selection } from './selection.ts';

/**
 * A trace has no instruction addresses, so a stride is inferred: it is the step to a load from the nearest of its
 * workgroup's last four loads, and likewise for stores.
 */
export interface Stride {
  bytes: number;
  /** Of the site's accesses. */
  fraction: number;
}

const HISTORY = 4;
/** Workgroups that run at the same time have nearby indices, so they get different slots. */
const HISTORY_SLOTS = 4096;
const MAX_STRIDE = 2 ** 30;
/** Bounds the memory when addresses are random. */
const MAX_DISTINCT_STRIDES = 4096;
const REPORTED_STRIDES = 8;
/** Once a site has shown this many accesses, one batch in every few is enough to tell its dominant strides. */
const ENOUGH_ACCESSES = 2 ** 17;
const SAMPLED_EVERY = 16;

function nearer(step: number, other: number): number {
  return Math.abs(other) < Math.abs(step) ? other : step;
}

export class Strides {
  private readonly ofSite: Histogram[];
  private readonly measured: Float64Array;
  private readonly historyOwner = new Int32Array(HISTORY_SLOTS).fill(-1);
  /** For each slot the last loads and then the last stores, newest first. */
  private readonly history = new Float64Array(HISTORY_SLOTS * 2 * HISTORY);
  private batches = 0;
  /** How many workgroups `wantedUntil` has taken in. */
  private started = 0;
  private wantedUntil = -1;

  constructor(private readonly selection: Selection) {
    this.ofSite = selection.trace.sites.map(() => new Histogram(MAX_DISTINCT_STRIDES));
    this.measured = new Float64Array(selection.trace.sites.length);
  }

  add({ count, record, kind, workgroup, operand }: RecordBatch): void {
    const { siteOf } = this.selection;
    const isSample = this.batches++ % SAMPLED_EVERY === 0;
    if (count === 0 || (this.lastWanted(record[count - 1]) < record[0] && !isSample)) return;
    let owner = -1;
    let site = -1;
    for (let row = 0; row < count; row++) {
      if (workgroup[row] !== owner) {
        owner = workgroup[row];
        site = owner >= 0 && (isSample || this.measured[siteOf[owner]] < ENOUGH_ACCESSES) ? siteOf[owner] : -1;
      }
      if (site < 0 || kind[row] < LOAD) continue;
      const step = this.step(owner, kind[row] - LOAD, operand[row]);
      if (Math.abs(step) < MAX_STRIDE) this.ofSite[site].add(step | 0);
      this.measured[site]++;
    }
  }

  /** Most frequent first. */
  of(site: number): Stride[] {
    const strides = this.ofSite[site].entries().sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return strides
      .slice(0, REPORTED_STRIDES)
      .map(([bytes, count]) => ({ bytes, fraction: count / this.measured[site] }));
  }

  /** After this record, no workgroup that has begun by `now` is in a site with too few accesses. */
  private lastWanted(now: number): number {
    const { siteOf, trace } = this.selection;
    const { count, firstRecord, lastRecord } = trace.workgroups;
    for (; this.started < count && firstRecord[this.started] <= now; this.started++) {
      const site = siteOf[this.started];
      if (site >= 0 && this.measured[site] < ENOUGH_ACCESSES)
        this.wantedUntil = Math.max(this.wantedUntil, lastRecord[this.started]);
    }
    return this.wantedUntil;
  }

  private step(workgroup: number, side: number, address: number): number {
    const { history } = this;
    const slot = workgroup & (HISTORY_SLOTS - 1);
    if (this.historyOwner[slot] !== workgroup) {
      this.historyOwner[slot] = workgroup;
      history.fill(Number.POSITIVE_INFINITY, slot * 2 * HISTORY, (slot + 1) * 2 * HISTORY);
    }
    const first = (slot * 2 + side) * HISTORY;
    let step = Number.POSITIVE_INFINITY;
    for (let at = first, newer = address; at < first + HISTORY; at++) {
      const earlier = history[at];
      step = nearer(step, address - earlier);
      history[at] = newer;
      newer = earlier;
    }
    return step;
  }
}
