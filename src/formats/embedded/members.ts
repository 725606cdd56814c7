// Device images that a file keeps as ordinary data, as its members.

import type { ByteSource } from '../../base/bytes/source.ts';
import { MAX_MEMBER_BYTES } from '../../base/codecs/unpacked-size.ts';
import type { Host } from '../../base/host.ts';
import { hex } from '../../base/text/text.ts';
import type { Input, Member } from '../format.ts';
import { fatbin } from '../nvidia/detect.ts';
import { offloadBundle } from '../offload/detect.ts';
import { skipZeros } from '../offload/sequence.ts';
import { packedMember } from '../packing.ts';
import { findImages } from './search.ts';
import type { Image } from './signatures.ts';

/** Their readers take a run of them, and then unpack ahead from one to the next. */
const READ_IN_RUNS = [fatbin, offloadBundle];

type Measured = Image & { bytes: number };

function continuesRun(source: ByteSource, last: Image, next: Image): boolean {
  if (last.format !== next.format || !READ_IN_RUNS.includes(last.format)) return false;
  if (last.packed || next.packed || !last.bytes || !next.bytes) return false;
  return skipZeros(source, last.start + last.bytes) === next.start;
}

/** An image with no known end is given everything up to the next. */
async function listImages(source: ByteSource): Promise<Measured[]> {
  const images: Image[] = [];
  for await (const image of findImages(source)) {
    const last = images.at(-1);
    if (last && continuesRun(source, last, image)) last.bytes = image.start + (image.bytes ?? 0) - last.start;
    else images.push(image);
  }
  return images.map((image, index) => ({
    ...image,
    bytes: image.bytes ?? (images[index + 1]?.start ?? source.size) - image.start,
  }));
}

export function memberOf(
  source: ByteSource,
  host: Host,
  { start, bytes, packed }: Omit<Measured, 'format'>,
): Omit<Member, 'name'> {
  const stored = source.slice(start, bytes, 'the image');
  const image = { storedBytes: bytes, stored, required: true };
  if (!packed) return { ...image, unpackedBytes: bytes, open: () => stored };
  const { unpackedBytes } = packed;
  return unpackedBytes === undefined
    ? { ...image, open: (onUnpacked) => host.inflate(stored, 'zstd', MAX_MEMBER_BYTES, onUnpacked) }
    : { ...image, ...packedMember({ payload: stored, codec: 'zstd', unpackedBytes }, host) };
}

/** `nameAt` names an image by its offset in `source`. */
export async function embeddedMembers(
  source: ByteSource,
  host: Host,
  nameAt: (offset: number) => string,
): Promise<Member[]> {
  const images = await listImages(source);
  return images.map((image) => ({
    ...memberOf(source, host, image),
    name: nameAt(image.start),
    format: image.format.id,
  }));
}

export const nameByOffset = (offset: number): string => `offset ${hex(offset)}`;

export async function* members({ source, host, named, warn }: Input): AsyncIterable<Member> {
  if (named)
    warn('unknown-format', 'its format is not known, so these are the device images that a search of it found');
  yield* await embeddedMembers(source, host, nameByOffset);
}
