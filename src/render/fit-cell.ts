// How narrow a column of text can be, and what then becomes of its cells.

import { anywhere, type Measure, members, type Splitter, words, wrapped } from '../base/text/wrap.ts';
import { sharedPrefixLength } from '../model/names/traits.ts';
import { type Column, keyHolding, type Row, type Table } from '../model/report.ts';
import { LAST } from './name-columns.ts';
import { MIN_ELASTIC_WIDTH } from './table-layout.ts';

/** A column keeps the room for its longest cell to take three lines, up to this much. */
const LONG_TEXT_WIDTH = 40;
/** Paths are hard to follow over several lines. */
const PATH_WIDTH = 72;
/** With less room than this, a sentence reads better under its row. */
const PROSE_WIDTH = 72;
/** A shorter folder saves too little to be worth its note. */
const LEAST_SHARED_PATH = 12;
const SEPARATOR = /[/\\]| > /;

export const widestOf = (texts: readonly string[], measure: Measure): number =>
  texts.reduce((most, text) => Math.max(most, measure(text)), 0);

const splitterOf = ({ holds }: Column): Splitter => (holds === 'path' ? members : holds === 'name' ? anywhere : words);

/** Cuts the middle: names of libraries tend to differ at their ends. */
function cut(text: string, width: number, measure: Measure): string {
  let short = text;
  for (let kept = width - 1; measure(short) > width; kept--) {
    short = `${text.slice(0, Math.ceil(kept * 0.7))}…${text.slice(text.length - Math.floor(kept * 0.3))}`;
  }
  return short;
}

/** The least width at which the cells still read well, and differ wherever they did. */
export function leastWidth(column: Column, cells: readonly string[], measure: Measure): number {
  const widest = widestOf(cells, measure);
  if (column.holds === 'prose') return Math.min(widest, PROSE_WIDTH);
  if (!column.elastic || column.minor || LAST.includes(column.holds) || widest <= MIN_ELASTIC_WIDTH) return widest;
  const distinct = [...new Set(cells)];
  if (column.holds === 'library') {
    const differ = (width: number): boolean =>
      new Set(distinct.map((text) => cut(text, width, measure))).size === distinct.length;
    let width = MIN_ELASTIC_WIDTH;
    while (!differ(width)) width = Math.ceil(width * 1.2);
    return Math.min(width, widest);
  }
  const easy = column.holds === 'path' ? PATH_WIDTH : Math.min(Math.ceil(widest / 3), LONG_TEXT_WIDTH);
  const least = Math.max(MIN_ELASTIC_WIDTH, easy);
  const parts = distinct.flatMap((text) => (text.length > least / 2 ? splitterOf(column)(text, least) : []));
  return Math.min(widest, Math.max(least, widestOf(parts, measure)));
}

export function wrappedCell(text: string, column: Column, width: number, measure: Measure): string[] {
  return wrapped(text, width, { split: splitterOf(column), measure });
}

/** Beside other columns, a library's label is cut. All other text takes more lines. */
export function cellLines(text: string, column: Column, width: number, measure: Measure): string[] {
  if (column.holds === 'library') return [cut(text, Math.max(width, MIN_ELASTIC_WIDTH), measure)];
  return wrappedCell(text, column, width, measure);
}

/** Puts `…` for the folder or archive that all the paths are in. */
export function withShortPaths({ columns, rows }: Table): { rows: Row[]; shared?: string } {
  const key = keyHolding(columns, 'path') ?? '';
  const isPath = (cell: unknown): cell is string => typeof cell === 'string' && SEPARATOR.test(cell);
  const paths = rows.map((row) => row[key]).filter(isPath);
  const start = paths[0]?.slice(0, sharedPrefixLength(paths)) ?? '';
  const shared = /^.*(?=[/\\]| > )/.exec(start)?.[0] ?? '';
  if (shared.length < LEAST_SHARED_PATH) return { rows };
  const shorten = (row: Row): Row => (isPath(row[key]) ? { ...row, [key]: `…${row[key].slice(shared.length)}` } : row);
  return { rows: rows.map(shorten), shared };
}
