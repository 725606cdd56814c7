// How much of a build a baseline could judge. What is unknown is not a pass.

import { groupBy } from '../../../base/collections/group.ts';
import { isWhole } from '../../../model/account.ts';
import { describeOrigin } from '../../../model/diagnostic.ts';
import { isCompiledAtLoad, targetId } from '../../../model/kernel.ts';
import { titleOf } from '../../../model/names/config.ts';
import { formatNumber, plural } from '../../../model/quantity.ts';
import type { Build } from '../../../scan/kernels.ts';
import { METRIC_KEYS, type MetricKey, metric } from '../diff/metrics.ts';
import type { Entry, Pair, Pairing } from '../diff/pairing.ts';
import { loneBitcode } from '../lone-bitcode.ts';
import type { Baseline } from './baseline-file.ts';
import { isVersion1 } from './version-1.ts';
import { RULES_OF_METRIC, type Rule, rulesAsSubject } from './violation.ts';

type Paired = Pairing<Entry, Entry>;

/** Why a comparison falls short, as errors, and what it had to skip, as notes. */
export interface Gaps {
  errors: [code: string, message: string][];
  notes: string[];
}

const metricsOf = (rule: Rule): MetricKey[] => METRIC_KEYS.filter((key) => RULES_OF_METRIC[key]?.includes(rule));

/** Spills go to scratch, so more of that may be spills that no figure counts. */
function hasMoreScratch(after: Entry, before?: Entry): boolean {
  const isNewStack = after.dynamicStack && !before?.dynamicStack;
  return isNewStack || (after.figures.scratchBytes ?? 0) > (before?.figures.scratchBytes ?? 0);
}

/** Whether an unknown figure may hide a regression that no other rule shows. */
function isInDoubt({ before, after }: Pair<Entry, Entry>, key: MetricKey, rules: readonly Rule[]): boolean {
  const [old, now] = [before.figures[key], after.figures[key]];
  if (!RULES_OF_METRIC[key]?.includes('spills')) return old !== undefined && now === undefined;
  if (now !== undefined) return old === undefined && now > 0 && !isVersion1(before);
  if (hasMoreScratch(after, before)) return key === 'spills' && !rules.includes('scratch');
  // Version 1 took the spills of callees for none.
  return old !== undefined && !(isVersion1(before) && after.figures.scratchBytes !== undefined);
}

function describeDoubt({ after }: Pair<Entry, Entry>, key: MetricKey): string {
  const lacking = after.figures[key] === undefined ? 'build' : 'baseline';
  return `${metric(key).label} of ${titleOf(after)} on ${after.target}, which the ${lacking} does not state`;
}

/** What the rules need and is not stated. A kernel that seems gone may be inside bitcode. */
function doubts(build: Build, { pairs, added, removed }: Paired, rules: readonly Rule[]): (() => string)[] {
  const keys = [...new Set(rules.flatMap(metricsOf))];
  const inBitcode = new Set(build.codeObjects.filter(({ kind }) => kind === 'bitcode').map(targetId));
  const mayHideSpills = (entry: Entry): boolean =>
    entry.figures.spills === undefined &&
    (entry.figures.scratchBytes === undefined
      ? !isCompiledAtLoad(entry)
      : hasMoreScratch(entry) && !rules.includes('scratch'));
  return [
    ...pairs.flatMap((pair) =>
      keys.filter((key) => isInDoubt(pair, key, rules)).map((key) => () => describeDoubt(pair, key)),
    ),
    ...(rules.includes('spills') ? added.filter(mayHideSpills) : []).map(
      (entry) => () => `spills of the new ${titleOf(entry)} on ${entry.target}`,
    ),
    ...removed
      .filter(({ target }) => inBitcode.has(target))
      .map((entry) => () => `${titleOf(entry)} on ${entry.target}, which may now be bitcode`),
  ];
}

export function coverage(build: Build, pairing: Paired, rules: readonly Rule[]): Gaps {
  const { pairs, added, removed } = pairing;
  const { errors, notes }: Gaps = { errors: [], notes: [] };
  if (pairs.length === 0 && added.length > 0 && isWhole(build.diagnostics)) {
    const counts = `its ${plural(removed.length, 'kernel')} and the build's ${formatNumber(added.length)}`;
    errors.push(['nothing-compared', `nothing was compared: ${counts} have none in common`]);
  }
  const doubtful = doubts(build, pairing, rules);
  if (doubtful.length > 0) {
    errors.push(['unknown-value', `cannot check ${plural(doubtful.length, 'unknown value')}: first, ${doubtful[0]()}`]);
    return { errors, notes };
  }
  const skipped: { rule: Rule; kernels: number }[] = [];
  for (const rule of pairs.length > 0 ? rules : []) {
    const keys = metricsOf(rule);
    const isUnknown = (...sides: Entry[]): boolean =>
      keys.length > 0 && keys.every((key) => sides.some(({ figures }) => figures[key] === undefined));
    const unjudged = pairs.filter(({ before, after }) => isUnknown(before, after)).length;
    const kernels = unjudged + added.filter((entry) => isUnknown(entry)).length;
    if (unjudged === pairs.length) {
      const remedy = 'choose other rules with --fail-on';
      errors.push(['unknown-value', `cannot check '${rule}': it is unknown for every kernel; ${remedy}`]);
    } else if (kernels > 0) {
      skipped.push({ rule, kernels });
    }
  }
  for (const [kernels, alike] of groupBy(skipped, (one) => one.kernels)) {
    const subject = rulesAsSubject(alike.map(({ rule }) => rule));
    notes.push(`${subject} skipped ${plural(kernels, 'kernel')} with no such figure.`);
  }
  return { errors, notes };
}

/** Bitcode hides its kernels. As much as the baseline had is skipped; version 1 does not say how much that was. */
export function bitcodeCoverage(build: Build, { bitcode = {} }: Baseline, isVersion1File: boolean): Gaps {
  const modules = loneBitcode(build);
  const grown = [...groupBy(modules, targetId)].find(([target, { length }]) => length > (bitcode[target] ?? 0));
  if (grown && !isVersion1File) {
    const [target, [{ origin }]] = grown;
    const message = `cannot check new bitcode for ${target}, such as ${describeOrigin(origin)}`;
    return { errors: [['unknown-value', `${message}; set it aside, or accept it with --update`]], notes: [] };
  }
  const note = `Skipped ${plural(modules.length, 'bitcode module')}, whose kernels cannot be seen.`;
  return { errors: [], notes: modules.length > 0 ? [note] : [] };
}
