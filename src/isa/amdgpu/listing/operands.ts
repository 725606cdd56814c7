// An instruction's operands as plain numbers.

import type { Operand } from '../../../model/code/instruction.ts';
import type { RegisterFile } from '../../../model/code/registers.ts';
import type { Form } from '../form.ts';
import { DEFAULTS } from '../modifiers.ts';
import type { AmdgpuInstruction } from '../parse-instruction.ts';
import { type RegisterRange, registerOfNumber } from '../registers.ts';

/** The first three index `AMD_FILES`. A special register goes by its number in an operand field. */
export const File = { vector: 0, accumulation: 1, scalar: 2, special: 3 } as const;
export const Half = { whole: 0, low: 1, high: 2 } as const;
const EXEC = 126;

/** `vcc`, `exec`, `m0` and the trap registers are not allocated, so they are not followed. */
export const AMD_FILES: readonly RegisterFile[] = [
  { kind: 'vector', prefix: 'v', firstSlot: 384, registers: 1024, slotsPerRegister: 2, packed: false },
  { kind: 'accumulation', prefix: 'a', firstSlot: 128, registers: 256, slotsPerRegister: 1, packed: false },
  { kind: 'scalar', prefix: 's', firstSlot: 0, registers: 106, slotsPerRegister: 1, packed: false },
];

/** `count` consecutive registers as one number, which is never 0. */
export function packRegister(file: number, first: number, count: number, half: number = Half.whole): number {
  return first | (count << 12) | (half << 20) | (file << 22);
}

export const firstOf = (register: number): number => register & 0xfff;
export const countOf = (register: number): number => (register >> 12) & 0xff;
export const halfOf = (register: number): number => (register >> 20) & 3;
export const fileOf = (register: number): number => register >> 22;

export function isExec(register: number): boolean {
  return fileOf(register) === File.special && firstOf(register) === EXEC;
}

/** Indexed like the slots of a form, which is the order of the text. Equal instructions can share one. */
export interface AmdOperands {
  /** From `packRegister`, or 0 where the slot holds no register. */
  readonly registers: readonly number[];
  /** The low 32 bits of a constant. */
  readonly values: readonly number[];
  /** SDWA or DPP leaves some bits or lanes of the destination as they were. */
  readonly keepsOldBits: boolean;
  /** The `offset:` of an access to a fixed address. */
  readonly offsetBytes: number;
  /** In text, the label that an operand names. */
  readonly label: string | undefined;
}

const FILES: Readonly<Record<string, number>> = { v: File.vector, a: File.accumulation, s: File.scalar };
const SPECIALS: Readonly<Record<string, number>> = { vcc: 106, ttmp: 108, exec: EXEC };
const OTHER_SPECIAL = 125;
const UNUSED_PRESERVE = 2;

export function packRange({ file, first, count, half }: RegisterRange): number {
  const own = FILES[file];
  if (own === undefined)
    return packRegister(File.special, file in SPECIALS ? SPECIALS[file] + first : OTHER_SPECIAL, count);
  return packRegister(own, first, count, Half[half ?? 'whole']);
}

/** One slot's part in `AmdOperands`. */
export interface PlainOperand {
  readonly register: number;
  readonly value: number;
  readonly label: string | undefined;
}

export const NO_OPERAND: PlainOperand = { register: 0, value: 0, label: undefined };

export function plainOperand(operand: Operand | undefined): PlainOperand {
  if (!operand) return NO_OPERAND;
  if (operand.kind === 'register') {
    const range = registerOfNumber(operand.register)?.range;
    return { register: range ? packRange(range) : 0, value: 0, label: undefined };
  }
  if (operand.kind === 'immediate') return { register: 0, value: lowWord(operand.value), label: undefined };
  // The disassembler's `lit(0x10)` is a number in a longer encoding. In `.Lfar-.Lpost` the second is only a base.
  const [, literal, label] = /^lit(?:64)?\((\w+)\)|(?<![\w.$])([A-Za-z_.][\w.$]*)/.exec(operand.text) ?? [];
  return { register: 0, value: literal ? lowWord(BigInt(literal)) : 0, label };
}

function lowWord(value: number | bigint): number {
  return typeof value === 'bigint' ? Number(BigInt.asIntN(32, value)) : value | 0;
}

/** `operandAt` is given a slot, and the first of LLVM's operands that stands for it. `modifiers` are needed only for `keepsOldBits` and `offsetBytes`. */
export function gatherOperands(
  form: Form,
  modifiers: AmdgpuInstruction['modifiers'] | undefined,
  operandAt: (slot: number, index: number) => PlainOperand,
): AmdOperands {
  const { slots, layout } = form.shape;
  const registers = new Array<number>(slots.length);
  const values = new Array<number>(slots.length);
  let label: string | undefined;
  for (let slot = 0; slot < slots.length; slot++) {
    const index = layout.indexOf(slot);
    const operand = index < 0 ? NO_OPERAND : operandAt(slot, index);
    registers[slot] = operand.register;
    values[slot] = operand.value;
    label ??= operand.label;
  }
  const keeps = modifiers !== undefined && keepsOldBits(form, modifiers);
  return { registers, values, keepsOldBits: keeps, offsetBytes: Number(modifiers?.get('offset') ?? 0), label };
}

export function operandsOf({ form, operands, modifiers }: Omit<AmdgpuInstruction, 'text'>): AmdOperands {
  return gatherOperands(form, modifiers, (_, index) => plainOperand(operands[index]));
}

export function mayKeepOldBits({ shape }: Form): boolean {
  return shape.encoding === 'sdwa' || shape.fields.some(({ name }) => name === 'dpp');
}

function keepsOldBits(form: Form, modifiers: AmdgpuInstruction['modifiers']): boolean {
  const isDefault = (name: string): boolean => (modifiers.get(name) ?? DEFAULTS[name]) === DEFAULTS[name];
  if (form.shape.encoding === 'sdwa') {
    return !isDefault('dst_sel') && (modifiers.get('dst_unused') ?? UNUSED_PRESERVE) === UNUSED_PRESERVE;
  }
  const control = modifiers.get('dpp');
  if (typeof control !== 'string') return false;
  // Shifts and broadcasts leave some lanes without a source; `bound_ctrl` gives those a zero.
  const lanesLackSource = /_sh[lr]|row_bcast/.test(control) && modifiers.get('bound_ctrl') !== 1;
  return lanesLackSource || !isDefault('row_mask') || !isDefault('bank_mask');
}
