// Finds device images among other bytes.

import type { ByteSource } from '../../base/bytes/source.ts';
import { groupBy } from '../../base/collections/group.ts';
import type { Host } from '../../base/host.ts';
import { hasMagic } from '../../base/text/text.ts';
import { type Image, SIGNATURES, type Signature, unlessDamaged } from './signatures.ts';

/** Small enough to stay in the processor's cache. */
const PIECE_BYTES = 2 ** 18;
const OVERLAP_BYTES = Math.max(...SIGNATURES.map(({ magic }) => magic.length)) - 1;
const bytesOf = (magic: string): Uint8Array => Uint8Array.from(magic, (character) => character.charCodeAt(0));

/** Wherever a magic lies, one of the three pairs in its first four bytes starts at a multiple of this. */
const STRIDE = 3;
const BY_PAIR = groupBy(
  SIGNATURES.flatMap((signature) => [0, 1, 2].map((within) => ({ signature, within }))),
  ({ signature: { magic }, within }) => magic.charCodeAt(within) | (magic.charCodeAt(within + 1) << 8),
);
const IS_WANTED = new Uint8Array(2 ** 16);
for (const pair of BY_PAIR.keys()) IS_WANTED[pair] = 1;

function nextPair(view: DataView, from: number): number {
  for (let at = from, end = view.byteLength - 1; at < end; at += STRIDE) {
    if (IS_WANTED[view.getUint16(at, true)]) return at;
  }
  return -1;
}

/** One pass for all is as fast as Node's search for each, and nine times as fast as a browser's. */
function magicsIn(piece: Uint8Array): { at: number; signature: Signature }[] {
  const found: { at: number; signature: Signature }[] = [];
  const view = new DataView(piece.buffer, piece.byteOffset, piece.length);
  for (let pair = nextPair(view, 0); pair >= 0; pair = nextPair(view, pair + STRIDE)) {
    for (const { signature, within } of BY_PAIR.get(view.getUint16(pair, true)) ?? []) {
      const at = pair - within;
      if (at >= 0 && at < PIECE_BYTES && hasMagic(piece, signature.magic, at)) found.push({ at, signature });
    }
  }
  return found.sort((a, b) => a.at - b.at);
}

export function holdsText(source: ByteSource, host: Host, text: string): boolean {
  for (let offset = 0; offset < source.size; offset += PIECE_BYTES) {
    const piece = source.read(offset, Math.min(PIECE_BYTES + text.length, source.size - offset), 'the contents');
    if (host.indexOf(piece, bytesOf(text), 0) >= 0) return true;
  }
  return false;
}

/** In order. What lies inside an image is not searched, unless the image's end is unknown. */
export async function* findImages(source: ByteSource): AsyncGenerator<Image> {
  const buffer = new Uint8Array(Math.min(PIECE_BYTES + OVERLAP_BYTES, source.size));
  let taken = 0;
  for (let offset = 0; offset < source.size; offset = Math.max(offset + PIECE_BYTES, taken)) {
    const piece = buffer.subarray(0, Math.min(buffer.length, source.size - offset));
    source.readInto(piece, offset, 'the contents');
    for (const { at, signature } of magicsIn(piece)) {
      if (offset + at < taken) continue;
      const image = await unlessDamaged(() => signature.recognise(source, offset + at));
      if (!image) continue;
      const bytes = image.bytes && image.bytes <= source.size - image.start ? image.bytes : undefined;
      taken = image.start + (bytes ?? 1);
      yield { ...image, bytes };
    }
  }
}
