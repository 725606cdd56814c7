import { groupBy } from '../../../base/collections/group.ts';
import { isWhole } from '../../../model/account.ts';
import { withoutBuildNoise } from '../../../model/build-noise.ts';
import { describeOrigin } from '../../../model/diagnostic.ts';
import { type Kernel, targetId, withoutFallbacks } from '../../../model/kernel.ts';
import { namePatterns } from '../../../model/name-patterns.ts';
import { titleOf } from '../../../model/names/config.ts';
import { matchesTarget, suffixHint } from '../../../model/pattern.ts';
import { plural } from '../../../model/quantity.ts';
import type { Build, CodeObject } from '../../../scan/kernels.ts';
import { describeFigure } from '../diff/describe-change.ts';
import { type ChangeKey, isAboutCode, metric } from '../diff/metrics.ts';
import { queryKernels } from '../kernel-query.ts';
import { loneBitcode } from '../lone-bitcode.ts';
import type { Budget } from './budget-file.ts';
import { aboutKernel, cannotCheck, type Findings, type Rule, type Violation } from './violation.ts';

interface Limit {
  key: ChangeKey;
  rule: Rule;
  limit: number | undefined;
  /** Only AMD has the figure, so other vendors' kernels are not held to it. */
  amdOnly?: boolean;
}

const isAmd = ({ vendor }: Kernel): boolean => vendor === 'amd';

function limitsOf(budget: Budget): Limit[] {
  const scalarSpills = budget.maxScalarSpills ?? (budget.maxSpills === 0 ? 0 : undefined);
  return [
    { key: 'spills', rule: 'spills', limit: budget.maxSpills },
    { key: 'scalarSpills', rule: 'spills', limit: scalarSpills, amdOnly: true },
    { key: 'occupancy', rule: 'occupancy', limit: budget.minOccupancy },
    { key: 'scratchBytes', rule: 'scratch', limit: budget.maxScratchBytes },
    { key: 'vectorRegisters', rule: 'registers', limit: budget.maxRegisters },
    { key: 'scalarRegisters', rule: 'registers', limit: budget.maxScalarRegisters, amdOnly: true },
    { key: 'sharedBytes', rule: 'shared', limit: budget.maxSharedBytes },
    { key: 'codeBytes', rule: 'code', limit: budget.maxCodeBytes },
    { key: 'matrix', rule: 'matrix', limit: budget.minMatrix },
    { key: 'fp64', rule: 'fp64', limit: budget.maxFp64 },
    { key: 'globalLoadBytes', rule: 'width', limit: budget.minLoadBytes },
    { key: 'globalStoreBytes', rule: 'width', limit: budget.minStoreBytes },
    { key: 'spillsInLoops', rule: 'loop-spills', limit: budget.maxSpillsInLoops },
  ];
}

export function needsCode(budget: Budget): boolean {
  return limitsOf(budget).some(({ key, limit }) => limit !== undefined && isAboutCode(key));
}

/** By name pattern, the places in the build of the kernels that it matches. */
type Matches = ReadonlyMap<string, readonly number[]>;

function findMatches({ kernels }: Build, budgets: readonly Budget[]): Matches {
  const patterns = budgets.flatMap(({ kernel = [], except = [] }) => [...kernel, ...except]);
  const places = new Map(patterns.map((pattern): [string, number[]] => [pattern, []]));
  const matching = namePatterns(patterns);
  for (const [place, kernel] of kernels.entries())
    for (const pattern of matching(kernel)) places.get(pattern)?.push(place);
  return places;
}

function selectKernels({ kernels }: Build, { kernel, except = [], target }: Budget, matches: Matches): Kernel[] {
  const placesOf = (patterns: string[]): Set<number> => new Set(patterns.flatMap((one) => matches.get(one) ?? []));
  const excepted = placesOf(except);
  const named = kernel ? [...placesOf(kernel)].sort((a, b) => a - b) : [...kernels.keys()];
  const kept = named.filter((place) => !excepted.has(place)).map((place) => kernels[place]);
  return queryKernels(kept, { targets: target });
}

/** Why part of a budget holds no kernel to anything, if so. One stale name in a list is as bad as a stale budget. */
function idlePart(build: Build, budget: Budget, kernels: readonly Kernel[], matches: Matches): string | undefined {
  const { kernel: names, target: targets } = budget;
  if (kernels.length === 0) {
    const selection = [names?.join(' or '), targets && `on ${targets.join(' or ')}`].filter(Boolean).join(' ');
    return `this budget matches no kernel${selection && `: ${selection}`}`;
  }
  const selected = new Set(kernels);
  const stale =
    names?.find((pattern) => !matches.get(pattern)?.some((place) => selected.has(build.kernels[place]))) ??
    targets?.find((pattern) => !kernels.some((kernel) => matchesTarget(pattern, kernel)));
  if (stale !== undefined) return `'${stale}' in this budget matches no kernel`;
  const limits = limitsOf(budget).filter(({ limit }) => limit !== undefined);
  const needsAmd = !budget.requireTargets && limits.every(({ amdOnly }) => amdOnly);
  return needsAmd && !kernels.some(isAmd) ? 'this budget has limits for AMD kernels only, and matches none' : undefined;
}

