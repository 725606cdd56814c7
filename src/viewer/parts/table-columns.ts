import type { ComponentChildren } from 'preact';
import { sumOf } from '../../base/collections/group.ts';
import type { Column, Row, Table } from '../../model/report.ts';
import { columnHeading, isNumeric, shownColumns } from '../../render/table-layout.ts';
import { cellText } from './cells.tsx';

const MEASURED_ROWS = 500;
export const PADDING_CHARACTERS = 2.5;
/** In the widest of the usual monospaced faces. */
export const CHARACTER_PIXELS = 7.25;
/** Headings are set in a narrower face than cells. */
const HEADING_SCALE = 0.85;
const LEAST_NAME_CHARACTERS = 26;
/** Other long text is an answer, such as a bottleneck, so it is shown whole up to this length. */
const LEAST_TEXT_CHARACTERS = 72;
const NAME_KEYS = ['name', 'kernel', 'function', 'template', 'member', 'content', 'library', 'target'];
/** What the user came to a table for. */
const ANSWER_KEYS = ['limiter', 'bottleneck', 'message'];
/** A name that stays in view must leave room for the figures. */
const MOST_NAME_SHARE = 0.42;
const USUAL_INSTRUCTION_CHARACTERS = 34;
/** With less room than this, an answer is easier to read by scrolling. */
const LEAST_WRAPPED_CHARACTERS = 26;
/** What a line loses by breaking between words. */
const RAGGED_CHARACTERS = 8;
const NARROWEST: Record<string, number> = { name: 24, config: 16, build: 12 };

export interface GridColumn extends Column {
  isNumeric: boolean;
  /** For a cell that is filled with colour. */
  isCentred?: boolean;
  /** It keeps its `width`. Any other column that is not elastic widens to fit the cells that come into view. */
  isFixed?: boolean;
  /** In characters. An elastic column is at least this wide, and grows by its `weight`. */
  width: number;
  weight: number;
  /** The key of the cell that sorts it, if not its own. */
  sortsBy?: string;
  /** It joins rows to each other, and is left out once they are sorted. */
  needsOwnOrder?: boolean;
  /** It is left out of a pane that has too little room for the last column. */
  givesWay?: boolean;
  /** How many its cells wrap to. Every row is then that tall. */
  lines?: number;
  draw?(text: string, row: Row): ComponentChildren;
}

export const isName = ({ key, elastic = false }: Column): boolean => elastic && NAME_KEYS.includes(key);

export const isAnswer = ({ key }: Column): boolean => ANSWER_KEYS.includes(key);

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
    const least = isName(column) ? LEAST_NAME_CHARACTERS : LEAST_TEXT_CHARACTERS;
    const width = (column.elastic ? Math.min(longest, least) : longest) + PADDING_CHARACTERS;
    const weight = column.elastic ? longest : 0;
    return { ...column, label, width, weight, isNumeric: isNumeric(column, table), draw: drawers[column.key] };
  });
}

/**
 * Narrows what names a row until the answer is in view, in a pane of `room` characters. In a table that has no
 * such column they give way only if that shows all the others.
 */
export function fitTo(room: number, wanted: readonly GridColumn[]): GridColumn[] {
  const isCramped = sumOf(wanted.slice(0, -1), ({ width }) => width) + USUAL_INSTRUCTION_CHARACTERS > room;
  const kept = wanted.filter(({ givesWay }) => !(givesWay && isCramped));
  const columns = kept.map((column) =>
    isName(column) ? { ...column, width: Math.min(column.width, MOST_NAME_SHARE * room) } : column,
  );
  const answer = columns.findIndex(isAnswer);
  const leading = answer < 0 ? columns.filter(({ key }) => key !== 'id') : columns.slice(0, answer + 1);
  const spareIn = (column: GridColumn): number => {
    const narrowest = NARROWEST[isName(column) ? 'name' : column.key] ?? column.width;
    return leading.includes(column) ? Math.max(0, column.width - narrowest) : 0;
  };
  const share = (sumOf(leading, ({ width }) => width) - room) / sumOf(leading, spareIn);
  if (!(share > 0) || (answer < 0 && share > 1)) return columns;
  return columns.map((column) => ({ ...column, width: column.width - Math.min(1, share) * spareIn(column) }));
}

/** Wraps an answer that is too long for the room that `fitTo` can make for it. */
export function withAnswerWrapped(room: number, columns: readonly GridColumn[]): readonly GridColumn[] {
  const answer = columns.find(isAnswer);
  if (!answer) return columns;
  const replaced = (change: Partial<GridColumn>): GridColumn[] =>
    columns.map((column) => (column === answer ? { ...answer, ...change } : column));
  const longest = Math.max(answer.width - PADDING_CHARACTERS, answer.weight);
  const whole = replaced({ width: longest + PADDING_CHARACTERS });
  const leftBy = (all: readonly GridColumn[]): number =>
    room - PADDING_CHARACTERS - sumOf(all.slice(0, all.findIndex(isAnswer)), ({ width }) => width);
  const left = leftBy(fitTo(room, whole));
  if (Math.round(left) >= longest || left < LEAST_WRAPPED_CHARACTERS) return whole;
  const lines = Math.ceil(longest / (left - RAGGED_CHARACTERS));
  const width = Math.max(longest / lines + RAGGED_CHARACTERS, leftBy(columns)) + PADDING_CHARACTERS;
  return replaced({ width, lines, isFixed: true });
}

/** The same table with one column moved to the front. */
export function withFirst(table: Table, key: string): Table {
  return { ...table, columns: table.columns.toSorted((a, b) => Number(b.key === key) - Number(a.key === key)) };
}

/** A terminal has names at the end, where they can be cut. On a page they come first, where they stay in view. */
export function withNameFirst(table: Table): Table {
  const last = table.columns.findLast(({ detail }) => !detail);
  const name = table.columns.find(({ holds }) => holds === 'name') ?? (last && isName(last) ? last : undefined);
  return name ? withFirst(table, name.key) : table;
}
