import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { shortNames } from '../../model/names/short-names.ts';
import { formatNumber } from '../../model/quantity.ts';
import type { Column, Row, Table } from '../../model/report.ts';
import { printable } from '../../render/printable.ts';
import { columnHeading, isNumeric, shownColumns } from '../../render/table-layout.ts';
import { cellText, lastName } from './cells.tsx';
import { Heading, useSorting } from './sorting.tsx';
import { isAnswer, isName, withFirst, withNameFirst } from './table-columns.ts';

const FIRST_ROWS = 40;
const MORE_ROWS = 200;
const LABEL_CHARACTERS = 48;
/** A narrow panel shows only these. */
const LOOP_LEAD = ['label', 'spills', 'reloads', 'cycles', 'bottleneck', 'peakLiveRegisters'];

interface Props {
  table: Table;
  selected?: number;
  onPick?(index: number, row: Row): void;
}

function shortText(row: Row, column: Column): string {
  const text = cellText(row, column);
  return column.key === 'library' || column.key === 'member' ? lastName(text) : text;
}

function classOf(column: Column, table: Table): string {
  if (isAnswer(column)) return 'elastic answer';
  return isNumeric(column, table) ? 'number' : isName(column) ? 'name' : column.elastic ? 'elastic' : '';
}

/** A report's table, as short as in a terminal until more is asked for. */
export function ReportTable({ table, selected, onPick }: Props): JSX.Element {
  const [more, setMore] = useState(0);
  const { order, sorting } = useSorting(table, table.id ?? 'table');
  const shown = order.slice(0, (table.textRows ?? FIRST_ROWS) + more);
  if (selected !== undefined && table.rows[selected] && !shown.includes(selected)) shown.push(selected);
  const columns = shownColumns((table.id === 'loops' ? LOOP_LEAD : []).reduceRight(withFirst, withNameFirst(table)));
  const classes = columns.map((column) => classOf(column, table));
  const nameKey = columns.find(({ holds }) => holds === 'name')?.key;
  const names = nameKey ? shown.map((index) => `${table.rows[index][nameKey]}`) : [];
  const labels = useMemo(() => shortNames(names, LABEL_CHARACTERS), [names.join()]);
  return (
    <div class="report-table">
      <table aria-label={table.title}>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <Heading
                key={column.key}
                columnKey={column.key}
                label={columnHeading(column)}
                class={classes[at]}
                sorting={sorting}
              />
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((index, place) => {
            const row = table.rows[index];
            return (
              <tr
                key={index}
                class={row.tone}
                tabIndex={onPick && 0}
                aria-selected={index === selected}
                onClick={() => onPick?.(index, row)}
                onKeyDown={({ key }) => key === 'Enter' && onPick?.(index, row)}
              >
                {columns.map((column, at) => (
                  <td key={column.key} class={classes[at]} title={isName(column) ? cellText(row, column) : undefined}>
                    {column.elastic ? (
                      <span>{column.key === nameKey ? printable(labels[place]) : shortText(row, column)}</span>
                    ) : (
                      cellText(row, column)
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {shown.length < order.length && (
        <button type="button" class="link" onClick={() => setMore(more + MORE_ROWS)}>
          {formatNumber(order.length - shown.length)} more
        </button>
      )}
    </div>
  );
}
