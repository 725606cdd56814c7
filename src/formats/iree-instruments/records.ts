import { LOAD, PRINT, type Triple, VALUE, WORKGROUP } from '../../model/trace.ts';
import type { InstrumentRing } from './file.ts';
import { COUNT, ID, keyAt, lengthOf, OPERAND, PROCESSOR, printedBytes, siteOf, tagOf } from './layout.ts';
import { readBlocks } from './ring.ts';
import { floatValue, ordinalOf, typeOf, VALUE_TYPES } from './values.ts';

export type ValueType = (typeof VALUE_TYPES)[number];

/** `offset` is the record's place in the ring, and `key` the place of the workgroup record that owns it. */
export type InstrumentRecord = { offset: number } & (
  | { kind: 'workgroup'; site: number; id: Triple; count: Triple; processor: number }
  | { kind: 'load' | 'store'; key: number; address: bigint; lengthBytes: number }
  | { kind: 'print'; key: number; text: Uint8Array }
  /** A type that IREE does not define stays a number. `float` is there for the floating-point types. */
  | { kind: 'value'; key: number; type: ValueType | number; ordinal: number; bits: bigint; float?: number }
);

function decodeRecord(words: Uint32Array, at: number, offset: number): InstrumentRecord {
  const header = words[at];
  const tag = tagOf(header);
  if (tag === WORKGROUP) {
    const triple = (first: number): Triple => [words[at + first], words[at + first + 1], words[at + first + 2]];
    const processor = words[at + PROCESSOR];
    return { kind: 'workgroup', offset, site: siteOf(header), id: triple(ID), count: triple(COUNT), processor };
  }
  const key = keyAt(words, at);
  if (tag === PRINT) return { kind: 'print', offset, key, text: printedBytes(words, at).slice() };
  const low = words[at + OPERAND];
  const high = words[at + OPERAND + 1];
  const bits = (BigInt(high) << 32n) | BigInt(low);
  if (tag !== VALUE)
    return { kind: tag === LOAD ? 'load' : 'store', offset, key, address: bits, lengthBytes: lengthOf(header) };
  const type = typeOf(header);
  const float = floatValue(type, low, high);
  return { kind: 'value', offset, key, type: VALUE_TYPES[type] ?? type, ordinal: ordinalOf(header), bits, float };
}

/** Every surviving record of a ring as an object, oldest first. For millions of them, use a `Trace`. */
export function* readInstrumentRecords(ring: InstrumentRing): Generator<InstrumentRecord> {
  for (const { words, starts, count, ringOffset } of readBlocks(ring)) {
    for (const at of starts.subarray(0, count)) yield decodeRecord(words, at, ringOffset + at * 4);
  }
}
