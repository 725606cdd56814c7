import { type ComparedLoop, comparedCycles, type PipelineComparison } from '../../analysis/code/pipeline/compare.ts';
import type { Pipeline, PipelineLoop } from '../../analysis/code/pipeline/result.ts';
import { groupBy } from '../../base/collections/group.ts';
import { baseName } from '../../base/text/paths.ts';
import { claim, isWhole } from '../../model/account.ts';
import { placeCell, placeLabel, placeText } from '../../model/code/place.ts';
import { type Diagnostic, describeOrigin } from '../../model/diagnostic.ts';
import { configLabels, describeConfig, titleOf } from '../../model/names/config.ts';
import { formatNumber, plural } from '../../model/quantity.ts';
import {
  advice,
  type Column,
  type NumberStyle,
  type Report,
  type Row,
  type Section,
  type Table,
} from '../../model/report.ts';
import type { Estimate } from '../../timing/timing.ts';
import { GPU_COLUMNS, gpuCaveats, gpuCells } from './gpu.ts';
import { loopDetail } from './loop-detail.ts';
import { measuredColumn, measuredDetail, SHARE, samplesElsewhere, shareOf } from './samples.ts';

export interface PipelineView {
  /** The ranks of the loops to explain in full. By default, the first. */
  explained?: readonly number[];
  /** Draws every instruction of a long loop. */
  all?: boolean;
  /** The pattern by which functions were chosen. */
  function?: string;
}

const TEXT_ROWS = 20;
/** A smaller change than this is within the noise of the model. */
const NOTABLE_CHANGE = 0.02;
const CONFIG: Column = { key: 'config', label: 'Config', holds: 'config' };
const BOTTLENECK: Column = { key: 'bottleneck', label: 'Bottleneck', elastic: true, holds: 'prose' };

const cpusOf = (loops: readonly PipelineLoop[]): string[] => [...new Set(loops.map(({ cpu }) => cpu))];
const onGpu = (loops: readonly PipelineLoop[]): boolean => loops.some(({ gpu }) => gpu);
const onlyOnGpu = (loops: readonly PipelineLoop[]): boolean =>
  onGpu(loops) && loops.every(({ gpu, problem }) => gpu || problem);
const unitOf = (loops: readonly PipelineLoop[]): string => (onlyOnGpu(loops) ? 'Clocks' : 'Cycles');
const styleOf = (loops: readonly PipelineLoop[]): NumberStyle => ({ decimals: onlyOnGpu(loops) ? 0 : 2 });
export const isModelled = (loop: PipelineLoop): loop is PipelineLoop & Estimate => loop.problem === undefined;

export function pipelineReport({ loops, comparison, samples, diagnostics }: Pipeline, view: PipelineView = {}): Report {
  if (comparison) return pipelineComparisonReport(comparison, diagnostics, view);
  const sections = (): Section[] => {
    const count = new Set(loops.map(({ rank }) => rank)).size;
    const elsewhere = samples ? samplesElsewhere(samples) : [];
    if (count === 0) return [...nothingFound(diagnostics, view, samples !== undefined), ...elsewhere];
    const cpus = cpusOf(loops);
    const hasOuter = loops.some(({ innerLoops }) => innerLoops);
    const heading = `${plural(count, hasOuter ? 'loop' : 'inner loop')} on ${cpus.join(', ')}, by ${samples ? shareOf(samples) : `${unitOf(loops).toLowerCase()} per iteration`}`;
    return [
      { kind: 'heading', text: heading },
      loops.length > count ? sideBySide(loops, cpus) : ranking(loops),
      ...elsewhere,
      ...details(loops, view.explained ?? [1], view),
      ...caveats(loops),
      ...(hasOuter ? [note(samples ? OUTER_SAMPLED : OUTER)] : []),
      ...(count > 1 && !view.explained ? [advice('--loop N explains another loop.')] : []),
    ];
  };
  return { document: { loops, samples }, diagnostics, sections };
}

