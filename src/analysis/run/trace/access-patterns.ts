import { groupBy, sumOf } from '../../../base/collections/group.ts';
import { LOAD, type RecordBatch, STORE } from '../../../model/trace.ts';
import { Histogram } from './histogram.ts';
import { LINE_BYTES } from './line-masks.ts';
import type { Selection } from './selection.ts';
import type { WorkgroupTraffic } from './traffic.ts';

export interface AccessCounts {
  loads: number;
  stores: number;
  loadBytes: number;
  storeBytes: number;
}

export interface WidthCount {
  bytes: number;
  loads: number;
  stores: number;
}

export interface AccessPattern extends AccessCounts {
  /** Narrowest first. */
  widths: WidthCount[];
  /** Accesses off a multiple of their width: of its largest power-of-two factor, up to a line. */
  misaligned: number;
  /** Accesses that touch more lines than their width needs. */
  lineSplits: number;
}

const IS_STORE = 1;
const MISALIGNED = 2;
const SPLITS_LINE = 4;
const WIDTH_SHIFT = 3;

/** An access's width and the flags above, as one number. */
function shapeOf(address: number, width: number, kind: number): number {
  const offset = address & 63;
  const shape = (width << WIDTH_SHIFT) | (kind === STORE ? IS_STORE : 0);
  if (width === 0) return shape;
  const misaligned = offset & ((width & -width) - 1) ? MISALIGNED : 0;
  return shape | misaligned | (offset + ((width - 1) & 63) >= LINE_BYTES ? SPLITS_LINE : 0);
}

function describeShapes(shapes: Iterable<[shape: number, count: number]>): AccessPattern {
  const withFlag = (some: [number, number][], mask: number, value = mask): number =>
    sumOf(some, ([shape, count]) => ((shape & mask) === value ? count : 0));
  const all = [...shapes];
  const widths = Array.from(
    groupBy(all, ([shape]) => shape >>> WIDTH_SHIFT),
    ([bytes, some]) => ({ bytes, loads: withFlag(some, IS_STORE, 0), stores: withFlag(some, IS_STORE) }),
  ).sort((a, b) => a.bytes - b.bytes);
  const counts = widths.map(({ bytes, loads, stores }) => ({
    loads,
    stores,
    loadBytes: loads * bytes,
    storeBytes: stores * bytes,
  }));
  return {
    ...sumCounts(counts),
    widths,
    misaligned: withFlag(all, MISALIGNED),
    lineSplits: withFlag(all, SPLITS_LINE),
  };
}

export class AccessPatterns {
  /** The last is for accesses whose workgroup was overwritten. */
  private readonly shapesOfSite: Histogram[];

  /** It also fills `traffic`, which saves a loop over the records. */
  constructor(
    private readonly selection: Selection,
    private readonly traffic: WorkgroupTraffic,
  ) {
    this.shapesOfSite = Array.from({ length: selection.trace.sites.length + 1 }, () => new Histogram());
  }

  add({ count, kind, workgroup, bytes, operand }: RecordBatch): void {
    const { shapesOfSite, traffic } = this;
    const { siteOf } = this.selection;
    const orphans = shapesOfSite[shapesOfSite.length - 1];
    let owner = -1;
    let shapes = orphans;
    for (let row = 0; row < count; row++) {
      const tag = kind[row];
      if (tag < LOAD) continue;
      if (workgroup[row] !== owner) {
        owner = workgroup[row];
        shapes = owner < 0 ? orphans : shapesOfSite[siteOf[owner]];
      }
      shapes.add(shapeOf(operand[row] | 0, bytes[row], tag));
      if (owner >= 0) traffic.addAccess(owner, tag, bytes[row]);
    }
  }

  /** One pattern for each site, and a last one for the accesses that have no site. */
  finish(): AccessPattern[] {
    return this.shapesOfSite.map((shapes) => describeShapes(shapes.entries()));
  }
}

export function sumCounts(parts: readonly AccessCounts[]): AccessCounts {
  const sum = (field: keyof AccessCounts): number => sumOf(parts, (part) => part[field]);
  return { loads: sum('loads'), stores: sum('stores'), loadBytes: sum('loadBytes'), storeBytes: sum('storeBytes') };
}
