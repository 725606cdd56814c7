import type { Column } from './columns.ts';

interface ColumnType<T extends Column> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

const POOL_BYTES = 2 ** 16;

let pool = new ArrayBuffer(0);
let usedBytes = 0;

/**
 * Zeros, in a buffer that is shared with other columns. A buffer of its own costs more than filling a short column does.
 * It is for work in hand: a result that held it would keep, and copy between threads, the whole buffer.
 */
export function pooled<T extends Column>(Type: ColumnType<T>, length: number): T {
  const bytes = (length * Type.BYTES_PER_ELEMENT + 3) & ~3;
  if (bytes > POOL_BYTES / 4) return new Type(new ArrayBuffer(bytes), 0, length);
  if (usedBytes + bytes > pool.byteLength) [pool, usedBytes] = [new ArrayBuffer(POOL_BYTES), 0];
  usedBytes += bytes;
  return new Type(pool, usedBytes - bytes, length);
}

/** The first `length` elements of a column, as a `pooled` one. */
export function pooledCopy<T extends Column>(column: T, length: number): T {
  const copy = pooled(column.constructor as unknown as ColumnType<T>, length);
  copy.set(column.subarray(0, length));
  return copy;
}
