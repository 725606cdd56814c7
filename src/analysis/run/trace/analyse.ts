import { sumOf } from '../../../base/collections/group.ts';
import {
  partOf,
  ringSizeFor,
  type Trace,
  type TraceProgress,
  type TraceRing,
  type TraceSite,
  type Triple,
} from '../../../model/trace.ts';
import type { TraceFilter } from '../../../model/trace-filter.ts';
import { type AccessCounts, type AccessPattern, AccessPatterns, sumCounts } from './access-patterns.ts';
import { type InferredBuffer, inferBuffers } from './buffers.ts';
import type { CacheHierarchy } from './cache.ts';
import { findingSite, type TraceFinding, worstFirst } from './findings.ts';
import { Footprint } from './footprint.ts';
import { findImbalance, type SiteImbalance } from './imbalance.ts';
import { type Locality, LocalityAnalysis } from './locality.ts';
import { NonFiniteValues } from './non-finite.ts';
import { findScalarAccess, vectorFraction } from './scalar-access.ts';
import { Selection } from './selection.ts';
import { findSharing, type SiteSharing } from './sharing.ts';
import { measureWork, type SiteWork } from './site-work.ts';
import { type Stride, Strides } from './strides.ts';
import { WorkgroupTraffic } from './traffic.ts';

export interface TraceOptions {
  filter?: TraceFilter;
  /** Also simulates these caches and measures reuse distances. */
  cache?: CacheHierarchy;
  /** Keeps each site's MLIR in the result. */
  source?: boolean;
}

export interface SiteAnalysis
  extends TraceSite,
    SiteWork,
    SiteImbalance,
    AccessPattern,
    Pick<SiteSharing, 'scratchBytes'>,
    Partial<Omit<SiteSharing, 'scratchBytes'>>,
    Partial<Locality> {
  /** The first of `grids`. */
  grid?: Triple;
  strides: Stride[];
  distinctBytes: number;
  /** Bytes moved over distinct bytes. Like `vectorFraction`, absent if the site moved none. */
  reuse?: number;
  vectorFraction?: number;
  buffers: InferredBuffer[];
}

export interface TraceTotals extends AccessCounts {
  launches: number;
  workgroups: number;
  values: number;
  /** Loads and stores whose workgroup the ring has overwritten. They are in the totals, but in no site. */
  unattributed: number;
}

export interface RingUse extends TraceRing {
  survivingFraction: number;
  /** The smallest ring that would have held everything. */
  neededBytes: number;
}

export interface TraceAnalysis extends Partial<Locality> {
  totals: TraceTotals;
  sites: SiteAnalysis[];
  findings: TraceFinding[];
  rings: RingUse[];
}

/** Races are judged on all of a site's records: a part of them could make a stack look like a race. */
function wholeSites(trace: Trace, filter: TraceFilter, onProgress?: TraceProgress): Footprint | undefined {
  if (!filter.workgroups && !filter.kinds && !filter.addresses) return undefined;
  const selection = new Selection(trace, { sites: filter.sites });
  const footprint = new Footprint(selection);
  for (const batch of selection.batches(onProgress)) footprint.add(batch);
  return footprint;
}

function describeRing(ring: TraceRing): RingUse {
  const survivingFraction = ring.writtenBytes > ring.sizeBytes ? ring.sizeBytes / ring.writtenBytes : 1;
  return { ...ring, survivingFraction, neededBytes: ringSizeFor(ring.writtenBytes) };
}

/** Every dispatch writes, so a site with no traced store may race unseen. */
function knownSharing(sharing: SiteSharing, { stores }: AccessCounts): Pick<SiteAnalysis, keyof SiteSharing> {
  const { racingBytes, falselySharedLines, scratchBytes } = sharing;
  return stores + racingBytes + falselySharedLines > 0 ? sharing : { scratchBytes };
}

/** Per-site statistics and findings. It reads the records once, and once more if workgroups share written lines. */
export function analyseTrace(trace: Trace, options: TraceOptions = {}, onProgress?: TraceProgress): TraceAnalysis {
  const { filter = {}, cache } = options;
  const selection = new Selection(trace, filter);
  const traffic = new WorkgroupTraffic(trace);
  const patterns = new AccessPatterns(selection, traffic);
  const strides = new Strides(selection);
  const footprint = new Footprint(selection);
  const values = new NonFiniteValues(trace);
  const locality = cache && new LocalityAnalysis(selection, cache);
  for (const batch of selection.batches(partOf(onProgress, 0, 0.7))) {
    for (const analysis of [patterns, strides, values, footprint, locality]) analysis?.add(batch);
  }
  selection.requireMatches();
  const judged = wholeSites(trace, filter, partOf(onProgress, 0.7, 0.8)) ?? footprint;
  const sharing = findSharing(selection, judged, partOf(onProgress, 0.8, 1));

  const accesses = patterns.finish();
  const work = measureWork(selection, traffic);
  const imbalance = findImbalance(selection, traffic);
  const footprints = inferBuffers(trace, footprint);
  const counts = sumCounts(accesses);
  const findings = [...sharing.findings, ...values.findings(), ...imbalance.findings];
  const sites = selection.sites.map((index): SiteAnalysis => {
    const { source, ...site } = trace.sites[index];
    const pattern = accesses[index];
    const { distinctBytes, buffers } = footprints[index];
    const scalar = findScalarAccess(pattern, buffers, counts.loads + counts.stores);
    if (scalar) findings.push({ ...scalar, ...findingSite(trace, index), workgroups: [] });
    const moved = pattern.loadBytes + pattern.storeBytes;
    return {
      ...site,
      grid: work[index].grids[0],
      ...work[index],
      ...imbalance.sites[index],
      ...pattern,
      strides: strides.of(index),
      distinctBytes,
      ...(moved > 0 && { reuse: moved / distinctBytes, vectorFraction: vectorFraction(pattern) }),
      buffers,
      ...knownSharing(sharing.sites[index], pattern),
      ...locality?.of([index]),
      ...(options.source && { source }),
    };
  });
  const orphans = accesses[trace.sites.length];
  return {
    totals: {
      launches: sumOf(sites, (site) => site.launches),
      workgroups: sumOf(sites, (site) => site.workgroups),
      ...counts,
      values: values.values,
      unattributed: orphans.loads + orphans.stores,
    },
    sites,
    findings: findings.sort(worstFirst),
    rings: trace.rings.map(describeRing),
    ...locality?.of(selection.sites),
  };
}
