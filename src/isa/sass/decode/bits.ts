// The parts of an instruction that are in the same place in all of them, as Mesa's NAK compiler documents them.

import { CONSTANT_REGISTER } from '../instruction.ts';

export const INSTRUCTION_BYTES = 16;
export const OPCODE_MASK = 0xfff;
/** Bits 12 to 15, of the first word. */
export const GUARD_MASK = 0xf000;
/** Bits 105 to 121, of the last word: stall, yield, barriers and waits. They leave no trace in the text. */
export const SCHEDULING_MASK = 0x03fffe00;

const ALWAYS = 7;

/** The guard's predicate, from 0 to 6, or `CONSTANT_REGISTER`. */
export function guardAt(code: DataView, at: number): number {
  const predicate = (code.getUint8(at + 1) >> 4) & 7;
  return predicate === ALWAYS ? CONSTANT_REGISTER : predicate;
}

export function isGuardNegated(code: DataView, at: number): boolean {
  return code.getUint8(at + 1) >= 0x80;
}

/** Bits 105 to 125: stall (4), yield (1), write barrier (3), read barrier (3), wait mask (6) and reuse (4). */
export function schedulingBitsAt(code: DataView, at: number): number {
  return (code.getInt32(at + 12, true) >>> 9) & 0x1fffff;
}

/** Up to 32 bits, from anywhere in the instruction. */
export function bitsAt(code: DataView, at: number, position: number, width: number): number {
  const word = at + ((position >> 5) << 2);
  const shift = position & 31;
  let bits = code.getInt32(word, true) >>> shift;
  if (shift + width > 32) bits |= code.getInt32(word + 4, true) << (32 - shift);
  return (bits << (32 - width)) >>> (32 - width);
}

/** Where a register's number is, in one small integer: position, width, these flags, the rest, and what to add. */
export type RegisterField = number;
/** All ones is `RZ` or `PT`. */
export const HAS_CONSTANT = 1 << 11;
export const INVERTED = 1 << 12;

/** `rest` is the position of the upper bits, for a number of eight bits in two pieces. */
export function registerField(position: number, width: number, added: number, rest = 0): RegisterField {
  return position | (width << 7) | (rest << 13) | (added << 20);
}

/** The register's number, or `CONSTANT_REGISTER`. A field without width stands for one register. */
export function registerAt(field: RegisterField, code: DataView, at: number): number {
  const width = (field >> 7) & 15;
  const rest = (field >> 13) & 127;
  let mask = (1 << width) - 1;
  const stored = code.getUint16(at + ((field & 127) >> 3), true) >> (field & 7);
  let bits = (field & INVERTED ? ~stored : stored) & mask;
  if (rest !== 0) {
    bits |= bitsAt(code, at, rest, 8 - width) << width;
    mask = 0xff;
  }
  return bits === mask && field & HAS_CONSTANT ? CONSTANT_REGISTER : bits + (field >> 20);
}
