// Choosing and ordering kernels, for the command line and the viewer alike.

import { compareText, groupBy } from '../../base/collections/group.ts';
import { requireAmong } from '../../model/filters.ts';
import { compareTargets, type Kernel, targetId } from '../../model/kernel.ts';
import { matchesName, matchesTarget } from '../../model/pattern.ts';
import { MIX_SORT_VALUES, type MixQuery, matchesMix } from './mix-query.ts';

export interface KernelQuery extends MixQuery {
  /** A kernel is kept if it matches any of the names, and any of the targets. */
  names?: readonly string[];
  targets?: readonly string[];
  spills?: boolean;
  sort?: SortKey;
  reverse?: boolean;
  top?: number;
}

/** Spills that go to memory. AMD's scalar spills go to the lanes of a vector register, which costs far less. */
export function memorySpills({ spills }: Pick<Kernel, 'spills'>): number | undefined {
  return spills && (spills.vectorRegisters ?? spills.instructions ?? spills.bytesPerLane ?? Number(spills.any));
}

/** Static shared memory, and the dynamic amount where a launch is stated. */
export function sharedAtLaunch({ sharedBytes, occupancy, launch }: Kernel): number | undefined {
  const dynamicBytes = occupancy?.dynamicSharedBytes ?? launch?.dynamicSharedBytes ?? 0;
  return sharedBytes === undefined ? undefined : sharedBytes + dynamicBytes;
}

export const cannotLaunch = ({ occupancy }: Kernel): boolean => occupancy?.fraction === 0;

/** How many kernels `query` leaves out only because it asks for spills, and theirs are unknown. */
export function countUnknownSpills(kernels: readonly Kernel[], { spills, names, targets }: KernelQuery): number {
  return spills
    ? queryKernels(
        kernels.filter((kernel) => !kernel.spills),
        { names, targets },
      ).length
    : 0;
}

/** Higher is more worth a look: a launch that does not fit, spills to memory, scalar spills, scratch, low occupancy. */
export function concern(kernel: Kernel): number {
  const tiers = [
    Number(cannotLaunch(kernel)),
    memorySpills(kernel),
    kernel.spills?.scalarRegisters,
    kernel.scratchBytes,
  ];
  const tier = tiers.findIndex(Boolean);
  if (tier < 0) return 1 - (kernel.occupancy?.fraction ?? 1);
  const amount = tiers[tier] ?? 0;
  return tiers.length - tier + amount / (amount + 1);
}

/** Each gives a value by which the most notable kernels come first when sorted upwards. */
const SORT_VALUES = {
  worst: (kernel) => -concern(kernel),
  registers: ({ vectorRegisters }) => -(vectorRegisters ?? Number.NaN),
  'scalar-registers': ({ scalarRegisters }) => -(scalarRegisters ?? Number.NaN),
  spills: (kernel) => -((memorySpills(kernel) ?? Number.NaN) + (kernel.spills?.scalarRegisters ?? 0) / 2 ** 20),
  shared: (kernel) => -(sharedAtLaunch(kernel) ?? Number.NaN),
  scratch: ({ scratchBytes }) => -(scratchBytes ?? Number.NaN),
  code: ({ codeBytes }) => -(codeBytes ?? Number.NaN),
  occupancy: ({ occupancy }) => occupancy?.fraction ?? Number.NaN,
  name: ({ name }) => name,
  target: targetId,
  ...MIX_SORT_VALUES,
} satisfies Record<string, (kernel: Kernel) => number | string>;

export type SortKey = keyof typeof SORT_VALUES;
export const SORT_KEYS = Object.keys(SORT_VALUES) as SortKey[];

export function needsMix({ with: having, without, sort = 'worst' }: KernelQuery): boolean {
  return having !== undefined || without !== undefined || sort in MIX_SORT_VALUES;
}

/** Stable, with unknown values last in either direction. Few values are distinct, so only those are sorted. */
function sortKernels(kernels: readonly Kernel[], key: SortKey, reverse: boolean): Kernel[] {
  const groups = groupBy<Kernel, number | string>(kernels, SORT_VALUES[key]);
  const values = [...groups.keys()].filter((value) => !Number.isNaN(value));
  const compare = key === 'target' ? compareTargets : compareText;
  values.sort((a, b) => (typeof a === 'string' ? compare(a, b as string) : a - (b as number)));
  if (reverse) values.reverse();
  // Twice as fast as `flatMap`.
  const sorted: Kernel[] = [];
  for (const value of [...values, Number.NaN]) for (const kernel of groups.get(value) ?? []) sorted.push(kernel);
  return sorted;
}

/** Runs a test once for each key: a library repeats a name for each target, and a target for each code object. */
export function oncePer(
  keyOf: (kernel: Kernel) => unknown,
  test: (kernel: Kernel) => boolean,
): (kernel: Kernel) => boolean {
  const verdicts = new Map<unknown, boolean>();
  return (kernel) => {
    let verdict = verdicts.get(keyOf(kernel));
    if (verdict === undefined) {
      verdict = test(kernel);
      verdicts.set(keyOf(kernel), verdict);
    }
    return verdict;
  };
}

/** In file order unless sorted. `top` alone takes the worst. */
export function queryKernels(kernels: readonly Kernel[], query: KernelQuery): Kernel[] {
  const { names, targets, spills, top, reverse = false, sort = top === undefined ? undefined : 'worst' } = query;
  requireAmong('sort', [sort], SORT_KEYS);
  let kept = spills ? kernels.filter((kernel) => kernel.spills?.any) : [...kernels];
  const hasTarget = (kernel: Kernel): boolean => targets?.some((pattern) => matchesTarget(pattern, kernel)) ?? true;
  // Variants share a symbol and not an id, so ids are tried apart.
  const hasName = oncePer(
    ({ symbol }) => symbol,
    ({ name, symbol }) => names?.some((pattern) => matchesName(pattern, { name, symbol, id: '' })) ?? true,
  );
  if (targets) kept = kept.filter(oncePer(targetId, hasTarget));
  if (names) kept = kept.filter((kernel) => hasName(kernel) || names.includes(kernel.id));
  if (query.with || query.without) kept = kept.filter((kernel) => matchesMix(kernel, query));
  if (sort) kept = sortKernels(kept, sort, reverse);
  else if (reverse) kept.reverse();
  return kept.slice(0, top);
}
