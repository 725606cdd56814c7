// Which kernel of one build is which of another, first within each library that both have. Evidence is tried from the
// strongest down, each kind on what the stronger ones left over, and every pair says what it rests on.

import { groupBy } from '../../../base/collections/group.ts';
import { remembered } from '../../../base/collections/remembered.ts';
import { sourceFileOf, withoutBuildNoise } from '../../../model/build-noise.ts';
import type { Config } from '../../../model/kernel.ts';
import { describeConfig, withoutIr } from '../../../model/names/config.ts';
import { type NameParts, splitName } from '../kernel-name.ts';
import type { Counts } from './code-changes.ts';
import { isLinkedLibrary, matchLibraries } from './libraries.ts';
import { type Figures, METRIC_KEYS } from './metrics.ts';

/** A kernel as pairing sees it, whether it comes from a build or from a baseline. */
export interface Entry {
  symbol: string;
  name: string;
  target: string;
  config?: Config;
  /** The short name of the library or loose file that holds it. */
  library?: string;
  figures: Figures;
  counts?: Counts;
  dynamicStack?: boolean;
  /** What tells copies of one symbol apart, where anything does: their code, launch and the member that holds them. */
  hash?: string;
  launch?: string;
  place?: string;
}

export type Evidence = 'symbol' | 'build-noise' | 'new-parameters' | 'new-namespace' | 'same-code' | 'same-figures';

export interface Pair<Old, New> {
  before: Old;
  after: New;
  evidence: Evidence;
  /** The name occurs several times with different figures, and these were merely the nearest. */
  ambiguous?: boolean;
}

export interface Pairing<Old, New> {
  pairs: Pair<Old, New>[];
  removed: Old[];
  added: New[];
  /** The new name of each library that is in both builds. */
  libraries: Map<string, string>;
}

/** Small kernels often agree in every figure by chance. */
const MIN_TELLING_CODE_BYTES = 512;
const SIMILAR_SIZE_RATIO = 1.25;
/** Past this many candidates, copies are paired in order of size instead of each with its nearest. */
const MAX_COMPARISONS = 4096;

type KeyOf = (entry: Entry) => string | undefined;

const fingerprint = ({ figures }: Entry): string => METRIC_KEYS.map((key) => figures[key]).join();

/** The strictest first: another version of Triton states other options, and an edit may change the arguments. */
const CONFIG_KEYS: KeyOf[] = [
  ({ config }) => config && JSON.stringify(config),
  ({ config }) => config && JSON.stringify(withoutIr(config)),
  ({ config }) => config && describeConfig(config) + JSON.stringify(config.signature),
  ({ config }) => config && describeConfig(config),
];

function distance(a: Entry, b: Entry): number {
  return METRIC_KEYS.reduce((sum, key) => {
    const [x = 0, y = 0] = [a.figures[key], b.figures[key]];
    return sum + (x === y ? 0 : Math.abs(x - y) / Math.max(x, y));
  }, 0);
}

/** A move leaves the code as it was, which tells it from `forward::kernel` going and `backward::kernel` coming. */
function isSimilarInSize(a: Entry, b: Entry): boolean {
  const sizes = [a.figures.codeBytes ?? 0, b.figures.codeBytes ?? 0];
  return Math.max(...sizes) <= SIMILAR_SIZE_RATIO * Math.min(...sizes);
}

class Matcher<Old extends Entry, New extends Entry> {
  readonly pairs: Pair<Old, New>[] = [];
  private readonly taken = new Set<Entry>();
  /** Configurations that joined or left a sweep. No weaker evidence may pair them. */
  private readonly unmatched = new Set<Entry>();

  left<T extends Entry>(entries: readonly T[]): T[] {
    return entries.filter((entry) => !this.taken.has(entry));
  }

  /** The unpaired entries of each side that share a key. */
  *groups(old: readonly Old[], now: readonly New[], keyOf: KeyOf): Generator<[Old[], New[], string]> {
    const isOpen = (entry: Entry): boolean => !this.taken.has(entry) && !this.unmatched.has(entry);
    const [before, after] = [old.filter(isOpen), now.filter(isOpen)];
    if (before.length === 0 || after.length === 0) return;
    const afterByKey = groupBy(after, keyOf);
    for (const [key, group] of groupBy(before, keyOf)) {
      const others = afterByKey.get(key);
      if (key !== undefined && others) yield [group, others, key];
    }
  }

