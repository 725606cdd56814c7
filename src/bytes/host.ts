import { InputError } from './errors.ts';
import { concatBytes } from './sink.ts';
import { ByteSource } from './source.ts';
import { type Codec, unpack } from './unpack.ts';
import { MAX_IN_MEMORY_BYTES, unpackedTooLarge } from './unpacked-size.ts';

export type DeflateWrapper = 'raw' | 'zlib' | 'gzip';

/** What the core needs from where it runs. `kernscope/node` has a faster one that spools to temporary files. */
export interface Host {
  /** Unpacks a deflate stream, and refuses one that grows past `maxBytes`. The caller closes the result. */
  inflate(packed: ByteSource, wrapper: DeflateWrapper, maxBytes: number): Promise<ByteSource>;
  /** Unpacks data that must hold exactly `size` bytes. The caller closes the result. */
  unpack(packed: ByteSource, codec: Codec, size: number): Promise<ByteSource>;
  md5(source: ByteSource): Promise<Uint8Array>;
}

export function damagedDeflate(cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  return new InputError('malformed', `expected deflate data, found damage (${(cause as Error).message})`);
}

interface Inflater {
  push(chunk: Uint8Array, isLast?: boolean): void;
}

async function inflater(wrapper: DeflateWrapper, receive: (part: Uint8Array) => void): Promise<Inflater> {
  const { Gunzip, Inflate, Unzlib } = await import('fflate');
  return new { raw: Inflate, zlib: Unzlib, gzip: Gunzip }[wrapper](receive);
}

export const portableHost: Host = {
  async md5(source) {
    const hash = (await import('@noble/hashes/legacy.js')).md5.create();
    for (const chunk of source.chunks()) hash.update(chunk);
    return hash.digest();
  },

  async inflate(packed, wrapper, maxBytes) {
    const limit = Math.min(maxBytes, MAX_IN_MEMORY_BYTES);
    const parts: Uint8Array[] = [];
    let size = 0;
    const stream = await inflater(wrapper, (part) => {
      size += part.length;
      if (size > limit) throw unpackedTooLarge(limit);
      parts.push(part);
    });
    try {
      let left = packed.size;
      for (const chunk of packed.chunks(2 ** 18)) {
        left -= chunk.length;
        stream.push(chunk.slice(), left === 0);
      }
    } catch (cause) {
      throw damagedDeflate(cause);
    }
    return ByteSource.of(concatBytes(parts));
  },

  async unpack(packed, codec, size) {
    if (size > MAX_IN_MEMORY_BYTES) throw unpackedTooLarge(MAX_IN_MEMORY_BYTES, size);
    return ByteSource.of(await unpack(packed.head(packed.size), codec, size));
  },
};

const PEEK_PACKED_BYTES = 2 ** 14;

/** The start of what a deflate stream unpacks to. */
export async function peekDeflated(packed: ByteSource, wrapper: DeflateWrapper): Promise<ByteSource> {
  const parts: Uint8Array[] = [];
  const stream = await inflater(wrapper, (part) => parts.push(part));
  try {
    stream.push(packed.head(PEEK_PACKED_BYTES).slice());
  } catch (cause) {
    throw damagedDeflate(cause);
  }
  return ByteSource.of(concatBytes(parts));
}
