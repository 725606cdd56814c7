import type { InstructionSet, Opcode, Register } from './instruction-set.ts';
import { PackedRows } from './packed-rows.ts';

export type OpcodeRow = [name: string, schedClass: number, shape: number];
export type ShapeRow = [flags: number, definitions: number, operandCount: number, reads: number[], writes: number[]];
export type RegisterRow = [
  name: string,
  printed: string,
  subRegisters: number[],
  superRegisters: number[],
  trait?: 'constant' | 'always' | 'vectorPrefix',
];

interface Tables {
  readonly opcodes: readonly string[];
  readonly shapes: readonly string[];
  readonly registers: readonly string[];
}

const tables = {
  x86: () => import('./generated/x86.ts'),
  aarch64: () => import('./generated/aarch64.ts'),
  riscv: () => import('./generated/riscv.ts'),
} satisfies Record<string, () => Promise<Tables>>;

export async function loadInstructionSet(isa: keyof typeof tables): Promise<InstructionSet> {
  const table: Tables = await tables[isa]();
  const opcodes = new PackedRows<OpcodeRow>(table.opcodes);
  const shapes = new PackedRows<ShapeRow>(table.shapes);
  const registers = new PackedRows<RegisterRow>(table.registers);
  return {
    opcode: remembered((id): Opcode => {
      const [name, schedClass, shape] = opcodes.get(id);
      const [flags, definitions, operandCount, implicitReads, implicitWrites] = shapes.get(shape);
      return { name, schedClass, flags, definitions, operandCount, implicitReads, implicitWrites };
    }),
    register: remembered((id): Register => {
      const [name, printed, subRegisters, superRegisters, trait] = registers.get(id);
      const constant = trait === 'constant';
      return { name, printed, constant, clearsSuperRegisters: constant ? undefined : trait, subRegisters, superRegisters };
    }),
  };
}

function remembered<T>(decode: (id: number) => T): (id: number) => T {
  const known = new Map<number, T>();
  return (id) => {
    let value = known.get(id);
    if (value === undefined) {
      value = decode(id);
      known.set(id, value);
    }
    return value;
  };
}
