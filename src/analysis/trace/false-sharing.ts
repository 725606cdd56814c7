import { formatNumber, plural } from '../../model/quantity.ts';
import { workgroupId } from '../../model/trace.ts';
import { addressSpan, describeId, findingSite, MAX_LISTED_WORKGROUPS, type TraceFinding } from './findings.ts';
import type { Footprint } from './footprint.ts';
import { LINE_BYTES } from './line-masks.ts';
import type { ContendedLine, LineUse } from './line-uses.ts';
import type { Selection } from './selection.ts';

const MAX_EXAMPLES = 8;

interface Tally {
  lines: number;
  acrossProcessors: number;
  /** The earliest launch's lowest lines. */
  examples: { line: ContendedLine; users: number[] }[];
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
  ) {
    this.tallies = selection.trace.sites.map(() => ({ lines: 0, acrossProcessors: 0, examples: [] }));
  }

  /** Returns whether the line is within the selection. */
  add(line: ContendedLine, uses: readonly LineUse[]): boolean {
    const { trace, siteOf } = this.selection;
    const users = uses.map(({ workgroup }) => workgroup);
    if (!this.selection.keepsAddress(line.address, LINE_BYTES) || users.every((user) => siteOf[user] < 0)) return false;
    const tally = this.tallies[trace.launches.site[line.launch]];
    const { processor } = trace.workgroups;
    tally.lines++;
    if (users.some((user) => processor[user] !== processor[users[0]])) tally.acrossProcessors++;
    const later = tally.examples.findIndex(
      (example) => (example.line.launch - line.launch || example.line.address - line.address) > 0,
    );
    if (later >= 0) tally.examples.splice(later, 0, { line, users });
    else if (tally.examples.length < MAX_EXAMPLES) tally.examples.push({ line, users });
    if (tally.examples.length > MAX_EXAMPLES) tally.examples.pop();
    return true;
  }

  findings(): TraceFinding[] {
    return this.tallies.flatMap((tally, site) => (tally.lines > 0 ? [this.describe(site, tally)] : []));
  }

  private describe(site: number, { lines, acrossProcessors, examples }: Tally): TraceFinding {
    const { trace } = this.selection;
    const { launch } = examples[0].line;
    const shown = examples.filter(({ line }) => line.launch === launch);
    const users = [...new Set(shown.flatMap((example) => example.users))].slice(0, MAX_LISTED_WORKGROUPS);
    const workgroups = users.map((user) => workgroupId(trace, user));
    const addresses = shown.map(({ line }) => addressSpan(trace, line.address, LINE_BYTES));
    const placed =
      acrossProcessors > 0 ? `${formatNumber(acrossProcessors)} across processors` : 'on one processor in this run';
    const message =
      `workgroups share ${formatNumber(lines)} of ${plural(this.footprint.writtenLines[site], 'written cache line')} (${placed}), ` +
      `as ${describeId(workgroups[0])} and ${describeId(workgroups[1])} do at ${addresses[0].address}`;
    return {
      kind: 'false-sharing',
      ...findingSite(trace, site),
      message,
      workgroups,
      addresses,
      launch,
      affectedBytes: lines * LINE_BYTES,
    };
  }
}
