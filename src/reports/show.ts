import { type ExplainedKernel, type Explanation, SHOWN_SYMBOLS } from '../analysis/build/explain-kernels.ts';
import { groupBy } from '../base/collections/group.ts';
import { baseName } from '../base/text/paths.ts';
import { claim } from '../model/account.ts';
import { describeOrigin } from '../model/diagnostic.ts';
import { type Kernel, type KernelArgument, type Occupancy, targetId, withoutFallbacks } from '../model/kernel.ts';
import { describeConfig } from '../model/names/config.ts';
import { formatNumber, formatPercent } from '../model/quantity.ts';
import type { Column, Fact, Report, Section, Table } from '../model/report.ts';
import { identifiedRows } from './identity.ts';
import {
  describeLimiter,
  describeResidents,
  describeSpillStep,
  describeSpills,
  describeStep,
  KERNEL_COLUMNS,
  kernelRow,
  kernelRows,
} from './kernel-table.ts';
import { MIX_COLUMNS, mixRow, mixTable } from './mix-table.ts';
import { GPU_COLUMNS, gpuCells, UNVERIFIED_NOTE } from './pipeline/gpu.ts';
import { listingFacts, loopLabel, loopsTable, sourceTable, spillStep, spillsInLoops } from './registers/kernel-page.ts';

const SHOWN_MIXES = 21;

const BLOCK_SIZE_SOURCES: Record<Occupancy['blockSizeFrom'], string> = {
  option: 'as asked',
  launch: 'the launch stated beside the binary',
  bound: "the kernel's own bound",
  default: 'assumed',
};

export interface ShowOptions {
  /** Explain every kernel, however many there are. */
  all?: boolean;
}

function stepText(kernel: ExplainedKernel): string | undefined {
  const { spills, registers, nextStep } = kernel;
  if (spills?.any) return (registers && spillStep(registers)) ?? describeSpillStep(spills, kernel);
  return nextStep && describeStep(kernel, nextStep);
}

function occupancyFacts(kernel: ExplainedKernel): Fact[] {
  const { occupancy } = kernel;
  if (!occupancy) return [{ label: 'Occupancy', value: 'unknown' }];
  const residents = `${describeResidents(occupancy)} per ${occupancy.wavesPerSimd === undefined ? 'SM' : 'SIMD'}`;
  const limiter = describeLimiter(occupancy.limiter, kernel.vendor);
  return [
    {
      label: 'Occupancy',
      value:
        occupancy.fraction === 0 ? 'this launch does not fit' : `${formatPercent(occupancy.fraction)}, ${residents}`,
      note: limiter && `limited by ${limiter}`,
    },
    { label: 'Next step', value: stepText(kernel) },
    {
      label: 'Block size',
      value: occupancy.blockSize,
      note: BLOCK_SIZE_SOURCES[occupancy.blockSizeFrom],
      advice: occupancy.blockSizeFrom === 'default' ? 'set it with --block-size' : undefined,
    },
    { label: 'Dynamic shared', value: occupancy.dynamicSharedBytes, unit: 'bytes' },
  ];
}

function resourceFacts(kernel: Kernel): Fact[] {
  const { accumulationRegisters, allocatedVectorRegisters } = kernel;
  const says = (stated: number | undefined): string => (stated === undefined ? '' : `the metadata says ${stated}`);
  const registerNotes = [
    says(kernel.stated?.vectorRegisters),
    accumulationRegisters && `${accumulationRegisters} for accumulation`,
    allocatedVectorRegisters &&
      `${allocatedVectorRegisters} ${kernel.vendor === 'intel' ? 'in the budget' : 'allocated'}`,
  ];
  return [
    {
      label: 'Vector registers',
      value: kernel.vectorRegisters ?? 'unknown',
      note: registerNotes.filter(Boolean).join(', '),
    },
    { label: 'Scalar registers', value: kernel.scalarRegisters },
    {
      label: 'Spills',
      value: describeSpills(kernel.spills) ?? 'unknown',
      note: kernel.spills?.partial && 'without its callees',
    },
    { label: 'Shared memory', value: kernel.sharedBytes, unit: 'bytes', note: says(kernel.stated?.sharedBytes) },
    {
      label: 'Scratch per lane',
      value: kernel.scratchBytes,
      unit: 'bytes',
      note: kernel.dynamicStack ? 'and a dynamic stack' : says(kernel.stated?.scratchBytes),
    },
    { label: 'Code', value: kernel.codeBytes, unit: 'bytes' },
  ];
}

