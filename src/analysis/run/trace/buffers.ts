import { countBits } from '../../../base/bytes/bits.ts';
import { formatAddress, type Trace, type TraceAddress } from '../../../model/trace.ts';
import type { Footprint } from './footprint.ts';
import { endByte, firstByte, LINE_BYTES } from './line-masks.ts';

/** A trace has no buffer bounds: a buffer is inferred from a run of touched memory. */
export interface InferredBuffer {
  address: string;
  /** From the first byte touched to the last. */
  spanBytes: number;
  distinctBytes: number;
  access: 'read' | 'write' | 'read-write';
}

export interface SiteFootprint {
  distinctBytes: number;
  buffers: InferredBuffer[];
}

/** A strided walk leaves a gap after each element; more pieces than this are joined, nearest first. */
const MAX_BUFFERS = 16;

interface Extent {
  start: TraceAddress;
  end: TraceAddress;
  distinctBytes: number;
  read: boolean;
  written: boolean;
}

/** Splits a site's lines, given in address order, where they leave a gap or change between input and output. */
class ExtentList {
  extents: Extent[] = [];
  private gapBytes = LINE_BYTES;
  private splitsByAccess = true;

  add(start: TraceAddress, end: TraceAddress, distinctBytes: number, read: boolean, written: boolean): void {
    const last = this.extents[this.extents.length - 1];
    if (last && start - last.end < this.gapBytes && (last.written === written || !this.splitsByAccess)) {
      last.end = end;
      last.distinctBytes += distinctBytes;
      last.read ||= read;
      last.written ||= written;
    } else if (this.extents.push({ start, end, distinctBytes, read, written }) > MAX_BUFFERS) {
      this.coarsen();
    }
  }

  private coarsen(): void {
    const { extents } = this;
    const gaps = extents.slice(1).map((extent, index) => extent.start - extents[index].end);
    const smallest = Math.min(...gaps.filter((gap) => gap >= this.gapBytes));
    if (smallest > 1 << 20 && gaps.some((gap) => gap < this.gapBytes)) this.splitsByAccess = false;
    else this.gapBytes = smallest + 1;
    this.extents = [];
    for (const extent of extents) this.add(extent.start, extent.end, extent.distinctBytes, extent.read, extent.written);
  }
}

export function inferBuffers(trace: Trace, footprint: Footprint): SiteFootprint[] {
  const lists = trace.sites.map(() => new ExtentList());
  footprint.forEachLine((site, address, low, high, read, written) => {
    const start = address + firstByte(low, high);
    lists[site].add(start, address + endByte(low, high), countBits(low) + countBits(high), read, written);
  });
  return lists.map(({ extents }) => ({
    distinctBytes: extents.reduce((sum, extent) => sum + extent.distinctBytes, 0),
    buffers: extents.map(({ start, end, distinctBytes, read, written }) => ({
      address: formatAddress(trace.addressTags, start),
      spanBytes: end - start,
      distinctBytes,
      access: !written ? 'read' : read ? 'read-write' : 'write',
    })),
  }));
}
