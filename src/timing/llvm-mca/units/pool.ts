/**
 * A resource's units, or a group's members, as the bits of a mask. They are handed out as a cache's clock algorithm
 * evicts pages: a hand goes round from the highest bit down, and passes once over any that was used since its last visit.
 */
export class Pool {
  readonly all: number;
  free: number;
  /** One bit, which is never among the `used`. */
  hand: number;
  used = 0;
  /** The groups around this resource, and its bit in each. */
  readonly groups: Pool[] = [];
  readonly bitsInGroups: number[] = [];
  /** A group that one instruction holds whole. */
  reserved = false;
  /** Scratch space for trying out an instruction's demands. */
  trialUnits = 0;
  private readonly highest: number;

  constructor(
    readonly resource: number,
    size: number,
    /** Empty unless this is a group. */
    readonly members: readonly Pool[],
    readonly firstUnit: number,
  ) {
    this.all = (1 << size) - 1;
    this.free = this.all;
    this.highest = 1 << (size - 1);
    this.hand = this.highest;
    for (let index = 0; index < members.length; index++) {
      members[index].groups.push(this);
      members[index].bitsInGroups.push(1 << index);
    }
  }

  /** The index of the bit whose turn it is. One must be free. */
  choose(): number {
    while ((this.hand & this.free & ~this.used) === 0) this.moveHand();
    return highestBit(this.hand);
  }

  take(bit: number): void {
    this.free &= ~bit;
    this.used |= bit;
    while (this.hand & this.used) this.moveHand();
  }

  private moveHand(): void {
    this.used &= ~this.hand;
    this.hand = this.hand >> 1 || this.highest;
  }
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}
