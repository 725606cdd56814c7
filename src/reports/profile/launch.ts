import type { LaunchAnalysis } from '../../analysis/run/profile/analyse.ts';
import { allClear, dimensionsUsed, groupText, positionText } from '../../analysis/run/profile/findings.ts';
import { segmentName } from '../../analysis/run/profile/route.ts';
import { type TickScale, tickScale } from '../../analysis/run/profile/ticks.ts';
import { capitalised, formatNumber, plural } from '../../model/quantity.ts';
import type { Column, Fact, Section, Table } from '../../model/report.ts';

const MAX_STRAGGLER_ROWS = 10_000;

/** A column of times, whose CSV heading says whether they are nanoseconds or ticks. */
export function timeColumn(name: string, label: string, unit: TickScale['unit']): Column {
  return { key: `${name}${unit === 'ticks' ? 'Ticks' : 'Ns'}`, label, unit };
}

/** A table whose rows are given in column order. */
export function tableOf(
  id: string,
  title: string,
  columns: Column[],
  cells: (string | number | undefined)[][],
  textRows?: number,
): Table {
  const rows = cells.map((row) => Object.fromEntries(columns.map(({ key }, i) => [key, row[i]])));
  return { kind: 'table', id, title, columns, rows, textRows };
}

function facts(launch: LaunchAnalysis, { unit, of, text }: TickScale): Section {
  const { terms, shape, units, spanTicks, medianTicks, laneUse, partialThreads, tickHz, cyclesPerTick } = launch;
  const list: (Fact | false)[] = [
    launch.device !== undefined && { label: 'Device', value: launch.device },
    shape !== undefined && { label: 'Grid', value: `${shape.grid.join('×')} groups of ${shape.groupSize.join('×')}` },
    {
      label: `${capitalised(terms.thread)}s`,
      value: launch.threads,
      note: units.length ? `on ${plural(units.length, terms.unit)}` : undefined,
    },
    spanTicks !== undefined && {
      label: 'Span',
      value: of(spanTicks),
      unit,
      note: tickHz ? undefined : 'the log states no clock rate',
    },
    medianTicks !== undefined && {
      label: 'Median',
      value: of(medianTicks),
      unit,
      note: (['min', 'p90', 'p99', 'max'] as const)
        .map((name) => `${name} ${text(launch[`${name}Ticks`] ?? 0)}`)
        .join(', '),
    },
    {
      label: 'Lane use',
      value: laneUse,
      unit: 'fraction',
      note: partialThreads ? `${plural(partialThreads, terms.thread)} partly empty` : undefined,
    },
    tickHz !== undefined &&
      cyclesPerTick !== undefined && {
        label: 'Measured clock',
        value: `${formatNumber((cyclesPerTick * tickHz) / 1e6, 0)} MHz`,
      },
  ];
  return { kind: 'facts', id: 'launch', facts: list.filter((fact) => fact !== false) };
}

function stragglers(launch: LaunchAnalysis, { unit, of }: TickScale): Table {
  const slowest = launch.stragglers.slice(0, MAX_STRAGGLER_ROWS);
  const dimensions = dimensionsUsed(slowest.map(({ workItems }) => workItems.last));
  const columns: Column[] = [
    { key: 'record', label: 'Record', minor: true },
    timeColumn('duration', 'Duration', unit),
    { key: 'timesMedian', label: 'Of median', unit: 'ratio', decimals: 1, minor: true },
    { key: 'unit', label: capitalised(launch.terms.unit) },
    { key: 'group', label: 'Workgroup' },
    { key: 'workItems', label: 'Work-items' },
    { key: 'segment', label: 'Lost most in', elastic: true },
    timeColumn('lost', 'Lost', unit),
  ];
  const cells = slowest.map(({ record, ticks, group, workItems, segment, ...straggler }) => [
    `${record}`,
    of(ticks),
    launch.medianTicks ? ticks / launch.medianTicks : undefined,
    straggler.unit,
    group && groupText(launch, group),
    [...new Set([workItems.first, workItems.last].map((id) => positionText(id, dimensions)))].join(' to '),
    segment && segmentName(segment),
    segment && of(segment.lostTicks),
  ]);
  const isCut = slowest.length < launch.stragglers.length;
  const title = `Stragglers (over ${launch.stragglerFactor} times the median${isCut ? `; the slowest ${formatNumber(slowest.length)}` : ''})`;
  return { ...tableOf('stragglers', title, columns, cells, 10), advice: isCut ? 'JSON has all' : undefined };
}

