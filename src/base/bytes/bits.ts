/** How many of a 32-bit mask's bits are set. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** All bits if any is set, or else none. It replaces a branch that the processor could not predict. */
export function ifNotZero(mask: number): number {
  return (mask | (0 - mask)) >> 31;
}
