// Chooses which columns of a table stand side by side in a given width.

import { sumOf } from '../base/collections/group.ts';
import { INDENT, type Measure } from '../base/text/wrap.ts';
import { formatCell } from '../model/quantity.ts';
import { type Column, keyHolding, type Row, type Table } from '../model/report.ts';
import { leastWidth, widestOf, withShortPaths } from './fit-cell.ts';
import { LAST, labelled, namesLast } from './name-columns.ts';
import { printable } from './printable.ts';
import { columnHeading, GAP, isNumeric, MIN_ELASTIC_WIDTH, shownColumns } from './table-layout.ts';

/** Enough for a template's name and a few arguments. Other columns give way to this much. */
const NAME_WIDTH = 40;
/** Names are asked to make do with this before they take a line of their own. */
const TIGHT_NAME_WIDTH = 24;
/** Shortening this many names takes long enough to notice, so a longer table does without the tight width. */
const MANY_ROWS = 200;
const NAMING: Column['holds'][] = ['id', 'name', 'config', 'path'];

export interface FittedTable {
  columns: Column[];
  rows: Row[];
  /** These did not fit beside the others, and go on a line of their own. */
  beneath: Column[];
  /** What the columns that gave way held. */
  note: string;
  /** What `…` stands for at the start of a path. */
  sharedPath?: string;
}

/** The rows that are printed, and how many are `left` out. */
type ShownTable = Table & { left: number };

type WidthOf = (columns: readonly Column[]) => number;

export const cellsOf = (rows: readonly Row[], column: Column): string[] =>
  rows.map((row) => printable(formatCell(row[column.key], column)));

/** Gives the least width of some of the columns. Many layouts are tried, so each column is measured once. */
function measurer(rows: readonly Row[], measure: Measure, forAllButNames?: WidthOf): WidthOf {
  const widths = new Map<Column, number>();
  const measured = (column: Column): number => {
    if (forAllButNames && column.holds !== 'name') return forAllButNames([column]);
    const least = Math.max(leastWidth(column, cellsOf(rows, column), measure), measure(columnHeading(column)));
    return widths.set(column, least + GAP.length).get(column) as number;
  };
  return (columns) => sumOf(columns, (column) => widths.get(column) ?? measured(column));
}

