import { lowerBound } from '../../model/sorted-column.ts';
import { STORE } from '../../model/trace.ts';
import { type AccessMap, CHUNK_RECORDS, type ChunkRanges } from './access-map.ts';

/** A rectangle of records and positions, whose edges need not be whole, and the pixels to draw it in. */
export interface AccessWindow {
  fromRecord: number;
  toRecord: number;
  fromPosition: number;
  toPosition: number;
  width: number;
  height: number;
}

/** The bits of a pixel. */
export const PIXEL_LOAD = 1;
export const PIXEL_STORE = 2;

/** Up to this many records are drawn one by one. Beyond it, a chunk is at most a pixel wide in a usual window. */
const MAX_SINGLE_RECORDS = 2 ** 21;

class Raster {
  readonly pixels: Uint8Array;
  private readonly columnsPerRecord: number;
  private readonly rowsPerByte: number;

  constructor(private readonly window: AccessWindow) {
    this.pixels = new Uint8Array(window.width * window.height);
    this.columnsPerRecord = window.width / (window.toRecord - window.fromRecord);
    this.rowsPerByte = window.height / (window.toPosition - window.fromPosition);
  }

  drawRecords({ kind, position, bytes }: AccessMap, from: number, to: number): void {
    const { fromPosition, toPosition } = this.window;
    const isWide = this.columnsPerRecord > 1;
    for (let record = from; record < to; record++) {
      const start = position[record];
      const end = start + (bytes[record] || 1);
      if (kind[record] === 0 || end <= fromPosition || start >= toPosition) continue;
      const left = this.columnOf(record);
      const right = isWide ? Math.max(left + 1, this.columnOf(record + 1)) : left + 1;
      this.fill(left, right, start, end, kind[record] === STORE ? PIXEL_STORE : PIXEL_LOAD);
    }
  }

  drawChunks({ first, start, end }: ChunkRanges, from: number, to: number, bit: number): void {
    const { fromPosition, toPosition } = this.window;
    for (let chunk = from; chunk < to; chunk++) {
      const left = this.columnOf(chunk * CHUNK_RECORDS);
      const right = Math.max(left + 1, this.columnOf((chunk + 1) * CHUNK_RECORDS));
      const stop = first[chunk + 1];
      let range = lowerBound(end, Math.floor(fromPosition) + 1, first[chunk], stop);
      while (range < stop && start[range] < toPosition) {
        const covered = fromPosition + this.fill(left, right, start[range], end[range], bit) / this.rowsPerByte;
        // Ranges that end within the rows just drawn add nothing. There are usually few, so gallop over them.
        let step = 1;
        while (range + step < stop && end[range + step] < covered) step *= 2;
        range = lowerBound(end, covered, range + (step >> 1) + 1, Math.min(stop, range + step));
      }
    }
  }

  private columnOf(record: number): number {
    const column = ((record - this.window.fromRecord) * this.columnsPerRecord) | 0;
    return Math.max(0, Math.min(this.window.width, column));
  }

  /** Returns the row after the last one filled. */
  private fill(left: number, right: number, start: number, end: number, bit: number): number {
    const { pixels, rowsPerByte } = this;
    const { width, height, fromPosition } = this.window;
    const bottom = Math.max(0, (start - fromPosition) * rowsPerByte) | 0;
    const top = Math.min(height, Math.ceil((end - fromPosition) * rowsPerByte)) | 0;
    for (let column = left; column < right && column < width; column++) {
      for (let at = column * height + bottom; at < column * height + top; at++) pixels[at] |= bit;
    }
    return top;
  }
}

/**
 * Which pixels hold loads and stores: pixel (x, y) is at `x * height + y`, with y = 0 at `fromPosition`.
 * Nothing is sampled, so a lone access shows at every zoom; zoomed in, it is a box one record wide and its bytes high.
 */
export function rasteriseAccesses(map: AccessMap, window: AccessWindow): Uint8Array {
  const raster = new Raster(window);
  const from = Math.max(0, Math.floor(window.fromRecord));
  const to = Math.min(map.recordCount, Math.ceil(window.toRecord));
  if (to - from <= MAX_SINGLE_RECORDS) {
    raster.drawRecords(map, from, to);
  } else {
    const [firstChunk, endChunk] = [Math.ceil(from / CHUNK_RECORDS), Math.floor(to / CHUNK_RECORDS)];
    raster.drawRecords(map, from, firstChunk * CHUNK_RECORDS);
    raster.drawChunks(map.loads, firstChunk, endChunk, PIXEL_LOAD);
    raster.drawChunks(map.stores, firstChunk, endChunk, PIXEL_STORE);
    raster.drawRecords(map, endChunk * CHUNK_RECORDS, to);
  }
  return raster.pixels;
}

/** The record of the access nearest to pixel (x, y), if one is within `reach` pixels. */
export function accessNear(map: AccessMap, window: AccessWindow, x: number, y: number, reach = 4): number | undefined {
  const recordsPerPixel = (window.toRecord - window.fromRecord) / window.width;
  const bytesPerPixel = (window.toPosition - window.fromPosition) / window.height;
  const [atRecord, atPosition] = [window.fromRecord + x * recordsPerPixel, window.fromPosition + y * bytesPerPixel];
  const gap = (point: number, start: number, length: number): number =>
    Math.max(0, start - point, point - start - length);
  const last = Math.min(map.recordCount - 1, atRecord + reach * recordsPerPixel);
  let nearest: number | undefined;
  let best = reach ** 2;
  for (let record = Math.max(0, Math.floor(atRecord - reach * recordsPerPixel)); record <= last; record++) {
    const across = gap(atRecord, record, 1) / recordsPerPixel;
    const up = gap(atPosition, map.position[record], map.bytes[record]) / bytesPerPixel;
    if (map.kind[record] !== 0 && across * across + up * up < best)
      [nearest, best] = [record, across * across + up * up];
  }
  return nearest;
}
