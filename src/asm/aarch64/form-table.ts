// Reads the tables that tools/generators/aarch64.ts writes, one mnemonic at a time.
import { KeyedTable, LazyTable } from '../lazy-table.ts';
import { createField } from './fields.ts';
import { type Layout, shapeOf } from './form.ts';
import * as generated from './generated/forms.ts';

/** Met when each of its lists names a feature that is present. */
export type Requirement = readonly (readonly string[])[];

export interface TypedLayout extends Layout {
  /** A letter for each operand: `r` for a register, `i` for an immediate. */
  readonly kinds: string;
}

export interface Form {
  readonly opcode: number;
  readonly head: string;
  /** In the generic syntax, then in Apple's. */
  readonly templates: readonly [string, string];
  readonly layout: () => TypedLayout;
  /** What the CPU needs for this text to be read as this opcode, and for the opcode to be printed this way. */
  readonly toRead: Requirement;
  readonly toPrint: Requirement;
}

const fields = new LazyTable(generated.FIELDS, (row) => createField(JSON.parse(row)));
const requirements = new LazyTable<Requirement>(generated.REQUIREMENTS, (row) => JSON.parse(row));
const templateTails = new LazyTable(generated.TEMPLATE_TAILS, (row) => row);

const layouts = new LazyTable<TypedLayout>(generated.LAYOUTS, (row) => {
  const [kinds, fixed, ...slots]: [string, Record<number, number>, ...[number, ...number[]][]] = JSON.parse(row);
  return {
    kinds,
    fixed: Array.from(kinds, (_, index) => fixed[index] ?? null),
    slots: slots.map(([field, ...operands]) => ({ field: fields.row(field), operands })),
  };
});

function numbers(text: string): number[] {
  return text.split(',').map((digits) => Number.parseInt(digits, 36));
}

const formsByOpcode = new LazyTable<readonly Form[]>(generated.FORMS, (row, opcode) =>
  row.split(' ').map((entry) => {
    const [head = '', references = ''] = entry.split(':');
    const [layout = 0, tail = 0, toRead = 0, appleTail = tail, toPrint = 0] = numbers(references);
    return {
      opcode,
      head,
      templates: [head + templateTails.row(tail), head + templateTails.row(appleTail)],
      layout: () => layouts.row(layout),
      toRead: requirements.row(toRead),
      toPrint: requirements.row(toPrint),
    };
  }),
);

const formsByHead = new KeyedTable(generated.OPCODES_BY_HEAD, (opcodes, head) => {
  const byShape = new Map<string, Form[]>();
  for (const form of numbers(opcodes).flatMap(formsOf)) {
    if (form.head !== head) continue;
    for (const template of new Set(form.templates)) {
      const shape = shapeOf(template);
      byShape.set(shape, [...(byShape.get(shape) ?? []), form]);
    }
  }
  return byShape;
});

/** In the printer's order of preference. */
export function formsOf(opcode: number): readonly Form[] {
  return formsByOpcode.row(opcode);
}

export function formsByShape(head: string): ReadonlyMap<string, readonly Form[]> | undefined {
  return formsByHead.get(head);
}

export function knownHeads(): string[] {
  return formsByHead.keys();
}

export function isMet(requirement: Requirement, features: ReadonlySet<string>): boolean {
  return requirement.every((choices) => choices.some((feature) => features.has(feature)));
}
