import { shortNames } from '../analysis/build/diff/libraries.ts';
import { type JudgedBuild, judgeTargets, type TargetsOptions } from '../analysis/build/target-verdict.ts';
import { type KernelSupport, type PtxNeeds, ptxNeedsOf, type TargetSurvey } from '../analysis/build/targets.ts';
import { groupBy, sumOf } from '../base/collections/group.ts';
import { isWhole } from '../model/account.ts';
import type { Gpu } from '../model/hardware/gpus.ts';
import { formatNumber, plural } from '../model/quantity.ts';
import type { Report, Section, Table } from '../model/report.ts';
import type { Build, CodeObject } from '../scan/kernels.ts';
import { IDENTITY_COLUMNS, identifiedRows, NAME_COLUMN } from './identity.ts';
import { noDeviceCode } from './no-device-code.ts';

type Runs = KernelSupport['runs'];

const SCREEN_ROWS = 40;
const SHOWN_KERNELS = 10;
const KIND_NAMES: Record<CodeObject['kind'], string> = {
  native: 'machine code',
  ptx: 'PTX',
  'tile-ir': 'Tile IR, compiled at load',
  spirv: 'SPIR-V, compiled at load',
  bitcode: 'IR for the linker',
};
const WORST_FIRST: readonly Runs[] = ['missing', 'unknown', 'stub', 'ir', 'ptx', 'native'];

function describeDriver({ ptxVersion, oldestDriver }: PtxNeeds): string | undefined {
  if (!oldestDriver) return ptxVersion && 'unknown';
  return `CUDA ${oldestDriver.cuda}${oldestDriver.branch ? ` (${oldestDriver.branch})` : ''}`;
}

function targetsTable({ libraries }: TargetSurvey): Table {
  const rows = libraries.flatMap(({ library, kernels, targets }) =>
    targets.map((target) => ({
      ...target,
      target: target.device ?? target.target,
      library,
      kind: [KIND_NAMES[target.kind], target.ptxVersion].join(' ').trim(),
      bodies: target.stubs === undefined ? undefined : (target.kernels ?? 0) - target.stubs,
      share: target.kernels && target.kernels / kernels,
      oldestDriver: describeDriver(target),
    })),
  );
  const hasStubs = rows.some(({ stubs }) => stubs);
  return {
    kind: 'table',
    id: 'targets',
    columns: [
      { key: 'target', label: 'Target' },
      { key: 'kind', label: 'Holds' },
      { key: 'kernels', label: 'Kernels' },
      { key: 'share', label: 'Of all', unit: 'fraction', minor: true },
      { key: 'bodies', label: 'With a body', minor: true, detail: !hasStubs },
      { key: 'stubs', label: 'Empty stubs', detail: !hasStubs },
      { key: 'codeObjects', label: 'Code objects', minor: true },
      { key: 'oldestDriver', label: 'Oldest driver', detail: rows.every(({ ptxVersion }) => !ptxVersion) },
      { key: 'library', label: 'Library', elastic: true, holds: 'path', detail: libraries.length === 1 },
    ],
    rows,
    textRows: SCREEN_ROWS,
  };
}

function verdictHeading(gpu: Gpu, kernels: readonly KernelSupport[], isPartial: boolean): Section {
  const byRoute = groupBy(kernels, ({ runs }) => runs);
  const part = (runs: Runs, words: string, always = false): string[] =>
    always || byRoute.has(runs) ? [`${formatNumber(byRoute.get(runs)?.length ?? 0)} ${words}`] : [];
  const parts = [
    part('native', 'native', true),
    part('stub', byRoute.get('stub')?.length === 1 ? 'empty stub' : 'empty stubs'),
    part('ptx', 'through PTX', gpu.vendor === 'nvidia'),
    part('ir', 'compiled at load', gpu.vendor === 'intel'),
    part('missing', 'missing', true),
    part('unknown', 'unknown (no target is stated)'),
  ];
  const total = `${plural(kernels.length, 'kernel')}${isPartial ? ' that could be read' : ''}`;
  const name = gpu.product ? `${gpu.product} (${gpu.id})` : gpu.id;
  return { kind: 'heading', text: `${name}: of ${total}, ${parts.flat().join(', ')}.` };
}

/** What the GPU's settings and its driver must be. */
function conditions(kernels: readonly KernelSupport[]): Section[] {
  const bySettings = groupBy(kernels, ({ needs }) => needs?.join(':'));
  const byVersion = groupBy(kernels, ({ ptxVersion }) => ptxVersion);
  bySettings.delete(undefined);
  byVersion.delete(undefined);
  const texts = [
    ...Array.from(
      bySettings,
      ([needs, { length }]) => `Only if the GPU is set to ${needs}: ${plural(length, 'kernel')}.`,
    ),
    ...Array.from(byVersion, ([version, group]) => {
      const needs = ptxNeedsOf(group);
      const driver = needs.oldestDriver ? `for ${describeDriver(needs)} or later` : 'that kernscope does not know';
      return `PTX ${version} needs a driver ${driver}: ${plural(group.length, 'kernel')}.`;
    }),
  ];
  return texts.map((text) => ({ kind: 'note', tone: 'warning', text }));
}

function otherVendorsNote(kernels: readonly KernelSupport[]): Section[] {
  const foreign = kernels.filter(({ otherVendor }) => otherVendor);
  const libraries = plural(new Set(foreign.map(({ library }) => library)).size, 'library', 'libraries');
  const text = `Missing from ${libraries} for other vendors' GPUs, which --exclude can leave out: ${plural(foreign.length, 'kernel')}.`;
  return foreign.length > 0 ? [{ kind: 'note', text }] : [];
}

