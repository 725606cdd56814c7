// What each of LLVM's immediate operand types admits, as a slot of the `shapes` table.
import type * as Llvm from '../../llvm-types.ts';

export interface Immediate {
  readonly slot: string;
  /** Two values that fit, and print differently. */
  readonly samples: readonly [number, number];
}

const FIRST_TARGET_TYPE = 13;
const RELATIVE_TYPE = 4;

function range(lowest: number, highest: number, step = 1, ...marks: string[]): Immediate {
  return { slot: ['n', lowest, highest, step, ...marks].join(), samples: [highest, Math.max(lowest, highest - step)] };
}

function unsigned(bits: number, step = 1, ...marks: string[]): Immediate {
  return range(0, 2 ** Math.min(bits, 52) - step, step, ...marks);
}

function signed(bits: number, step = 1, ...marks: string[]): Immediate {
  return range(-(2 ** (bits - 1)), 2 ** (bits - 1) - step, step, ...marks);
}

function keyword(slot: string, first: number, second: number): Immediate {
  return { slot, samples: [first, second] };
}

function symbolOnly(specifier: string): Immediate {
  return range(1, 0, 1, specifier);
}

const NONZERO = 'nonzero';
const NOT_IN_TEXT = undefined;

/** In the order of `RISCVOp::OperandType`. */
// biome-ignore format: grouped by width
const TYPES: readonly (Immediate | undefined)[] = [
  unsigned(1), unsigned(2), unsigned(2, 2), unsigned(3), unsigned(4),
  unsigned(5), range(1, 31), range(4, 31), range(1, 32), range(6, 32), unsigned(5, 2), { ...unsigned(5), samples: [8, 4] },
  unsigned(6), unsigned(6, 2), unsigned(7), unsigned(7, 4), unsigned(7, 8),
  unsigned(8, 4), unsigned(8), unsigned(8, 8), range(32, 255), unsigned(9, 8), unsigned(9),
  unsigned(10), unsigned(10, 4, NONZERO), unsigned(11), unsigned(12), unsigned(14, 4), unsigned(16), range(1, 65535),
  keyword('shift', 3, 4), keyword('shift', 3, 4), unsigned(32), unsigned(48), unsigned(64),
  { ...range(3, 3), samples: [3, 5] }, { ...range(4, 4), samples: [4, 5] }, range(-1, 31, 1, NONZERO),
  signed(5), signed(5, 1, NONZERO), range(-15, 16), signed(6), signed(6, 1, NONZERO), signed(8),
  signed(10), signed(10, 16, NONZERO), signed(10), signed(11), signed(12, 32),
  signed(16), signed(16, 1, NONZERO), signed(20, 1, 'qc.abs20'), signed(26),
  keyword('upper', 3, 4), keyword('vtype', 0, 8), keyword('vtype', 0, 8),
  range(0, 10), range(0, 7), range(1, 10), range(2, 14),
  keyword('saved', 5, 6), keyword('saved', 5, 6), keyword('stack', 0, 16), keyword('rounding', 1, 2), keyword('rounding', 1, 2),
  ...Array.from({ length: 8 }, () => NOT_IN_TEXT),
  unsigned(20, 1, 'hi', 'tprel_hi'),
  unsigned(20, 1, 'pcrel_hi', 'got_pcrel_hi', 'tls_ie_pcrel_hi', 'tls_gd_pcrel_hi', 'tlsdesc_hi'),
  signed(12, 1, 'lo', 'pcrel_lo', 'tprel_lo', 'tlsdesc_load_lo', 'tlsdesc_add_lo'),
  signed(32, 1, 'symbol'),
];

/** Two types follow the immediates: a vector length, then this. */
export const MASK_TYPE: number = FIRST_TARGET_TYPE + TYPES.length + 1;

/** Operands whose type does not tell how they are written, by opcode and position. */
const EXCEPTIONS: readonly (readonly [RegExp, Immediate])[] = [
  [/^CSRR[WSC]I? 1/, keyword('csr', 0x800, 0x801)],
  [/^FENCE /, keyword('fence', 1, 2)],
  [/^FLI_/, keyword('float', 16, 17)],
  [/^PseudoAddTPRel/, symbolOnly('tprel_add')],
  [/^PseudoTLSDESCCall 3/, symbolOnly('tlsdesc_call')],
  [/^Pseudo(CALL|TAIL|Jump)/, symbolOnly('symbol')],
];

const BRANCH_BITS: readonly (readonly [RegExp, number])[] = [
  [/^JAL/, 21],
  [/^C_J/, 12],
  [/^C_B/, 9],
  [/^NDS_B/, 11],
  [/^QC_E_J/, 32],
];

export function describeImmediate(opcode: Llvm.Opcode, index: number): Immediate | undefined {
  const exception = EXCEPTIONS.find(([pattern]) => pattern.test(`${opcode.name} ${index}`));
  if (exception) return exception[1];
  const type = opcode.operands[index]?.type ?? 0;
  if (type === RELATIVE_TYPE)
    return signed(BRANCH_BITS.find(([name]) => name.test(opcode.name))?.[1] ?? 13, 2, 'symbol');
  return type < FIRST_TARGET_TYPE ? { ...signed(32), samples: [8, 16] } : TYPES[type - FIRST_TARGET_TYPE];
}
