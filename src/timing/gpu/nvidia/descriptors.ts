// `tcgen05.mma` takes its shape from a register, which compilers set to a constant. Only the bits that choose
// among scale factors are computed, and masked into it.

import { blocksOf } from '../../../flow/blocks.ts';
import { Definitions } from '../../../flow/definitions.ts';
import { FILES } from '../../../isa/sass/listing/files.ts';
import type { Listing } from '../../../model/code/listing.ts';

/** The bits of a register that are surely set, and those that may be. */
interface Bits {
  set: number;
  possible: number;
}

const UNKNOWN: Bits = { set: 0, possible: -1 };
/** Sparsity, A's type, N and M. */
const SHAPE_BITS = 0x1f7e0384;
const MAX_STEPS = 16;
/** Each captures the two operands of the operation that follows it. A copy has one. */
const OPERATIONS: readonly (readonly [RegExp, (a: number, b: number) => number])[] = [
  [/(?:\bU?MOV|R2UR|IMAD\.MOV\.U32)\S{0,16} .{0,64}, (\S+)$/, (a) => a],
  [/LOP3\.LUT \w+, (\S+), (\S+), \S+, 0xc0,/, (a, b) => a & b],
  [/LOP3\.LUT \w+, (\S+), (\S+), \S+, 0xfc,/, (a, b) => a | b],
  [/PRMT \w+, (\S+), 0x5410, (\S+)$/, (a, b) => (a & 0xffff) | (b << 16)],
];

export class Descriptors {
  private definitions: Definitions | undefined;
  private readonly results = new Map<number, Bits>();

  constructor(private readonly listing: Listing) {}

  /** The bits of this row's instruction descriptor that give its shape, if every way to it gives the same. */
  of(at: number): number | undefined {
    const { set, possible } = this.operand(at, /idesc\[(UR\d+)\]/.exec(this.listing.text(at))?.[1], MAX_STEPS);
    return (set ^ possible) & SHAPE_BITS ? undefined : set & SHAPE_BITS;
  }

  private operand(at: number, text: string | undefined, steps: number): Bits {
    const value = text?.endsWith('RZ') ? 0 : /^-?0x/.test(text ?? '') ? Number.parseInt(text ?? '', 16) : undefined;
    if (value !== undefined) return { set: value, possible: value };
    const [, file, number] = /^(U?R)(\d+)(?:\.reuse)?$/.exec(text ?? '') ?? [];
    if (!file || steps === 0) return UNKNOWN;
    this.definitions ??= definitionsOf(this.listing);
    const rows = this.definitions.of(at, FILES[file as 'R' | 'UR'].firstSlot + Number(number));
    const [first = UNKNOWN, ...others] = rows.map((row) => (row < 0 ? UNKNOWN : this.result(row, steps - 1)));
    return others.reduce((a, b) => ({ set: a.set & b.set, possible: a.possible | b.possible }), first);
  }

  private result(row: number, steps: number): Bits {
    const known = this.results.get(row);
    if (known) return known;
    // A loop may lead back to this row.
    this.results.set(row, UNKNOWN);
    const text = this.listing.text(row);
    const [pattern, apply] = OPERATIONS.find(([candidate]) => candidate.test(text)) ?? [];
    if (!pattern || !apply) return UNKNOWN;
    const [a, b = UNKNOWN] = (pattern.exec(text) ?? []).slice(1).map((operand) => this.operand(row, operand, steps));
    const bits = { set: apply(a.set, b.set), possible: apply(a.possible, b.possible) };
    this.results.set(row, bits);
    return bits;
  }
}

function definitionsOf(listing: Listing): Definitions {
  const blocks = blocksOf(listing);
  const blockOfRow = new Int32Array(listing.length);
  for (const [index, { start, end }] of blocks.entries()) blockOfRow.fill(index, start, end);
  return new Definitions(listing, blocks, blockOfRow);
}
