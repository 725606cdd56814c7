// Sorting any table by a click on its heading. The choice is kept in the address.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Column, Table } from '../../model/report.ts';
import { isNumeric } from '../../render/table-layout.ts';
import { type Params, param, setParams } from '../state/url.ts';
import { rowOrder } from './row-order.ts';

export interface Sorting {
  key?: string;
  ascending: boolean;
  onSort(key: string): void;
}

interface SortOptions<Sorted> {
  isLargestFirst(column: Sorted): boolean;
  /** Other parameters that a new order makes stale. */
  resets?: Params;
}

/** A first click puts the largest first, or text in order. A second reverses that, and a third undoes it. */
export function sortingOf<Sorted extends Column>(
  columns: readonly Sorted[],
  name: string,
  { isLargestFirst, resets }: SortOptions<Sorted>,
): Sorting {
  const parameter = `sort-${name.toLowerCase().replace(/\W+/g, '-')}`;
  const chosen = param(parameter) ?? '';
  const ascending = !chosen.startsWith('-');
  const onSort = (key: string): void => {
    const isFalling = columns.some((column) => column.key === key && isLargestFirst(column));
    const turns = isFalling ? [`-${key}`, key] : [key, `-${key}`];
    setParams({ ...resets, [parameter]: turns[turns.indexOf(chosen) + 1] });
  };
  return { key: columns.find(({ key }) => key === chosen.slice(ascending ? 0 : 1))?.key, ascending, onSort };
}

/** With the indices of the table's rows in that order. */
export function useSorting(table: Table, name: string): { order: number[]; sorting: Sorting } {
  const sorting = sortingOf(table.columns, name, { isLargestFirst: (column) => isNumeric(column, table) });
  const { key, ascending } = sorting;
  const order = useMemo(
    () =>
      key === undefined
        ? [...table.rows.keys()]
        : rowOrder(
            table.rows.map((row) => row[key]),
            key,
            ascending,
          ),
    [table.rows, key, ascending],
  );
  return { order, sorting };
}

interface HeadingProps {
  columnKey: string;
  label: string;
  class?: string;
  sorting?: Sorting;
}

export function Heading({ columnKey, label, sorting, class: className }: HeadingProps): JSX.Element {
  const direction = sorting?.key !== columnKey ? undefined : sorting.ascending ? 'ascending' : 'descending';
  return (
    <th class={className} aria-sort={direction}>
      {sorting && label ? (
        <button type="button" onClick={() => sorting.onSort(columnKey)}>
          {label}
        </button>
      ) : (
        label
      )}
    </th>
  );
}
