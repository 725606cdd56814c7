// Slots, values and instructions in the terms that a reader knows them by.

import type { RegisterFile, RegisterInstruction, RegisterListing } from '../../model/listing.ts';
import type { ListedInstruction, Place, RegisterMap, ValueUse } from './register-use.ts';
import type { Span } from './trace-values.ts';
import type { Value } from './values.ts';

export function registerName(files: readonly RegisterFile[], slot: number, count: number): string {
  const { prefix, firstSlot, slotsPerRegister, packed } = files.findLast((file) => file.firstSlot <= slot) ?? files[0];
  const start = slot - firstSlot;
  const first = Math.floor(start / slotsPerRegister);
  const last = Math.floor((start + count - 1) / slotsPerRegister);
  const byte = start % slotsPerRegister;
  if (packed && (byte !== 0 || count % slotsPerRegister !== 0)) return `${prefix}${first}[${byte}:${byte + count - 1}]`;
  return first === last ? `${prefix}${first}` : `${prefix}${first}-${prefix}${last}`;
}

export function placeOf({ instructions }: RegisterListing, instruction: number): Place {
  const { line, source } = instructions[instruction];
  return { instruction, line, source };
}

export function describeValue(listing: RegisterListing, value: Value): ValueUse {
  const places = (indices: number[]): Place[] => indices.map((index) => placeOf(listing, index));
  return {
    registers: registerName(listing.files, value.slot, value.count),
    variable: value.variable,
    lifetime: value.lifetime,
    definitions: places(value.definitions),
    uses: places(value.uses),
  };
}

export function describeInstruction(
  files: readonly RegisterFile[],
  instruction: RegisterInstruction,
): ListedInstruction {
  const { line, text, source, spill, bankConflicts, accesses } = instruction;
  const operands = accesses.flatMap(({ kind, slot, continues, variable }, index) => {
    if (continues || kind === 'discard') return [];
    let last = index;
    while (accesses[last + 1]?.continues) last++;
    const registers = registerName(files, slot, accesses[last].slot + accesses[last].count - slot);
    return { kind, registers, variable };
  });
  return { line, text, source, spill, bankConflicts: bankConflicts || undefined, operands };
}

export function mapOf({ firstSlot, slotsPerRegister }: RegisterFile, spans: readonly Span[]): RegisterMap {
  return {
    value: Uint32Array.from(spans, ({ value }) => value),
    from: Float32Array.from(spans, ({ slot }) => (slot - firstSlot) / slotsPerRegister),
    to: Float32Array.from(spans, ({ slot, count }) => (slot + count - firstSlot) / slotsPerRegister),
    first: Uint32Array.from(spans, ({ first }) => first),
    last: Uint32Array.from(spans, ({ last }) => last),
  };
}
