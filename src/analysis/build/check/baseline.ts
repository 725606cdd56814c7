import { groupBy } from '../../../base/collections/group.ts';
import { UsageError } from '../../../base/errors.ts';
import { isWhole } from '../../../model/account.ts';
import type { Origin } from '../../../model/diagnostic.ts';
import { requireAmong } from '../../../model/filters.ts';
import { Demangler } from '../../../scan/demangle.ts';
import type { Build } from '../../../scan/kernels.ts';
import { codeChanges } from '../diff/code-changes.ts';
import { describeChange, describeFigure } from '../diff/describe-change.ts';
import { entriesOf, type KernelEntry } from '../diff/entries.ts';
import { droppedFromTarget, lostLibraries, lostTargets, targetsOf } from '../diff/losses.ts';
import { type ChangeKey, changesBetween, type MetricKey, metric } from '../diff/metrics.ts';
import { type Entry, type Pairing, pairKernels } from '../diff/pairing.ts';
import { cannotLaunch } from '../kernel-query.ts';
import { type Baseline, selectedTargets, storedFigures } from './baseline-file.ts';
import { codeCoverage } from './code-coverage.ts';
import { bitcodeCoverage, coverage } from './coverage.ts';
import { isSetAsideIn } from './set-aside.ts';
import { beyondVersion1, isVersion1, version1Figures } from './version-1.ts';
import {
  aboutKernel,
  cannotCheck,
  DEFAULT_RULES,
  type Findings,
  listRules,
  RULES,
  RULES_OF_METRIC,
  type Rule,
  type Violation,
} from './violation.ts';

/** A new kernel has nothing to be compared with, but any amount of these is new. */
const NEW_IF_PRESENT: readonly MetricKey[] = ['spills', 'scalarSpills', 'scratchBytes'];

export interface BaselineOptions {
  /** The baseline's path, for messages. */
  path: string;
  rules?: readonly Rule[];
  /** The target patterns that the build was read with. The baseline's other targets are not missed. */
  targets?: readonly string[];
  /** The files that were left unread on purpose. The baseline's libraries among them are not missed either. */
  setAside?: readonly Origin[];
}

async function storedEntries(baseline: Baseline, targets: readonly string[], build: Build): Promise<Entry[]> {
  const demangler = new Demangler(build.kernels);
  const entries: Entry[] = [];
  for (const target of targets) {
    const kernels = baseline.targets[target];
    const names = await demangler.namesOf(kernels.map(({ symbol }) => symbol));
    for (const [index, kernel] of kernels.entries()) {
      const { library, member: place, symbol, config, copies = 1, dynamicStack, counts, ...figures } = kernel;
      for (let copy = 0; copy < copies; copy++)
        entries.push({ symbol, name: names[index], config, target, library, place, figures, dynamicStack, counts });
    }
  }
  return entries;
}

const gpuOf = ({ target }: Entry): string => target.split(':')[0];

/** The build's kernels, with figures that mean what the baseline's do. */
function comparableEntries(build: Build, version1: readonly Entry[], { launch }: Baseline): KernelEntry[] {
  const gpus = new Set(version1.map(gpuOf));
  return entriesOf(build).map((entry) =>
    gpus.has(gpuOf(entry))
      ? { ...entry, library: undefined, figures: storedFigures(version1Figures(entry, launch)) }
      : { ...entry, figures: storedFigures(entry.figures) },
  );
}

type Breach = Omit<Violation, 'statedIn'>;
type Paired = Pairing<Entry, KernelEntry>;

function worseFigures({ pairs, added }: Paired, rules: readonly Rule[]): Breach[] {
  const found: Breach[] = [];
  const report = (key: ChangeKey, entry: KernelEntry, details: Pick<Breach, 'message' | 'value' | 'limit'>): void => {
    const rule = RULES_OF_METRIC[key]?.find((one) => rules.includes(one));
    if (rule) found.push({ rule, ...aboutKernel(entry.kernel), library: entry.library, ...details });
  };
  for (const { before, after } of pairs) {
    for (const change of [
      ...codeChanges(before.counts, after.counts),
      ...changesBetween(before.figures, after.figures),
    ]) {
      if (change.effect !== 'hurt') continue;
      report(change.metric, after, { message: describeChange(change), value: change.after, limit: change.before });
    }
  }
  for (const entry of added) {
    const { figures } = entry;
    for (const key of NEW_IF_PRESENT.filter((present) => figures[present])) {
      const message = `new kernel with ${metric(key).label}: ${describeFigure(key, figures[key])}`;
      report(key, entry, { message, value: figures[key], limit: 0 });
    }
    // A block size given for the whole build may just not suit a kernel.
    if (cannotLaunch(entry.kernel) && entry.kernel.occupancy?.blockSizeFrom !== 'option' && !isVersion1(entry)) {
      report('occupancy', entry, { message: 'new kernel that cannot launch', value: 0 });
    }
  }
  // Recursion or an indirect call needs scratch that no figure counts.
  const hadNoStack = [...pairs.filter(({ before }) => !before.dynamicStack).map(({ after }) => after), ...added];
  for (const entry of hadNoStack.filter(({ dynamicStack }) => dynamicStack)) {
    report('scratchBytes', entry, { message: 'a new dynamic stack' });
  }
  return found;
}