export function pipelineComparisonReport(
  { loops, removed }: PipelineComparison,
  diagnostics: readonly Diagnostic[],
  view: PipelineView = {},
): Report {
  const sections = (): Section[] => {
    if (loops.length + removed.length === 0) return nothingFound(diagnostics, view);
    const cpus = cpusOf([...removed, ...loops.flatMap((loop) => [loop.before ?? loop, loop])]);
    return [
      {
        kind: 'heading',
        text: `${unitOf([...loops, ...removed])} for the same work on ${cpus.join(', ')}: ${isWhole(diagnostics) ? verdict(loops, removed) : 'no verdict'}`,
      },
      changes(loops, removed),
      ...details(loops, view.explained ?? [], view),
      ...caveats([...loops, ...removed]),
      ...(loops.some(({ gpu, before }) => gpu?.wavesPerSimd && before?.gpu?.wavesPerSimd) ? [note(SHARED)] : []),
      ...(loops.some(({ workRatio = 1 }) => workRatio !== 1) ? [note(WORK)] : []),
      ...(loops.some((loop) => outcomeOf(loop) === 'not comparable') ? [note(NOT_COMPARABLE)] : []),
    ];
  };
  return { document: { loops, removed }, diagnostics, sections };
}

const WORK =
  'Work is how many of the earlier iterations one now stands for, by its strides or matrix operations. Change allows for that.';
const SHARED = "Where both builds' waves are known, Clocks are those of all waves on a SIMD, divided by their number.";
const OUTER = 'The figures of a loop with inner loops count each of them at most once.';
const OUTER_SAMPLED =
  'A loop with inner loops has only its own samples, and its cycles count each of them at most once.';
const NOT_COMPARABLE =
  'Where Work is ?, the two cannot be compared: their strides do not show how much work an iteration does in each.';
const STRAIGHT_LINE = "'kernscope mca' runs straight-line code as if it were one.";

function nothingFound(diagnostics: readonly Diagnostic[], view: PipelineView, isSampled = false): Section[] {
  if (diagnostics.some(({ code }) => code === 'lost-branch' || code === 'incomplete'))
    return [
      { kind: 'note', tone: 'warning', text: 'Cannot tell whether there are loops: some code was not followed.' },
    ];
  if (isSampled)
    return claim(
      diagnostics,
      `Found no loops in a sampled function${view.function === undefined ? '' : ` that matches '${view.function}'`}.`,
    );
  return view.function === undefined
    ? claim(diagnostics, 'Found no loops.').map((section) => ({ ...section, advice: STRAIGHT_LINE }))
    : claim(diagnostics, `Found no loops in a function that matches '${view.function}'.`, 'quiet');
}

function note(text: string): Section {
  return { kind: 'note', text, tone: 'quiet' };
}

function placeColumns(loops: readonly PipelineLoop[], cpuPerRow: boolean): Column[] {
  return [
    { key: 'rank', label: '#' },
    ...(loops.some(({ share }) => share !== undefined) ? [SHARE] : []),
    {
      key: 'file',
      label: 'File',
      elastic: true,
      holds: 'path',
      minor: onlyOnGpu(loops),
      detail:
        new Set(loops.map(({ origin }) => describeOrigin(origin))).size < 2 || loops.every(({ config }) => config),
    },
    { key: 'function', label: 'Function', elastic: true, holds: 'name' },
    ...(loops.some(({ config }) => config) ? [CONFIG] : []),
    { key: 'label', label: 'Loop' },
    { key: 'line', label: placeLabel(loops[0]), detail: loops.every(({ label }) => label) },
    { key: 'source', label: 'Source' },
    { key: 'depth', label: 'Depth' },
    ...(loops.some(({ innerLoops }) => innerLoops) ? [{ key: 'innerLoops', label: 'Inner' }] : []),
    { key: 'cpu', label: onlyOnGpu(loops) ? 'GPU' : 'CPU', detail: !cpuPerRow },
  ];
}

