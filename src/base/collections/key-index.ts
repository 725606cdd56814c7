import { ifNotZero } from '../bytes/bits.ts';

const SLOT_WORDS = 4;
const DIGIT_BITS = 11;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

type KeyVisitor = (index: number, a: number, b: number, c: number) => void;

/**
 * Numbers keys of three 32-bit integers 0, 1, 2... in order of first appearance, so that their
 * values can live in typed arrays. A `Map` holds 16 million entries at most, and boxes wide keys.
 */
export class KeyIndex {
  size = 0;
  /** Open addressing. A slot is the key and its number plus one, which is 0 when it is free. */
  private slots = new Int32Array(1024 * SLOT_WORDS);
  private hashShift = 32 - 10;

  /** The key's number, or -1. */
  find(a: number, b: number, c: number): number {
    const { slots } = this;
    for (let at = this.home(a | 0, b | 0, c | 0); ; at = (at + SLOT_WORDS) & (slots.length - 1)) {
      const stored = slots[at + 3];
      if (stored === 0 || (slots[at] === (a | 0) && slots[at + 1] === (b | 0) && slots[at + 2] === (c | 0)))
        return stored - 1;
    }
  }

  /** The key's number if it lies in the first place tried, or else -1. With no branch, many can be under way at once. */
  peek(a: number, b: number, c: number): number {
    const { slots } = this;
    const at = this.home(a, b, c);
    return (slots[at + 3] - 1) | ifNotZero((slots[at] ^ a) | (slots[at + 1] ^ b) | (slots[at + 2] ^ c));
  }

  /** The key's number; a new key gets the next one. */
  add(a: number, b: number, c: number): number {
    const known = this.find(a, b, c);
    if (known >= 0) return known;
    this.store(a | 0, b | 0, c | 0, ++this.size);
    if (this.size * SLOT_WORDS * 2 > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** Forgets the keys, and keeps their room. */
  clear(): void {
    this.slots.fill(0);
    this.size = 0;
  }

  /** Visits every key, in no useful order. */
  forEach(visit: KeyVisitor): void {
    visitSlots(this.slots, visit);
  }

  /** Visits every key, sorted by its third part, then its second, then its first. The parts count as unsigned. */
  forEachInOrder(visit: KeyVisitor): void {
    let [slots, spare] = [0, 1].map(() => new Int32Array(this.size * SLOT_WORDS));
    this.forEach((index, a, b, c) => {
      putSlot(slots, index * SLOT_WORDS, a, b, c, index + 1);
    });
    for (let word = 0; word < 3; word++) {
      for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
        if (sortByDigit(slots, spare, word, shift)) [slots, spare] = [spare, slots];
      }
    }
    visitSlots(slots, visit);
  }

  private home(a: number, b: number, c: number): number {
    const mixed = a ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    return (Math.imul(mixed ^ (mixed >>> 16), 0x9e3779b1) >>> this.hashShift) << 2;
  }

  private store(a: number, b: number, c: number, stored: number): void {
    const { slots } = this;
    let at = this.home(a, b, c);
    while (slots[at + 3] !== 0) at = (at + SLOT_WORDS) & (slots.length - 1);
    putSlot(slots, at, a, b, c, stored);
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.hashShift--;
    for (let at = 0; at < old.length; at += SLOT_WORDS) {
      if (old[at + 3] !== 0) this.store(old[at], old[at + 1], old[at + 2], old[at + 3]);
    }
  }
}

function putSlot(slots: Int32Array, at: number, a: number, b: number, c: number, stored: number): void {
  slots[at] = a;
  slots[at + 1] = b;
  slots[at + 2] = c;
  slots[at + 3] = stored;
}

function visitSlots(slots: Int32Array, visit: KeyVisitor): void {
  for (let at = 0; at < slots.length; at += SLOT_WORDS) {
    if (slots[at + 3] !== 0) visit(slots[at + 3] - 1, slots[at], slots[at + 1], slots[at + 2]);
  }
}

/** One step of a radix sort. Returns false, and moves nothing, if all keys have the same digit. */
function sortByDigit(from: Int32Array, to: Int32Array, word: number, shift: number): boolean {
  const ends = new Int32Array(DIGIT_MASK + 1);
  for (let at = word; at < from.length; at += SLOT_WORDS) ends[(from[at] >>> shift) & DIGIT_MASK] += SLOT_WORDS;
  if (ends.includes(from.length)) return false;
  for (let digit = 1; digit < ends.length; digit++) ends[digit] += ends[digit - 1];
  for (let at = from.length - SLOT_WORDS; at >= 0; at -= SLOT_WORDS) {
    const digit = (from[at + word] >>> shift) & DIGIT_MASK;
    ends[digit] -= SLOT_WORDS;
    putSlot(to, ends[digit], from[at], from[at + 1], from[at + 2], from[at + 3]);
  }
  return true;
}

/** The part of a safe integer above bit 32. With the number itself, it makes two parts of a key. */
export function highWord(value: number): number {
  return (value / 2 ** 32) | 0;
}

/** The safe integer that was split into two parts of a key. */
export function joinWords(low: number, high: number): number {
  return high * 2 ** 32 + (low >>> 0);
}