function isLowerBound({ dynamicStack, spills }: Kernel, key: ChangeKey): boolean {
  return Boolean(key === 'scratchBytes' ? dynamicStack : key === 'spills' && spills?.partial);
}

function checkLimits(kernels: Kernel[], budget: Budget, statedIn: Violation['statedIn'], found: Findings): void {
  for (const { key, rule, limit, amdOnly } of limitsOf(budget)) {
    if (limit === undefined) continue;
    const { label, rising, of } = metric(key);
    const unknown: Kernel[] = [];
    for (const kernel of amdOnly ? kernels.filter(isAmd) : kernels) {
      const value = of(kernel);
      // A kernel that makes no such access makes no narrow one.
      if (value === undefined && rule === 'width' && kernel.mix?.loads) continue;
      const breaks = value !== undefined && (rising ? value < limit : value > limit);
      if (breaks) {
        const bound = `${rising ? 'under' : 'over'} the budget of ${describeFigure(key, limit)}`;
        const message = `${label} ${describeFigure(key, value)}, ${bound}`;
        found.violations.push({ rule, ...aboutKernel(kernel), message, value, limit, statedIn });
      } else if (value === undefined || isLowerBound(kernel, key)) unknown.push(kernel);
    }
    if (unknown.length === 0) continue;
    const reason = isAboutCode(key) && unknown[0].mixUnknown;
    const first = `${titleOf(unknown[0])} on ${targetId(unknown[0])}${reason ? `: ${reason}` : ''}`;
    const message = `cannot check ${label}: unknown for ${plural(unknown.length, 'kernel')}, such as ${first}`;
    found.diagnostics.push(cannotCheck('unknown-value', message, statedIn));
  }
}

function unreadCode(build: Build, budget: Budget): CodeObject | undefined {
  if (budget.kernel || limitsOf(budget).every(({ limit }) => limit === undefined)) return undefined;
  return loneBitcode(build).find((code) => budget.target?.some((pattern) => matchesTarget(pattern, code)) ?? true);
}

/** With a name pattern every kernel that it selects must have each target; without, the build must. */
function missingTargets(kernels: Kernel[], budget: Budget): Omit<Violation, 'rule' | 'statedIn'>[] {
  const groups = budget.kernel ? [...groupBy(kernels, ({ name }) => withoutBuildNoise(name)).values()] : [kernels];
  return groups.flatMap((builds) =>
    (budget.requireTargets ?? [])
      .filter((target) => !builds.some((kernel) => matchesTarget(target, kernel)))
      .map((target) => {
        const hint = suffixHint(target, builds.map(targetId));
        const message = `not built for ${target}${hint ? `; ${hint}` : ''}`;
        return { ...(budget.kernel && aboutKernel(builds[0])), target, message };
      }),
  );
}

/** `path` is the budget file's, for messages. Every budget applies to every kernel that it selects. */
export function checkBudgets(build: Build, budgets: readonly Budget[], path: string): Findings {
  const found: Findings = { violations: [], diagnostics: [] };
  const matches = findMatches(build, budgets);
  for (const budget of budgets) {
    const statedIn = { path, line: budget.line };
    const kernels = selectKernels(build, budget, matches);
    const idle = idlePart(build, budget, kernels, matches);
    if (idle !== undefined) found.diagnostics.push(cannotCheck('no-match', idle, statedIn));
    for (const pattern of budget.except ?? []) {
      if (matches.get(pattern)?.length) continue;
      const idleExcept = cannotCheck('no-match', `'${pattern}' in this budget excepts no kernel`, statedIn);
      found.diagnostics.push({ ...idleExcept, severity: 'warning' });
    }
    if (kernels.length === 0) continue;
    checkLimits(withoutFallbacks(kernels), budget, statedIn, found);
    const unread = unreadCode(build, budget);
    if (unread) {
      const message = `cannot check the bitcode in ${describeOrigin(unread.origin)}; name only what is linked from it`;
      found.diagnostics.push(cannotCheck('unknown-value', message, statedIn));
    }
    if (!isWhole(build.diagnostics)) continue;
    for (const missing of missingTargets(kernels, budget))
      found.violations.push({ rule: 'targets', ...missing, statedIn });
  }
  return found;
}
