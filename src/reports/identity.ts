// The columns that say which kernel a row is about.

import { isLinkedLibrary, shortNames } from '../analysis/build/diff/libraries.ts';
import { groupBy } from '../base/collections/group.ts';
import { baseName } from '../base/text/paths.ts';
import { sourceFileOf } from '../model/build-noise.ts';
import type { Origin } from '../model/diagnostic.ts';
import { type CodeTarget, type Config, targetId } from '../model/kernel.ts';
import { configLabels } from '../model/names/config.ts';
import type { Column, Row } from '../model/report.ts';
import { promisedBy } from '../scan/names.ts';

export const NAME_COLUMN: Column = { key: 'name', label: 'Kernel', elastic: true, holds: 'name' };

/** They come after a table's own, whose places in CSV are settled. Text puts the name and configuration last. */
export const IDENTITY_COLUMNS: Column[] = [
  { key: 'library', label: 'Library', elastic: true, blank: '', holds: 'library' },
  { key: 'from', label: 'From', elastic: true, blank: '' },
  { key: 'id', label: 'Id', blank: '', holds: 'id' },
  { key: 'config', label: 'Config', blank: '', holds: 'config' },
];

export interface Identified extends Omit<CodeTarget, 'vendor'> {
  id?: string;
  symbol?: string;
  name?: string;
  config?: Config;
  origin?: Origin;
  /** Whichever of these a kernel has tell a different build of it from a copy. */
  codeBytes?: number;
  instructionCount?: number;
  vectorRegisters?: number;
}

export interface Choice {
  /** The build that the kernels were chosen from, which may have more libraries. */
  among?: readonly Identified[];
  /** They may be only some of a sweep's configurations. */
  isExcerpt?: boolean;
}

/** The library or loose file, through any archives that it came in. */
function fileOf({ path, members }: Origin): string {
  const chain = [path, ...members];
  const depth = chain.findIndex((name) => promisedBy(name) !== 'archive');
  return chain.slice(0, depth < 0 ? undefined : depth + 1).join(' > ');
}

/** The name of each origin's library, if there are several. Loose files count only if one kernel is in several. */
function librariesIn(
  kernels: readonly Identified[],
  among: readonly Identified[],
): Map<Origin | undefined, string | undefined> {
  const origins = [...new Set(among.map(({ origin }) => origin))].filter((origin) => origin !== undefined);
  const files = new Map<Origin | undefined, string>(origins.map((origin) => [origin, fileOf(origin)]));
  const distinct = [...new Set(files.values())];
  const isRepeated = (): boolean =>
    [...groupBy(kernels, (kernel) => `${kernel.id} ${targetId(kernel)}`).values()].some((copies) =>
      copies.some(({ origin }) => files.get(origin) !== files.get(copies[0].origin)),
    );
  if (distinct.length < 2 || !(distinct.some(isLinkedLibrary) || isRepeated())) return new Map();
  const names = shortNames(distinct);
  return new Map(Array.from(files, ([origin, file]) => [origin, names.get(file)]));
}

/** Different kernels have these names: each is local to its source file, or is a shader's `main`. */
function sharedNames(kernels: readonly Identified[]): Set<string | undefined> {
  const first = new Map<string | undefined, Identified>();
  const shared = new Set<string | undefined>();
  for (const kernel of kernels) {
    const other = first.get(kernel.name);
    if (!other) first.set(kernel.name, kernel);
    else if (!kernel.config && kernel.id && other.id && other.id !== kernel.id) shared.add(kernel.name);
  }
  return shared;
}

const shapeOf = (kernel: Identified): string =>
  `${kernel.codeBytes} ${kernel.instructionCount} ${kernel.vectorRegisters}`;

/** One file may hold different builds of a kernel for one target. Each goes by the members that set it apart. */
function placesOfVariants(kernels: readonly Identified[]): Map<Identified, string> {
  const places = new Map<Identified, string>();
  const slotOf = (kernel: Identified): string => `${targetId(kernel)} ${kernel.origin && fileOf(kernel.origin)}`;
  const groups = [...groupBy(kernels, ({ id }) => id).values()]
    .filter((group) => group[0].id && group.length > new Set(group.map(targetId)).size)
    .flatMap((group) => [...groupBy(group, slotOf).values()]);
  for (const group of groups) {
    const variants = [...groupBy(group, shapeOf).values()];
    const chains = variants.map(([{ origin }]) => origin?.members ?? []);
    for (const [index, copies] of variants.entries()) {
      const place = chains[index].filter((member, depth) => chains.some((chain) => chain[depth] !== member));
      if (place.length > 0) for (const copy of copies) places.set(copy, place.join(' > '));
    }
  }
  return places;
}

/** A row for each kernel: `describe`'s cells, and those of `NAME_COLUMN` and `IDENTITY_COLUMNS`. */
export function identifiedRows<T extends Identified>(
  kernels: readonly T[],
  describe: (kernel: T, index: number) => Row,
  { among = kernels, isExcerpt = among.length > kernels.length }: Choice = {},
): Row[] {
  const [libraries, configs, shared, variants] = [
    librariesIn(kernels, among),
    configLabels(kernels, isExcerpt),
    sharedNames(kernels),
    placesOfVariants(kernels),
  ];
  const placeOf = ({ symbol = '', origin }: T): string | undefined =>
    sourceFileOf(symbol) || (origin && baseName(origin.members.at(-1) ?? origin.path));
  return kernels.map((kernel, index) => {
    const row = describe(kernel, index);
    row.name = kernel.name;
    if (!('library' in row)) row.library = libraries.get(kernel.origin);
    row.from = shared.has(kernel.name) ? placeOf(kernel) : variants.get(kernel);
    row.id = kernel.id;
    row.config = configs[index];
    return row;
  });
}
