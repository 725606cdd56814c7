import type {
  FileUse,
  ListedInstruction,
  RegisterDetails,
  RegisterMap,
  RegisterUse,
  Spill,
} from '../../analysis/code/registers/register-use.ts';
import { placeCell, placeLabel } from '../../model/code/place.ts';
import { formatNumber, plural } from '../../model/quantity.ts';
import type { Row, Section, Table } from '../../model/report.ts';
import { sourceText } from './places.ts';

const MAP_COLUMNS = 72;
const MAP_ROWS = 32;
const SHADES = ' ░▒▓█';

export const isUsed = (file: FileUse, index: number): boolean => index === 0 || file.touched > 0;

const NVIDIA_FILES: Record<string, string | undefined> = { R: 'general', UR: 'uniform', UP: 'uniform predicate' };

/** In the vendor's own word. */
export function fileName({ kind, prefix }: FileUse): string {
  return NVIDIA_FILES[prefix] ?? kind;
}

/** Whether a spill or reload moves registers of this file. Accumulators only take in those of the vector file. */
export function isSpillOf({ kind }: FileUse, { home }: Spill): boolean {
  return kind === 'vector'
    ? home !== 'lane'
    : home === (kind === 'scalar' ? 'lane' : kind === 'accumulation' && 'accumulator');
}

function operandsText({ operands }: ListedInstruction, written: boolean): string {
  return operands
    .filter(({ kind }) => (kind !== 'read') === written)
    .map(({ registers, variable }) => (variable ? `${registers}=${variable}` : registers))
    .join(' ');
}

export function listingTable(use: RegisterUse, { instructions }: RegisterDetails, fileIndex = 0): Table {
  const peak = use.files[fileIndex].peak?.instruction;
  // AMD's assembly already names whole registers; Intel's regions have to be worked out.
  const detail = use.vendor === 'amd';
  const files = use.files.filter(isUsed);
  return {
    kind: 'table',
    id: 'listing',
    title: 'Listing, with the registers live as each instruction starts',
    main: true,
    columns: [
      { key: 'line', label: placeLabel(instructions[0]) },
      ...files.map(({ kind, prefix }) => ({ key: kind, label: prefix })),
      { key: 'loopDepth', label: 'Depth' },
      { key: 'note', label: 'Note' },
      { key: 'label', label: 'Label' },
      { key: 'text', label: 'Instruction', elastic: true },
      { key: 'writes', label: 'Writes', detail, elastic: true },
      { key: 'reads', label: 'Reads', detail, elastic: true },
      { key: 'source', label: 'Source' },
    ],
    rows: instructions.map((instruction, at) => {
      const { text, label = '', loopDepth, spill, unknown, bankConflicts, source } = instruction;
      const notes = [
        at === peak && 'peak',
        unknown && 'unknown',
        spill?.direction,
        bankConflicts && plural(bankConflicts, 'conflict'),
      ];
      const row: Row = {
        line: placeCell(instruction),
        loopDepth,
        note: notes.filter(Boolean).join(', '),
        label,
        text,
        writes: operandsText(instruction, true),
        reads: operandsText(instruction, false),
        source: sourceText(source),
      };
      for (const { kind, live } of files) row[kind] = live?.[at];
      if (spill || at === peak) row.tone = spill ? 'bad' : 'warning';
      return row;
    }),
  };
}

/** Registers down, instructions across. The darker a cell, the more of it holds live values. */
export function mapPicture(file: FileUse, map: RegisterMap, instructionCount: number): Section {
  const registers = Math.ceil(map.to.reduce((most, to) => Math.max(most, to), 1));
  const perRow = Math.ceil(registers / MAP_ROWS);
  const width = Math.min(MAP_COLUMNS, instructionCount);
  const perColumn = instructionCount / width;
  const cells = Array.from({ length: Math.ceil(registers / perRow) }, () => new Float64Array(width));
  const share = (from: number, to: number, cell: number): number => Math.min(to, cell + 1) - Math.max(from, cell);
  map.value.forEach((_, i) => {
    const [top, bottom] = [map.from[i] / perRow, map.to[i] / perRow];
    const [left, right] = [map.first[i] / perColumn, Math.min(width, (map.last[i] + 1) / perColumn)];
    for (let row = Math.floor(top); row < bottom; row++) {
      for (let column = Math.floor(left); column < right; column++) {
        cells[row][column] += share(top, bottom, row) * share(left, right, column);
      }
    }
  });
  const shade = (filled: number): string => SHADES[Math.ceil(Math.min(1, filled) * 4 - 1e-6) || 0];
  const lines = cells.map(
    (row, index) => `${`${file.prefix}${index * perRow}`.padStart(5)} │${Array.from(row, shade).join('')}│`,
  );
  const title = `Map of ${fileName(file)} registers: ${perRow} to a row, ${formatNumber(instructionCount)} instructions across`;
  return { kind: 'code', id: 'map', title, lines };
}
