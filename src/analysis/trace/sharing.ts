// Sorts the contended lines of a trace into scratch memory, races and false sharing.

import { groupBy } from '../../model/group.ts';
import type { Trace, TraceProgress } from '../../model/trace.ts';
import { FalseSharing } from './false-sharing.ts';
import type { TraceFinding } from './findings.ts';
import type { Footprint } from './footprint.ts';
import { LINE_BYTES } from './line-masks.ts';
import { type ContendedLine, conflictingBytes, LineUses, overlaps } from './line-uses.ts';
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

interface Region extends ConflictRegion {
  lines: ContendedLine[];
}

/** Joins adjacent lines. Workers' scratch areas may adjoin, so a region also ends where its first user's processor changes. */
function* regionsOf(trace: Trace, lineUses: LineUses, conflicts: ContendedLine[]): Generator<Region> {
  let region: Region | undefined;
  let regionProcessor = 0;
  for (const line of conflicts.sort((a, b) => a.launch - b.launch || a.address - b.address)) {
    const uses = lineUses.of(line);
    const conflict = conflictingBytes(uses);
    const users = uses.filter(({ touched }) => overlaps(touched, conflict));
    const processor = trace.workgroups.processor[users[0].workgroup];
    if (region?.launch !== line.launch || region.end !== line.address || processor !== regionProcessor) {
      if (region) yield region;
      region = { launch: line.launch, start: line.address, end: 0, users: new Map(), lines: [] };
      regionProcessor = processor;
    }
    region.end = line.address + LINE_BYTES;
    region.lines.push(line);
    for (const { workgroup, readsBack } of users)
      region.users.set(workgroup, readsBack || region.users.get(workgroup) === true);
  }
  if (region) yield region;
}

function distinctAddresses(lines: readonly ContendedLine[]): Float64Array {
  const sorted = Float64Array.from(lines, ({ address }) => address).sort();
  return sorted.filter((address, index) => address !== sorted[index - 1]);
}

/** `footprint` must cover every record of the selected sites; `selection` then decides what is reported. */
export function findSharing(selection: Selection, footprint: Footprint, onProgress?: TraceProgress): Sharing {
  const { trace } = selection;
  const sites = trace.sites.map(() => ({ racingBytes: 0, falselySharedLines: 0, scratchBytes: 0 }));
  if (footprint.contended.size === 0) return { sites, findings: [] };
  const lineUses = new LineUses(trace, footprint.contended);
  for (const batch of new Selection(trace).batches(onProgress, lineUses.pages)) lineUses.add(batch);

  const conflicts: ContendedLine[] = [];
  const isConflict = new Uint8Array(footprint.contended.size);
  lineUses.forEachLine((line) => {
    const [low, high] = conflictingBytes(lineUses.of(line));
    if ((low | high) === 0) return;
    conflicts.push(line);
    isConflict[line.index] = 1;
  });

  const siteOf = ({ launch }: { launch: number }): number => trace.launches.site[launch];
  const bySite = Array.from(groupBy(conflicts, siteOf), ([site, lines]) => [site, distinctAddresses(lines)] as const);
  const judge = new ScratchJudge(trace, footprint, new Map(bySite));
  const races = new Races(selection);
  const scratchLines = trace.sites.map((): ContendedLine[] => []);
  for (const region of regionsOf(trace, lineUses, conflicts)) {
    const isScratch = judge.isScratch(region);
    for (const line of region.lines) {
      if (isScratch) scratchLines[siteOf(line)].push(line);
      else sites[siteOf(line)].racingBytes += races.add(line, lineUses.of(line));
    }
  }

  const pageOf = ({ address }: ContendedLine): number => Math.floor(address / PAGE_BYTES);
  const scratchPages = scratchLines.map((lines) => new Set(lines.map(pageOf)));
  const falseSharing = new FalseSharing(selection, footprint);
  lineUses.forEachLine((line) => {
    if (isConflict[line.index] || scratchPages[siteOf(line)].has(pageOf(line))) return;
    if (falseSharing.add(line, lineUses.of(line))) sites[siteOf(line)].falselySharedLines++;
  });
  for (const [site, lines] of scratchLines.entries())
    sites[site].scratchBytes = distinctAddresses(lines).length * LINE_BYTES;
  return { sites, findings: [...races.findings(), ...falseSharing.findings()] };
}