  take(before: Old, after: New, evidence: Evidence, ambiguous?: boolean): void {
    this.taken.add(before).add(after);
    this.pairs.push({ before, after, evidence, ambiguous });
  }

  /** Pairs what goes by one name. Triton's configurations pair with their like, unless none has its like. */
  takeNamesakes(old: Old[], now: New[], evidence: Evidence): void {
    const paired = this.pairs.length;
    for (const keyOf of old.some(({ config }) => config) ? CONFIG_KEYS : []) {
      for (const [before, after] of this.groups(old, now, keyOf)) this.takeCopies(before, after, evidence);
    }
    if (this.pairs.length === paired) this.takeCopies(old, now, evidence);
    else for (const entry of this.left([...old, ...now])) this.unmatched.add(entry);
  }

  /** Libraries hold a copy of a kernel for each source file. */
  private takeCopies(old: Old[], now: New[], evidence: Evidence): void {
    if (old.length === 1 && now.length === 1) {
      this.take(old[0], now[0], evidence);
      return;
    }
    const takeAlike = (keyOf: KeyOf): void => {
      for (const [before, after] of this.groups(old, now, keyOf)) {
        for (let i = 0; i < Math.min(before.length, after.length); i++) this.take(before[i], after[i], evidence);
      }
    };
    const takeSingle = (keyOf: KeyOf): void => {
      for (const [before, after] of this.groups(old, now, keyOf)) {
        if (before.length === 1 && after.length === 1) this.take(before[0], after[0], evidence);
      }
    };
    takeSingle(({ place }) => place);
    takeAlike((entry) => entry.hash && `${entry.hash} ${entry.launch} ${fingerprint(entry)}`);
    takeAlike((entry) => entry.counts && `${JSON.stringify(entry.counts)} ${entry.launch} ${fingerprint(entry)}`);
    takeAlike((entry) => `${entry.launch} ${fingerprint(entry)}`);
    takeSingle(({ launch }) => launch);
    takeAlike(fingerprint);
    this.takeNearest(this.left(old), this.left(now), evidence);
  }

  private takeNearest(old: Old[], now: New[], evidence: Evidence): void {
    const ambiguous = [old, now].some((side) => new Set(side.map(fingerprint)).size > 1) || undefined;
    if (old.length * now.length > MAX_COMPARISONS) {
      for (const side of [old, now]) side.sort((a, b) => (a.figures.codeBytes ?? 0) - (b.figures.codeBytes ?? 0));
      for (let i = 0; i < Math.min(old.length, now.length); i++) this.take(old[i], now[i], evidence, ambiguous);
      return;
    }
    const candidates = old.flatMap((before) => now.map((after) => ({ before, after, apart: distance(before, after) })));
    for (const { before, after } of candidates.sort((a, b) => a.apart - b.apart)) {
      if (!this.taken.has(before) && !this.taken.has(after)) this.take(before, after, evidence, ambiguous);
    }
  }

  /** A rename needs a key that just one symbol has on each side, among all kernels and not only the unpaired. */
  takeRenames(old: readonly Old[], now: readonly New[], keyOf: KeyOf, evidence: Evidence): void {
    const candidates = [...this.groups(old, now, keyOf)];
    if (candidates.length === 0) return;
    const holders = [groupBy<Entry, string | undefined>(old, keyOf), groupBy<Entry, string | undefined>(now, keyOf)];
    const isOneSymbol = (entries: Entry[] = []): boolean => entries.every(({ symbol }) => symbol === entries[0].symbol);
    for (const [before, after, key] of candidates) {
      if (!holders.every((byKey) => isOneSymbol(byKey.get(key)))) continue;
      if (evidence !== 'new-namespace' || isSimilarInSize(before[0], after[0]))
        this.takeNamesakes(before, after, evidence);
    }
  }
}

function renameKeys(partsOf: (name: string) => NameParts): [KeyOf, Evidence][] {
  const join = (entry: Entry, ...parts: (keyof NameParts)[]): string =>
    parts.map((part) => partsOf(entry.name)[part]).join('\n');
  const isTelling = ({ figures }: Entry): boolean => (figures.codeBytes ?? 0) >= MIN_TELLING_CODE_BYTES;
  return [
    [(entry) => join(entry, 'scope', 'identifier', 'templateArguments') + sourceFileOf(entry.symbol), 'new-parameters'],
    [
      (entry) => join(entry, 'identifier', 'templateArguments', 'parameters') + sourceFileOf(entry.symbol),
      'new-namespace',
    ],
    // A template's instances often compile to the same code, and then only their arguments tell them apart.
    [(entry) => entry.hash && entry.hash + join(entry, 'templateArguments'), 'same-code'],
    [({ hash }) => hash, 'same-code'],
    [
      (entry) => (isTelling(entry) ? join(entry, 'templateArguments', 'parameters') + fingerprint(entry) : undefined),
      'same-figures',
    ],
  ];
}