function segments(launch: LaunchAnalysis, threads: Column, { unit, of }: TickScale): Table {
  const columns: Column[] = [
    { key: 'segment', label: 'Segment', elastic: true },
    threads,
    { key: 'meanLaps', label: 'Laps', decimals: 1 },
    timeColumn('median', 'Median', unit),
    timeColumn('max', 'Max', unit),
    { key: 'share', label: 'Share', unit: 'fraction' },
  ];
  const cells = launch.segments.map((s) => [
    segmentName(s),
    s.threads,
    s.meanLaps,
    of(s.medianTicks),
    of(s.maxTicks),
    s.share,
  ]);
  return tableOf('segments', 'Time between points', columns, cells, 24);
}

function paths(launch: LaunchAnalysis, threads: Column, { unit, of }: TickScale): Table {
  const columns = [
    threads,
    timeColumn('mean', 'Mean', unit),
    { key: 'path', label: 'Points, in order of arrival', elastic: true },
  ];
  const cells = launch.paths.map((path) => [path.threads, of(path.meanTicks), path.points.join(' → ') || 'none']);
  const others = launch.threadsOnOtherPaths;
  const title = others ? `Paths (${plural(others, launch.terms.thread)} took yet others)` : 'Paths';
  return tableOf('groups', title, columns, cells, 5);
}

function units(launch: LaunchAnalysis, threads: Column, { unit, of }: TickScale): Table {
  const columns = [
    { key: 'unit', label: capitalised(launch.terms.unit) },
    threads,
    timeColumn('total', 'Sum of durations', unit),
    timeColumn('finish', 'Finished at', unit),
  ];
  const cells = launch.units
    .toSorted((a, b) => b.finishTicks - a.finishTicks)
    .map((load) => [load.name, load.threads, of(load.threadTicks), of(load.finishTicks)]);
  return tableOf('load', `Load per ${launch.terms.unit}, last to finish first`, columns, cells, 5);
}

function charts({ histogram, inFlight, spanTicks, terms }: LaunchAnalysis, { text }: TickScale): Section[] {
  if (spanTicks === undefined) return [];
  const bars = histogram.map(({ fromTicks, threads }) => ({ label: `from ${text(fromTicks)}`, value: threads }));
  return [
    { kind: 'bars', id: 'durations', title: 'Durations', bars },
    {
      kind: 'curve',
      id: 'in-flight',
      title: `${capitalised(terms.thread)}s in flight`,
      values: inFlight,
      from: '0',
      to: text(spanTicks),
      decimals: 0,
    },
  ];
}

export function launchSections(launch: LaunchAnalysis): Section[] {
  const scale = tickScale(launch);
  const threads = { key: 'threads', label: `${capitalised(launch.terms.thread)}s` };
  return [
    ...launch.findings.map(({ message }): Section => ({ kind: 'note', text: message, tone: 'warning' })),
    ...allClear(launch).map((text): Section => ({ kind: 'note', text })),
    facts(launch, scale),
    stragglers(launch, scale),
    segments(launch, threads, scale),
    // With one path, the segments have already shown it.
    ...(launch.paths.length > 1 ? [paths(launch, threads, scale)] : []),
    units(launch, threads, scale),
    ...charts(launch, scale),
  ];
}
