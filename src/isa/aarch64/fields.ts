import { decodeBitPattern, elementOf, encodeBitPattern, truncate } from './bit-patterns.ts';
import { asBigInt, integer, type Value } from './line.ts';

/** One of LLVM's operands: a register's id, an immediate as LLVM stores it, or the text of an expression. */
export type RawOperand = number | string;

/** Converts between a value in the text and an operand. Both ways give undefined for what the field cannot hold. */
export interface Field {
  toOperand(value: Value): RawOperand | undefined;
  toValue(operand: RawOperand): Value | undefined;
}

/** Values and operands that rise in even steps together. */
export type Run = readonly [count: number, value: number, valueStep: number, operand: number, operandStep: number];

/** As printed: a name, a fraction or a hexadecimal number. */
export type Word = readonly [text: string, operand: number];

/** A `label` is any expression. An `offset` names a relocation, or is the distance between two symbols. */
export type Symbols = 'label' | 'offset';

export type FieldSpec =
  | { readonly kind: 'runs'; readonly runs: readonly Run[]; readonly symbols?: Symbols }
  | { readonly kind: 'words' | 'systemRegisters'; readonly words: readonly Word[] }
  | { readonly kind: 'bitPattern'; readonly bits: number };

export function createField(spec: FieldSpec): Field {
  switch (spec.kind) {
    case 'runs':
      return runsField(spec.runs, spec.symbols);
    case 'words':
      return wordsField(spec.words);
    case 'systemRegisters':
      return systemRegisterField(wordsField(spec.words));
    case 'bitPattern':
      return bitPatternField(spec.bits);
  }
}

const OFFSET = /^:|@|-[^\d]/;

function runsField(runs: readonly Run[], symbols: Symbols | undefined): Field {
  const convert = (given: number, from: 1 | 3, to: 1 | 3): number | undefined => {
    for (const run of runs) {
      const step = (given - run[from]) / (run[from + 1] as number);
      if (step >= 0 && step < run[0] && Number.isInteger(step)) return run[to] + step * (run[to + 1] as number);
    }
    return undefined;
  };
  return {
    toOperand(value) {
      if (typeof value !== 'string') return convert(Number(value), 1, 3);
      return symbols === 'label' || (symbols === 'offset' && OFFSET.test(value)) ? value : undefined;
    },
    toValue: (operand) => (typeof operand === 'string' ? operand : convert(operand, 3, 1)),
  };
}

/** What the operand reader makes of a printed word. */
function wordValue(text: string): Value {
  if (text.startsWith('0x')) return integer(BigInt.asIntN(64, BigInt(text)));
  return /^[-\d][\d.]*$/.test(text) ? Number(text) : text.toLowerCase();
}

function wordsField(words: readonly Word[]): Field {
  const operands = new Map(words.map(([text, operand]) => [wordValue(text), operand]));
  const texts = new Map<RawOperand, string>(words.map(([text, operand]) => [operand, text]));
  return {
    toOperand: (value) => operands.get(typeof value === 'string' ? value.toLowerCase() : value),
    toValue: (operand) => texts.get(operand),
  };
}

/** Any system register can be written as its coordinates, `S<op0>_<op1>_C<n>_C<m>_<op2>`. */
export const SYSTEM_REGISTER_COORDINATES = /^s([0-3])_([0-7])_c(1[0-5]|\d)_c(1[0-5]|\d)_([0-7])$/i;
const COORDINATE_SHIFTS = [14, 11, 7, 3, 0];

function systemRegisterField(named: Field): Field {
  return {
    toOperand(value) {
      const coordinates = SYSTEM_REGISTER_COORDINATES.exec(String(value));
      if (!coordinates) return named.toOperand(value);
      return COORDINATE_SHIFTS.reduce((sum, shift, index) => sum | (Number(coordinates[index + 1]) << shift), 0);
    },
    toValue(operand) {
      const [op0 = 0, op1 = 0, n = 0, m = 0, op2 = 0] = COORDINATE_SHIFTS.map((shift) => Number(operand) >> shift);
      return named.toValue(operand) ?? `S${op0}_${op1 & 7}_C${n & 15}_C${m & 15}_${op2 & 7}`;
    },
  };
}

function bitPatternField(bits: number): Field {
  return {
    toOperand(value) {
      const whole = asBigInt(value);
      const element = whole === undefined ? undefined : truncate(whole, bits);
      return element === undefined ? undefined : encodeBitPattern(element, bits);
    },
    toValue: (operand) => elementOf(decodeBitPattern(Number(operand)), bits),
  };
}