function toRow(loop: PipelineLoop): Row {
  const { rank, name, label, source, depth, cpu, instructions, calls, cyclesPerIteration } = loop;
  return {
    rank,
    label,
    depth,
    cpu,
    instructions,
    cyclesPerIteration,
    innerLoops: loop.innerLoops,
    share: loop.share,
    measuredClocks: loop.measured?.clocksPerIteration,
    line: placeCell(loop),
    file: describeOrigin(loop.origin),
    function: name || undefined,
    config: loop.config && describeConfig(loop.config),
    source: source && `${baseName(source.file)}:${source.line}`,
    calls: calls || undefined,
    shortestPathCycles: loop.shortestPath?.cyclesPerIteration,
    bottleneck: loop.bottleneck ?? `not modelled: ${loop.problem}`,
    ...gpuCells(loop),
    tone: isModelled(loop) ? undefined : 'warning',
  };
}

export function ranking(loops: readonly PipelineLoop[]): Table {
  const columns = [
    ...placeColumns(loops, cpusOf(loops).length > 1),
    { key: 'instructions', label: 'Instr.' },
    { key: 'calls', label: 'Calls' },
    ...measuredColumn(loops),
    { key: 'cyclesPerIteration', label: unitOf(loops), ...styleOf(loops) },
    { key: 'shortestPathCycles', label: 'Shortest', ...styleOf(loops), detail: onlyOnGpu(loops) },
    ...(onGpu(loops) ? GPU_COLUMNS : []),
    BOTTLENECK,
    // Other names can be typed as they are shown.
    ...(onGpu(loops) && loops.some(({ config, name }) => config || name.includes('<'))
      ? [{ key: 'id', label: 'Id' }]
      : []),
  ];
  const configs = configLabels(loops.map(({ name, config, cpu }) => ({ name, config, target: cpu })));
  const rows = loops.map((loop, index) => ({ ...toRow(loop), id: loop.id, config: configs[index] }));
  return { kind: 'table', id: 'loops', columns, rows, textRows: TEXT_ROWS };
}

function sideBySide(loops: readonly PipelineLoop[], cpus: readonly string[]): Table {
  const rows = Array.from(groupBy(loops, ({ rank }) => rank).values(), (onEachCpu) => {
    const row = toRow(onEachCpu[0]);
    for (const { cpu, cyclesPerIteration, bottleneckKind, gpu } of onEachCpu) {
      row[cpu] = cyclesPerIteration;
      row[`${cpu}Limit`] = gpu?.limit ?? bottleneckKind ?? 'not modelled';
    }
    return row;
  });
  const columns = [
    ...placeColumns(loops, false).filter(({ key }) => key !== 'cpu'),
    { key: 'instructions', label: 'Instr.' },
    { key: 'calls', label: 'Calls' },
    ...measuredColumn(loops),
    ...cpus.flatMap((cpu) => [
      { key: cpu, label: cpu, ...styleOf(loops) },
      { key: `${cpu}Limit`, label: 'Limit' },
    ]),
  ];
  return { kind: 'table', id: 'loops', columns, rows, textRows: TEXT_ROWS };
}

const OUTCOMES = ['up', 'down', 'the same', 'not comparable', 'new', 'not modelled'] as const;

function outcomeOf(loop: ComparedLoop): (typeof OUTCOMES)[number] {
  const { change, before } = loop;
  if (!before) return 'new';
  if (change === undefined) return isModelled(loop) && isModelled(before) ? 'not comparable' : 'not modelled';
  return Math.abs(change) < NOTABLE_CHANGE ? 'the same' : change > 0 ? 'up' : 'down';
}

function describeWork(loop: ComparedLoop): string | undefined {
  const { workRatio } = loop;
  if (workRatio === undefined) return outcomeOf(loop) === 'not comparable' ? '?' : undefined;
  return workRatio < 1 ? `÷${formatNumber(1 / workRatio)}` : `×${formatNumber(workRatio)}`;
}

function verdict(loops: readonly ComparedLoop[], removed: readonly PipelineLoop[]): string {
  const outcomes = groupBy(loops, outcomeOf);
  const counts = OUTCOMES.map((name) => [name, outcomes.get(name)?.length]);
  return [...counts, ['gone', removed.length]].flatMap(([name, count]) => (count ? `${count} ${name}` : [])).join(', ');
}

