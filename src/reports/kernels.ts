import { wasCounted } from '../analysis/build/add-mixes.ts';
import { cannotLaunch, concern, type KernelQuery, queryKernels } from '../analysis/build/kernel-query.ts';
import { applyQuery, type ListedBuild } from '../analysis/build/list-kernels.ts';
import { loneBitcode } from '../analysis/build/lone-bitcode.ts';
import { groupBy } from '../base/collections/group.ts';
import { claim, isWhole } from '../model/account.ts';
import { copiesByRow } from '../model/fold-rows.ts';
import { compareTargets, countStubs, type Kernel, targetId } from '../model/kernel.ts';
import { configLabels, titleOf } from '../model/names/config.ts';
import { templateOf } from '../model/names/short-names.ts';
import { formatNumber, plural } from '../model/quantity.ts';
import { advice, type Report, type Row, type Section, type Table } from '../model/report.ts';
import type { Build } from '../scan/kernels.ts';
import { KERNEL_COLUMNS, kernelRows } from './kernel-table.ts';
import { mixByTarget, mixCsvTable, mixTable } from './mix-table.ts';
import { noDeviceCode } from './no-device-code.ts';

const SCREEN_ROWS = 40;
const OVERVIEW_TARGETS = 14;
const OVERVIEW_KERNELS = 10;
const LOW_OCCUPANCY = 0.25;

export interface KernelsOptions extends KernelQuery {
  /** Sum up a list that would not fit on a screen, instead of showing its first rows. */
  overview?: boolean;
}

/** How many pass, or nothing if the files state it for none of them. */
function countKnown(kernels: readonly Kernel[], test: (kernel: Kernel) => boolean | undefined): number | undefined {
  let count: number | undefined;
  for (const kernel of kernels) {
    const passes = test(kernel);
    if (passes !== undefined) count = (count ?? 0) + Number(passes);
  }
  return count;
}

function combineKnown(
  kernels: readonly Kernel[],
  key: 'vectorRegisters' | 'codeBytes',
  combine: (a: number, b: number) => number,
): number | undefined {
  const values = kernels.map((kernel) => kernel[key]).filter((value) => value !== undefined);
  return values.length > 0 ? values.reduce((a, b) => combine(a, b)) : undefined;
}

function targetRow([target, kernels]: [string, Kernel[]]): Row {
  return {
    target,
    kernels: kernels.length,
    stubs: countStubs(kernels) || undefined,
    spilling: countKnown(kernels, ({ spills }) => spills?.any),
    unknownSpills: kernels.filter(({ spills }) => !spills).length || undefined,
    withScratch: countKnown(kernels, ({ scratchBytes }) => (scratchBytes === undefined ? undefined : scratchBytes > 0)),
    lowOccupancy: countKnown(kernels, ({ occupancy }) => occupancy && occupancy.fraction <= LOW_OCCUPANCY),
    mostRegisters: combineKnown(kernels, 'vectorRegisters', Math.max),
    codeBytes: combineKnown(kernels, 'codeBytes', (a, b) => a + b),
  };
}

function targetsTable(byTarget: Map<string, Kernel[]>): Table {
  return {
    kind: 'table',
    id: 'targets',
    columns: [
      { key: 'target', label: 'Target' },
      { key: 'kernels', label: 'Kernels' },
      { key: 'stubs', label: 'Empty stubs', blank: '' },
      { key: 'spilling', label: 'Spilling' },
      { key: 'unknownSpills', label: 'Spills unknown', blank: '' },
      { key: 'withScratch', label: 'With scratch' },
      { key: 'lowOccupancy', label: 'Occ. ≤ 25%' },
      { key: 'mostRegisters', label: 'Most regs' },
      { key: 'codeBytes', label: 'Code', unit: 'bytes' },
    ],
    rows: [...byTarget].sort(([a], [b]) => compareTargets(a, b)).map(targetRow),
    textRows: OVERVIEW_TARGETS,
  };
}

function kernelsTable(kernels: readonly Kernel[], among: readonly Kernel[], textRows = SCREEN_ROWS): Table {
  return { kind: 'table', id: 'kernels', columns: KERNEL_COLUMNS, rows: kernelRows(kernels, { among }), textRows };
}

