// A table as lines of text, within a width.

import { sumOf } from '../base/collections/group.ts';
import { INDENT, type Measure, members, wrapped } from '../base/text/wrap.ts';
import { foldRows } from '../model/fold-rows.ts';
import { formatNumber } from '../model/quantity.ts';
import type { Column, Row, Table, Tone } from '../model/report.ts';
import { cellLines, leastWidth, widestOf, wrappedCell } from './fit-cell.ts';
import { cellsOf, fitTable } from './fit-table.ts';
import { LAST } from './name-columns.ts';
import { printable } from './printable.ts';
import { columnHeading, GAP, isNumeric } from './table-layout.ts';

export interface TonedLines {
  lines: string[];
  tone?: Tone;
}

/** Only text beyond Latin and the drawing characters needs string-width, which takes 20 ms to load. */
async function widthMeasure({ columns, rows }: Table): Promise<Measure> {
  const isWide = (cell: unknown): boolean =>
    typeof cell === 'string' && /[^\0-\u02ff\u2010-\u22ff\u2500-\u259f]/.test(cell);
  const hasWide = columns.some(({ key, detail }) => !detail && rows.some((row) => isWide(row[key])));
  return hasWide ? (await import('string-width')).default : (text) => text.length;
}

/** One column's heading and cells, and the room that they have. */
interface Strip {
  column: Column;
  cells: string[];
  width: number;
  isNumeric: boolean;
}

function stripsOf(table: Table, measure: Measure): Strip[] {
  return table.columns.map((column) => {
    const cells = [printable(columnHeading(column)), ...cellsOf(table.rows, column)];
    return { column, cells, width: widestOf(cells, measure), isNumeric: isNumeric(column, table) };
  });
}

const totalWidth = (strips: readonly Strip[]): number => sumOf(strips, ({ width }) => width + GAP.length) - GAP.length;

/** Takes from the widest column that can spare it, until they fit. */
function narrow(strips: readonly Strip[], available: number, measure: Measure): void {
  if (totalWidth(strips) <= available) return;
  const least = strips.map(({ column, cells }) =>
    Math.max(measure(cells[0]), leastWidth(column, cells.slice(1), measure)),
  );
  for (const strip of strips) strip.width = Math.min(strip.width, available);
  while (totalWidth(strips) > available) {
    const loose = strips.filter(({ width }, index) => width > least[index]);
    if (loose.length === 0) return;
    loose.reduce((a, b) => (b.width > a.width ? b : a)).width--;
  }
}

function sideBySide(strips: readonly Strip[], row: number, measure: Measure): string[] {
  const cells = strips.map(({ column, cells, width }) => cellLines(cells[row], column, width, measure));
  return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) => {
    const padded = strips.map(({ width, isNumeric }, index) => {
      const text = cells[index][line] ?? '';
      const padding = ' '.repeat(Math.max(0, width - measure(text)));
      return isNumeric ? padding + text : text + padding;
    });
    return padded.join(GAP).trimEnd();
  });
}

/** Aligned if all rows have the room. Otherwise a row's cells follow one another, over as many lines as they need. */
function linesBeneath(strips: readonly Strip[], width: number, measure: Measure): (row: number) => string[] {
  if (strips.length === 0) return () => [];
  const room = width - INDENT.length;
  const isAligned = totalWidth(strips) <= room;
  const linesOf = (row: number): string[] => {
    if (isAligned) return sideBySide(strips, row, measure);
    const lines: string[] = [];
    for (const { column, cells } of strips.filter(({ cells }) => cells[row])) {
      const joined = lines.at(-1) + GAP + cells[row];
      if (lines.length > 0 && measure(joined) <= room) lines[lines.length - 1] = joined;
      else for (const line of wrappedCell(cells[row], column, room, measure)) lines.push(line);
    }
    return lines;
  };
  return (row) => linesOf(row).flatMap((line) => (line ? INDENT + line : []));
}

export async function tableLines(table: Table, width: number, all = false): Promise<TonedLines[]> {
  const shown = foldRows(table, all ? undefined : table.textRows);
  const measure = await widthMeasure(shown);
  const { columns, rows, beneath, note, sharedPath } = fitTable(shown, width, measure);
  const strips = stripsOf({ ...table, columns, rows }, measure);
  narrow(strips, width, measure);
  const under = linesBeneath(stripsOf({ ...table, columns: beneath, rows }, measure), width, measure);
  const needsHeading = beneath.some(({ holds }) => !LAST.includes(holds));
  const rowLines = ({ tone }: Row, index: number): TonedLines => ({
    lines: [...sideBySide(strips, index + 1, measure), ...under(index + 1)],
    tone,
  });
  const sharedNote = (path: string): string[] => {
    const split = (): string[] => ['Paths start with', ...members(` ${printable(path)}`, width)];
    return wrapped(split().join(''), width, { split, indent: INDENT });
  };
  const notes = [
    ...(shown.left > 0 ? wrapped(`… and ${formatNumber(shown.left)} more (--all shows them)`, width) : []),
    ...(note ? wrapped(printable(note), width) : []),
    ...(sharedPath ? sharedNote(sharedPath) : []),
  ];
  return [
    { lines: [...sideBySide(strips, 0, measure), ...(needsHeading ? under(0) : [])], tone: 'quiet' },
    ...rows.map(rowLines),
    { lines: notes, tone: 'quiet' },
  ];
}
