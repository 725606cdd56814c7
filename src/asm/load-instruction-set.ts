import type { InstructionSet, Opcode, Register } from './instruction-set.ts';
import { LazyTable } from './lazy-table.ts';

export type ShapeRow = [flags: number, definitions: number, operandCount: number, reads: number[], writes: number[]];
export type RegisterRow = [
  name: string,
  printed: string,
  subRegisters: number[],
  superRegisters: number[],
  trait?: 'constant' | 'always' | 'vectorPrefix',
];

interface Tables {
  /** A row is the name, the scheduling class and the number of the shape. The other tables' rows are JSON. */
  readonly opcodes: string;
  readonly shapes: string;
  readonly registers: string;
}

const tables = {
  x86: () => import('./generated/x86.ts'),
  aarch64: () => import('./generated/aarch64.ts'),
  riscv: () => import('./generated/riscv.ts'),
} satisfies Record<string, () => Promise<Tables>>;

export async function loadInstructionSet(isa: keyof typeof tables): Promise<InstructionSet> {
  const table: Tables = await tables[isa]();
  const shapes = new LazyTable(table.shapes, (row): ShapeRow => JSON.parse(row));
  const opcodes = new LazyTable(table.opcodes, (row): Opcode => {
    const [name, schedClass, shape] = row.split(' ');
    const [flags, definitions, operandCount, implicitReads, implicitWrites] = shapes.row(Number(shape));
    return { name, schedClass: Number(schedClass), flags, definitions, operandCount, implicitReads, implicitWrites };
  });
  const registers = new LazyTable(table.registers, (row): Register => {
    const [name, printed, subRegisters, superRegisters, trait]: RegisterRow = JSON.parse(row);
    const constant = trait === 'constant';
    return {
      name,
      printed,
      constant,
      clearsSuperRegisters: constant ? undefined : trait,
      subRegisters,
      superRegisters,
    };
  });
  return { opcode: (id) => opcodes.row(id), register: (id) => registers.row(id) };
}
