// A library states each metadata key for every kernel, and each kernel's name for every target. Decoding a repeat
// costs more than recognising it, and one shared string also makes the later lookups by that string cheap.

import { decodeText } from './text.ts';

const SLOT_BITS = 16;
const MAX_KEPT_BYTES = 2048;

let slots: (string | undefined)[] | undefined;

function slotOf(view: DataView, start: number, end: number): number {
  let hash = end - start;
  let at = start;
  for (; at + 4 <= end; at += 4) hash = Math.imul((hash << 5) ^ (hash >>> 27) ^ view.getInt32(at, true), 0x9e3779b1);
  for (; at < end; at++) hash = Math.imul(hash ^ view.getUint8(at), 0x9e3779b1);
  return hash >>> (32 - SLOT_BITS);
}

/** The same as `decodeText` on a range that the caller has checked. `view` is over `bytes`. */
export function decodeRecurringText(bytes: Uint8Array, view: DataView, start: number, length: number): string {
  slots ??= new Array(2 ** SLOT_BITS);
  const slot = slotOf(view, start, start + length);
  const known = slots[slot];
  if (known?.length === length) {
    let same = 0;
    while (same < length && known.charCodeAt(same) === bytes[start + same]) same++;
    if (same === length) return known;
  }
  const text = decodeText(bytes.subarray(start, start + length));
  if (text.length === length && length <= MAX_KEPT_BYTES) slots[slot] = text;
  return text;
}