function changes(loops: readonly ComparedLoop[], removed: readonly PipelineLoop[]): Table {
  const size = (loop: ComparedLoop): number => Math.abs(loop.change ?? NOTABLE_CHANGE);
  const rows = loops
    .toSorted((a, b) => size(b) - size(a))
    .map((loop): Row => {
      const { before, change } = loop;
      const [cyclesBefore, cyclesPerIteration] = before
        ? comparedCycles(before, loop)
        : [undefined, loop.cyclesPerIteration];
      const row = {
        ...toRow(loop),
        instructionsBefore: before?.instructions,
        cyclesBefore,
        cyclesPerIteration,
        wavesBefore: before?.gpu?.wavesPerSimd,
        work: describeWork(loop),
        change,
      };
      if (change === undefined) return row;
      return { ...row, tone: Math.abs(change) < NOTABLE_CHANGE ? 'quiet' : change > 0 ? 'bad' : 'good' };
    });
  const gone = removed.map((loop): Row => {
    const { instructions, cyclesPerIteration, rank, ...place } = toRow(loop);
    return { ...place, instructionsBefore: instructions, cyclesBefore: cyclesPerIteration, bottleneck: 'gone' };
  });
  const columns: Column[] = [
    ...placeColumns(loops, cpusOf(loops).length > 1),
    { key: 'instructionsBefore', label: 'Instr. before' },
    { key: 'instructions', label: 'after' },
    ...(onGpu(loops)
      ? [
          { key: 'wavesBefore', label: 'Waves before' },
          { key: 'wavesPerSimd', label: 'after' },
        ]
      : []),
    { key: 'work', label: 'Work', alignRight: true },
    { key: 'cyclesBefore', label: `${unitOf([...loops, ...removed])} before`, ...styleOf(loops) },
    { key: 'cyclesPerIteration', label: 'after', ...styleOf(loops) },
    { key: 'change', label: 'Change', unit: 'fraction', signed: true },
    BOTTLENECK,
  ];
  return { kind: 'table', id: 'changes', columns, rows: [...rows, ...gone], textRows: TEXT_ROWS };
}

function details(loops: readonly PipelineLoop[], ranks: readonly number[], { all = false }: PipelineView): Section[] {
  const chosen = loops.filter((loop) => ranks.includes(loop.rank) && (isModelled(loop) || loop.measured));
  return chosen.flatMap((loop, index): Section[] => {
    const place = [titleOf(loop), loop.label, placeText(loop)].filter(Boolean).join(', ');
    // What was measured is the same for every CPU.
    const measured =
      chosen[index - 1]?.rank === loop.rank ? [] : measuredDetail(loop, `Loop ${loop.rank} as measured: ${place}`);
    return [
      ...measured,
      ...(isModelled(loop) ? loopDetail(loop, `Loop ${loop.rank} on ${loop.cpu}: ${place}`, all) : []),
    ];
  });
}

function modelChecks(loops: readonly PipelineLoop[]): Section[] {
  return [true, false].flatMap((checked) => {
    const cpus = cpusOf(loops.filter(({ modelChecked }) => modelChecked === checked));
    const subject = cpus.length > 1 ? `The models of ${cpus.join(', ')} were` : `The model of ${cpus[0]} was`;
    return cpus.length > 0 ? note(`${subject} ${checked ? '' : 'not '}checked against hardware.`) : [];
  });
}

export function caveats(loops: readonly PipelineLoop[]): Section[] {
  if (loops.length > 0 && loops.every(({ problem }) => problem !== undefined)) return [];
  const ofGpus = onGpu(loops) ? gpuCaveats(loops).map(note) : [];
  if (onlyOnGpu(loops)) return ofGpus;
  return [
    note(
      `${loops[0]?.measured ? 'Cycles and bottlenecks' : 'These'} are estimates from scheduling models, not measurements.`,
    ),
    ...modelChecks(loops),
    note('Loads hit the first-level cache, and wait for a store only where the code shows that they read its address.'),
    note(
      'Branches are predicted perfectly. A loop that forks takes its longest path, among those with the fewest calls.',
    ),
    note('A call costs only its own instruction; the time in the callee comes on top.'),
    ...ofGpus,
  ];
}