/** One row for each template, at its worst: otherwise one kernel's targets and variants would fill the list. */
function whereToLook(kernels: readonly Kernel[]): Table {
  const worst = new Map<string, Kernel>();
  for (const kernel of queryKernels(kernels, { sort: 'worst' })) {
    if (worst.size === OVERVIEW_KERNELS || concern(kernel) === 0) break;
    const template = templateOf(kernel.name);
    if (!worst.has(template)) worst.set(template, kernel);
  }
  return {
    kind: 'table',
    id: 'where-to-look',
    title: 'Where to look (the worst of each template)',
    columns: KERNEL_COLUMNS,
    rows: kernelRows([...worst.values()], { among: kernels }),
  };
}

function headline(kernels: readonly Kernel[], build: Build, targets: number): string {
  const total = build.kernels.length;
  const count =
    kernels.length === total
      ? plural(total, 'kernel')
      : `${formatNumber(kernels.length)} of ${plural(total, 'kernel')}`;
  const spilling = countKnown(kernels, ({ spills }) => spills?.any);
  const unknown = kernels.filter(({ spills }) => !spills).length;
  const stubs = countStubs(kernels);
  const unfit = kernels.filter(cannotLaunch).length;
  const isAllKnown = unknown === 0 && isWhole(build.diagnostics) && loneBitcode(build).length === 0;
  const findings = [
    unfit > 0 && `${formatNumber(unfit)} cannot launch`,
    spilling === 0 && (isAllKnown ? 'none spills' : 'none is known to spill'),
    spilling && `${formatNumber(spilling)} ${spilling > 1 ? 'spill' : 'spills'}`,
    unknown > 0 &&
      `spills are unknown for ${unknown === kernels.length ? (unknown > 1 ? 'all' : 'it') : formatNumber(unknown)}`,
    stubs > 0 && (stubs === 1 ? '1 is an empty stub' : `${formatNumber(stubs)} are empty stubs`),
  ];
  const where = kernels.some(({ target }) => target) ? plural(targets, 'target') : 'an unstated target';
  const found = findings.filter(Boolean).join(', ');
  const among = kernels.length < total && kernels.length > 1 ? `of those ${formatNumber(kernels.length)}, ` : '';
  return `${count} for ${where}${found && `; ${among}${found}`}.`;
}

function launchNote(kernels: readonly Kernel[]): Section[] {
  const sources = new Set(kernels.map(({ occupancy }) => occupancy?.blockSizeFrom));
  const sizeFrom = (source: string): number | undefined =>
    kernels.find(({ occupancy }) => occupancy?.blockSizeFrom === source)?.occupancy?.blockSize;
  const assumed = [
    sources.has('option') && `blocks of ${sizeFrom('option')}`,
    sources.has('launch') && 'the launch stated beside the binary',
    sources.has('bound') && "each kernel's own bound on its block size",
    sources.has('default') && `blocks of ${sizeFrom('default')} where a kernel states no bound`,
  ].filter(Boolean);
  if (assumed.length === 0) return [];
  return [{ kind: 'note', tone: 'quiet', text: `Occupancy assumes ${assumed.join(', and ')}.` }];
}

function nothingFound(build: Build, { targets }: KernelQuery): Section[] {
  const { codeObjects, kernels, diagnostics } = build;
  if (kernels.length > 0) return claim(diagnostics, `None of the ${plural(kernels.length, 'kernel')} matches.`);
  const bitcode = loneBitcode(build).length;
  if (bitcode > 0) return claim(diagnostics, `The kernels of ${plural(bitcode, 'bitcode module')} cannot be listed.`);
  if (codeObjects.length > 0) return claim(diagnostics, `No kernels in ${plural(codeObjects.length, 'code object')}.`);
  return noDeviceCode(build, targets);
}

/** Why an empty list does not mean that no kernel matches, if so. */
function doubts(unknownSpills: number, unknownMix: number): Section[] | undefined {
  if (unknownSpills + unknownMix === 0) return undefined;
  const text =
    unknownSpills > 0
      ? `None is known to spill, but spills are unknown for ${plural(unknownSpills, 'kernel')}.`
      : `None is known to match, but the mix is unknown for ${plural(unknownMix, 'kernel')}.`;
  return [{ kind: 'note', tone: 'warning', text }];
}

