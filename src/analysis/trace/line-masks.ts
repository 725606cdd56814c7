/** The cache line of the CPUs that IREE targets. The bytes of one are tracked as two 32-bit masks. */
export const LINE_BYTES = 64;
export const HALF_LINE_BYTES = 32;

/** `count` bits, 1 to 32, from bit `first` up. */
export function byteMask(first: number, count: number): number {
  return (-1 >>> (32 - count)) << first;
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The offset of the first marked byte of a line that has one. */
export function firstByte(low: number, high: number): number {
  return low !== 0 ? 31 - Math.clz32(low & -low) : 63 - Math.clz32(high & -high);
}

/** The offset after the last marked byte. */
export function endByte(low: number, high: number): number {
  return high !== 0 ? 64 - Math.clz32(high) : 32 - Math.clz32(low);
}
