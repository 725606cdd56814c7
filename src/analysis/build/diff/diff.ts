import { isWhole, type Unread, unreadOf } from '../../../model/account.ts';
import type { Diagnostic } from '../../../model/diagnostic.ts';
import type { Kernel } from '../../../model/kernel.ts';
import type { Build } from '../../../scan/kernels.ts';
import type { AlignedFunction } from '../../code/diff/result.ts';
import { cannotLaunch, queryKernels } from '../kernel-query.ts';
import { loneBitcode } from '../lone-bitcode.ts';
import { codeChanges, countsOf } from './code-changes.ts';
import { entriesOf, type KernelEntry } from './entries.ts';
import { droppedFromTarget, lostLibraries, lostTargets, targetsOf } from './losses.ts';
import { CHANGE_KEYS, type Change, changesBetween, isDecisive, METRIC_KEYS, type MetricKey } from './metrics.ts';
import { type Pair, type Pairing, pairKernels } from './pairing.ts';

export interface KernelPair extends Pair<Kernel, Kernel> {
  /** The short name of the library or loose file that holds it now. */
  library?: string;
  /** Absent where the code could not be compared. */
  codeDiffers?: boolean;
  /** Absent unless a decisive figure moved. */
  effect?: 'hurt' | 'helped';
  /** The gravest metric first. */
  changes: Change[];
  /** On request: the kernel's two listings aligned, then those of its callees that differ. */
  listings?: AlignedFunction[];
}

/** Over the pairs for which both builds state the metric. Occupancy is a mean; the others are sums. */
export interface MetricTotal {
  metric: MetricKey;
  kernels: number;
  before: number;
  after: number;
  helped: number;
  hurt: number;
}

export interface BuildDiff {
  paired: number;
  /** How many pairs' code could not be compared. */
  codeUnknown: number;
  /** How many pairs' code differs, and was not decoded on both sides. Only their figures were judged. */
  undecoded: number;
  /** How many code objects of the two are bitcode, whose kernels cannot be seen. */
  bitcode: number;
  totals: MetricTotal[];
  /** The libraries of which no kernel is left. */
  lostLibraries: string[];
  lostTargets: string[];
  /** How many removed kernels are still built for other targets, although the build has kept theirs. */
  droppedFromTarget: number;
  newTargets: string[];
  /** The pairs whose figures or code differ, worst first. */
  changed: KernelPair[];
  /** The pairs whose symbols differ. Those whose figures differ too are in both lists. */
  renamed: KernelPair[];
  added: Kernel[];
  removed: Kernel[];
  unread: Unread[];
  diagnostics: Diagnostic[];
}

function totalOf(
  key: MetricKey,
  pairs: readonly Pair<KernelEntry, KernelEntry>[],
  changed: readonly KernelPair[],
): MetricTotal {
  const total = { metric: key, kernels: 0, before: 0, after: 0, helped: 0, hurt: 0 };
  for (const pair of pairs) {
    const before = pair.before.figures[key];
    const after = pair.after.figures[key];
    if (before === undefined || after === undefined) continue;
    total.kernels++;
    total.before += before;
    total.after += after;
  }
  for (const { changes } of changed) {
    const effect = changes.find((change) => change.metric === key)?.effect;
    if (effect === 'helped' || effect === 'hurt') total[effect]++;
  }
  const divisor = key === 'occupancy' ? total.kernels : 1;
  return { ...total, before: total.before / divisor, after: total.after / divisor };
}

export function isRealRename({ evidence }: KernelPair): boolean {
  return evidence !== 'symbol' && evidence !== 'build-noise';
}

/** Higher is worse. The gravest metric that was hurt decides, then by how much. Gains come next, then bare code. */
function gravity({ changes, after: kernel }: KernelPair): number {
  const hurt = changes.find(({ effect }) => effect === 'hurt');
  const change = hurt ?? changes[0];
  if (!change) return -2 * CHANGE_KEYS.length;
  if (cannotLaunch(kernel) && changes.some(({ metric }) => metric === 'occupancy')) return 2 * CHANGE_KEYS.length;
  const { before = 0, after = 0 } = change;
  const amount = Math.abs(after - before);
  const share = change.metric === 'occupancy' ? amount / 2 : amount / (amount + 1);
  const rank = CHANGE_KEYS.length - CHANGE_KEYS.indexOf(change.metric) + share;
  return hurt ? rank + Number(change.metric === 'spills' && before === 0) : rank - CHANGE_KEYS.length - 1;
}

