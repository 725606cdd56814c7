import type { ComponentChildren } from 'preact';
import type { Column, Row, Table } from '../../model/report.ts';
import { columnHeading, isNumeric, shownColumns } from '../../render/table-layout.ts';
import { cellText } from './cells.tsx';

const MEASURED_ROWS = 500;
const PADDING_CHARACTERS = 2.5;
/** Headings are set in a narrower face than cells. */
const HEADING_SCALE = 0.85;
const LEAST_ELASTIC_CHARACTERS = 26;

export interface GridColumn extends Column {
  isNumeric: boolean;
  /** For a cell that is filled with colour. */
  isCentred?: boolean;
  /** In characters. An elastic column is at least this wide, and grows by its `weight`. */
  width: number;
  weight: number;
  draw?(text: string, row: Row): ComponentChildren;
}

/** Formatting every cell of a long table is slow, so only the first rows and the one with the most in it are. */
function widestText({ rows }: Table, column: Column): number {
  const sizeOf = ({ [column.key]: cell }: Row): number =>
    typeof cell === 'string' ? cell.length : Math.abs(Number(cell ?? 0));
  const largest = rows.reduce((most, row) => (sizeOf(row) > sizeOf(most) ? row : most));
  return Math.max(...[largest, ...rows.slice(0, MEASURED_ROWS)].map((row) => cellText(row, column).length));
}

/** The columns of a table that have something to show, each as wide as its cells need. */
export function gridColumns(table: Table, drawers: Record<string, GridColumn['draw']> = {}): GridColumn[] {
  return shownColumns(table).map((column) => {
    const label = columnHeading(column);
    const longest = Math.max(widestText(table, column), label.length * HEADING_SCALE);
    const width = (column.elastic ? Math.min(longest, LEAST_ELASTIC_CHARACTERS) : longest) + PADDING_CHARACTERS;
    const weight = column.elastic ? longest : 0;
    return { ...column, label, width, weight, isNumeric: isNumeric(column, table), draw: drawers[column.key] };
  });
}

/** The same table with one column moved to the front. */
export function withFirst(table: Table, key: string): Table {
  return { ...table, columns: table.columns.toSorted((a, b) => Number(b.key === key) - Number(a.key === key)) };
}
