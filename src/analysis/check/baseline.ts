import { hasErrors } from '../../model/diagnostic.ts';
import { matchesTarget } from '../../model/pattern.ts';
import { plural } from '../../model/quantity.ts';
import { Demangler } from '../../scan/demangle.ts';
import type { Build } from '../../scan/kernels.ts';
import { describeChange, describeFigure } from '../diff/describe-change.ts';
import { targetsOf } from '../diff/diff.ts';
import { entriesOf } from '../diff/entries.ts';
import { changesBetween, type MetricKey, metric } from '../diff/metrics.ts';
import { type Entry, pairKernels } from '../diff/pairing.ts';
import { type Baseline, storedFigures } from './baseline-file.ts';
import { aboutKernel, cannotCheck, type Findings, type Rule, type Violation } from './violation.ts';

export const DEFAULT_RULES: readonly Rule[] = ['spills', 'scratch', 'occupancy', 'targets'];

const RULE_OF_METRIC: Partial<Record<MetricKey, Rule>> = {
  spills: 'spills',
  scalarSpills: 'spills',
  occupancy: 'occupancy',
  scratchBytes: 'scratch',
  vectorRegisters: 'registers',
  registerBudget: 'registers',
  sharedBytes: 'shared',
  codeBytes: 'code',
};

/** A new kernel has nothing to be compared with, but any amount of these is new. */
const NEW_IF_PRESENT: readonly MetricKey[] = ['spills', 'scalarSpills', 'scratchBytes'];

export interface BaselineOptions {
  /** The baseline's path, for messages. */
  path: string;
  rules?: readonly Rule[];
  /** The target patterns that the build was read with. The baseline's other targets are not missed. */
  targets?: readonly string[];
}

async function storedEntries(targets: [string, Baseline['targets'][string]][]): Promise<Entry[]> {
  const demangler = new Demangler();
  const entries: Entry[] = [];
  for (const [target, kernels] of targets) {
    const names = await demangler.namesOf(kernels.map(({ symbol }) => symbol));
    for (const [index, { symbol, copies = 1, ...figures }] of kernels.entries()) {
      for (let copy = 0; copy < copies; copy++) entries.push({ symbol, name: names[index], target, figures });
    }
  }
  return entries;
}

export async function checkBaseline(build: Build, baseline: Baseline, options: BaselineOptions): Promise<Findings> {
  const { rules = DEFAULT_RULES, targets: patterns = ['*'] } = options;
  const statedIn = { path: options.path };
  const targets = Object.entries(baseline.targets).filter(([target]) =>
    patterns.some((pattern) => matchesTarget(pattern, { target })),
  );
  const entries = entriesOf(build.kernels).map((entry) => ({ ...entry, figures: storedFigures(entry.figures) }));
  const { pairs, added, removed } = pairKernels(await storedEntries(targets), entries);
  const violations: Violation[] = [];
  const unknown: string[] = [];
  const report = (rule: Rule | undefined, violation: Omit<Violation, 'rule' | 'statedIn'>): void => {
    if (rule && rules.includes(rule)) violations.push({ rule, ...violation, statedIn });
  };

  for (const { before, after } of pairs) {
    for (const change of changesBetween(before.figures, after.figures)) {
      const rule = RULE_OF_METRIC[change.metric];
      const message = describeChange(change);
      if (change.effect === 'hurt')
        report(rule, { ...aboutKernel(after.kernel), message, value: change.after, limit: change.before });
      if (change.after === undefined && rule && rules.includes(rule))
        unknown.push(`${metric(change.metric).label} of ${after.name} on ${after.target}`);
    }
  }
  for (const { kernel, figures } of added) {
    for (const key of NEW_IF_PRESENT.filter((present) => figures[present])) {
      const message = `new kernel with ${metric(key).label}: ${describeFigure(key, figures[key])}`;
      report(RULE_OF_METRIC[key], { ...aboutKernel(kernel), message, value: figures[key], limit: 0 });
    }
  }
  // What could not be read is not known to be missing.
  if (!hasErrors(build.diagnostics)) {
    const present = targetsOf(build);
    for (const [target] of targets)
      if (!present.has(target)) report('targets', { target, message: `target ${target} is lost` });
    for (const { symbol, name, target } of removed)
      report('removed', { target, symbol, name, message: 'kernel removed' });
  }
  const message = `${plural(unknown.length, 'figure')} of the baseline cannot be checked, being unknown now: first, ${unknown[0]}`;
  return { violations, diagnostics: unknown.length > 0 ? [cannotCheck('unknown-value', message, statedIn)] : [] };
}
