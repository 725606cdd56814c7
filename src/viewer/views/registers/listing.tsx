import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Row } from '../../../model/report.ts';
import { Meter } from '../../parts/cells.tsx';
import { Pane } from '../../parts/panes.tsx';
import { SortedTable } from '../../parts/sorted-table.tsx';
import { type GridColumn, gridColumns } from '../../parts/table-columns.ts';
import type { KernelRegisters, Value } from '../../worker/registers.ts';
import type { Cursor } from '../code/instruction.ts';

/** The instruction and its operands widen as they come into view, and are never cut. */
const WIDTHS: Record<string, Partial<GridColumn>> = {
  text: { width: 30, elastic: false },
  writes: { width: 12, weight: 0, elastic: false },
  reads: { width: 12, weight: 0, elastic: false },
};

function columnsOf({ use, listing, fileIndex }: KernelRegisters): GridColumn[] {
  const { kind, peak } = use.files[fileIndex];
  const columns = listing.columns
    .toSorted((a, b) => Number(a.key === 'label') - Number(b.key === 'label'))
    .map((column) => ({ ...column, blank: '', alignRight: column.key === 'line' }));
  return gridColumns(
    { ...listing, columns },
    {
      line: (text) => <span class="quiet">{text}</span>,
      source: (text) => <span class="quiet">{text}</span>,
      loopDepth: (_, { loopDepth }: Row) => (
        <span class="loop-bars" style={{ width: `${5 * Number(loopDepth ?? 0)}px` }} />
      ),
      [kind]: (text, row) => <Meter share={Number(row[kind]) / (peak?.registers || 1)}>{text}</Meter>,
    },
  ).map((column) => ({ ...column, ...(column.key === kind ? { width: 8 } : WIDTHS[column.key]) }));
}

interface Props {
  kernel: KernelRegisters;
  cursor: Cursor;
  value?: Value;
  onOpen(at: number): void;
}

export function Listing({ kernel, cursor, value, onOpen }: Props): JSX.Element {
  const columns = useMemo(() => columnsOf(kernel), [kernel]);
  const { rows } = kernel.listing;
  return (
    <Pane title="Listing, with the registers live as each instruction starts">
      <SortedTable
        label="Listing"
        columns={columns}
        count={rows.length}
        cellsKey={rows}
        rowAt={(index) => rows[index]}
        selected={cursor.at}
        revealKey={cursor.moves}
        onSelect={cursor.go}
        onOpen={onOpen}
        classOf={(index) =>
          value?.definitions.includes(index) ? 'defines' : value?.uses.includes(index) ? 'uses' : ''
        }
      />
    </Pane>
  );
}
