// Sorts the contended lines of a trace into scratch memory, races and false sharing.

import type { Trace, TraceProgress } from '../../../model/trace.ts';
import { LineNumbers } from './contended-lines.ts';
import { FalseSharing } from './false-sharing.ts';
import type { TraceFinding } from './findings.ts';
import type { Footprint } from './footprint.ts';
import { LINE_BYTES } from './line-masks.ts';
import { LineUses } from './line-uses.ts';
import { Races } from './races.ts';
import { type ConflictRegion, overlap, ScratchJudge } from './scratch.ts';
import { Selection } from './selection.ts';

export interface SiteSharing {
  /** Summed over launches. */
  racingBytes: number;
  falselySharedLines: number;
  /** The lines that were taken for stack or workgroup-local memory, in bytes. */
  scratchBytes: number;
}

export interface Sharing {
  sites: SiteSharing[];
  findings: TraceFinding[];
}

const PAGE_BYTES = 4096;
const USES_KEPT = 2 ** 20;

/** Joins adjacent lines. Workers' scratch areas may adjoin, so a region also ends where its last user's processor changes. */
function* regionsOf(
  trace: Trace,
  uses: LineUses,
  conflicts: Int32Array,
): Generator<ConflictRegion & { lines: Int32Array }> {
  const { address, launch } = uses.lines;
  const { processor } = trace.workgroups;
  // For each workgroup, the last region that it was a user of, and the last that was its temporary.
  const [usedIn, temporaryIn] = [0, 1].map(() => new Int32Array(trace.workgroups.count).fill(-1));
  for (let first = 0, next = 0; first < conflicts.length; first = next) {
    const start = address[conflicts[first]];
    const region = { launch: launch[conflicts[first]], start, end: start, users: [] as number[], temporaries: 0 };
    let endsHere = false;
    let isLastUser = true;
    // Users that run at the same time rule out scratch memory, so the others need not be listed.
    let overlaps = false;
    const addUser = (workgroup: number, isTemporary: boolean): boolean => {
      if (isLastUser && next > first) endsHere = processor[workgroup] !== processor[region.users[0]];
      isLastUser = false;
      if (endsHere || overlaps) return false;
      if (usedIn[workgroup] !== first) {
        overlaps = region.users.length > 0 && overlap(trace, workgroup, region.users[region.users.length - 1]);
        region.users.push(workgroup);
      }
      usedIn[workgroup] = first;
      if (isTemporary && temporaryIn[workgroup] !== first) region.temporaries++;
      if (isTemporary) temporaryIn[workgroup] = first;
      return true;
    };
    for (
      ;
      next < conflicts.length && launch[conflicts[next]] === region.launch && address[conflicts[next]] === region.end;
      next++
    ) {
      isLastUser = true;
      uses.forEachRival(conflicts[next], addUser);
      if (endsHere) break;
      region.end += LINE_BYTES;
    }
    yield Object.assign(region, { lines: conflicts.subarray(first, next) });
  }
}

/** The lines that pass a test. A typed array's own `filter` is several times slower. */
function linesWhere(count: number, keeps: (line: number) => boolean): Int32Array {
  const lines = new Int32Array(count);
  let kept = 0;
  for (let line = 0; line < count; line++) if (keeps(line)) lines[kept++] = line;
  return lines.subarray(0, kept);
}

/** For each site, the distinct addresses of these lines, sorted. */
function addressesBySite(trace: Trace, { address, launch }: LineNumbers, lines: Int32Array): Map<number, Float64Array> {
  const { site } = trace.launches;
  const counts = new Uint32Array(trace.sites.length);
  for (let at = 0; at < lines.length; at++) counts[site[launch[lines[at]]]]++;
  const bySite = Array.from(counts, (count) => new Float64Array(count));
  for (let at = lines.length - 1; at >= 0; at--) {
    const owner = site[launch[lines[at]]];
    bySite[owner][--counts[owner]] = address[lines[at]];
  }
  return new Map(bySite.flatMap((addresses, index) => (addresses.length > 0 ? [[index, distinct(addresses)]] : [])));
}

/** Sorts in place. The lines of one launch are in order already. */
function distinct(addresses: Float64Array): Float64Array {
  let count = 1;
  while (count < addresses.length && addresses[count - 1] < addresses[count]) count++;
  if (count === addresses.length) return addresses;
  count = 0;
  for (const address of addresses.sort()) if (address !== addresses[count - 1]) addresses[count++] = address;
  return addresses.subarray(0, count);
}

/** `footprint` must cover every record of the selected sites; `selection` then decides what is reported. */
export function findSharing(
  selection: Selection,
  footprint: Footprint,
  onProgress?: TraceProgress,
  usesKept = USES_KEPT,
): Sharing {
  const { trace } = selection;
  const sites = trace.sites.map(() => ({ racingBytes: 0, falselySharedLines: 0, scratchBytes: 0 }));
  if (footprint.contended.count === 0) return { sites, findings: [] };
  const lines = new LineNumbers(footprint.contended);
  const uses = new LineUses(trace, lines, selection.keepsWholeSites ? usesKept : Number.POSITIVE_INFINITY);
  for (const batch of new Selection(trace).batches(onProgress, lines.pages)) uses.add(batch);

  const siteOf = (line: number): number => trace.launches.site[lines.launch[line]];
  const races = new Races(selection, uses);
  const conflicts = linesWhere(lines.address.length, (line) => uses.hasConflict(line));
  const scratch = new ScratchJudge(trace, footprint, addressesBySite(trace, lines, conflicts));
  // A line that has forgotten its uses plainly races. The others are moved to the front, to be judged.
  let doubtful = 0;
  for (let at = 0; at < conflicts.length; at++) {
    const line = conflicts[at];
    if (uses.hasForgotten(line)) sites[siteOf(line)].racingBytes += races.add(line);
    else conflicts[doubtful++] = line;
  }

  const scratchLines = trace.sites.map(() => new Set<number>());
  for (const [region, isScratch] of scratch.judge(regionsOf(trace, uses, conflicts.subarray(0, doubtful)))) {
    for (const line of region.lines) {
      if (isScratch) scratchLines[siteOf(line)].add(lines.address[line]);
      else sites[siteOf(line)].racingBytes += races.add(line);
    }
  }
  for (const [site, { size }] of scratchLines.entries()) sites[site].scratchBytes = size * LINE_BYTES;

  const pageOf = (address: number): number => Math.floor(address / PAGE_BYTES);
  const scratchPages = scratchLines.map((addresses) => new Set(Array.from(addresses, pageOf)));
  const falseSharing = new FalseSharing(selection, footprint, uses);
  for (let line = 0; line < lines.address.length; line++) {
    const pages = scratchPages[siteOf(line)];
    if (uses.hasConflict(line) || (pages.size > 0 && pages.has(pageOf(lines.address[line])))) continue;
    if (falseSharing.add(line)) sites[siteOf(line)].falselySharedLines++;
  }
  return { sites, findings: [...races.findings(), ...falseSharing.findings()] };
}