function attributeFacts(kernel: Kernel): Fact[] {
  return [
    { label: 'Wave size', value: kernel.waveSize },
    { label: 'Largest block', value: kernel.maxBlockSize },
    { label: 'Required block', value: kernel.requiredBlockSize?.join(' x ') },
    { label: 'WGP mode', value: kernel.workgroupProcessorMode },
    ...Object.entries(kernel.attributes ?? {}).map(([label, value]) => ({ label, value })),
  ];
}

function argumentSections(kernelArguments: readonly KernelArgument[] = []): Section[] {
  const hidden = kernelArguments.filter((argument) => argument.hidden).length;
  const table: Table = {
    kind: 'table',
    id: 'arguments',
    title: hidden > 0 ? `Arguments (and ${hidden} hidden)` : 'Arguments',
    advice: hidden > 0 ? 'JSON lists all' : undefined,
    columns: [
      { key: 'index', label: '#' },
      { key: 'name', label: 'Name', elastic: true },
      { key: 'typeName', label: 'Type', elastic: true },
      { key: 'kind', label: 'Kind' },
      { key: 'addressSpace', label: 'Space' },
      { key: 'access', label: 'Access' },
      { key: 'qualifiers', label: 'Qualifiers' },
      { key: 'offsetBytes', label: 'Offset' },
      { key: 'sizeBytes', label: 'Size', unit: 'bytes' },
    ],
    rows: kernelArguments
      .map((argument, index) => ({ ...argument, index, qualifiers: argument.qualifiers?.join(' ') }))
      .filter((argument) => !argument.hidden),
  };
  return [table];
}

const factsSection = (facts: Fact[]): Section => ({
  kind: 'facts',
  id: 'resources',
  facts: facts.filter(({ value }) => value !== undefined),
});

/** The heading has the name, and the facts have an id that all builds share. */
function withoutName(columns: readonly Column[], builds: readonly Kernel[]): Column[] {
  return columns.filter(({ holds }) => holds !== 'name' && !(holds === 'id' && sharedId(builds)));
}

const sharedId = (builds: readonly Kernel[]): string | undefined =>
  builds.every(({ id }) => id === builds[0].id) ? builds[0].id : undefined;

function comparisonTable(kernels: readonly ExplainedKernel[]): Table {
  const rows = identifiedRows(kernels, (kernel) => ({
    ...kernelRow(kernel),
    peak: kernel.registers?.peakLiveRegisters,
    loops: kernel.registers?.loops?.length,
    inLoops: kernel.registers && spillsInLoops(kernel.registers),
    cycles: kernel.pipeline?.[0]?.cyclesPerIteration,
    nextStep: kernel.spills?.any ? 'end the spills' : stepText(kernel),
  }));
  const columns: Column[] = [
    ...withoutName(KERNEL_COLUMNS, kernels),
    { key: 'peak', label: 'Live peak' },
    { key: 'loops', label: 'Loops' },
    { key: 'inLoops', label: 'Spills in loops' },
    { key: 'cycles', label: 'Slowest loop (clocks)', decimals: 0 },
    { key: 'nextStep', label: 'Next step', blank: '' },
  ];
  return { kind: 'table', id: 'builds', columns, rows };
}

/** The kernel with its callees, then each loop without those inside it. */
function mixSections({ mix, mixUnknown, registers }: ExplainedKernel): Section[] {
  if (!mix)
    return mixUnknown ? [{ kind: 'note', tone: 'quiet', text: `The instruction mix is unknown: ${mixUnknown}.` }] : [];
  const loops = (registers?.loops ?? []).map((loop) => ({ part: loopLabel(loop), ...mixRow(loop.mix) }));
  const columns = [{ key: 'part', label: 'In' }, ...MIX_COLUMNS.filter(({ key }) => key !== 'loopSpills')];
  const rows = [{ part: 'all', ...mixRow(mix) }, ...loops];
  return [{ kind: 'table', id: 'mix', title: 'Instruction mix', columns, rows, textRows: SHOWN_MIXES }];
}

