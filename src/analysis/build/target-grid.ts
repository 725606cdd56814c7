import { compareText, groupBy } from '../../base/collections/group.ts';
import { compareTargets } from '../../model/kernel.ts';
import { qualifiedTemplateOf } from '../../model/names/short-names.ts';
import type { Build } from '../../scan/kernels.ts';
import { byLibrary, exactTarget, kernelKey, kernelsWithBodies } from './targets.ts';

export interface TargetGrid {
  targets: string[];
  /** Those that lack the most targets come first. */
  rows: {
    name: string;
    /** Distinct kernels: over all targets, and for each of `targets`. */
    kernels: number;
    counts: number[];
  }[];
}

/** How many of each library's, or each template's, kernels are built for each target, and not compiled out. */
export function targetGrid({ codeObjects }: Build, by: 'library' | 'template'): TargetGrid {
  const withBodies = kernelsWithBodies(codeObjects);
  const builds = [...byLibrary(codeObjects)].flatMap(([library, group]) =>
    group.flatMap((code) => {
      const target = exactTarget(code);
      return code.kernels.map((kernel) => ({
        name: kernel.name,
        key: kernelKey(kernel),
        stub: kernel.stub,
        target,
        library,
      }));
    }),
  );
  const targets = [...new Set(builds.map(({ target }) => target))].sort(compareTargets);
  const distinct = (some: typeof builds = []): number => new Set(some.map(({ key }) => key)).size;
  const groups = groupBy(builds, ({ library, name }) => (by === 'library' ? library : qualifiedTemplateOf(name)));
  const rows = Array.from(groups, ([name, group]) => {
    const working = group.filter(({ key, stub }) => !stub || !withBodies.has(key));
    const byTarget = groupBy(working, ({ target }) => target);
    return { name, kernels: distinct(group), counts: targets.map((target) => distinct(byTarget.get(target))) };
  });
  const gaps = ({ kernels, counts }: (typeof rows)[number]): number => counts.filter((count) => count < kernels).length;
  return { targets, rows: rows.sort((a, b) => gaps(b) - gaps(a) || compareText(a.name, b.name)) };
}
