import { UsageError } from '../bytes/errors.ts';
import type { Kernel } from '../model/kernel.ts';
import { nearestNames } from '../model/nearest-names.ts';
import type { InputFile } from '../scan/files.ts';
import type { Build } from '../scan/kernels.ts';
import { type BuildOptions, readBuild } from './build.ts';
import { queryKernels } from './kernel-query.ts';

/** A kernel's name without its namespaces, template arguments and parameters. */
function bareName({ name }: Kernel): string {
  return name.replace(/[<(](?!anonymous).*/, '').replace(/^.*::/, '');
}

/** The closest kind of match wins, so that `add` does not also select `add_bias`. */
export function findKernels(kernels: readonly Kernel[], pattern: string): Kernel[] {
  const partial = queryKernels(kernels, { names: [pattern] });
  const exact = partial.filter(({ symbol, name }) => symbol === pattern || name === pattern);
  const bare = partial.filter((kernel) => bareName(kernel) === pattern);
  return [exact, bare].find(({ length }) => length > 0) ?? partial;
}

/** The kernels that `pattern` names, or all, with their arguments and attributes. */
export async function readKernelDetails(
  files: readonly InputFile[],
  pattern: string | undefined,
  options: BuildOptions = {},
): Promise<Build> {
  if (pattern === undefined) return readBuild(files, { ...options, wantsDetails: () => true });
  // Names are known only after a first pass. The second opens just the members that hold a match.
  const all = await readBuild(files, options);
  const found = findKernels(all.kernels, pattern);
  if (found.length === 0) {
    if (all.diagnostics.length > 0) return { ...all, kernels: [] };
    const near = nearestNames(pattern, [...new Set(all.kernels.map(bareName))], 3);
    throw new UsageError(`no kernel matches '${pattern}'${near.length > 0 ? `; nearest: ${near.join(', ')}` : ''}`);
  }
  const symbols = new Set(found.map(({ symbol }) => symbol));
  const paths = new Set(found.map(({ origin }) => origin.path));
  const detailed = await readBuild(
    files.filter(({ path }) => paths.has(path)),
    {
      ...options,
      members: new Set(found.flatMap(({ origin }) => origin.members)),
      wantsDetails: (symbol) => symbols.has(symbol),
    },
  );
  const isNew = ({ message }: { message: string }): boolean =>
    !all.diagnostics.some((known) => known.message === message);
  return {
    ...detailed,
    kernels: detailed.kernels.filter(({ symbol }) => symbols.has(symbol)),
    diagnostics: [...all.diagnostics, ...detailed.diagnostics.filter(isNew)],
  };
}
