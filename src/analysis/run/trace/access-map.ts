// A trace's loads and stores in memory, laid out for drawing: record order across, address up.

import { withRoom } from '../../../base/collections/columns.ts';
import { highWord, joinWords, KeyIndex } from '../../../base/collections/key-index.ts';
import { lowerBound } from '../../../base/collections/sorted-column.ts';
import { InputError } from '../../../base/errors.ts';
import {
  ADDRESS_TAG_UNIT,
  formatAddress,
  LOAD,
  partOf,
  STORE,
  type Trace,
  type TraceProgress,
} from '../../../model/trace.ts';
import type { TraceFilter } from '../../../model/trace-filter.ts';
import { Selection } from './selection.ts';

/** About 15 bytes for each record. */
const MAX_MAPPED_RECORDS = 2 ** 26;
export const PAGE_BYTES = 4096;
/** Zoomed out, this many records are drawn as one list of address ranges. */
export const CHUNK_RECORDS = 1024;
const WIDTH_RANGE = 2 ** 16;

/** The merged ranges of one kind of access in each chunk of records, lowest first. */
export interface ChunkRanges {
  /** Chunk `c` has the ranges from `first[c]` up to `first[c + 1]`. */
  first: Uint32Array;
  start: Float64Array;
  end: Float64Array;
}

/** Plain data. A position is an address with the untouched pages taken out, so that buffers lie side by side. */
export interface AccessMap {
  recordCount: number;
  /** One past the highest position. */
  positionCount: number;
  /** The `TraceAddress` of each page of positions. */
  pages: Float64Array;
  addressTags: number[];
  /** By record. `kind` is `RECORD_KINDS.load`, `RECORD_KINDS.store`, or 0 for any other record. */
  kind: Uint8Array;
  position: Float64Array;
  bytes: Uint16Array;
  workgroup: Int32Array;
  loads: ChunkRanges;
  stores: ChunkRanges;
}

/** What it takes to turn positions into addresses and back. */
export type AddressLayout = Pick<AccessMap, 'pages' | 'addressTags'>;

type Columns = Pick<AccessMap, 'recordCount' | 'kind' | 'position' | 'bytes' | 'workgroup'>;

function addPage(pages: KeyIndex, address: number): number {
  return pages.add(address & -PAGE_BYTES, highWord(address), 0);
}

/** Replaces the addresses in the `position` column, and returns the pages in order. */
function removeGaps({ recordCount, kind, position, bytes }: Columns): Float64Array {
  const numbers = new KeyIndex();
  for (let record = 0; record < recordCount; record++) {
    if (kind[record] === 0) continue;
    const address = position[record];
    const offset = address & (PAGE_BYTES - 1);
    for (let reach = PAGE_BYTES; reach < offset + bytes[record]; reach += PAGE_BYTES) addPage(numbers, address + reach);
    position[record] = addPage(numbers, address) * PAGE_BYTES + offset;
  }
  const unsorted = new Float64Array(numbers.size);
  numbers.forEach((index, low, high) => {
    unsorted[index] = joinWords(low, high);
  });
  const pages = unsorted.toSorted();
  const shifts = unsorted.map((page, index) => (lowerBound(pages, page) - index) * PAGE_BYTES);
  for (let record = 0; record < recordCount; record++) {
    if (kind[record] !== 0) position[record] += shifts[Math.floor(position[record] / PAGE_BYTES)];
  }
  return pages;
}

function mergeChunks(
  { recordCount, kind, position, bytes }: Columns,
  wanted: number,
  onProgress?: TraceProgress,
): ChunkRanges {
  const first = new Uint32Array(Math.ceil(recordCount / CHUNK_RECORDS) + 1);
  let [start, end] = [new Float64Array(CHUNK_RECORDS), new Float64Array(CHUNK_RECORDS)];
  const packed = new Float64Array(CHUNK_RECORDS);
  let count = 0;
  for (let chunk = 0; chunk < first.length - 1; chunk++) {
    let accesses = 0;
    for (
      let record = chunk * CHUNK_RECORDS, stop = Math.min(recordCount, record + CHUNK_RECORDS);
      record < stop;
      record++
    ) {
      if (kind[record] === wanted) packed[accesses++] = position[record] * WIDTH_RANGE + bytes[record];
    }
    [start, end] = [withRoom(start, count + accesses), withRoom(end, count + accesses)];
    packed.subarray(0, accesses).sort();
    for (let index = 0; index < accesses; index++) {
      const from = Math.floor(packed[index] / WIDTH_RANGE);
      if (index === 0 || from > end[count - 1]) start[count++] = from;
      end[count - 1] = Math.max(end[count - 1], from + Math.max(1, packed[index] - from * WIDTH_RANGE));
    }
    first[chunk + 1] = count;
    if (chunk % 256 === 0) onProgress?.(chunk / first.length);
  }
  return { first, start: start.slice(0, count), end: end.slice(0, count) };
}

export function mapAccesses(trace: Trace, filter?: TraceFilter, onProgress?: TraceProgress): AccessMap {
  const { recordCount, addressTags } = trace;
  if (recordCount > MAX_MAPPED_RECORDS) {
    throw new InputError('limit', `expected at most ${MAX_MAPPED_RECORDS} records to draw, found ${recordCount}`);
  }
  const kind = new Uint8Array(recordCount);
  const position = new Float64Array(recordCount);
  const bytes = new Uint16Array(recordCount);
  const workgroup = new Int32Array(recordCount);
  for (const batch of new Selection(trace, filter).batches(partOf(onProgress, 0, 0.4))) {
    for (let row = 0; row < batch.count; row++) {
      if (batch.kind[row] < LOAD) continue;
      const record = batch.record[row];
      kind[record] = batch.kind[row];
      position[record] = batch.operand[row];
      bytes[record] = batch.bytes[row];
      workgroup[record] = batch.workgroup[row];
    }
  }
  const columns = { recordCount, kind, position, bytes, workgroup };
  const pages = removeGaps(columns);
  const loads = mergeChunks(columns, LOAD, partOf(onProgress, 0.5, 0.9));
  const stores = mergeChunks(columns, STORE, partOf(onProgress, 0.9, 1));
  return { ...columns, positionCount: pages.length * PAGE_BYTES, pages, addressTags, loads, stores };
}

/** The address at a position, for an axis or a tooltip. */
export function addressAt({ pages, addressTags }: AddressLayout, position: number): string | undefined {
  const page = pages[Math.floor(position / PAGE_BYTES)];
  return page === undefined ? undefined : formatAddress(addressTags, page + (Math.floor(position) % PAGE_BYTES));
}

/** The position of an address as findings and buffers give it, if its page was touched. */
export function positionOf({ pages, addressTags }: AddressLayout, address: string): number | undefined {
  const wide = BigInt(address);
  const exact = addressTags.indexOf(Number(wide >> 48n)) * ADDRESS_TAG_UNIT + Number(BigInt.asUintN(48, wide));
  const offset = exact & (PAGE_BYTES - 1);
  const page = lowerBound(pages, exact - offset);
  return pages[page] === exact - offset ? page * PAGE_BYTES + offset : undefined;
}
