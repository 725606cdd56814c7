// A CPU function whose instructions have addresses in place of labels: machine code, or a disassembler's text. Its
// listing has the rows that the compiler's assembly had, so that all three give the same loops and the same timing.

import { lowerBound } from '../../base/collections/sorted-column.ts';
import { ListingBuilder } from '../../model/code/builder.ts';
import type { StatedProcessor } from '../../model/code/instruction.ts';
import { type Listing, type ListingOptions, Mark, NO_TARGET } from '../../model/code/listing.ts';
import { Flow, plainOperation } from '../../model/code/operation.ts';
import { type PendingAddress, withSymbol } from '../x86/relocated.ts';
import type { ReadOnlyData } from './data-references.ts';
import { neverReturns } from './flow.ts';
import { parsedFromText } from './parsed-from-text.ts';
import { findSwitches } from './switches.ts';

export interface AddressedRow {
  /** From the start of the function. */
  offset: number;
  line: number;
  mnemonic: string;
  flow: Flow;
  /** The offset that a branch leads to, if that is within the function. `NO_OFFSET` if the input does not say where. */
  destination: number | undefined;
  /** The name of any other place that it leads to. */
  symbol: string | undefined;
  isUnknown: boolean;
}

export interface AddressedCode<Row extends AddressedRow = AddressedRow> {
  stated: StatedProcessor;
  /** The low bits of the function's address, by which padding is known. */
  alignment: number;
  rows: Row[];
  /** As an assembler takes it, but without its last operand if that is a `destination` or `symbol`. */
  text(row: Row): string;
  /** For x86 that is not yet linked. */
  pendingAddress?(row: Row): PendingAddress | undefined;
  /** Absent where the input holds only the code. */
  data?: ReadOnlyData;
}

/** Compilers align loops to at least this, except on RISC-V, where an object has the most padding that may be needed. */
const PADDED_BYTES = 8;
const PLAIN_SYMBOL = /^[A-Za-z_.][\w.$]*(?:@\w+)?$/;

const builder = new ListingBuilder();

export const labelAt = (offset: number): string => `.L${offset.toString(16)}`;

export function addressedListing<Row extends AddressedRow>(
  code: AddressedCode<Row>,
  { keepsPadding }: ListingOptions = {},
): Listing {
  const farCalls = code.stated.isa === 'riscv' ? joinFarCalls(code.rows, keepsPadding) : undefined;
  const rows = keepsPadding ? code.rows : withoutPadding(code).filter((row) => !farCalls?.has(row));
  for (const { mnemonic, flow, symbol, offset, line, isUnknown } of rows) {
    const stops = flow === Flow.call && symbol !== undefined && neverReturns(symbol);
    builder.add(plainOperation(mnemonic, stops ? Flow.exit : flow), offset, line, isUnknown ? Mark.unknown : 0);
  }
  const columns = builder.finish();
  const allOffsets = rows === code.rows ? columns.offset : code.rows.map(({ offset }) => offset);
  // What led to padding leads to the row after it.
  const rowAt = (offset: number): number =>
    allOffsets[lowerBound(allOffsets, offset)] === offset ? lowerBound(columns.offset, offset) : NO_TARGET;
  const labelled = new Set<number>();
  rows.forEach(({ destination }, at) => {
    if (destination === undefined) return;
    columns.target[at] = rowAt(destination);
    if (columns.target[at] === NO_TARGET) columns.marks[at] |= Mark.lostBranch;
    else labelled.add(columns.target[at]);
  });

  const text = (at: number): string => {
    const row = rows[at];
    const { destination, symbol } = row;
    if (destination !== undefined && symbol === undefined)
      return code.text(row) + labelAt(columns.offset[columns.target[at]] ?? destination);
    if (symbol === undefined) return code.text(row);
    const name = PLAIN_SYMBOL.test(symbol) ? symbol : JSON.stringify(symbol);
    if (farCalls?.has(row)) return code.text(row).replace(/\b\w+$/, () => `%pcrel_hi(${name})`);
    return farCalls && /^(?:call|tail)$/.test(row.mnemonic) ? `${row.mnemonic} ${name}` : code.text(row) + name;
  };
  const textWithGlobal = (at: number): string => {
    const { destination, symbol } = rows[at];
    const pending = destination === undefined && symbol === undefined && code.pendingAddress?.(rows[at]);
    return pending ? withSymbol(text(at), pending) : text(at);
  };
  const { jumpTables, guessed } = findSwitches({ isa: code.stated.isa, columns, text, rowAt }, code.data);
  for (const landings of jumpTables.values()) for (const at of landings) labelled.add(at);
  // The jump itself is read whole, so this matters only to those who look for loops.
  if (!keepsPadding) for (const at of guessed) columns.marks[at] |= Mark.lostBranch;
  return Object.assign(columns, {
    files: [],
    jumpTables,
    text,
    source: () => undefined,
    label: (at: number) => (labelled.has(at) ? labelAt(columns.offset[at]) : undefined),
    llvm: parsedFromText(code.stated, columns, textWithGlobal),
  });
}

function withoutPadding<Row extends AddressedRow>({ rows, alignment, stated }: AddressedCode<Row>): Row[] {
  const kept: Row[] = [];
  let nops = 0;
  for (const row of rows) {
    const isNop = row.mnemonic === 'nop';
    if (!isNop && nops > 0 && (stated.isa === 'riscv' || (alignment + row.offset) % PADDED_BYTES === 0)) {
      kept.length -= nops;
    }
    nops = isNop ? nops + 1 : 0;
    kept.push(row);
  }
  kept.length -= nops;
  return kept;
}

/** RISC-V's `call` and `tail` are an `auipc`, which has the symbol, and a jump. Returns each such `auipc`. */
function joinFarCalls(rows: AddressedRow[], keepsBoth: boolean | undefined): Set<AddressedRow> {
  const firsts = new Set<AddressedRow>();
  rows.forEach((first, at) => {
    const { mnemonic, symbol } = first;
    if (mnemonic !== 'auipc' || symbol === undefined) return;
    const jump = rows[at + 1];
    if (jump?.flow !== Flow.call && jump?.flow !== Flow.indirect) {
      first.symbol = undefined;
      return;
    }
    const isCall = jump.flow === Flow.call;
    jump.flow = isCall && !neverReturns(symbol) ? Flow.call : Flow.exit;
    if (!keepsBoth) Object.assign(jump, { symbol, mnemonic: isCall ? 'call' : 'tail', offset: first.offset });
    firsts.add(first);
  });
  return firsts;
}
