import { lowerBound } from '../../model/sorted-column.ts';
import { type InstrumentRing, SLOT_BYTES } from './file.ts';

const CACHED_KEYS = 256;

/** Finds the workgroup that a key names, within one ring. */
export class Owners {
  private count = 0;
  /** Each workgroup's age: the slots between the ring's oldest byte and its record. */
  private readonly ages: Uint32Array;
  private readonly oldestSlot: number;
  private readonly slotMask: number;
  private readonly cachedAges = new Int32Array(CACHED_KEYS).fill(-1);
  private readonly cachedOwners = new Int32Array(CACHED_KEYS);

  /** `first` is the trace's index of the ring's first workgroup. */
  constructor(
    ring: InstrumentRing,
    private readonly first: number,
  ) {
    this.ages = new Uint32Array(mostWorkgroups(ring));
    this.oldestSlot = ring.head > ring.sizeBytes ? (ring.head % ring.sizeBytes) / SLOT_BYTES : 0;
    this.slotMask = Math.min(ring.sizeBytes / SLOT_BYTES, 2 ** 30) - 1;
  }

  /** Registers the next workgroup. */
  add(ringOffset: number): void {
    const age = this.ageOf(ringOffset);
    this.remember(age, this.first + this.count);
    this.ages[this.count++] = age;
  }

  /** The owner of the record at `ringOffset`, or -1. A workgroup that came after the record only took its owner's place. */
  find(key: number, ringOffset: number): number {
    const age = this.ageOf(key);
    if (age > this.ageOf(ringOffset)) return -1;
    if (this.cachedAges[cacheSlot(age)] !== age) {
      const index = lowerBound(this.ages, age, 0, this.count);
      this.remember(age, index < this.count && this.ages[index] === age ? this.first + index : -1);
    }
    return this.cachedOwners[cacheSlot(age)];
  }

  private ageOf(ringOffset: number): number {
    return (((ringOffset / SLOT_BYTES) | 0) - this.oldestSlot) & this.slotMask;
  }

  private remember(age: number, owner: number): void {
    this.cachedAges[cacheSlot(age)] = age;
    this.cachedOwners[cacheSlot(age)] = owner;
  }
}

function cacheSlot(age: number): number {
  return Math.imul(age, 0x9e3779b1) >>> 24;
}

/** An upper bound. Columns of this length cost nothing until they are written. */
export function mostWorkgroups({ head, sizeBytes }: InstrumentRing): number {
  return Math.ceil(Math.min(head, sizeBytes) / (2 * SLOT_BYTES));
}