/** Nothing if either has no hash, or one is text and the other machine code. */
function codeDiffers({ code: before }: Kernel, { code: after }: Kernel): boolean | undefined {
  if (!before || !after || (before.offset === undefined) !== (after.offset === undefined)) return undefined;
  return before.hash !== after.hash;
}

/** A stack that can grow has no size, and is worse than any that cannot. */
function figureChanges(before: KernelEntry, after: KernelEntry): Change[] {
  const grows = Boolean(after.dynamicStack);
  if (grows === Boolean(before.dynamicStack)) return changesBetween(before.figures, after.figures);
  const [old, now] = [before, after].map(({ figures, dynamicStack }) =>
    dynamicStack ? { ...figures, scratchBytes: undefined } : figures,
  );
  return changesBetween(old, now).map((change) =>
    change.metric === 'scratchBytes' ? { ...change, effect: grows ? 'hurt' : 'helped' } : change,
  );
}

function describePair({ before, after, evidence, ambiguous }: Pair<KernelEntry, KernelEntry>): KernelPair {
  const changes = [...codeChanges(countsOf(before.kernel), countsOf(after.kernel)), ...figureChanges(before, after)];
  const has = (effect: Change['effect']): boolean => changes.some((one) => one.effect === effect && isDecisive(one));
  return {
    before: before.kernel,
    after: after.kernel,
    library: after.library,
    evidence,
    ambiguous,
    codeDiffers: codeDiffers(before.kernel, after.kernel),
    effect: has('hurt') ? 'hurt' : has('helped') ? 'helped' : undefined,
    changes,
  };
}

type BuildPairing = Pairing<KernelEntry, KernelEntry>;

export function pairBuilds(old: Build, now: Build): BuildPairing {
  return pairKernels(entriesOf(old), entriesOf(now));
}

/** Instructions are judged only in kernels that have a `mix`. `diffFiles` decodes those that need one. */
export function diffBuilds(old: Build, now: Build): BuildDiff {
  return describePairing(old, now, pairBuilds(old, now));
}

export function describePairing(old: Build, now: Build, pairing: BuildPairing): BuildDiff {
  const { pairs, added, removed } = pairing;
  const described = pairs.map(describePair);
  const changed = described
    .filter((pair) => pair.changes.length > 0 || pair.codeDiffers)
    .map((pair) => ({ pair, gravity: gravity(pair) }))
    .sort((a, b) => b.gravity - a.gravity)
    .map(({ pair }) => pair);
  const worstFirst = (entries: KernelEntry[]): Kernel[] =>
    queryKernels(
      entries.map(({ kernel }) => kernel),
      { sort: 'worst' },
    );
  const [oldTargets, newTargets] = [targetsOf(old), targetsOf(now)];
  // What could not be read is not known to be missing.
  const isNewWhole = isWhole(now.diagnostics);
  const diagnostics = [...old.diagnostics, ...now.diagnostics];
  return {
    paired: pairs.length,
    codeUnknown: described.filter((pair) => pair.codeDiffers === undefined).length,
    undecoded: changed.filter(({ codeDiffers, before, after }) => codeDiffers && !(before.mix && after.mix)).length,
    bitcode: loneBitcode(old).length + loneBitcode(now).length,
    totals: METRIC_KEYS.map((key) => totalOf(key, pairs, changed)).filter(({ kernels }) => kernels > 0),
    lostLibraries: isNewWhole ? lostLibraries(pairing, now) : [],
    lostTargets: isNewWhole ? lostTargets(oldTargets, newTargets) : [],
    droppedFromTarget: isNewWhole
      ? droppedFromTarget(pairing).filter(({ target }) => newTargets.has(target)).length
      : 0,
    newTargets: [...newTargets].filter((target) => !oldTargets.has(target)),
    changed,
    renamed: described.filter(({ evidence }) => evidence !== 'symbol'),
    added: worstFirst(added),
    removed: worstFirst(removed),
    unread: unreadOf(diagnostics),
    diagnostics,
  };
}
