import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isWhole } from '../../../model/account.ts';
import { formatNumber, plural } from '../../../model/quantity.ts';
import type { Table } from '../../../model/report.ts';
import { buildLabels } from '../../build-labels.ts';
import { KernelName, Meter } from '../../parts/cells.tsx';
import { named, Search, Select, Toggle } from '../../parts/controls.tsx';
import { LaunchFields, launchOf } from '../../parts/launch.tsx';
import { Side } from '../../parts/panes.tsx';
import { Pending } from '../../parts/problems.tsx';
import { sortingOf } from '../../parts/sorting.tsx';
import { type GridColumn, gridColumns, withFirst } from '../../parts/table-columns.ts';
import { VirtualTable } from '../../parts/virtual-table.tsx';
import type { Answer } from '../../protocol.ts';
import { openCode, selectedKernel, selecting, selectKernel } from '../../state/selection.ts';
import { session } from '../../state/session.ts';
import { choiceParam, param } from '../../state/url.ts';
import { ask, useQuery } from '../../state/use-query.ts';
import type { KernelChoice } from '../../worker/kernels.ts';
import { KernelDetail } from './kernel-detail.tsx';
import { chosenScope, ScopeChips } from './scope.tsx';

/** Rows are fetched in whole pages, with one to spare on each side. */
const PAGE_ROWS = 50;
const NAME_CHARACTERS = 54;
/** These come straight after the name, so that a narrow window shows them. Scratch ranks kernels whose spills are unknown. */
const LEADING = [
  'name',
  'config',
  'build',
  'target',
  'vectorRegisters',
  'spills',
  'scratchBytes',
  'occupancy',
  'limiter',
  'library',
];

function columnsOf(sample: Table): GridColumn[] {
  const columns = gridColumns(LEADING.reduceRight(withFirst, sample), {
    name: (_, { label }) => <KernelName name={`${label}`} />,
    spills: (text, { spilledVectorRegisters, spillInstructions, spillBytesPerLane }) => (
      <span class={spilledVectorRegisters || spillInstructions || spillBytesPerLane ? 'bad' : undefined}>{text}</span>
    ),
    occupancy: (text, { occupancy }) => <Meter share={Number(occupancy ?? 0)}>{text}</Meter>,
  });
  return columns.map((column) =>
    column.key === 'name'
      ? { ...column, width: Math.min(NAME_CHARACTERS, Math.max(column.width, column.weight)) }
      : column,
  );
}

function Filters({ targets }: { targets: readonly string[] }): JSX.Element {
  const { builds } = session.value;
  const [target, resets] = [param('target'), selecting(undefined)];
  return (
    <>
      <Search name="search" placeholder="Search names; * for anything" resets={resets} />
      <ScopeChips />
      {builds.length > 1 && (
        <Select
          label="Build"
          name="build"
          value={param('build')}
          options={[['', 'all'], ...buildLabels(builds)]}
          resets={resets}
        />
      )}
      <Select
        label="Target"
        name="target"
        value={target}
        options={[['', 'all'], ...named([...new Set([...targets, target ?? []].flat())])]}
        resets={resets}
      />
      <Toggle label="Spilling" name="spills" resets={resets} />
      <LaunchFields />
    </>
  );
}

function whyEmpty({ count, diagnostics }: Answer<'kernelSummary'>, unknownSpills: number): string {
  if (unknownSpills > 0) return 'No kernel is known to spill.';
  if (!isWhole(diagnostics)) return 'Nothing to list in the part that could be read.';
  return count > 0 ? 'No kernel matches.' : 'Found no kernels.';
}

export function KernelList({ tabs, summary }: { tabs: JSX.Element; summary: Answer<'kernelSummary'> }): JSX.Element {
  const [range, setRange] = useState<[number, number]>([0, PAGE_ROWS]);
  const [nameCharacters, setNameCharacters] = useState<number>();
  const columns = useMemo(() => columnsOf(summary.sample), [summary]);
  const sorting = sortingOf(columns, 'kernels', {
    isLargestFirst: ({ key, isNumeric }) => key === 'spills' || (isNumeric && key !== 'occupancy'),
    resets: selecting(undefined),
  });
  const choice: KernelChoice = {
    scope: chosenScope(),
    build: choiceParam('build', session.value.builds),
    launch: launchOf(),
    sortBy: sorting.key,
    ascending: sorting.key === undefined ? undefined : sorting.ascending,
    search: param('search')?.trim(),
    spills: param('spills') !== undefined,
  };
  const { value: page, error, args } = useQuery('kernelRows', choice, range, selectedKernel(), nameCharacters);
  const { count = summary.count, unknownSpills = 0, first = 0, rows = [], shown, shownAt } = page ?? {};
  const counted = plural(summary.count, 'kernel');
  const open = async (index: number): Promise<void> => openCode(await ask('kernelAt', choice, index));
  return (
    <>
      <div class="toolbar">
        {tabs}
        <Filters targets={summary.targets} />
        <output>
          {count === summary.count ? counted : `${formatNumber(count)} of ${counted}`}
          {sorting.key === undefined && count > 1 && ', worst first'}
          {unknownSpills > 0 && `; spills are unknown for ${formatNumber(unknownSpills)}`}
        </output>
      </div>
      <div class="across">
        {error && <Pending error={error} />}
        {count === 0 ? (
          <p class="empty">{whyEmpty(summary, unknownSpills)}</p>
        ) : (
          <VirtualTable
            label="Kernels"
            {...{ columns, count, sorting }}
            rowAt={(index) => rows[index - first]}
            rowsKey={args && JSON.stringify(args[0])}
            selected={shownAt}
            onSelect={async (index) => selectKernel(await ask('kernelAt', choice, index))}
            onOpen={open}
            onShown={(from, to, characters) => {
              const edge = (row: number, pages: number): number => (Math.floor(row / PAGE_ROWS) + pages) * PAGE_ROWS;
              setRange([Math.max(0, edge(from, -1)), edge(to, 2)]);
              if (characters > 0) setNameCharacters(characters);
            }}
          />
        )}
        <Side width={420} mostShare={0.31}>
          {shown && <KernelDetail address={shown} launch={choice.launch} />}
        </Side>
      </div>
    </>
  );
}
