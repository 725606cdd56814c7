import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../model/quantity.ts';
import type { Row, Table } from '../../model/report.ts';
import { columnHeading, isNumeric, shownColumns } from '../../render/table-layout.ts';
import { cellText } from './cells.tsx';

const FIRST_ROWS = 40;
const MORE_ROWS = 200;

interface Props {
  table: Table;
  selected?: number;
  onPick?(index: number, row: Row): void;
}

/** A report's table, as short as in a terminal until more is asked for. */
export function ReportTable({ table, selected, onPick }: Props): JSX.Element {
  const [shown, setShown] = useState(table.textRows ?? FIRST_ROWS);
  const rows = table.rows.slice(0, shown);
  const columns = shownColumns({ ...table, rows });
  const classes = columns.map((column) => (isNumeric(column, table) ? 'number' : column.elastic ? 'elastic' : ''));
  return (
    <div class="report-table">
      <table aria-label={table.title}>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={column.key} class={classes[at]}>
                {columnHeading(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={index}
              class={row.tone}
              tabIndex={onPick && 0}
              aria-selected={index === selected}
              onClick={() => onPick?.(index, row)}
              onKeyDown={({ key }) => key === 'Enter' && onPick?.(index, row)}
            >
              {columns.map((column, at) => (
                <td key={column.key} class={classes[at]} title={column.elastic ? cellText(row, column) : undefined}>
                  {cellText(row, column)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length < table.rows.length && (
        <button type="button" class="link" onClick={() => setShown(shown + MORE_ROWS)}>
          {formatNumber(table.rows.length - rows.length)} more
        </button>
      )}
    </div>
  );
}