function losses(build: Build, storedTargets: readonly string[], pairing: Paired): Breach[] {
  const present = targetsOf(build);
  const about = ({ target, symbol, name, config, library }: Entry): Omit<Breach, 'rule' | 'message'> => ({
    target,
    symbol,
    name,
    config,
    library,
  });
  const targetsIn = groupBy(pairing.removed, ({ library }) => library);
  return [
    ...lostTargets(storedTargets, present).map(
      (target): Breach => ({ rule: 'targets', target, message: `target ${target} is lost` }),
    ),
    ...droppedFromTarget(pairing)
      .filter(({ target }) => present.has(target))
      .map((entry): Breach => ({ rule: 'targets', ...about(entry), message: `no longer built for ${entry.target}` })),
    ...lostLibraries(pairing, build).map((library): Breach => {
      const target = [...new Set(targetsIn.get(library)?.map((entry) => entry.target))].join();
      return { rule: 'libraries', target, library, message: `no kernel of ${library} is left` };
    }),
    ...pairing.removed.map((entry): Breach => ({ rule: 'removed', ...about(entry), message: 'kernel removed' })),
  ];
}

export async function checkBaseline(build: Build, baseline: Baseline, options: BaselineOptions): Promise<Findings> {
  requireAmong('a rule', options.rules ?? [], Object.keys(RULES));
  if (options.rules?.length === 0) throw new UsageError('every rule is switched off');
  const statedIn = { path: options.path };
  const targets = selectedTargets(baseline, options.targets);
  const all = await storedEntries(baseline, targets, build);
  const isSetAside = isSetAsideIn(build, options.setAside);
  const stored = all.filter((entry) => !isSetAside(entry));
  const version1 = stored.filter(isVersion1);
  const pairing = pairKernels(stored, comparableEntries(build, version1, baseline));

  // No listing of a shader dump states scratch, so by default its other rules decide.
  const isListings = build.codeObjects.length > 0 && build.codeObjects.every(({ attempt }) => attempt);
  const asked = options.rules ?? DEFAULT_RULES.filter((rule) => rule !== 'scratch' || !isListings);
  const skipped = [...beyondVersion1(version1, build.kernels)].filter(([rule]) => asked.includes(rule));
  const isSkipped = (rule: Rule): boolean => version1.length === stored.length && skipped.some(([one]) => one === rule);
  const judged = asked.filter((rule) => !isSkipped(rule));
  const gaps = [
    coverage(build, pairing, judged),
    bitcodeCoverage(build, baseline, version1.length > 0),
    codeCoverage(pairing.pairs, judged, options.rules !== undefined),
  ];
  const [errors, notes] = [gaps.flatMap((gap) => gap.errors), gaps.flatMap((gap) => gap.notes)];
  if (isListings && !options.rules)
    notes.push("Skipped rule 'scratch': a shader dump without its zebin does not state it.");
  for (const [reason, alike] of groupBy(skipped, ([, why]) => why)) {
    const names = listRules(alike.map(([rule]) => rule));
    const why = `a version 1 baseline ${reason}; write it again with --update`;
    if (options.rules) errors.push(['old-baseline', `cannot check ${names}: ${why}`]);
    else notes.push(`Skipped ${alike.length > 1 ? 'rules' : 'rule'} ${names}: ${why}.`);
  }

  // What could not be read is not known to be missing.
  const isExpected = (target: string): boolean =>
    !baseline.targets[target].some(isSetAside) || stored.some((entry) => entry.target === target);
  const lost = isWhole(build.diagnostics) ? losses(build, targets.filter(isExpected), pairing) : [];
  const worse = worseFigures(pairing, options.rules ?? judged);
  return {
    violations: [...worse, ...lost.filter(({ rule }) => asked.includes(rule))].map((found) => ({ ...found, statedIn })),
    diagnostics: errors.map(([code, message]) => cannotCheck(code, message, statedIn)),
    notes,
    compared: { paired: pairing.pairs.length, added: pairing.added.length, removed: pairing.removed.length },
  };
}
