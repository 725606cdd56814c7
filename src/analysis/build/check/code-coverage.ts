// How much of a build's code a baseline could judge. Most wheels hold some that is never decoded, such as PTX or code
// for an old GPU, and must still be able to pass. But what could be judged once may not quietly stop being judged.

import { groupBy } from '../../../base/collections/group.ts';
import { WIDTH_KEYS } from '../../../model/mix.ts';
import { titleOf } from '../../../model/names/config.ts';
import { plural } from '../../../model/quantity.ts';
import { wasCounted } from '../add-mixes.ts';
import type { KernelEntry } from '../diff/entries.ts';
import type { Entry, Pair } from '../diff/pairing.ts';
import type { Gaps } from './coverage.ts';
import { isVersion1 } from './version-1.ts';
import { CODE_RULES, listRules, type Rule, rulesAsSubject } from './violation.ts';

type Stored = Pair<Entry, KernelEntry>;

/** What code that is decoded may still not show. */
const NEEDS: Partial<Record<Rule, string>> = {
  'loop-spills': 'which accesses are spills',
  width: 'the widths of its accesses',
};

function isNowUnknown({ before: { counts }, after }: Stored, rules: readonly Rule[]): boolean {
  const { mix } = after.kernel;
  if (!counts || !mix) return counts !== undefined;
  return (
    (rules.includes('loop-spills') && counts.spillsInLoops !== undefined && mix.spillsInLoops === undefined) ||
    (rules.includes('width') && !mix.loads && WIDTH_KEYS.some((key) => counts[key] !== undefined))
  );
}

const isDecoded = ({ before, after }: Stored): boolean => Boolean(before.counts && after.counts);

function isJudged(pair: Stored, rule: Rule): boolean {
  if (!isDecoded(pair)) return false;
  if (rule === 'loop-spills') return pair.before.counts?.spillsInLoops !== undefined;
  return rule !== 'width' || pair.after.kernel.mix?.loads !== undefined;
}

function firstOf({ after: { target, kernel } }: Stored): string {
  return `first, ${titleOf(kernel)} on ${target}${kernel.mixUnknown ? `: ${kernel.mixUnknown}` : ''}`;
}

/** Each kernel is counted once, with just the rules that skipped it. */
function skippedNotes(pairs: readonly Stored[], rules: readonly Rule[]): string[] {
  const idleFor = (pair: Stored): Rule[] => rules.filter((rule) => !isJudged(pair, rule));
  const skipped = pairs.filter((pair) => idleFor(pair).length > 0);
  return Array.from(groupBy(skipped, (pair) => `${isDecoded(pair)} ${idleFor(pair)}`).values(), (alike) => {
    const [first] = alike;
    const idle = idleFor(first);
    const why = isDecoded(first)
      ? `whose code does not show ${idle.map((rule) => NEEDS[rule]).join(' or ')}`
      : 'whose code is unknown on either side';
    const kernels = `${plural(alike.length, 'kernel')} ${why}`;
    return `${rulesAsSubject(idle)} skipped ${kernels}; ${firstOf(first)}.`;
  });
}

/** `areNamed` says that the user chose the rules, and so one that judges nothing is an error. */
export function codeCoverage(all: readonly Stored[], asked: readonly Rule[], areNamed: boolean): Gaps {
  const rules = asked.filter((rule) => CODE_RULES.includes(rule));
  const pairs = all.filter(({ before }) => !isVersion1(before));
  if (rules.length === 0 || pairs.length === 0) return { errors: [], notes: [] };
  const wasDecoded = pairs.some(({ after }) => wasCounted(after.kernel));
  const lost = wasDecoded ? pairs.filter((pair) => isNowUnknown(pair, rules)) : [];
  if (lost.length > 0) {
    const message = `the code of ${plural(lost.length, 'kernel')} cannot be checked, as the baseline's could: ${firstOf(lost[0])}`;
    return { errors: [['unknown-value', message]], notes: [] };
  }
  const idle = areNamed ? rules.filter((rule) => !pairs.some((pair) => isJudged(pair, rule))) : [];
  if (idle.length > 0) {
    const message = `cannot check ${listRules(idle)}: it is unknown for every kernel; ${firstOf(pairs[0])}`;
    return { errors: [['unknown-value', message]], notes: [] };
  }
  return { errors: [], notes: skippedNotes(pairs, rules) };
}