/**
 * Kernels pair only within a target. AMD's settings of one (`gfx90a:xnack-`) count as targets of their own, unless
 * only one of the builds has them, as when a toolchain's defaults change.
 */
function targetKey(old: readonly Entry[], now: readonly Entry[]): KeyOf {
  const [before, after] = [old, now].map((side) => new Set(side.map(({ target }) => target)));
  return ({ target }) => (before.has(target) && after.has(target) ? target : `${target.split(':')[0]}:*`);
}

const librariesIn = (entries: readonly Entry[]): string[] =>
  [...new Set(entries.map(({ library }) => library))].filter((library) => library !== undefined);

/** The kernels that could be confused with a copy in another of these entries' libraries. */
function inSeveralLibraries(entries: readonly Entry[], nameOf: KeyOf): Set<Entry> {
  const shared = [...groupBy(entries, nameOf).values()].filter((copies) => librariesIn(copies).length > 1);
  return new Set(shared.flat().filter(({ library = '' }) => isLinkedLibrary(library)));
}

/** The kernels of libraries that may have been renamed: not variants of each other, such as one for each toolkit. */
function inRenamedLibraries<T extends Entry>(entries: readonly T[], matched: Iterable<string>, nameOf: KeyOf): T[] {
  const without = (list: readonly T[], libraries: Iterable<string>): T[] => {
    const left = new Set<string | undefined>(libraries);
    return list.filter(({ library }) => !left.has(library));
  };
  const unmatched = without(entries, matched);
  return without(unmatched, librariesIn([...inSeveralLibraries(unmatched, nameOf)]));
}

/** The kernels that may have moved from one library to another. */
function inOneLibrary<T extends Entry>(entries: readonly T[], nameOf: KeyOf): T[] {
  const ambiguous = inSeveralLibraries(entries, nameOf);
  return entries.filter((entry) => !ambiguous.has(entry));
}

export function pairKernels<Old extends Entry, New extends Entry>(
  old: readonly Old[],
  now: readonly New[],
): Pairing<Old, New> {
  const matcher = new Matcher<Old, New>();
  const quietName = remembered(withoutBuildNoise);
  const identityOf: KeyOf = ({ name, symbol }) => quietName(name) + sourceFileOf(symbol);
  const renames = renameKeys(remembered((name) => splitName(quietName(name))));
  const identities: [KeyOf, Evidence][] = [
    [({ symbol }) => symbol, 'symbol'],
    [identityOf, 'build-noise'],
  ];
  const targetOf = targetKey(old, now);
  const pair = (oldEntries: readonly Old[], newEntries: readonly New[], renameKinds = renames): void => {
    const [oldByTarget, newByTarget] = [groupBy(oldEntries, targetOf), groupBy(newEntries, targetOf)];
    for (const [target, before] of oldByTarget) {
      const after = newByTarget.get(target) ?? [];
      for (const [keyOf, evidence] of identities) {
        for (const [oldCopies, newCopies] of matcher.groups(before, after, keyOf)) {
          matcher.takeNamesakes(oldCopies, newCopies, evidence);
        }
      }
      for (const [keyOf, evidence] of renameKinds) matcher.takeRenames(before, after, keyOf, evidence);
    }
  };

  const libraries = matchLibraries(librariesIn(old), librariesIn(now));
  const [oldByLibrary, newByLibrary] = [groupBy(old, ({ library }) => library), groupBy(now, ({ library }) => library)];
  for (const [before, after] of libraries) pair(oldByLibrary.get(before) ?? [], newByLibrary.get(after) ?? []);

  if (libraries.size === 0) pair(old, now);
  else if (matcher.left(old).length > 0 && matcher.left(now).length > 0) {
    pair(
      inRenamedLibraries(old, libraries.keys(), identityOf),
      inRenamedLibraries(now, libraries.values(), identityOf),
    );
    pair(inOneLibrary(old, identityOf), inOneLibrary(now, identityOf), []);
  }
  return { pairs: matcher.pairs, removed: matcher.left(old), added: matcher.left(now), libraries };
}
