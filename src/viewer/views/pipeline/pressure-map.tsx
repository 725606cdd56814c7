import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { placeCell, placeLabel } from '../../../model/code/place.ts';
import { formatNumber } from '../../../model/quantity.ts';
import type { Column, Row } from '../../../model/report.ts';
import type { Chain } from '../../../timing/chains.ts';
import type { Estimate } from '../../../timing/timing.ts';
import { Heat } from '../../parts/cells.tsx';
import { Pane } from '../../parts/panes.tsx';
import { SortedTable } from '../../parts/sorted-table.tsx';
import { gridColumns } from '../../parts/table-columns.ts';
import type { LoopPicture } from '../../worker/pipeline.ts';

const columnsOf = ({ body, gpu }: Estimate): Column[] => [
  { key: 'text', label: 'Instruction', elastic: true },
  { key: 'line', label: placeLabel(body[0]), alignRight: true, blank: '' },
  { key: 'microOps', label: 'µops', detail: gpu !== undefined },
  { key: 'latencyCycles', label: 'Latency', blank: '' },
  { key: 'path', label: 'Critical', blank: '' },
  { key: 'chain', label: 'Carried', blank: '' },
];
const FITTED_ROWS = 9;

interface Props extends LoopPicture {
  /** It takes only the room that its rows need. */
  fits: boolean;
  onLine(line: number): void;
}

function cyclesOn(chain: Chain | undefined): Map<number, number> {
  return new Map(chain?.steps.map(({ instruction, cycles }) => [instruction, cycles]));
}

/** Each instruction's cycles on each unit, and on the critical path and the loop-carried chain. */
export function PressureMap({ estimate, units, fits, onLine }: Props): JSX.Element {
  const { body, resources, bounds, criticalPath, carriedChain, microOps } = estimate;
  const [selected, setSelected] = useState<number>();
  const [path, chain] = [criticalPath, carriedChain].map(cyclesOn);
  const byUnit = (cycles: readonly number[]): Row => Object.fromEntries(cycles.entries());
  const rows: Row[] = [
    {
      ...{ text: 'One iteration', microOps, path: criticalPath.cycles, chain: carriedChain?.cycles },
      ...byUnit(resources.map(({ cycles }) => cycles)),
    },
    ...body.map(({ pressure, ...instruction }, at) => ({
      ...{ ...instruction, line: placeCell(instruction), path: path.get(at), chain: chain.get(at) },
      ...byUnit(pressure),
    })),
  ];
  const mostOfOne = body.reduce((most, { pressure }) => Math.max(most, ...pressure), 0);
  const heat = (key: number) => (_: string, row: Row) => {
    const cycles = Number(row[key]);
    const share = cycles / (row === rows[0] ? bounds.portCycles : mostOfOne);
    return <Heat share={share}>{cycles > 0 ? formatNumber(cycles, 2) : ''}</Heat>;
  };
  const step = (text: string): JSX.Element => <span class="step">{text}</span>;
  // The busiest come first, where a narrow pane shows them.
  const unitColumns = [...units.keys()]
    .sort((a, b) => resources[b].cycles - resources[a].cycles)
    .map((at) => ({ key: `${at}`, label: units[at], decimals: 2 }));
  const columns = gridColumns(
    {
      kind: 'table',
      columns: [...columnsOf(estimate), ...unitColumns],
      rows,
    },
    { ...Object.fromEntries(units.map((_, at) => [at, heat(at)])), path: step, chain: step },
  ).map((column) => (column.key in units ? { ...column, isCentred: true, width: column.width - 1 } : column));
  return (
    <Pane
      title="Pressure and critical path"
      flex={!fits || rows.length > FITTED_ROWS ? '1' : `0 1 ${66 + 22 * rows.length}px`}
      aside={<span class="quiet">{estimate.gpu ? 'clocks' : 'cycles'} per iteration</span>}
    >
      <SortedTable
        label="Pressure heat map"
        columns={columns}
        count={rows.length}
        rowsKey={estimate}
        rowAt={(index) => rows[index]}
        selected={selected}
        onSelect={(index) => {
          setSelected(index);
          if (index > 0) onLine(body[index - 1].line);
        }}
        classOf={(index) => (index === 0 ? 'total' : undefined)}
      />
    </Pane>
  );
}
