// `kernels`, `show`, `size` and `targets`. A library is read once, and each command's second half is run on that.

import { explainOne } from '../../analysis/build/explain-one.ts';
import type { SortKey } from '../../analysis/build/kernel-query.ts';
import { type KernelScope, kernelsIn, searchKernels } from '../../analysis/build/kernel-scope.ts';
import { applyQuery } from '../../analysis/build/list-kernels.ts';
import { type OccupancyCurve, occupancyCurves } from '../../analysis/build/occupancy/curves.ts';
import { occupancyOf } from '../../analysis/build/occupancy/occupancy.ts';
import { nextOccupancyStep } from '../../analysis/build/occupancy/steps.ts';
import { type SizeNode, sizeTree } from '../../analysis/build/size-tree.ts';
import { type TargetGrid, targetGrid } from '../../analysis/build/target-grid.ts';
import { sumOf } from '../../base/collections/group.ts';
import { UsageError } from '../../base/errors.ts';
import { type Diagnostic, describeOrigin } from '../../model/diagnostic.ts';
import { compareTargets, type Kernel, type Launch, targetId } from '../../model/kernel.ts';
import { shortNames } from '../../model/names/short-names.ts';
import type { Row, Section, Table } from '../../model/report.ts';
import { kernelRows as identifiedKernelRows, KERNEL_COLUMNS } from '../../reports/kernel-table.ts';
import { kernelSections } from '../../reports/show.ts';
import { sizeReport } from '../../reports/size.ts';
import { targetsReport } from '../../reports/targets.ts';
import { buildLabels } from '../build-labels.ts';
import { addressOf, isSameKernel, type KernelAddress } from '../kernel-address.ts';
import { rowOrder } from '../parts/row-order.ts';
import { inBackground, kernelOf, wholeBuild } from './builds.ts';
import { kernelCode } from './code.ts';
import { buildRoots, filesWith, rootBytes, rootOf } from './inputs.ts';
import { pageSections } from './page-sections.ts';
import { remember } from './remember.ts';
import { quotedSource } from './source-code.ts';

const SAMPLED_WORST = 50;
/** Names are told apart within blocks of this many rows, so scrolling changes none. */
const BLOCK_ROWS = 50;
const MOST_LABEL_CHARACTERS = 50;

/** The columns that the command can sort by, and whether that puts the least first. */
const SORT_KEYS: Record<string, [key: SortKey, ascending: boolean] | undefined> = {
  name: ['name', true],
  vectorRegisters: ['registers', false],
  spills: ['spills', false],
  target: ['target', true],
  scalarRegisters: ['scalar-registers', false],
  sharedBytes: ['shared', false],
  scratchBytes: ['scratch', false],
  codeBytes: ['code', false],
  occupancy: ['occupancy', true],
};

export interface KernelChoice {
  scope: KernelScope;
  /** One of the roots. */
  build?: string;
  launch: Launch;
  /** The key of a column. With none, the worst come first. */
  sortBy?: string;
  ascending?: boolean;
  search?: string;
  spills?: boolean;
}

const firstOfEach = remember(async () => (await wholeBuild()).codeObjects.flatMap(({ kernels }) => kernels[0] ?? []));

async function rowsOf(kernels: readonly Kernel[]): Promise<Row[]> {
  const rows = identifiedKernelRows(kernels, { among: await firstOfEach(), isExcerpt: false });
  const builds = buildLabels(buildRoots());
  return rows.map((row, at) => ({ ...row, build: builds.get(rootOf(kernels[at].origin) ?? ''), tone: undefined }));
}

function indexOf(kernels: readonly Kernel[], { origin, symbol }: KernelAddress): number {
  return kernels.findIndex((one) => isSameKernel(one, { origin, symbol }));
}

function launched(kernel: Kernel, launch: Launch): Kernel {
  const isOwn = launch.blockSize === undefined && launch.dynamicSharedBytes === undefined;
  return isOwn ? kernel : { ...kernel, occupancy: occupancyOf(kernel, launch) };
}

const scoped = remember(async (scope: KernelScope, launch: Launch, root?: string) =>
  kernelsIn(await wholeBuild(), scope)
    .filter(({ origin }) => root === undefined || rootOf(origin) === root)
    .map((kernel) => launched(kernel, launch)),
);

const sorted = remember(async ({ scope, launch, build: root, sortBy, ascending = false }: KernelChoice) => {
  const build = { ...(await wholeBuild()), kernels: await scoped(scope, launch, root) };
  const [sort, isAscending] = sortBy === undefined ? (['worst', ascending] as const) : (SORT_KEYS[sortBy] ?? []);
  if (sort || sortBy === undefined) return applyQuery(build, { sort, reverse: ascending !== isAscending }).listed;
  const cells = (await rowsOf(build.kernels)).map((row) => row[sortBy]);
  return rowOrder(cells, sortBy, ascending).map((index) => build.kernels[index]);
});

const matching = remember(async ({ search, spills, ...order }: KernelChoice) => {
  const all = await sorted(order);
  return applyQuery({ ...(await wholeBuild()), kernels: search ? searchKernels(all, search) : all }, { spills });
});

