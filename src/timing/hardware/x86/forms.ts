// What the rules need to know of an x86 opcode, worked out once for each.

import { type InstructionSet, OpcodeFlag } from '../../../isa/instruction-set.ts';
import { addressOperand } from '../../addresses/x86.ts';
import { type CoreOperation, loads, stores } from '../rules.ts';

export interface Form {
  /** Of its widest vector register, or 0. */
  readonly vectorBits: number;
  /** The first of the five operands of its address, or -1. */
  readonly address: number;
  /** A move between registers that renaming could carry out. */
  readonly move: 'integer' | 'vector' | 'movzx' | undefined;
  /** What it gives when its sources are one register. */
  readonly idiom: 'zero' | 'ones' | 'borrow' | undefined;
  /** The LLVM feature of the cores on which it waits for the old value of its destination. */
  readonly falseDependency: string | undefined;
  /** It writes 8 or 16 bits of a general register, and keeps the rest. */
  readonly merges: boolean;
  /** Those of LLVM's `OpcodeFlag`s that stand only for side effects: a prefetch stores nothing. */
  readonly falseFlags: number;
  /** How it could fuse with a branch that follows. */
  readonly fusesAs: 'test' | 'compare' | 'and' | 'add' | 'step' | 'logic' | undefined;
}

const MOVES = {
  integer: /^MOV(?:32|64)rr(?:_REV)?$/,
  vector: /^V?MOV(?:[AU]P[SD]|DQ[AU]\d*)(?:Y|Z\d*)?rr(?:_REV)?$/,
  movzx: /^MOVZX32rr8$/,
};
const IDIOMS = {
  zero: /^(?:(?:XOR|SUB)(?:32|64)|V?(?:XORP[SD]|PXOR[DQ]?|PSUB[BWDQ])(?:Y|Z\d*)?|V?PCMPGT[BWD]Y?)rr(?:_REV)?$/,
  ones: /^V?PCMPEQ[BWDQ]Y?rr$/,
  borrow: /^SBB(?:32|64)rr$/,
};
const FALSE_DEPENDENCIES = {
  'false-deps-popcnt': /^POPCNT/,
  'false-deps-lzcnt-tzcnt': /^[LT]ZCNT/,
  'false-deps-perm': /^VPERM(?:[DQ]|P[SD])[YZ]/,
  'false-deps-range': /^VRANGE/,
  'false-deps-getmant': /^VGETMANT/,
  'false-deps-mulc': /^VFC?MULC/,
  'false-deps-mullq': /^VPMULLQ/,
};
/** Nothing fuses that has both an address and an immediate, or that stores. */
const FUSES_AS = {
  test: /^TEST\d+(?:r[ri]|mr|i)/,
  compare: /^CMP\d+(?:r[rim]|mr|i)/,
  and: /^AND\d+(?:r[rim]|i)/,
  add: /^(?:ADD|SUB)\d+(?:r[rim]|i)/,
  step: /^(?:INC|DEC)\d+r/,
  logic: /^X?OR\d+(?:r[rim]|i)/,
};
const VECTOR_BITS: Readonly<Record<string, number>> = { XMM: 128, YMM: 256, ZMM: 512 };
const NARROW_REGISTER = /^(?:[A-D][LHX]|(?:[SD]I|[SB]P)L?|R\d+[BW])$/;

function kindOf<Kind extends string>(patterns: Record<Kind, RegExp>, name: string): Kind | undefined {
  return (Object.keys(patterns) as Kind[]).find((kind) => patterns[kind].test(name));
}

/** Of a gather or scatter, or else 0. */
export function lanesOf(name: string, vectorBits: number): number {
  return /GATHER|SCATTER/.test(name) ? vectorBits / (/DD|DPS/.test(name) ? 32 : 64) : 0;
}

export class Forms {
  private readonly known = new Map<number, Form>();

  constructor(private readonly set: InstructionSet) {}

  of(operation: CoreOperation): Form {
    const { opcode } = operation.instruction;
    let form = this.known.get(opcode);
    if (!form) {
      form = this.describe(operation);
      this.known.set(opcode, form);
    }
    return form;
  }

  private describe(operation: CoreOperation): Form {
    const { name, instruction } = operation;
    const { definitions } = this.set.opcode(instruction.opcode);
    const registers = instruction.operands.map((operand) =>
      operand.kind === 'register' ? (operand.register ? this.set.register(operand.register).name : '') : undefined,
    );
    const hasAddress = loads(operation) || stores(operation) || name.startsWith('LEA');
    return {
      vectorBits: Math.max(0, ...registers.map((register = '') => VECTOR_BITS[register.slice(0, 3)] ?? 0)),
      address: hasAddress ? addressOperand(instruction) : -1,
      move: kindOf(MOVES, name),
      idiom: kindOf(IDIOMS, name),
      falseDependency: kindOf(FALSE_DEPENDENCIES, name),
      merges: definitions > 0 && NARROW_REGISTER.test(registers[0] ?? ''),
      falseFlags: name.startsWith('PREFETCH') ? OpcodeFlag.mayStore : /MASKMOV.*mr/.test(name) ? OpcodeFlag.mayLoad : 0,
      fusesAs: kindOf(FUSES_AS, name),
    };
  }
}
