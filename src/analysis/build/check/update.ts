// Writing a baseline again without losing what the old one held and this run did not look at.

import { InputError, UsageError } from '../../../base/errors.ts';
import type { Origin } from '../../../model/diagnostic.ts';
import type { Launch } from '../../../model/kernel.ts';
import type { Build } from '../../../scan/kernels.ts';
import {
  BASELINE_FORMAT,
  type Baseline,
  baselineOf,
  formatBaseline,
  parseBaseline,
  parseLaunch,
  selectedTargets,
} from './baseline-file.ts';
import { isSetAsideIn } from './set-aside.ts';

export interface UpdateOptions extends Launch {
  targets?: readonly string[];
  setAside?: readonly Origin[];
}

/** The launch of a damaged baseline. After a merge conflict it may state two. */
function salvageLaunch(text: string, given: Launch): Launch {
  const stated = new Set(Array.from(text.matchAll(/"launch"\s*:\s*(\{[^{}]{0,200}\})/g), ([, json]) => json));
  const launch = stated.size === 1 ? parseLaunch([...stated][0]) : undefined;
  if (launch || given.blockSize !== undefined || given.dynamicSharedBytes !== undefined) return launch ?? {};
  throw new InputError(
    'malformed',
    'cannot tell which launch this damaged baseline assumed; give --block-size or --dynamic-shared, or delete the file',
  );
}

/** The baseline to be replaced. A damaged one may go, but not some other file, nor targets that are not being read. */
export function parseReplaced(text: string, options: UpdateOptions): Baseline | undefined {
  if (!text.trim()) return undefined;
  try {
    return parseBaseline(text);
  } catch (error) {
    if ((error as InputError).code === 'unsupported') throw error;
    if (!text.includes(BASELINE_FORMAT))
      throw new InputError('malformed', 'this is no baseline, so it is not replaced');
    if (options.targets)
      throw new InputError('malformed', 'this baseline is damaged; write all of it again, without -t');
    return { launch: salvageLaunch(text, options), targets: {} };
  }
}

/**
 * The text that replaces `current`. That is no longer `original` if another run wrote it while this one read the
 * build: then both take effect if they concern different targets, and otherwise this one is refused.
 */
export function updatedBaseline(
  build: Build,
  original: Baseline | undefined,
  current: Baseline | undefined,
  options: UpdateOptions,
): string {
  const fresh = baselineOf(build, options);
  const ownPart = (baseline: Baseline | undefined): string => {
    const { launch, targets } = baseline ?? { launch: fresh.launch, targets: {} };
    const own = selectedTargets({ launch, targets }, options.targets).map((target) => [target, targets[target]]);
    return formatBaseline({ launch, targets: Object.fromEntries(own) });
  };
  if (current !== original && ![original, fresh].map(ownPart).includes(ownPart(current))) {
    throw new UsageError('another run changed the baseline meanwhile, so it is left as that run wrote it');
  }
  return formatBaseline(current ? withUnread(fresh, current, build, options) : fresh);
}

/** Adds what the old baseline holds of targets and libraries that this run left out. */
function withUnread(fresh: Baseline, old: Baseline, build: Build, options: UpdateOptions): Baseline {
  const replaced = new Set(selectedTargets(old, options.targets));
  const isSetAside = isSetAsideIn(build, options.setAside);
  const targets = { ...fresh.targets };
  for (const [target, kernels] of Object.entries(old.targets)) {
    const kept = replaced.has(target) ? kernels.filter(isSetAside) : kernels;
    if (kept.length === 0 && replaced.has(target)) continue;
    if (JSON.stringify(old.launch) !== JSON.stringify(fresh.launch)) throw anotherLaunch();
    targets[target] = [...kept, ...(fresh.targets[target] ?? [])];
  }
  const bitcode = Object.entries(old.bitcode ?? {}).filter(([target]) => !replaced.has(target));
  return { launch: fresh.launch, bitcode: { ...Object.fromEntries(bitcode), ...fresh.bitcode }, targets };
}

export function anotherLaunch(): UsageError {
  return new UsageError('the baseline was written under another launch; write all of it again with --update');
}
