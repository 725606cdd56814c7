import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { metric } from '../../../analysis/build/diff/metrics.ts';
import { compareTargets, targetId } from '../../../model/kernel.ts';
import { matchesSearch } from '../../../model/pattern.ts';
import { capitalised, formatNumber } from '../../../model/quantity.ts';
import type { Row } from '../../../model/report.ts';
import { printable } from '../../../render/printable.ts';
import { isSameKernel, type KernelAddress } from '../../kernel-address.ts';
import { KernelName } from '../../parts/cells.tsx';
import { named, Search, Select } from '../../parts/controls.tsx';
import { DataTable } from '../../parts/data-table.tsx';
import { Divider, Pane } from '../../parts/panes.tsx';
import { PADDING_CHARACTERS, withFirst } from '../../parts/table-columns.ts';
import type { Answer } from '../../protocol.ts';
import { openCode, selectedKernel, selecting, selectKernel } from '../../state/selection.ts';
import { choiceParam, navigate, param, setParams } from '../../state/url.ts';
import { useQuery } from '../../state/use-query.ts';
import type { DiffRows } from '../../worker/diff.ts';
import { Scatter } from './scatter.tsx';
import { Totals } from './totals.tsx';

export const WITHIN_METRIC = { was: undefined, is: undefined };

export interface Sides {
  before: string;
  after: string;
}

type Kernels = DiffRows['kernels'];

/** About a third of the window. */
const nameCharacters = (): number => Math.floor(innerWidth / 20);

const openPair = (kernel: KernelAddress): void => navigate({ ...selecting(kernel), pair: 1 });

/** The indices of those that pass the search and the choice of target. */
function useMatching(kernels: Kernels | undefined): number[] {
  const [search = '', target] = [param('changes')?.trim(), param('for')];
  const isWanted = (one: Kernels[number]): boolean =>
    (target ?? targetId(one)) === targetId(one) && matchesSearch(search, one);
  return useMemo(() => kernels?.flatMap((one, index) => (isWanted(one) ? index : [])) ?? [], [kernels, search, target]);
}

function Rows({ rows, matching }: { rows: DiffRows; matching: readonly number[] }): JSX.Element {
  const nameKey = rows.list === 'renamed' ? 'after' : 'name';
  const table = useMemo(
    () =>
      withFirst(
        { ...rows.table, rows: matching.map((index) => ({ ...rows.table.rows[index], index, tone: undefined })) },
        nameKey,
      ),
    [matching],
  );
  const open = rows.arePairs ? openPair : openCode;
  const link = (text: string, { index }: Row): JSX.Element => (
    <button
      type="button"
      class="kernel-link"
      tabIndex={-1}
      title={printable(rows.kernels[Number(index)].name)}
      onClick={(event) => {
        event.stopPropagation();
        open(rows.kernels[Number(index)]);
      }}
    >
      <KernelName name={text} />
    </button>
  );
  if (matching.length === 0) return <p class="empty">{rows.kernels.length > 0 ? 'No kernel matches.' : 'None.'}</p>;
  const selected = selectedKernel();
  return (
    <DataTable
      label="Changed kernels"
      table={table}
      drawers={{ [nameKey]: link }}
      adjust={(column) =>
        column.key === nameKey
          ? { ...column, width: Math.min(column.weight, nameCharacters()) + PADDING_CHARACTERS }
          : column
      }
      selected={matching.findIndex((index) => isSameKernel(rows.kernels[index], selected))}
      onSelect={(at) => selectKernel(rows.kernels[matching[at]])}
      onOpen={(at) => open(rows.kernels[matching[at]])}
    />
  );
}

/** The totals, one metric's scatter, and a list of kernels. */
export function Changes({ before, after, summary }: Sides & { summary: Answer<'diffSummary'> }): JSX.Element {
  const { totals, lists } = summary;
  const changed = totals.filter(({ helped, hurt }) => helped + hurt > 0).map((total) => total.metric);
  const known = totals.map((total) => total.metric);
  const key =
    choiceParam('metric', known) ?? changed.find((one) => one === 'vectorRegisters') ?? changed[0] ?? 'codeBytes';
  const ids = lists.map(({ id }) => id);
  const list = choiceParam('list', [...ids, 'metric']) ?? ids[0] ?? 'metric';
  const rows = useQuery('diffRows', before, after, list === 'metric' ? key : list, nameCharacters()).value;
  const changes = useQuery('metricChanges', before, after, key).value;
  const [matching, plotted] = [useMatching(rows?.kernels), useMatching(changes?.kernels)];
  const chosenTarget = param('for');
  const targets = useMemo(
    () =>
      [...new Set([...(rows?.kernels.map(targetId) ?? []), ...(chosenTarget ? [chosenTarget] : [])])].sort(
        compareTargets,
      ),
    [rows, chosenTarget],
  );
  const options = [
    ...lists.map(({ id, title, count }) => [id, `${title} (${formatNumber(count)})`] as const),
    [
      'metric',
      `${capitalised(metric(key).label)}, worst first (${formatNumber(changes?.changes.length ?? 0)})`,
    ] as const,
  ];
  const selected = rows?.kernels.find((one) => isSameKernel(one, selectedKernel()));
  // A new list opens at its top, where the worst are, so the choices of one drop the selection.
  const resets = selecting(undefined);
  const pickPoint = (kernel: KernelAddress): void =>
    isSameKernel(kernel, selectedKernel()) ? openPair(kernel) : setParams({ ...selecting(kernel), list: 'metric' });
  return (
    <div class="down">
      <div class="across" style={{ flex: 0.8 }}>
        <Pane title="Totals">
          <Totals
            {...summary}
            metric={key}
            onPick={(metric) => setParams({ ...WITHIN_METRIC, ...resets, metric, list: 'metric' })}
          />
        </Pane>
        <Divider name="totals" />
        {changes ? <Scatter {...changes} shown={plotted} onPick={pickPoint} /> : <div class="pane" />}
      </div>
      <Divider name="changes" />
      <div class="down">
        <div class="toolbar">
          <Select label="List" name="list" value={list} options={options} resets={resets} />
          <Search name="changes" placeholder="Search names; * for anything" />
          <Select label="Target" name="for" value={chosenTarget} options={[['', 'all'], ...named(targets)]} />
          {selected && rows?.arePairs && (
            <button type="button" class="link" onClick={() => openPair(selected)}>
              Side by side
            </button>
          )}
          {selected && (
            <button type="button" class="link" onClick={() => openCode(selected)}>
              Its code
            </button>
          )}
          {rows && matching.length < rows.kernels.length && (
            <output>{`${formatNumber(matching.length)} of ${formatNumber(rows.kernels.length)}`}</output>
          )}
        </div>
        {rows && <Rows key={rows.list} {...{ rows, matching }} />}
      </div>
    </div>
  );
}
