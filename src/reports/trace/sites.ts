// The summary of an instrument file: totals, findings, a row for each site, and the busiest sites in detail.

import type { SiteAnalysis, TraceAnalysis } from '../../analysis/run/trace/analyse.ts';
import { showsAllAccesses } from '../../analysis/run/trace/blind-spots.ts';
import { claim } from '../../model/account.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { formatBytes, formatPercent, plural } from '../../model/quantity.ts';
import { advice, type Column, type Row, type Section, type Table } from '../../model/report.ts';
import type { TraceFilter } from '../../model/trace-filter.ts';
import { findingSections, siteLabel } from './findings.ts';
import { describeGrids, localitySections, siteSections } from './site.ts';

const TEXT_ROWS = 15;
const MOST_DETAILED = 3;

const SITE_COLUMNS: readonly Column[] = [
  { key: 'site', label: 'Site' },
  { key: 'name', label: 'Name', elastic: true },
  { key: 'launches', label: 'Launches' },
  { key: 'grid', label: 'Grid' },
  { key: 'workgroups', label: 'Workgroups' },
  { key: 'loads', label: 'Loads', detail: true },
  { key: 'stores', label: 'Stores', detail: true },
  { key: 'loadBytes', label: 'Read', unit: 'bytes' },
  { key: 'storeBytes', label: 'Written', unit: 'bytes' },
  { key: 'distinctBytes', label: 'Distinct', unit: 'bytes' },
  { key: 'reuse', label: 'Reuse', unit: 'ratio', decimals: 1 },
  { key: 'vectorFraction', label: 'Vector', unit: 'fraction' },
  { key: 'misaligned', label: 'Misaligned', detail: true },
  { key: 'lineSplits', label: 'Line-splitting', detail: true },
  { key: 'racingBytes', label: 'Racing', unit: 'bytes', detail: true },
  { key: 'falselySharedLines', label: 'Falsely shared lines', detail: true },
  { key: 'workgroupImbalance', label: 'Workgroup imbalance', unit: 'ratio', detail: true },
];

const OF_STORES = ['stores', 'storeBytes'];

export function movedBytes(site?: Pick<SiteAnalysis, 'loadBytes' | 'storeBytes'>): number {
  return site ? site.loadBytes + site.storeBytes : 0;
}

/** A site without traced accesses has unknown traffic, not none. Every dispatch writes, so that goes for stores too. */
export function siteRow(site: SiteAnalysis): Row {
  const { name, launches, workgroups } = site;
  const row: Row = { site: siteLabel(site.module, site.id), name, launches, grid: describeGrids(site), workgroups };
  if (site.loads + site.stores === 0) return row;
  const known = SITE_COLUMNS.filter(({ key }) => site.stores > 0 || !OF_STORES.includes(key));
  for (const { key } of known) row[key] ??= site[key as keyof SiteAnalysis] as number | undefined;
  for (const [level, { missRate }] of site.cache?.entries() ?? []) row[`l${level + 1}MissRate`] = missRate;
  return row;
}

export function siteColumns({ cache = [] }: TraceAnalysis): Column[] {
  const levels = cache.map(
    (_, level): Column => ({
      key: `l${level + 1}MissRate`,
      label: `L${level + 1} miss`,
      unit: 'fraction',
      decimals: 1,
    }),
  );
  return [...SITE_COLUMNS, ...levels];
}

function caveats({ totals, sites, rings }: TraceAnalysis): string[] {
  const notes = rings
    .filter(({ survivingFraction }) => survivingFraction < 1)
    .map(
      (ring) =>
        `The ${formatBytes(ring.sizeBytes)} ring wrapped: these are the newest ${formatPercent(ring.survivingFraction)} of its bytes. ` +
        `A ring of ${formatBytes(ring.neededBytes)} would have held them all.`,
    );
  if (totals.unattributed > 0)
    notes.push(
      `${plural(totals.unattributed, 'access has', 'accesses have')} lost their workgroup, and so their site.`,
    );
  const silent = sites.filter((site) => site.workgroups > 0 && site.loads + site.stores === 0).length;
  if (silent > 0 && totals.loads + totals.stores === 0) {
    notes.push(
      'No loads or stores were traced or selected. Tracing them takes --iree-llvmcpu-instrument-memory-accesses=true.',
    );
  } else if (silent > 0) {
    notes.push(
      `No loads or stores were traced or selected in ${plural(silent, 'site')}. IREE leaves out masked accesses and microkernels.`,
    );
  }
  const unwritten = sites.filter((site) => site.loads > 0 && site.stores === 0).length;
  if (unwritten > 0) notes.push(`No stores were traced or selected in ${plural(unwritten, 'site')} with loads.`);
  return notes;
}

/** The totals in a line, and what limits them. */
export function traceLead(analysis: TraceAnalysis): Section[] {
  const { totals, sites } = analysis;
  const traffic = `; ${plural(totals.loads, 'load')} (${formatBytes(totals.loadBytes)}), ${plural(totals.stores, 'store')} (${formatBytes(totals.storeBytes)})`;
  const heading =
    `${plural(sites.length, 'site')}, ${plural(totals.launches, 'launch', 'launches')} (inferred), ${plural(totals.workgroups, 'workgroup')}` +
    (totals.loads + totals.stores > 0 ? traffic : '');
  return [
    { kind: 'heading', text: heading },
    ...caveats(analysis).map((text): Section => ({ kind: 'note', tone: 'warning', text })),
  ];
}

export function busiestFirst({ sites }: TraceAnalysis): SiteAnalysis[] {
  return sites.toSorted((a, b) => movedBytes(b) - movedBytes(a) || b.workgroups - a.workgroups);
}

export function sitesTable(analysis: TraceAnalysis): Table {
  return {
    kind: 'table',
    id: 'sites',
    title: 'Sites, by bytes moved',
    columns: siteColumns(analysis),
    rows: busiestFirst(analysis).map(siteRow),
    textRows: TEXT_ROWS,
    main: true,
  };
}

/** What to say in place of findings. Where the trace has gaps, its lead says so instead. */
export function allClear(analysis: TraceAnalysis, diagnostics: readonly Diagnostic[], filter?: TraceFilter): Section[] {
  return showsAllAccesses(analysis, filter) ? claim(diagnostics, 'No findings in the traced accesses.', 'good') : [];
}

export function traceSections(
  analysis: TraceAnalysis,
  diagnostics: readonly Diagnostic[],
  filter?: TraceFilter,
): Section[] {
  const { totals, findings } = analysis;
  const sites = busiestFirst(analysis);
  const hasAccesses = totals.loads + totals.stores > 0;
  const showsAll = sites.length <= MOST_DETAILED || sites.some(({ source }) => source !== undefined);
  const detailed = showsAll ? sites : sites.slice(0, hasAccesses ? 1 : 0);
  const hint: Section = advice('--site N shows any site in detail.');
  return [
    ...traceLead(analysis),
    ...findingSections(findings, allClear(analysis, diagnostics, filter)),
    sitesTable(analysis),
    ...(showsAll ? [] : localitySections(analysis)),
    ...detailed.flatMap((site) => siteSections(showsAll ? site : { ...site, cache: undefined })),
    ...(showsAll ? [] : [hint]),
  ];
}
