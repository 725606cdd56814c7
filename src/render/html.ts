// A report as a fragment of HTML, for a notebook. Styles are inline, because notebooks share one page and drop style sheets.

import { foldRows } from '../model/fold-rows.ts';
import { formatCell, formatNumber, formatWithUnit } from '../model/quantity.ts';
import type { Column, Fact, Row, Section, Table, Tone } from '../model/report.ts';
import { drawPicture } from './charts.ts';
import { labelled, namesLast } from './name-columns.ts';
import { printable } from './printable.ts';
import { columnHeading, isNumeric, shownColumns } from './table-layout.ts';

/** Each can be read on white and on black. */
const COLOURS: Record<Tone, string> = { good: '#22933f', bad: '#e0403a', warning: '#b07d00', quiet: '#808080' };
/** Without these, a notebook typesets whatever lies between two dollar signs. */
const NO_MATHS = 'tex2jax_ignore mathjax_ignore';
const LEFT = 'text-align:left;';
const NO_WRAP = 'white-space:nowrap;';

/** The only way for text to reach the page. */
function element(tag: string, text: string, style = ''): string {
  const escaped = printable(text).replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<${tag}${style && ` style="${style}"`}>${escaped}</${tag}>`;
}

const coloured = (tone: Tone | undefined): string => (tone ? `color:${COLOURS[tone]};` : '');

function grid(rows: readonly string[][], head?: readonly string[]): string {
  const line = (cells: readonly string[]): string => `<tr>${cells.join('')}</tr>`;
  const body = `${head ? `<thead>${line(head)}</thead>` : ''}<tbody>${rows.map(line).join('\n')}</tbody>`;
  return `<table style="margin:0 0 1em;table-layout:auto">${body}</table>`;
}

const wraps = ({ elastic, holds }: Column): boolean => elastic || holds === 'config';

function tableHtml(table: Table): string {
  const shown = foldRows(table, table.textRows);
  const columns = shownColumns({ ...shown, columns: namesLast(shown.columns) });
  const rows = labelled(shown.rows, columns);
  const styleOf = (column: Column): string =>
    (isNumeric(column, table) ? 'text-align:right;' : LEFT) + (wraps(column) ? '' : NO_WRAP);
  const styles = columns.map(styleOf);
  const cells = (row: Row): string[] =>
    columns.map((column, i) => element('td', formatCell(row[column.key], column), styles[i] + coloured(row.tone)));
  const head = columns.map((column, i) => element('th', columnHeading(column), styles[i]));
  const hidden = shown.left;
  return (
    grid(rows.map(cells), head) +
    (hidden > 0 ? element('p', `… and ${formatNumber(hidden)} more`, coloured('quiet')) : '')
  );
}

function factCells(fact: Fact): string[] {
  const value = formatWithUnit(fact.value, fact) + (fact.note ? ` (${fact.note})` : '');
  return [element('th', fact.label, LEFT + NO_WRAP), element('td', value, LEFT)];
}

function sectionHtml(section: Section): string {
  if (section.kind === 'heading') return element('h4', section.text);
  if (section.kind === 'note') return element('p', section.text, coloured(section.tone));
  const title = section.title ? element('h5', section.title) : '';
  if (section.kind === 'table') return section.rows.length > 0 ? title + tableHtml(section) : '';
  if (section.kind === 'facts') return title + grid(section.facts.map(factCells));
  const tones: Record<string, Tone> = section.kind === 'code' && section.language ? { '-': 'bad', '+': 'good' } : {};
  const lines = drawPicture(section).map((line) => element('span', line, coloured(tones[line[0]])));
  return `${title}<pre style="margin:0 0 1em;max-height:40em;overflow:auto;white-space:pre">${lines.join('\n')}</pre>`;
}

export function htmlOf(sections: readonly Section[]): string {
  return `<div class="${NO_MATHS}">${sections.map(sectionHtml).join('\n')}</div>`;
}