function listingSections(kernel: ExplainedKernel): Section[] {
  const { origin, registers, pipeline = [] } = kernel;
  if (!registers) return mixSections(kernel);
  const loops = loopsTable(registers);
  const estimates = new Map(pipeline.map((loop) => [loop.label, loop]));
  const rows = loops.rows.map((row) => {
    const estimate = estimates.get(`${row.label}`.trim());
    return {
      ...row,
      ...(estimate && gpuCells(estimate)),
      cycles: estimate?.cyclesPerIteration,
      bottleneck: estimate?.bottleneck,
    };
  });
  const columns: Column[] = [
    ...loops.columns,
    { key: 'cycles', label: 'Clocks', decimals: 0 },
    ...GPU_COLUMNS.filter(({ key }) => key !== 'wavesPerSimd'),
    { key: 'bottleneck', label: 'Bottleneck', elastic: true },
  ];
  const from = describeOrigin(registers.origin);
  const title = from === describeOrigin(origin) ? 'From its code' : `From the listing ${baseName(from)}`;
  const isMarked = pipeline.some(({ gpu }) => gpu?.unverified?.length);
  return [
    { kind: 'facts', id: 'registers', title, facts: listingFacts(registers) },
    { ...loops, columns, rows },
    ...(isMarked ? [{ kind: 'note', tone: 'quiet', text: UNVERIFIED_NOTE } as const] : []),
    ...mixSections(kernel),
    sourceTable(registers),
  ];
}

/** One symbol: in full if it has machine code for one target, else with its builds side by side. */
export function kernelSections(all: readonly ExplainedKernel[]): Section[] {
  const builds = withoutFallbacks(all);
  const fallbacks = new Set(all.filter((one) => !builds.includes(one)).map(targetId));
  const also: Fact = { label: 'Also built as', value: [...fallbacks].join(', ') || undefined };
  const [kernel] = builds;
  const heading: Section = { kind: 'heading', text: kernel.name };
  const symbol: Fact = { label: 'Symbol', value: kernel.symbol === kernel.name ? undefined : kernel.symbol };
  const id: Fact = { label: 'Id', value: sharedId(builds) };
  if (builds.length > 1) {
    const agreed = attributeFacts(kernel).filter(({ label, value }) =>
      builds.every((other) => attributeFacts(other).some((fact) => fact.label === label && fact.value === value)),
    );
    const decoded = builds.filter(({ mix }) => mix);
    const mixes = mixTable(decoded, decoded.length);
    const columns = withoutName(mixes.columns, builds);
    return [
      heading,
      comparisonTable(builds),
      { ...mixes, title: 'Instruction mix', columns },
      factsSection([symbol, id, also, ...agreed]),
      ...argumentSections(kernel.arguments),
    ];
  }
  const facts = [
    symbol,
    id,
    { label: 'Config', value: kernel.config && describeConfig(kernel.config) },
    { label: 'Target', value: targetId(kernel) },
    also,
    { label: 'In', value: describeOrigin(kernel.origin) },
    ...resourceFacts(kernel),
    ...occupancyFacts(kernel),
    ...attributeFacts(kernel),
  ];
  return [heading, factsSection(facts), ...argumentSections(kernel.arguments), ...listingSections(kernel)];
}

export function showReport({ kernels, diagnostics }: Explanation, options: ShowOptions = {}): Report {
  const explained = kernels.map((kernel) => {
    const step = kernel.nextStep;
    return { ...kernel, nextStep: step && { ...step, text: stepText(kernel) } };
  });
  const sections = (): Section[] => {
    const symbols = [...groupBy(kernels, ({ symbol }) => symbol).values()];
    if (symbols.length === 0) return claim(diagnostics, 'No kernels.');
    const shown = options.all ? symbols : symbols.slice(0, SHOWN_SYMBOLS);
    const more = symbols.length - shown.length;
    const text = `… and ${formatNumber(more)} more.`;
    const advice = 'Choose with -k NAME, or see them with --all.';
    return [
      ...shown.flatMap((builds) => kernelSections(builds)),
      ...(more > 0 ? [{ kind: 'note', tone: 'quiet', text, advice } as const] : []),
      {
        kind: 'table',
        id: 'kernels',
        columns: KERNEL_COLUMNS,
        rows: kernelRows(kernels),
        main: true,
        csvOnly: true,
      },
    ];
  };
  return { document: { kernels: explained }, diagnostics, sections };
}