const block = remember(async (choice: KernelChoice, first: number, width: number): Promise<Row[]> => {
  const kernels = (await matching(choice)).listed.slice(first, first + BLOCK_ROWS);
  const labels = shortNames(
    kernels.map(({ name }) => name),
    width,
  );
  return (await rowsOf(kernels)).map((row, at) => ({ ...row, label: labels[at] }));
}, 8);

export async function kernelSummary(): Promise<{
  count: number;
  targets: string[];
  libraries: number;
  /** Enough rows to tell which columns have values, and about how wide those are. */
  sample: Table;
  diagnostics: Diagnostic[];
}> {
  const { kernels, codeObjects, diagnostics } = await wholeBuild();
  const filled = codeObjects.filter((code) => code.kernels.length > 0);
  const worst = (await sorted({ scope: {}, launch: {} })).slice(0, SAMPLED_WORST);
  const rare = [kernels.find(({ stub }) => stub), kernels.find(({ dynamicStack }) => dynamicStack)];
  const rows = await rowsOf([...worst, ...(await firstOfEach()), ...rare.flatMap((kernel) => kernel ?? [])]);
  const [roots, libraries] = [buildRoots().length, new Set(filled.map(({ library }) => library)).size];
  const columns = [
    { key: 'build', label: 'Build', detail: roots < 2 },
    ...KERNEL_COLUMNS.filter(({ key }) => key !== 'library' || libraries > roots),
  ];
  return {
    count: kernels.length,
    targets: [...new Set(filled.map(targetId))].sort(compareTargets),
    libraries,
    sample: { kind: 'table', columns, rows },
    diagnostics,
  };
}

export interface KernelPage {
  count: number;
  unknownSpills: number;
  /** The place of the first of `rows`. */
  first: number;
  rows: Row[];
  /** The selected kernel if it is among those that match, and else the first of them. */
  shown?: KernelAddress;
  shownAt: number;
}

export async function kernelRows(
  choice: KernelChoice,
  [from, end]: readonly [number, number],
  selected?: KernelAddress,
  nameCharacters = MOST_LABEL_CHARACTERS,
): Promise<KernelPage> {
  const width = Math.min(nameCharacters, MOST_LABEL_CHARACTERS);
  const { listed, unknownSpills } = await matching(choice);
  const first = from - (from % BLOCK_ROWS);
  const rows: Row[] = [];
  for (let at = first; at < Math.min(end, listed.length); at += BLOCK_ROWS)
    rows.push(...(await block(choice, at, width)));
  const shownAt = Math.max(0, selected ? indexOf(listed, selected) : 0);
  return {
    count: listed.length,
    unknownSpills,
    first,
    rows,
    shownAt,
    shown: listed[shownAt] && addressOf(listed[shownAt]),
  };
}

export async function kernelAt(choice: KernelChoice, index: number): Promise<KernelAddress> {
  return addressOf((await matching(choice)).listed[index]);
}

/** The one kernel in a scope, if it holds no other. */
export async function loneKernel(scope: KernelScope): Promise<KernelAddress | undefined> {
  const kernels = await scoped(scope, {}, undefined);
  return kernels.length === 1 ? addressOf(kernels[0]) : undefined;
}

let isWarm = false;

/** The first kernel to be decoded takes three times as long as later ones, so that happens before the first click. */
function warmUp(address: KernelAddress): void {
  if (!isWarm) setTimeout(() => kernelCode(address).catch(() => {}));
  isWarm = true;
}

/** What is known of a kernel at once. */
export async function kernelDetail(
  address: KernelAddress,
  launch: Launch,
): Promise<{ sections: Section[]; curves: OccupancyCurve[] }> {
  warmUp(address);
  const kernel = launched((await kernelOf(address)) as Kernel, launch);
  const sections = pageSections(kernelSections([{ ...kernel, nextStep: nextOccupancyStep(kernel, launch) }]));
  return { sections, curves: occupancyCurves(kernel, launch) };
}

/** All that `show` prints, for which the kernel's code is read. */
export const kernelShown = remember(async (address: KernelAddress, launch: Launch): Promise<Section[]> => {
  const kernel = (await kernelOf(address)) as Kernel;
  const files = [...new Set([...filesWith('kernels'), ...filesWith('registers')])];
  const { kernels, diagnostics } = await explainOne(inBackground(files, kernel), kernel, {
    ...launch,
    sourceText: quotedSource,
  });
  if (kernels.length === 0) throw new UsageError(`cannot read ${describeOrigin(address.origin)} again`);
  const notes = diagnostics.map(({ message }): Section => ({ kind: 'note', tone: 'warning', text: message }));
  return pageSections([...kernelSections(kernels), ...notes]);
});

/** As on the command line, a folder's size is that of all its files. */
const sizeSections = remember(async () => {
  const fileBytes = sumOf(buildRoots(), rootBytes);
  return pageSections(sizeReport({ ...(await wholeBuild()), fileBytes }).sections());
});

export async function size(
  by: 'target' | 'member',
  codeOnly: boolean,
): Promise<{ tree: SizeNode[]; sections: Section[] }> {
  return { tree: sizeTree(await wholeBuild(), by, codeOnly), sections: await sizeSections() };
}

export async function targets(by: 'library' | 'template'): Promise<TargetGrid> {
  return targetGrid(await wholeBuild(), by);
}

export async function gpuSupport(gpus: string[]): Promise<Section[]> {
  return pageSections(targetsReport(await wholeBuild(), { gpus }).sections());
}