function coverageTable({ coverage }: TargetSurvey): Table {
  const withKernels = coverage.filter((row) => WORST_FIRST.some((runs) => row[runs] > 0));
  const isAbsent = (key: Runs | 'ptxVersion'): boolean => coverage.every((row) => !row[key]);
  return {
    kind: 'table',
    id: 'coverage',
    columns: [
      { key: 'gpu', label: 'GPU' },
      { key: 'native', label: 'Native' },
      { key: 'stub', label: 'Empty stubs', detail: isAbsent('stub') },
      { key: 'ptx', label: 'Through PTX', detail: isAbsent('ptx') },
      { key: 'ir', label: 'Compiled at load', detail: isAbsent('ir') },
      { key: 'missing', label: 'Missing' },
      { key: 'unknown', label: 'Unknown', detail: isAbsent('unknown') },
      { key: 'oldestDriver', label: 'Oldest driver', detail: isAbsent('ptxVersion') },
      { key: 'library', label: 'Library', elastic: true, holds: 'path' },
    ],
    rows: withKernels.map((row) => ({
      ...row,
      oldestDriver: describeDriver(row),
      tone: row.missing > 0 ? 'bad' : row.ptx + row.ir + row.unknown > 0 ? 'warning' : undefined,
    })),
    textRows: SCREEN_ROWS,
  };
}

/** `labels` are the libraries' short names, for a table that shows them. */
function kernelsTable(kernels: readonly KernelSupport[], labels?: ReadonlyMap<string, string>): Table {
  // A kernel that is empty on every target, such as CUB's own, is no loss.
  const rank = ({ runs, otherVendor, compiledOut }: KernelSupport): number =>
    otherVendor || (runs === 'stub' && !compiledOut) ? WORST_FIRST.length : WORST_FIRST.indexOf(runs);
  const sorted = kernels.toSorted((a, b) => rank(a) - rank(b));
  const rows = identifiedRows(sorted, ({ config, ...kernel }) => ({
    ...kernel,
    library: labels?.get(kernel.library) ?? kernel.library,
    runs: kernel.runs === 'ir' ? 'compiled at load' : kernel.runs,
    builtFor: kernel.builtFor.join(' '),
    needs: kernel.needs?.join(':'),
    oldestDriver: describeDriver(kernel),
  }));
  return {
    kind: 'table',
    id: 'kernels',
    columns: [
      { key: 'gpu', label: 'GPU' },
      { key: 'runs', label: 'Runs' },
      { key: 'using', label: 'Using' },
      { key: 'needs', label: 'Needs', detail: true },
      { key: 'builtFor', label: 'Built for', elastic: true },
      NAME_COLUMN,
      { key: 'symbol', label: 'Symbol', detail: true },
      { key: 'library', label: 'Library', elastic: true, holds: 'library', detail: !labels },
      { key: 'ptxVersion', label: 'PTX', detail: true },
      { key: 'oldestDriver', label: 'Oldest driver', detail: true },
      ...IDENTITY_COLUMNS.filter(({ holds }) => holds === 'id' || holds === 'config'),
    ],
    rows,
  };
}

function coverageSections(survey: TargetSurvey, gpus: readonly Gpu[], isPartial: boolean): Section[] {
  const notNative = survey.kernels.filter(({ runs }) => runs !== 'native');
  const libraries = [...new Set(survey.kernels.map(({ library }) => library))];
  const labels = libraries.length > 1 ? shortNames(libraries) : undefined;
  const byGpu = groupBy(survey.kernels, ({ gpu }) => gpu);
  return [
    ...gpus.flatMap((gpu) => {
      const kernels = byGpu.get(gpu.id) ?? [];
      return [verdictHeading(gpu, kernels, isPartial), ...otherVendorsNote(kernels), ...conditions(kernels)];
    }),
    ...(survey.libraries.length > 1 ? [coverageTable(survey)] : []),
    ...(notNative.length > 0
      ? [{ ...kernelsTable(notNative, labels), id: 'not-native', title: 'Not native', textRows: SHOWN_KERNELS }]
      : []),
    { ...kernelsTable(survey.kernels), main: true, csvOnly: true },
  ];
}

function overviewSections(survey: TargetSurvey): Section[] {
  const { libraries } = survey;
  const targets = new Set(libraries.flatMap(({ targets }) => targets.map(({ target, device }) => device ?? target)));
  const kernels = plural(
    sumOf(libraries, (library) => library.kernels),
    'distinct kernel',
  );
  const place = libraries.length === 1 ? libraries[0].library : plural(libraries.length, 'library', 'libraries');
  return [
    { kind: 'heading', text: `${kernels} for ${plural(targets.size, 'target')} in ${place}.` },
    targetsTable(survey),
  ];
}

/** `options` are for a build that has not been judged. */
export function targetsReport(build: Build | JudgedBuild, options?: TargetsOptions): Report {
  const { gpus, survey, failed, diagnostics } = 'survey' in build ? build : judgeTargets(build, options);
  const { libraries, kernels } = survey;
  const sections = (): Section[] => {
    if (libraries.length === 0) return [...noDeviceCode(build), targetsTable(survey)];
    return kernels.length > 0 ? coverageSections(survey, gpus, !isWhole(diagnostics)) : overviewSections(survey);
  };
  return { document: gpus.length > 0 ? survey : { libraries }, diagnostics, failed, sections };
}
