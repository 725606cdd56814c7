import { countBits } from '../../../base/bytes/bits.ts';
import { formatBytes, plural } from '../../../model/quantity.ts';
import { type TraceAddress, workgroupId } from '../../../model/trace.ts';
import { addressSpan, describeId, findingSite, MAX_LISTED_WORKGROUPS, ofKind, type TraceFinding } from './findings.ts';
import { LINE_BYTES } from './line-masks.ts';
import type { LineUses, UsesOfLine } from './line-uses.ts';
import type { Selection } from './selection.ts';

/** Findings describe a site's first races, in its first racing lines. Its `racingBytes` counts them all. */
const MAX_RACES_PER_SITE = 1000;
const MAX_STUDIED_LINES = 2 ** 15;

/** Consecutive bytes that the same first two workgroups race for. */
interface Race {
  launch: number;
  launches: number;
  start: TraceAddress;
  end: TraceAddress;
  /** A writer first. */
  workgroups: number[];
  twoWriters: boolean;
}

/** The bytes of a line as two masks. */
type LineMask = [low: number, high: number];

function hasByte(mask: LineMask, byte: number): boolean {
  return ((mask[byte >> 5] >> (byte & 31)) & 1) === 1;
}

/** The runs of conflicting bytes in a line, split wherever a workgroup's part in them changes. */
function* runsOf({ touched, written }: UsesOfLine, conflict: LineMask): Generator<{ first: number; end: number }> {
  const edges: LineMask = [0, 0];
  for (const [low, high] of [touched, written]) {
    for (let use = 0; use < low.length; use++) {
      edges[0] |= low[use] ^ (low[use] << 1);
      edges[1] |= high[use] ^ ((high[use] << 1) | (low[use] >>> 31));
    }
  }
  for (let first = 0, end = 1; first < LINE_BYTES; first = end++) {
    while (end < LINE_BYTES && !hasByte(edges, end)) end++;
    if (hasByte(conflict, first)) yield { first, end };
  }
}

/** Collects racing lines, which come in order of launch and address, into findings. */
export class Races {
  /** For each site, its races by address: one that recurs in every launch is one finding. */
  private readonly bySite: Map<TraceAddress, Race>[];
  private readonly studiedLines: Uint32Array;
  private open: Race | undefined;
  /** Races are numbered from 1 as they open. For each workgroup, the last that it took part in. */
  private readonly lastRace: Uint32Array;
  private opened = 0;

  constructor(
    private readonly selection: Selection,
    private readonly uses: LineUses,
  ) {
    this.lastRace = new Uint32Array(selection.trace.workgroups.count);
    this.studiedLines = new Uint32Array(selection.trace.sites.length);
    this.bySite = selection.trace.sites.map(() => new Map());
  }

  /** Returns how many bytes of the line race, within the selection. */
  add(line: number): number {
    const { selection } = this;
    const site = selection.trace.launches.site[this.uses.lines.launch[line]];
    if (selection.keepsWholeSites && (this.uses.hasForgotten(line) || this.isFull(site)))
      return countBits(this.uses.conflict(line, 0)) + countBits(this.uses.conflict(line, 1));
    return this.study(line);
  }

  private isFull(site: number): boolean {
    return this.bySite[site].size === MAX_RACES_PER_SITE || this.studiedLines[site]++ > MAX_STUDIED_LINES;
  }

  private study(line: number): number {
    const { selection } = this;
    const launch = this.uses.lines.launch[line];
    const address = this.uses.lines.address[line];
    const conflict: LineMask = [this.uses.conflict(line, 0), this.uses.conflict(line, 1)];
    const uses = this.uses.of(line);
    let bytes = 0;
    for (const { first, end } of runsOf(uses, conflict)) {
      const writers: number[] = [];
      const readers: number[] = [];
      const [touched, written, bit] = [uses.touched[first >> 5], uses.written[first >> 5], 1 << (first & 31)];
      for (let use = 0; use < touched.length; use++) {
        if (touched[use] & bit) (written[use] & bit ? writers : readers).push(uses.workgroups[use]);
      }
      const workgroups = writers.concat(readers);
      if (!selection.keepsAddress(address + first, end - first)) continue;
      if (!workgroups.some((workgroup) => selection.siteOf[workgroup] >= 0)) continue;
      bytes += end - first;
      const twoWriters = writers.length > 1;
      this.extend({ launch, launches: 1, start: address + first, end: address + end, workgroups, twoWriters });
    }
    return bytes;
  }

  findings(): TraceFinding[] {
    return this.bySite.flatMap((races, site) => Array.from(races.values(), (race) => this.describe(site, race)));
  }

  private extend(next: Race): void {
    const { open, lastRace, opened } = this;
    const [writer, other] = next.workgroups;
    const continues = open?.launch === next.launch && open.end === next.start && open.twoWriters === next.twoWriters;
    const extendsOpen = continues && lastRace[writer] === opened && lastRace[other] === opened;
    if (!extendsOpen) this.opened++;
    for (const workgroup of next.workgroups) {
      if (extendsOpen && lastRace[workgroup] !== opened) open.workgroups.push(workgroup);
      lastRace[workgroup] = this.opened;
    }
    if (extendsOpen) {
      open.end = next.end;
      return;
    }
    this.open = next;
    const races = this.bySite[this.selection.trace.launches.site[next.launch]];
    const earlier = races.get(next.start);
    if (earlier) earlier.launches++;
    else if (races.size < MAX_RACES_PER_SITE) races.set(next.start, next);
  }

  private describe(site: number, { launch, launches, start, end, workgroups, twoWriters }: Race): TraceFinding {
    const { trace } = this.selection;
    const ids = workgroups.slice(0, MAX_LISTED_WORKGROUPS).map((workgroup) => workgroupId(trace, workgroup));
    const span = addressSpan(trace, start, end - start);
    const [writer, other] = ids.map(describeId);
    const what = twoWriters
      ? `workgroups ${writer} and ${other} both write`
      : `workgroup ${writer} writes and ${other} reads`;
    const more = workgroups.length > 2 ? `, with ${plural(workgroups.length - 2, 'more workgroup')}` : '';
    const again = launches > 1 ? `, in ${launches} launches` : '';
    const message = `${what} ${formatBytes(span.bytes)} at ${span.address}${more}${again}`;
    return {
      ...ofKind('race'),
      ...findingSite(trace, site),
      message,
      workgroups: ids,
      addresses: [span],
      launch,
      affectedBytes: span.bytes * launches,
    };
  }
}
