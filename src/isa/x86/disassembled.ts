// What disassemblers print that the compiler did not write.

const NOP = /^(?:(?:data16|cs)\s+)*nop|^xchg\s+%?ax,\s*%?ax$/;
/** An index of zero, and prefixes and branch hints that only lengthen an instruction. */
const IDLE = /,%[er]iz,\d|\+[er]iz\*\d|^(?:(?:data16|addr32|rex\.?\w*|bnd|[cd]s)\s+)+(?=[a-z])|,(?<=^j\w+,)p[tn]/g;

export function isNop(text: string): boolean {
  return NOP.test(text);
}

export function withoutIdlePrefixes(text: string): string {
  return text.replace(IDLE, '');
}
