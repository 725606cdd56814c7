// A filter entry that matches nothing is a slip of the keyboard, and ignoring it would leave kernels unchecked.

import { UsageError } from '../base/errors.ts';
import { nearestNames } from '../base/text/nearest-names.ts';

const SHOWN_NAMES = 3;
/** With this few to choose from, all of them say more than the nearest. */
const FEW_NAMES = 8;

/** `noun` is what the entry selects, and `known` the names that there are. */
export function noMatchMessage(noun: string, entry: string, known: Iterable<string>): string {
  const names = [...new Set(known)];
  const near = nearestNames(entry.replaceAll('*', ''), names, SHOWN_NAMES);
  const found = names.length > 0 && names.length <= FEW_NAMES ? `; found: ${names.join(', ')}` : '';
  return `no ${noun} matches '${entry}'${near.length > 0 ? `; nearest: ${near.join(', ')}` : found}`;
}

export interface Filter<Item> {
  noun: string;
  matches(entry: string, item: Item): boolean;
  /** What the user would have typed for it. */
  nameOf(item: Item): string;
  /** Advice that says more than the nearest names would. */
  hint?(entry: string, names: string[]): string | undefined;
}

/** Throws `UsageError` for the first entry that matches none of the items. */
export function requireEachMatches<Item>(
  { noun, matches, nameOf, hint }: Filter<Item>,
  entries: readonly string[] | undefined,
  items: readonly Item[],
): void {
  const idle = entries?.find((entry) => !items.some((item) => matches(entry, item)));
  if (idle === undefined) return;
  const names = items.map(nameOf);
  const advice = hint?.(idle, names);
  throw new UsageError(advice ? `${noMatchMessage(noun, idle, [])}; ${advice}` : noMatchMessage(noun, idle, names));
}

/** For a library call's words, which no parser of flags has checked. A misspelt one would switch a gate off. */
export function requireAmong(option: string, given: readonly unknown[], known: readonly string[]): void {
  const unknown = given.find((word) => word !== undefined && !known.includes(word as string));
  if (unknown === undefined) return;
  throw new UsageError(`expected one of ${known.join(', ')} for ${option}, found ${JSON.stringify(unknown)}`);
}
