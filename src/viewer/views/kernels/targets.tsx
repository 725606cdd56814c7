import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TargetGrid } from '../../../analysis/build/target-grid.ts';
import { isCompiledAtLoad } from '../../../model/kernel.ts';
import type { Column, Row, Table } from '../../../model/report.ts';
import { lastName } from '../../parts/cells.tsx';
import { Field, Segments } from '../../parts/controls.tsx';
import { DataTable } from '../../parts/data-table.tsx';
import { Divider } from '../../parts/panes.tsx';
import { Pending } from '../../parts/problems.tsx';
import { Sections } from '../../parts/sections.tsx';
import { PADDING_CHARACTERS } from '../../parts/table-columns.ts';
import { choiceParam, param } from '../../state/url.ts';
import { useQuery } from '../../state/use-query.ts';
import { openRow, openScope } from './scope.tsx';

const GROUPINGS = [
  ['library', 'By library'],
  ['template', 'By template'],
] as const;
type Grouping = (typeof GROUPINGS)[number][0];

/** A product's name may hold spaces, but a target's does not. */
const BETWEEN_GPUS = /\s*,\s*|\s+(?=sm_|gfx)/;

const NAME_CHARACTERS = 48;

/** Few kernels have every kind of PTX, so machine code comes first. */
function tableOf({ rows, targets }: TargetGrid, by: Grouping): Table {
  const isLater = ({ label }: Column): number => Number(isCompiledAtLoad({ target: label }));
  return {
    kind: 'table',
    columns: [
      { key: 'name', label: 'Name', elastic: true },
      { key: 'kernels', label: 'Kernels' },
      ...targets.map((label, index) => ({ key: `${index}`, label })).sort((a, b) => isLater(a) - isLater(b)),
    ],
    rows: rows.map(({ name, kernels, counts }) => ({
      name: by === 'library' ? lastName(name) : name,
      kernels,
      ...Object.fromEntries(counts.entries()),
    })),
  };
}

function Grid({ grid, by }: { grid: TargetGrid; by: Grouping }): JSX.Element {
  const table = useMemo(() => tableOf(grid, by), [grid]);
  const coverage = (target: string, key: number) => (text: string, row: Row) => {
    if (!row[key]) return <span class={`heat ${isCompiledAtLoad({ target }) ? 'quiet' : 'bad'}`}>none</span>;
    const open = (event: Event): void => {
      event.stopPropagation();
      openScope({ [by]: grid.rows[table.rows.indexOf(row)].name, target });
    };
    return (
      <button type="button" tabIndex={-1} class={`heat ${row[key] === row.kernels ? 'all' : 'some'}`} onClick={open}>
        {text}
      </button>
    );
  };
  const drawers = Object.fromEntries(grid.targets.map((target, key) => [key, coverage(target, key)]));
  return (
    <DataTable
      label="Target grid"
      {...{ table, drawers }}
      adjust={(column) =>
        column.key === 'name'
          ? { ...column, width: Math.min(NAME_CHARACTERS, column.weight + PADDING_CHARACTERS) }
          : { ...column, isCentred: column.key in grid.targets }
      }
      onSelect={(index) => openScope({ [by]: grid.rows[index].name })}
    />
  );
}

export function Targets({ tabs, libraries }: { tabs: JSX.Element; libraries: number }): JSX.Element {
  const by = choiceParam('by', ['library', 'template']) ?? (libraries > 1 ? 'library' : 'template');
  const grid = useQuery('targets', by);
  const support = useQuery('gpuSupport', param('gpu')?.trim().split(BETWEEN_GPUS).filter(Boolean) ?? []);
  const onPick = (_: number, row: Row): void => openRow(row);
  return (
    <>
      <div class="toolbar">
        {tabs}
        <Segments label="Rows" name="by" value={by} options={GROUPINGS} />
        <Field label="Will it run on" name="gpu" placeholder="RTX 4090, gfx1100" />
        <output>Kernels for each target, less those compiled out; gaps first</output>
      </div>
      <div class="down">
        <div class="down" style={{ flex: `0 0 min(${40 + 22 * (grid.value?.rows.length ?? 2)}px, 50%)` }}>
          {grid.value && grid.args ? <Grid grid={grid.value} by={grid.args[0]} /> : <Pending error={grid.error} />}
        </div>
        <Divider name="targets" />
        <aside class="below">
          {support.value ? (
            <Sections sections={support.value} onPick={{ targets: onPick, coverage: onPick, 'not-native': onPick }} />
          ) : (
            <Pending {...support} />
          )}
        </aside>
      </div>
    </>
  );
}
