import { formatNumber, plural } from '../../../model/quantity.ts';
import { workgroupId } from '../../../model/trace.ts';
import { addressSpan, describeId, findingSite, MAX_LISTED_WORKGROUPS, ofKind, type TraceFinding } from './findings.ts';
import type { Footprint } from './footprint.ts';
import { LINE_BYTES } from './line-masks.ts';
import type { LineUses } from './line-uses.ts';
import type { Selection } from './selection.ts';

const MAX_EXAMPLES = 8;

interface Tally {
  lines: number;
  acrossProcessors: number;
  /** The first lines to be shared, all of one launch. */
  examples: number[];
}

/**
 * Lines of which one workgroup writes some bytes while another uses others. Like a race, this is a property of the
 * tiling, so it is reported even if this run happened to keep the workgroups on one processor.
 */
export class FalseSharing {
  private readonly tallies: Tally[];

  constructor(
    private readonly selection: Selection,
    private readonly footprint: Footprint,
    private readonly uses: LineUses,
  ) {
    this.tallies = selection.trace.sites.map(() => ({ lines: 0, acrossProcessors: 0, examples: [] }));
  }

  /** Returns whether the line is within the selection. */
  add(line: number): boolean {
    const { trace, siteOf, filter } = this.selection;
    const { address, launch } = this.uses.lines;
    if (filter.workgroups && !this.uses.of(line).workgroups.some((workgroup) => siteOf[workgroup] >= 0)) return false;
    if (!this.selection.keepsAddress(address[line], LINE_BYTES)) return false;
    const tally = this.tallies[trace.launches.site[launch[line]]];
    tally.lines++;
    if (this.uses.isSpread(line)) tally.acrossProcessors++;
    if (tally.examples.length < MAX_EXAMPLES && launch[line] === launch[tally.examples[0] ?? line])
      tally.examples.push(line);
    return true;
  }

  findings(): TraceFinding[] {
    return this.tallies.flatMap((tally, site) => (tally.lines > 0 ? [this.describe(site, tally)] : []));
  }

  private describe(site: number, { lines, acrossProcessors, examples }: Tally): TraceFinding {
    const { trace } = this.selection;
    const launch = this.uses.lines.launch[examples[0]];
    const users = new Set(examples.flatMap((line) => this.uses.of(line).workgroups));
    const workgroups = [...users].slice(0, MAX_LISTED_WORKGROUPS).map((user) => workgroupId(trace, user));
    const addresses = examples.map((line) => addressSpan(trace, this.uses.lines.address[line], LINE_BYTES));
    const placed =
      acrossProcessors > 0 ? `${formatNumber(acrossProcessors)} across processors` : 'on one processor in this run';
    const message =
      `workgroups share ${formatNumber(lines)} of ${plural(this.footprint.writtenLines[site], 'written cache line')} (${placed}), ` +
      `as ${describeId(workgroups[0])} and ${describeId(workgroups[1])} do at ${addresses[0].address}`;
    return {
      ...ofKind('false-sharing'),
      ...findingSite(trace, site),
      message,
      workgroups,
      addresses,
      launch,
      affectedBytes: lines * LINE_BYTES,
    };
  }
}
