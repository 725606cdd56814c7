// Charts as lines of block characters, for the terminal and for Markdown's code blocks.

import { formatCell, formatWithUnit } from '../model/quantity.ts';
import type { Section } from '../model/report.ts';
import { printable } from './printable.ts';

type SectionOf<Kind> = Extract<Section, { kind: Kind }>;
export type Picture = SectionOf<'bars' | 'curve' | 'heatmap' | 'code'>;

const BAR_COLUMNS = 40;
const CURVE_COLUMNS = 72;
const CURVE_ROWS = 6;
const PARTIAL_WIDTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
const HEIGHTS = ' ▁▂▃▄▅▆▇█';
const SHADES = '·░▒▓█';

function largest(values: ArrayLike<number>, from = 0, to = values.length): number {
  let most = 0;
  for (let i = from; i < to; i++) if (values[i] > most) most = values[i];
  return most;
}

/** Rounded up, so that a small value never looks like none. */
function steps(value: number, most: number, count: number): number {
  return value > 0 ? Math.ceil((value / most) * count) : 0;
}

function drawBars(chart: SectionOf<'bars'>): string[] {
  const most = largest(chart.bars.map(({ value }) => value));
  const labels = chart.bars.map(({ label }) => printable(label));
  const amounts = chart.bars.map(({ value }) => formatCell(value, chart));
  const [labelWidth, amountWidth] = [labels, amounts].map((texts) => largest(texts.map(({ length }) => length)));
  return chart.bars.map(({ value }, i) => {
    const eighths = steps(value, most, BAR_COLUMNS * 8);
    const bar = '█'.repeat(eighths >> 3) + PARTIAL_WIDTHS[eighths & 7];
    return `${labels[i].padEnd(labelWidth)}  ${amounts[i].padStart(amountWidth)} ${bar}`;
  });
}

function drawCurve(chart: SectionOf<'curve'>): string[] {
  const { values } = chart;
  const width = Math.min(CURVE_COLUMNS, values.length);
  const edge = (column: number): number => Math.floor((column * values.length) / width);
  const most = largest(values);
  const heights = Array.from({ length: width }, (_, column) =>
    steps(largest(values, edge(column), edge(column + 1)), most, CURVE_ROWS * 8),
  );
  const top = formatWithUnit(most, chart);
  const lines = Array.from({ length: CURVE_ROWS }, (_, row) => {
    const below = (CURVE_ROWS - 1 - row) * 8;
    const cells = heights.map((height) => HEIGHTS[Math.max(0, Math.min(8, height - below))]);
    return `${(row === 0 ? top : row === CURVE_ROWS - 1 ? '0' : '').padStart(top.length)} │${cells.join('')}`;
  });
  const axis = `${chart.from} ${chart.to.padStart(width - chart.from.length - 1)}`;
  return [...lines, `${' '.repeat(top.length + 2)}${printable(axis)}`];
}

function drawHeatmap({ columns, rows }: SectionOf<'heatmap'>): string[] {
  const most = largest(rows.map(({ values }) => largest(values)));
  const headings = columns.map((column) => printable(column).padEnd(2));
  const cells = (values: ArrayLike<number>): string =>
    headings
      .map(({ length }, i) => SHADES[steps(values[i], most, SHADES.length - 1)].repeat(2).padEnd(length))
      .join(' ');
  return [
    headings.join(' '),
    ...rows.map(({ label, values }) => `${cells(values)}  ${printable(label)}`),
    `${SHADES[0]} none   ${SHADES.slice(1)} up to ${formatCell(most)}`,
  ];
}

export function drawPicture(picture: Picture): string[] {
  if (picture.kind === 'code') return picture.lines.map(printable);
  const lines =
    picture.kind === 'bars' ? drawBars(picture) : picture.kind === 'curve' ? drawCurve(picture) : drawHeatmap(picture);
  return lines.map((line) => line.trimEnd());
}