function describeDropped(
  dropped: readonly Column[],
  constant: readonly Column[],
  { rows: [row], left }: ShownTable,
): string {
  const stated = constant.filter((column) => dropped.includes(column));
  const values = stated.map((column) =>
    [columnHeading(column), formatCell(row[column.key], column) || 'none'].join(' '),
  );
  const hidden = dropped.filter((column) => !stated.includes(column)).map(columnHeading);
  return [
    values.length > 0 && `In ${left > 0 ? 'the rows shown' : 'every row'}: ${values.join(', ')}.`,
    hidden.length > 0 && `No room for: ${hidden.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/**
 * What may go on a second line, in the order in which it is tried: prose, text that is longer than the names, names,
 * other long text, then the rest.
 */
function waysBeneath(table: Table, widthOf: WidthOf): Column[][] {
  const last = table.columns.filter(({ holds }) => LAST.includes(holds));
  const others = table.columns.filter((column) => !last.includes(column));
  const long = others
    .filter((column) => !isNumeric(column, table) && widthOf([column]) > MIN_ELASTIC_WIDTH)
    .sort((a, b) => widthOf([b]) - widthOf([a]));
  const rest = others.filter((column) => !long.includes(column));
  return [
    [],
    last.filter(({ holds }) => holds === 'prose'),
    ...(last.length > 0 && widthOf(long.slice(0, 1)) > widthOf(last) ? [long.slice(0, 1)] : []),
    last,
    ...long.map((_, index) => [...last, ...long.slice(0, index + 1)]),
    ...rest.map((_, index) => [...rest.slice(-index - 1), ...last, ...long]),
  ];
}

function constantColumns({ columns, rows }: Table): Column[] {
  // A column without a heading marks the figures in the one before it.
  const isMarked = (index: number): boolean => columns.slice(index, index + 2).some(({ label }) => label === '');
  return columns.filter(
    ({ key, holds }, index) =>
      !NAMING.includes(holds) && !isMarked(index) && rows.length > 1 && rows.every((row) => row[key] === rows[0][key]),
  );
}

/** To make room, columns that are the same in every row become a note, then minor ones go, then names take a line. */
function fitColumns(table: ShownTable, width: number, measure: Measure): FittedTable {
  const { columns: all, rows } = table;
  const names = all.filter(({ holds }) => holds === 'name');
  const widthOf = measurer(rows, measure);
  const roomBeside = (columns: readonly Column[], indent = 0): number => {
    const others = columns.filter(({ holds }) => holds !== 'name');
    return Math.floor((width - indent - widthOf(others) + GAP.length) / (names.length || 1)) - GAP.length;
  };
  const within = (room: number): { rows: Row[]; widthOf: WidthOf } => {
    const short = labelled(rows, all, room);
    return { rows: short, widthOf: measurer(short, measure, widthOf) };
  };

  const constant = constantColumns(table);
  const spare = [
    ...constant.toReversed(),
    ...all.filter((column) => column.minor && !constant.includes(column)).reverse(),
  ];
  const usual = within(NAME_WIDTH);
  const tight = rows.length > MANY_ROWS ? usual : within(TIGHT_NAME_WIDTH);
  const layouts = waysBeneath(table, usual.widthOf).flatMap((beneath) => {
    const giveWay = (count: number, least: typeof usual) => {
      const dropped = spare.slice(0, count);
      return {
        least,
        dropped,
        beneath: beneath.filter((one) => !dropped.includes(one)),
        columns: all.filter((one) => !beneath.includes(one) && !dropped.includes(one)),
      };
    };
    return [giveWay(0, usual), ...spare.map((_, index) => giveWay(index + 1, usual)), giveWay(spare.length, tight)];
  });
  const possible = layouts.filter(({ columns }) => columns.length > 0);
  const { least, dropped, beneath, columns } =
    possible.find((one) => one.least.widthOf(one.columns) - GAP.length <= width) ?? possible[possible.length - 1];
  const roomBeneath = (): number => {
    const aligned = roomBeside(beneath, INDENT.length);
    // What is beneath takes several lines in any case, so a tight name would gain nothing.
    return aligned < TIGHT_NAME_WIDTH ? Math.min(NAME_WIDTH, width - INDENT.length) : aligned;
  };
  const room = beneath.includes(names[0]) ? roomBeneath() : roomBeside(columns);
  const roomy = within(Math.max(room, TIGHT_NAME_WIDTH));
  const fits = roomy.widthOf(names) <= Math.max(names.length * (room + GAP.length), least.widthOf(names));
  return { columns, rows: (fits ? roomy : least).rows, beneath, note: describeDropped(dropped, constant, table) };
}

export function fitTable(table: ShownTable, width: number, measure: Measure): FittedTable {
  const shown = shownColumns({ ...table, columns: namesLast(table.columns) });
  // It is better to say a thing once in a note than to wrap it in every row.
  const constant = constantColumns({ ...table, columns: shown });
  const columns = shown.map((column) => (constant.includes(column) ? { ...column, elastic: false } : column));
  const wholeWidth = (column: Column): number =>
    column.holds === 'name' ? NAME_WIDTH : widestOf([columnHeading(column), ...cellsOf(table.rows, column)], measure);
  const isCrowded =
    keyHolding(columns, 'path') && sumOf(columns, wholeWidth) + GAP.length * (columns.length - 1) > width;
  const { rows, shared } = isCrowded ? withShortPaths(table) : { rows: table.rows };
  return { ...fitColumns({ ...table, columns, rows }, width, measure), sharedPath: shared };
}
