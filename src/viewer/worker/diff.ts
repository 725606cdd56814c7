import { addMixes } from '../../analysis/build/add-mixes.ts';
import { addListings } from '../../analysis/build/diff/add-listings.ts';
import type { KernelPair, MetricTotal } from '../../analysis/build/diff/diff.ts';
import { diffWithCode, type Side } from '../../analysis/build/diff/diff-files.ts';
import { type Change, type MetricKey, metric } from '../../analysis/build/diff/metrics.ts';
import type { AlignedFunction } from '../../analysis/code/diff/result.ts';
import { UsageError } from '../../base/errors.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Kernel } from '../../model/kernel.ts';
import type { Section, Table } from '../../model/report.ts';
import { labelled } from '../../render/name-columns.ts';
import { codeNotes, diffLists, pairingNotes, pairList, totalsTable } from '../../reports/diff.ts';
import { pairSections } from '../../reports/diff-pair.ts';
import { verdictOf } from '../../reports/diff-verdict.ts';
import { isSameKernel, type KernelAddress } from '../kernel-address.ts';
import { buildOf } from './builds.ts';
import { filesWith, onProgress } from './inputs.ts';
import { pageSections } from './page-sections.ts';
import { remember } from './remember.ts';

type Named = KernelAddress & Pick<Kernel, 'name' | 'id' | 'features' | 'config'>;

export interface DiffRows {
  list: string;
  table: Table;
  /** For each row: the kernel as it is now or, if it is gone, as it was. */
  kernels: Named[];
  arePairs: boolean;
}

const named = ({ origin, symbol, target, name, id, features, config }: Kernel): Named => {
  return { origin, symbol, target, name, id, features, config };
};

const sideOf = async (root: string): Promise<Side> => ({
  build: await buildOf(root),
  files: filesWith('kernels', root),
});

const diffOf = remember(async (before: string, after: string) =>
  diffWithCode(await sideOf(before), await sideOf(after), { onProgress }),
);

export async function diffSummary(
  before: string,
  after: string,
): Promise<{
  verdict: ReturnType<typeof verdictOf>;
  totals: MetricTotal[];
  totalsTable: Table;
  /** Those of the report's that have rows. */
  lists: { id: string; title: string; count: number }[];
  notes: Section[];
  diagnostics: Diagnostic[];
}> {
  const diff = await diffOf(before, after);
  return {
    verdict: verdictOf(diff),
    totals: diff.totals,
    totalsTable: totalsTable(diff.totals),
    lists: diffLists(diff).flatMap(({ id, title, items }) =>
      items.length > 0 ? { id, title, count: items.length } : [],
    ),
    notes: [...codeNotes(diff), ...pairingNotes(diff)],
    diagnostics: diff.diagnostics,
  };
}

/** The pairs in which one metric changed, from the most hurt to the most helped. */
function changesIn(changed: readonly KernelPair[], key: string): { pair: KernelPair; change: Change }[] {
  const harm = ({ metric: own, before, after }: Change): number =>
    before === undefined || after === undefined ? 0 : metric(own).rising ? before - after : after - before;
  return changed
    .flatMap((pair) => pair.changes.filter((change) => change.metric === key).map((change) => ({ pair, change })))
    .sort((a, b) => harm(b.change) - harm(a.change));
}

/** `list` is one of the report's, or a metric. */
export const diffRows = remember(
  async (before: string, after: string, list: string, nameCharacters?: number): Promise<DiffRows> => {
    const diff = await diffOf(before, after);
    const ofMetric = changesIn(diff.changed, list).map(({ pair }) => pair);
    const { items, table } = diffLists(diff).find(({ id }) => id === list) ?? pairList(list, list, ofMetric);
    const whole = table();
    return {
      list,
      table: { ...whole, rows: labelled(whole.rows, whole.columns, nameCharacters) },
      kernels: items.map((item) => named('after' in item ? item.after : item)),
      arePairs: items.some((item) => 'after' in item),
    };
  },
  3,
);

/** In the order of that metric's rows. */
export async function metricChanges(
  before: string,
  after: string,
  key: MetricKey,
): Promise<{ metric: MetricKey; changes: Change[]; kernels: Named[] }> {
  const found = changesIn((await diffOf(before, after)).changed, key);
  return {
    metric: key,
    changes: found.map(({ change }) => change),
    kernels: found.map(({ pair }) => named(pair.after)),
  };
}

export interface PairAnswer {
  before: Named;
  after: Named;
  sections: Section[];
  /** The kernel's, then those of its callees that differ. Absent for the reason in `undecoded`. */
  listings?: AlignedFunction[];
  undecoded?: string;
}

/** As `diff -k`. */
export async function diffPair(before: string, after: string, selected: KernelAddress): Promise<PairAnswer> {
  const { changed, renamed } = await diffOf(before, after);
  const found = [...changed, ...renamed].find((one) =>
    [one.after, one.before].some((side) => isSameKernel(side, selected)),
  );
  if (!found) throw new UsageError('the selected kernel is not one of the pairs that differ');
  const pair = { ...found, before: { ...found.before }, after: { ...found.after } };
  const [oldFiles, newFiles] = [before, after].map((root) => filesWith('kernels', root));
  await addMixes([pair.before], oldFiles);
  await addMixes([pair.after], newFiles);
  if (pair.before.mix && pair.after.mix) await addListings([pair], oldFiles, newFiles, {});
  return {
    before: named(pair.before),
    after: named(pair.after),
    sections: pageSections(pairSections(pair)),
    listings: pair.listings,
    undecoded: pair.after.mixUnknown ?? pair.before.mixUnknown,
  };
}
