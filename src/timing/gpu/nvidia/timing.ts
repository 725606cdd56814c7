// ptxas writes beside each instruction how long the warp stalls after it, and which results it waits for.

import { InputError } from '../../../base/errors.ts';
import { type Listing, Mark } from '../../../model/code/listing.ts';
import { Class, mnemonicOf } from '../../../model/code/operation.ts';
import { schedulingOf } from '../../../model/code/scheduling.ts';
import type { Estimate, LoopBody, Timing, TimingContext } from '../../timing.ts';
import type { Cost, Step } from '../cost.ts';
import { estimateOnGpu } from '../estimate.ts';
import { operationAt, unknownInstruction, unknownRate } from '../rows.ts';
import { costOf, issued, NVIDIA_UNITS, ONLY_ISSUES } from './costs.ts';
import { Descriptors } from './descriptors.ts';
import { type Sm, tensorMemoryMatrixCost, warpGroupMatrixCost } from './matrix.ts';

const BARRIERS = 6;
/** After the barriers of the scheduling bits comes the one that counts groups of `wgmma`. */
const GROUPS = BARRIERS;
const ASYNCHRONOUS_PRODUCT = /^(?:.GMMA|UTC.MMA)/;
const COUNTED_WAIT = /DEPBAR\.LE (?:SB(\d)|gsb0), (\w+)/;
/** By the mask in the scheduling bits. */
const WAITS = Array.from({ length: 2 ** BARRIERS }, (_, mask) =>
  Array.from({ length: BARRIERS }, (_, counter) => ({ counter, limit: 0 })).filter(
    ({ counter }) => (mask >> counter) & 1,
  ),
);

export class NvidiaTiming implements Timing {
  /** By opcode, or by that and what the operands say. */
  private readonly costs = new Map<number | string, Cost | undefined>();

  constructor(
    readonly cpu: string,
    readonly gpu: string,
    private readonly sm: Sm,
  ) {}

  async estimate(
    listing: Listing,
    bodies: readonly LoopBody[],
    context: TimingContext = {},
  ): Promise<(Estimate | InputError)[]> {
    const descriptors = new Descriptors(listing);
    return bodies.map((path) => {
      const steps: Step[] = [];
      for (const at of path) {
        if (listing.marks[at] & Mark.unknown) return unknownInstruction(listing, at);
        const cost = this.costAt(listing, at, descriptors) ?? unknownRate(listing, at, this.cpu);
        if (cost instanceof InputError) return cost;
        steps.push(stepOf(listing, at, cost));
      }
      const hasStallCounts = listing.schedulingBits !== undefined;
      const body = { steps, columns: listing, rows: path, hasStallCounts, lacksStallCounts: !hasStallCounts };
      return estimateOnGpu(body, NVIDIA_UNITS, { listing, path }, context);
    });
  }

  private costAt(listing: Listing, at: number, descriptors: Descriptors): Cost | InputError | undefined {
    const { opcode, marks, firstAccess } = listing;
    // ptxas pads with `@!PT LDS RZ, [RZ]`, which never runs.
    if (marks[at] & Mark.predicated && firstAccess[at] === firstAccess[at + 1]) return ONLY_ISSUES;
    const name = mnemonicOf(opcode[at]);
    if (!(listing.class[at] & Class.matrix && ASYNCHRONOUS_PRODUCT.test(name)))
      return this.remembered(opcode[at], () => costOf(operationAt(listing, at), this.sm));

    const isWarpGroup = !name.startsWith('U');
    const hasAInShared = (isWarpGroup ? /MMA\S{0,64} \w+, gdesc/ : /MMA\S{0,64} gdesc/).test(listing.text(at));
    const descriptor = isWarpGroup ? 0 : descriptors.of(at);
    if (descriptor === undefined)
      return new InputError('unsupported', `the shape of ${name} is set at run time`, { line: listing.line[at] });
    return this.remembered(`${name} ${hasAInShared} ${descriptor}`, () => {
      const cost = isWarpGroup
        ? warpGroupMatrixCost(name, hasAInShared, this.sm)
        : tensorMemoryMatrixCost(name, hasAInShared, descriptor, this.sm);
      return cost && issued(cost);
    });
  }

  private remembered(key: number | string, make: () => Cost | undefined): Cost | undefined {
    const cost = this.costs.get(key) ?? make();
    this.costs.set(key, cost);
    return cost;
  }
}

function stepOf(listing: Listing, at: number, cost: Cost): Step {
  const bits = listing.schedulingBits?.[at];
  const { stallCycles = 1, writeBarrier, waitMask = 0 } = bits === undefined ? {} : schedulingOf(bits);
  let raises = writeBarrier === undefined ? 0 : 1 << writeBarrier;
  let waits = WAITS[waitMask];
  if (cost.matrix && cost.isQueued && listing.text(at).endsWith('gsb0')) raises |= 1 << GROUPS;
  if (listing.class[at] & Class.wait) {
    const [, barrier = GROUPS, limit] = COUNTED_WAIT.exec(listing.text(at)) ?? [];
    if (limit !== undefined) waits = [...waits, { counter: Number(barrier), limit: Number(limit) }];
  }
  return { cost, issueClocks: Math.max(1, stallCycles), raises, waits };
}
