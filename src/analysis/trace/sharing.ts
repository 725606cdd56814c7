// Sorts the contended lines of a trace into scratch memory, races and false sharing.

import { groupBy } from '../../model/group.ts';
import type { Trace, TraceProgress } from '../../model/trace.ts';
import { FalseSharing } from './false-sharing.ts';
import type { TraceFinding } from './findings.ts';
import type { Footprint } from './footprint.ts';
import { LINE_BYTES } from './line-masks.ts';
import { LineUses } from './line-uses.ts';
import { Races } from './races.ts';
import { type ConflictRegion, ScratchJudge } from './scratch.ts';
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

/** Joins adjacent lines. Workers' scratch areas may adjoin, so a region also ends where its last user's processor changes. */
function* regionsOf(
  trace: Trace,
  uses: LineUses,
  conflicts: number[],
): Generator<ConflictRegion & { lines: number[] }> {
  const { address, launch } = uses;
  const { processor } = trace.workgroups;
  conflicts.sort((a, b) => launch[a] - launch[b] || (address[a] < address[b] ? -1 : 1));
  // For each workgroup, the last region that it was a user of, and the last that was its temporary.
  const [usedIn, temporaryIn] = [0, 1].map(() => new Int32Array(trace.workgroups.count).fill(-1));
  for (let first = 0, next = 0; first < conflicts.length; first = next) {
    const start = address[conflicts[first]];
    const region = { launch: launch[conflicts[first]], start, end: start, users: [] as number[], temporaries: 0 };
    let endsHere = false;
    let isLastUser = true;
    const addUser = (workgroup: number, isTemporary: boolean): void => {
      if (isLastUser && next > first) endsHere = processor[workgroup] !== processor[region.users[0]];
      isLastUser = false;
      if (endsHere) return;
      if (usedIn[workgroup] !== first) region.users.push(workgroup);
      usedIn[workgroup] = first;
      if (isTemporary && temporaryIn[workgroup] !== first) region.temporaries++;
      if (isTemporary) temporaryIn[workgroup] = first;
    };
    for (; launch[conflicts[next]] === region.launch && address[conflicts[next]] === region.end; next++) {
      isLastUser = true;
      const [low, high] = uses.conflict(conflicts[next]);
      uses.forEachUser(conflicts[next], low, high, addUser);
      if (endsHere) break;
      region.end += LINE_BYTES;
    }
    yield Object.assign(region, { lines: conflicts.slice(first, next) });
  }
}

function distinctAddresses(uses: LineUses, lines: readonly number[]): Float64Array {
  const sorted = new Float64Array(lines).map((line) => uses.address[line]).sort();
  return sorted.filter((address, index) => address !== sorted[index - 1]);
}

/** `footprint` must cover every record of the selected sites; `selection` then decides what is reported. */
export function findSharing(selection: Selection, footprint: Footprint, onProgress?: TraceProgress): Sharing {
  const { trace } = selection;
  const sites = trace.sites.map(() => ({ racingBytes: 0, falselySharedLines: 0, scratchBytes: 0 }));
  if (footprint.contended.size === 0) return { sites, findings: [] };
  const uses = new LineUses(trace, footprint.contended);
  for (const batch of new Selection(trace).batches(onProgress, uses.pages)) uses.add(batch);

  const conflicts: number[] = [];
  const hasConflict = new Uint8Array(footprint.contended.size);
  for (let line = 0; line < hasConflict.length; line++) {
    const conflict = uses.conflict(line);
    if ((conflict[0] | conflict[1]) === 0) continue;
    conflicts.push(line);
    hasConflict[line] = 1;
  }

  const siteOf = (line: number): number => trace.launches.site[uses.launch[line]];
  const bySite = Array.from(
    groupBy(conflicts, siteOf),
    ([site, lines]) => [site, distinctAddresses(uses, lines)] as const,
  );
  const judge = new ScratchJudge(trace, footprint, new Map(bySite));
  const races = new Races(selection, uses);
  const scratchLines = trace.sites.map(() => new Set<number>());
  for (const region of regionsOf(trace, uses, conflicts)) {
    const isScratch = judge.isScratch(region);
    for (const line of region.lines) {
      if (isScratch) scratchLines[siteOf(line)].add(uses.address[line]);
      else sites[siteOf(line)].racingBytes += races.add(line);
    }
  }
  for (const [site, lines] of scratchLines.entries()) sites[site].scratchBytes = lines.size * LINE_BYTES;

  const pageOf = (address: number): number => Math.floor(address / PAGE_BYTES);
  const scratchPages = scratchLines.map((lines) => new Set(Array.from(lines, pageOf)));
  const falseSharing = new FalseSharing(selection, footprint, uses);
  for (let line = 0; line < hasConflict.length; line++) {
    const pages = scratchPages[siteOf(line)];
    if (hasConflict[line] || (pages.size > 0 && pages.has(pageOf(uses.address[line])))) continue;
    if (falseSharing.add(line)) sites[siteOf(line)].falselySharedLines++;
  }
  return { sites, findings: [...races.findings(), ...falseSharing.findings()] };
}
