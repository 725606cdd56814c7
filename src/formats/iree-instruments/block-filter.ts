import { type TraceSite, WORKGROUP } from '../../model/trace.ts';
import type { RecordMatcher } from '../../model/trace-filter.ts';
import { type InstrumentRing, SLOT_BYTES } from './file.ts';
import { ID, keyAt, lengthOf, OPERAND, siteOf, tagOf } from './layout.ts';
import type { RecordBlock } from './ring.ts';

/** Filters a ring as it streams by, with one bit for each of its slots instead of a table of workgroups. */
export class BlockFilter {
  private readonly keptSites: boolean[];
  private readonly keptKeys: Uint8Array;

  constructor(
    ring: InstrumentRing,
    sites: readonly TraceSite[],
    private readonly matcher: RecordMatcher,
  ) {
    matcher.noteSites(sites);
    this.keptSites = sites.map((site) => matcher.keepsSite(site));
    this.keptKeys = new Uint8Array(matcher.needsWorkgroup ? Math.ceil(ring.sizeBytes / SLOT_BYTES / 8) : 0);
  }

  narrow(block: RecordBlock): void {
    const { matcher } = this;
    const { words, starts } = block;
    let kept = 0;
    for (let row = 0; row < block.count; row++) {
      const at = starts[row];
      if (matcher.needsWorkgroup && !this.keepsOwner(block, at)) continue;
      if (!matcher.keepsKind(tagOf(words[at]))) continue;
      if (!matcher.keepsAddress(words[at + OPERAND + 1], words[at + OPERAND], lengthOf(words[at]))) continue;
      starts[kept++] = at;
    }
    block.count = kept;
  }

  private keepsOwner({ words, ringOffset }: RecordBlock, at: number): boolean {
    const isWorkgroup = tagOf(words[at]) === WORKGROUP;
    const slot = (isWorkgroup ? ringOffset + at * 4 : keyAt(words, at)) / SLOT_BYTES;
    if (!isWorkgroup) return ((this.keptKeys[slot >>> 3] >> (slot & 7)) & 1) === 1;
    const keep =
      this.keptSites[siteOf(words[at])] &&
      this.matcher.keepsId([words[at + ID], words[at + ID + 1], words[at + ID + 2]]);
    if (keep) this.keptKeys[slot >>> 3] |= 1 << (slot & 7);
    return keep;
  }
}
