// Choosing and ordering kernels, for the command line and the viewer alike.

import { compareText, groupBy } from '../model/group.ts';
import { type Kernel, targetId } from '../model/kernel.ts';
import { matchesName, matchesTarget } from '../model/pattern.ts';

export interface KernelQuery {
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

/** Higher is more worth a look: spills to memory, then scalar spills, then scratch, then low occupancy. */
export function concern(kernel: Kernel): number {
  const tiers = [memorySpills(kernel), kernel.spills?.scalarRegisters, kernel.scratchBytes];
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
  shared: ({ sharedBytes }) => -(sharedBytes ?? Number.NaN),
  scratch: ({ scratchBytes }) => -(scratchBytes ?? Number.NaN),
  code: ({ codeBytes }) => -(codeBytes ?? Number.NaN),
  occupancy: ({ occupancy }) => occupancy?.fraction ?? Number.NaN,
  name: ({ name }) => name,
  target: targetId,
} satisfies Record<string, (kernel: Kernel) => number | string>;

export type SortKey = keyof typeof SORT_VALUES;
export const SORT_KEYS = Object.keys(SORT_VALUES) as SortKey[];

/** Stable, with unknown values last in either direction. Few values are distinct, so only those are sorted. */
function sortKernels(kernels: readonly Kernel[], key: SortKey, reverse: boolean): Kernel[] {
  const groups = groupBy<Kernel, number | string>(kernels, SORT_VALUES[key]);
  const values = [...groups.keys()].filter((value) => !Number.isNaN(value));
  values.sort((a, b) => (typeof a === 'string' ? compareText(a, b as string) : a - (b as number)));
  if (reverse) values.reverse();
  return [...values, Number.NaN].flatMap((value) => groups.get(value) ?? []);
}

/** A library repeats a name for each target, so each is tested once. */
function nameTest(patterns: readonly string[]): (kernel: Kernel) => boolean {
  const verdicts = new Map<string, boolean>();
  return (kernel) => {
    const verdict = verdicts.get(kernel.symbol) ?? patterns.some((pattern) => matchesName(pattern, kernel));
    verdicts.set(kernel.symbol, verdict);
    return verdict;
  };
}

/** In file order unless sorted. `top` alone takes the worst. */
export function queryKernels(kernels: readonly Kernel[], query: KernelQuery): Kernel[] {
  const { names, targets, spills, top, reverse = false, sort = top === undefined ? undefined : 'worst' } = query;
  let kept = spills ? kernels.filter((kernel) => kernel.spills?.any) : [...kernels];
  if (targets) kept = kept.filter((kernel) => targets.some((pattern) => matchesTarget(pattern, kernel)));
  if (names) kept = kept.filter(nameTest(names));
  if (sort) kept = sortKernels(kept, sort, reverse);
  else if (reverse) kept.reverse();
  return kept.slice(0, top);
}
