// Typed arrays as columns that grow.

export type Column = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float64Array;

/** A copy of twice the size, or of `leastLength` if that is more. */
export function doubled<T extends Column>(column: T, leastLength = 0): T {
  const larger = new (column.constructor as new (length: number) => T)(Math.max(leastLength, 2 * column.length));
  larger.set(column);
  return larger;
}

/** `column`, or a larger copy if `length` elements would not fit. */
export function withRoom<T extends Column>(column: T, length: number): T {
  return length <= column.length ? column : doubled(column, length);
}
