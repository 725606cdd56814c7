import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Table } from '../../model/report.ts';
import { SortedTable } from './sorted-table.tsx';
import { type GridColumn, gridColumns, withNameFirst } from './table-columns.ts';

/** Every index is a row's place in `table.rows`, however they are sorted. */
interface Props {
  label: string;
  table: Table;
  drawers?: Record<string, GridColumn['draw']>;
  adjust?(column: GridColumn): GridColumn;
  selected?: number;
  onSelect?(index: number): void;
  onOpen?(index: number): void;
  classOf?(index: number): string | undefined;
}

/** A table of any length that fills its pane, and sorts by any heading. */
export function DataTable({ table, drawers, adjust = (column) => column, ...props }: Props): JSX.Element {
  const measured = useMemo(() => gridColumns(withNameFirst(table)), [table]);
  return (
    <SortedTable
      {...props}
      columns={measured.map((column) => adjust({ ...column, draw: drawers?.[column.key] }))}
      count={table.rows.length}
      rowsKey={table.rows}
      rowAt={(at) => table.rows[at]}
    />
  );
}
