import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { rowOrder } from './row-order.ts';
import { sortingOf } from './sorting.tsx';
import { type TableProps, VirtualTable } from './virtual-table.tsx';

interface Props extends Omit<TableProps, 'sorting' | 'onShown'> {
  /** When this changes, the rows are sorted again. Unlike `rowsKey`, it leaves the selected row in view. */
  cellsKey?: unknown;
}

/** It sorts by any heading. Every index that it takes or gives is a row's place before sorting. */
export function SortedTable(props: Props): JSX.Element {
  const { label, columns, count, rowsKey, cellsKey, selected = -1 } = props;
  const sorting = sortingOf(columns, label, { isLargestFirst: ({ isNumeric }) => isNumeric });
  const { key, ascending } = sorting;
  const order = useMemo(() => {
    if (key === undefined) return undefined;
    const cellKey = columns.find((column) => column.key === key)?.sortsBy ?? key;
    const cells = Array.from({ length: count }, (_, at) => props.rowAt(at)?.[cellKey]);
    return rowOrder(cells, key, ascending);
  }, [rowsKey, cellsKey, key, ascending]);
  const byPlace = <Result,>(use?: (index: number) => Result): typeof use =>
    use && order ? (at) => use(order[at]) : use;
  return (
    <VirtualTable
      {...props}
      columns={order ? columns.filter(({ needsOwnOrder }) => !needsOwnOrder) : columns}
      sorting={sorting}
      rowsKey={useMemo(() => ({}), [rowsKey, key, ascending])}
      rowAt={(at) => props.rowAt(order?.[at] ?? at)}
      selected={useMemo(() => order?.indexOf(selected) ?? selected, [order, selected])}
      onSelect={byPlace(props.onSelect)}
      onOpen={byPlace(props.onOpen)}
      classOf={byPlace(props.classOf)}
    />
  );
}
