import { sumOf } from '../../model/group.ts';
import { KeyIndex, withRoom } from '../../model/key-index.ts';
import { LOAD, type RecordBatch, STORE } from '../../model/trace.ts';
import { LINE_BYTES } from './line-masks.ts';
import type { Selection } from './selection.ts';

export interface AccessCounts {
  loads: number;
  stores: number;
  loadBytes: number;
  storeBytes: number;
}

export interface AccessPattern extends AccessCounts {
  /** Narrowest first. */
  widths: { bytes: number; loads: number; stores: number }[];
  /**
   * Most frequent first. A trace has no instruction addresses, so a stride is inferred: it is the
   * step from the nearest of the workgroup's last four loads, or stores.
   */
  strides: { bytes: number; loads: number; stores: number }[];
  /** Accesses off a multiple of their width: of its largest power-of-two factor, up to a line. */
  misaligned: number;
  /** Accesses that touch more lines than their width needs. */
  lineSplits: number;
}

const HISTORY = 4;
/** Workgroups that run at the same time have nearby indices, so they get different history slots. */
const HISTORY_SLOTS = 4096;
const NO_STRIDE = -(2 ** 30);
/** Bounds the table when addresses are random. Later strides count as none. */
const MAX_SHAPES_PER_SITE = 4096;
const REPORTED_STRIDES = 8;

const IS_STORE = 1;
const MISALIGNED = 2;
const SPLITS_LINE = 4;
const WIDTH_SHIFT = 3;

/** Counts accesses by shape (site, width with the flags above, stride): one table update for each. */
export class AccessPatterns {
  private readonly shapes = new KeyIndex();
  private counts = new Float64Array(256);
  private readonly shapesOfSite: Uint32Array;
  private readonly historyOwner = new Int32Array(HISTORY_SLOTS).fill(-1);
  /** For each slot the last loads and then the last stores, newest first. */
  private readonly history = new Float64Array(HISTORY_SLOTS * 2 * HISTORY);

  constructor(private readonly selection: Selection) {
    this.shapesOfSite = new Uint32Array(selection.trace.sites.length + 1);
  }

  add({ count, kind, workgroup, bytes, operand }: RecordBatch): void {
    const { siteOf } = this.selection;
    const noSite = this.selection.trace.sites.length;
    for (let row = 0; row < count; row++) {
      if (kind[row] < LOAD) continue;
      const owner = workgroup[row];
      const address = operand[row];
      const width = bytes[row];
      const store = kind[row] === STORE ? IS_STORE : 0;
      const offset = address & (LINE_BYTES - 1);
      let shape = (width << WIDTH_SHIFT) | store;
      if (width > 0 && offset & ((width & -width) - 1)) shape |= MISALIGNED;
      if (width > 0 && offset + ((width - 1) & (LINE_BYTES - 1)) >= LINE_BYTES) shape |= SPLITS_LINE;
      if (owner < 0) this.count(noSite, shape, NO_STRIDE);
      else this.count(siteOf[owner], shape, this.stride(owner, store, address));
    }
  }

  /** One pattern for each site, and a last one for the accesses whose workgroup was overwritten. */
  finish(): AccessPattern[] {
    const tallies = Array.from(this.shapesOfSite, () => ({
      widths: new Map<number, Tally>(),
      strides: new Map<number, Tally>(),
      misaligned: 0,
      lineSplits: 0,
    }));
    this.shapes.forEach((index, site, shape, stride) => {
      const tally = tallies[site];
      const count = this.counts[index];
      const field = shape & IS_STORE ? 'stores' : 'loads';
      entryOf(tally.widths, shape >>> WIDTH_SHIFT)[field] += count;
      if (stride !== NO_STRIDE) entryOf(tally.strides, stride)[field] += count;
      if (shape & MISALIGNED) tally.misaligned += count;
      if (shape & SPLITS_LINE) tally.lineSplits += count;
    });
    return tallies.map((tally) => {
      const widths = [...tally.widths.values()].sort((a, b) => a.bytes - b.bytes);
      const strides = [...tally.strides.values()]
        .sort((a, b) => b.loads + b.stores - a.loads - a.stores || a.bytes - b.bytes)
        .slice(0, REPORTED_STRIDES);
      const counts = sumCounts(
        widths.map(({ bytes, loads, stores }) => ({
          loads,
          stores,
          loadBytes: loads * bytes,
          storeBytes: stores * bytes,
        })),
      );
      return { ...counts, ...tally, widths, strides };
    });
  }

  private count(site: number, shape: number, stride: number): void {
    let index = this.shapes.find(site, shape, stride);
    if (index < 0) {
      const hasRoom = this.shapesOfSite[site]++ < MAX_SHAPES_PER_SITE;
      index = this.shapes.add(site, shape, hasRoom ? stride : NO_STRIDE);
      this.counts = withRoom(this.counts, index + 1);
    }
    this.counts[index]++;
  }

  private stride(workgroup: number, store: number, address: number): number {
    const { history } = this;
    const slot = workgroup & (HISTORY_SLOTS - 1);
    if (this.historyOwner[slot] !== workgroup) {
      this.historyOwner[slot] = workgroup;
      for (let entry = 0; entry < 2 * HISTORY; entry++) history[slot * 2 * HISTORY + entry] = Number.POSITIVE_INFINITY;
    }
    const first = (slot * 2 + store) * HISTORY;
    let nearest = NO_STRIDE;
    let newer = address;
    for (let at = first; at < first + HISTORY; at++) {
      const earlier = history[at];
      if (Math.abs(address - earlier) < Math.abs(nearest)) nearest = address - earlier;
      history[at] = newer;
      newer = earlier;
    }
    return nearest | 0;
  }
}

type Tally = AccessPattern['widths'][number];

function entryOf(tallies: Map<number, Tally>, bytes: number): Tally {
  const tally = tallies.get(bytes) ?? { bytes, loads: 0, stores: 0 };
  tallies.set(bytes, tally);
  return tally;
}

export function sumCounts(parts: readonly AccessCounts[]): AccessCounts {
  const sum = (field: keyof AccessCounts): number => sumOf(parts, (part) => part[field]);
  return { loads: sum('loads'), stores: sum('stores'), loadBytes: sum('loadBytes'), storeBytes: sum('storeBytes') };
}