function mixSections(kernels: readonly Kernel[], listed: readonly Kernel[], options: KernelsOptions): Section[] {
  const unknown = kernels.filter(({ mix }) => !mix);
  const [first] = unknown;
  const example = first && `first, ${titleOf(first)} on ${targetId(first)}: ${first.mixUnknown}`;
  const text = `The mix of ${plural(unknown.length, 'kernel')} is unknown; ${example}.`;
  const notes: Section[] = first ? [{ kind: 'note', tone: 'quiet', text }] : [];
  const isNarrowed = options.with || options.without || options.names;
  if (!options.overview || isNarrowed || kernels.length <= SCREEN_ROWS)
    return [mixTable(kernels, options.top ?? SCREEN_ROWS), ...notes, mixCsvTable(listed)];
  const next = 'List kernels with --with KIND, --without KIND, --sort KIND, -k NAME or --all.';
  return [mixByTarget(kernels, OVERVIEW_TARGETS), ...notes, advice(next)];
}

/** `top` counts the rows that a person sees, so it takes in all the copies that are folded into them. */
function topWithCopies({ listed, beyondTop, kernels }: ListedBuild): Kernel[] {
  // Each id has at least one row, so the rest need not be described.
  const ids = new Set<string>();
  const candidates = [...listed, ...beyondTop].filter(
    ({ id }) => ids.has(id) || (ids.size < listed.length && ids.add(id)),
  );
  const table = candidates.some(wasCounted) ? mixTable(candidates, listed.length) : kernelsTable(candidates, kernels);
  const shown = new Set(copiesByRow(table, listed.length).flat());
  return candidates.filter((_, index) => shown.has(table.rows[index]));
}

/** A cache's folders are named by hashes, so the order of its files means nothing. Python's own order is kept. */
function inSweepOrder(kernels: Kernel[], { sort, top, reverse }: KernelQuery): Kernel[] {
  if (sort || top || reverse || kernels.length < 2 || !kernels.every(({ config }) => config?.irCounts)) return kernels;
  const labels = configLabels(kernels);
  const { compare } = new Intl.Collator('en', { numeric: true });
  const keys = new Map(kernels.map((kernel, index) => [kernel, `${kernel.name} ${targetId(kernel)} ${labels[index]}`]));
  return kernels.toSorted((a, b) => compare(keys.get(a) as string, keys.get(b) as string));
}

export function kernelsReport(build: Build | ListedBuild, options: KernelsOptions = {}): Report {
  const queried = 'listed' in build ? build : applyQuery(build, options);
  const { listed, beyondTop, unknownSpills, unknownMix, diagnostics } = queried;
  const sections = (): Section[] => {
    const kernels = beyondTop.length > 0 ? topWithCopies(queried) : inSweepOrder(listed, options);
    const table = (): Table => kernelsTable(kernels, build.kernels, options.top);
    if (kernels.length === 0) return [...(doubts(unknownSpills, unknownMix) ?? nothingFound(build, options)), table()];
    const byTarget = groupBy(kernels, targetId);
    const lead: Section = { kind: 'heading', text: headline(kernels, build, byTarget.size) };
    if (kernels.some(wasCounted)) return [lead, ...mixSections(kernels, listed, options)];
    const forCsv = kernels === listed ? [] : [{ ...kernelsTable(listed, build.kernels), main: true, csvOnly: true }];
    if (!options.overview || kernels.length <= SCREEN_ROWS) return [lead, table(), ...launchNote(kernels), ...forCsv];
    const next = "Narrow with -k NAME, --target or --spills; list with --top N or --all; 'show -k NAME' explains one.";
    return [lead, targetsTable(byTarget), whereToLook(kernels), ...launchNote(kernels), advice(next)];
  };
  const document = {
    kernels: listed,
    ...(unknownSpills > 0 && { unknownSpills }),
    ...(unknownMix > 0 && { unknownMix }),
  };
  return { document, diagnostics, sections };
}
