import type { ByteSource } from './bytes/source.ts';
import { crc32, type OnUnpacked } from './codecs/deflate.ts';
import { type Compression, inflateInMemory } from './codecs/stream.ts';
import { type Codec, unpackInPlace } from './codecs/unpack.ts';
import { MAX_IN_MEMORY_BYTES, unpackedTooLarge } from './codecs/unpacked-size.ts';
import type { Pool, PoolRequest } from './threads/pool.ts';

/** What the core needs from where it runs. `kernscope/node` has a faster one that spools to temporary files. */
export interface Host {
  /** Unpacks a stream of any length, and refuses one that grows past `maxBytes`. The caller closes the result. */
  inflate(packed: ByteSource, compression: Compression, maxBytes: number, onUnpacked?: OnUnpacked): Promise<ByteSource>;
  /** Unpacks data that must hold exactly `size` bytes. The caller closes the result. */
  unpack(packed: ByteSource, codec: Codec, size: number): Promise<ByteSource>;
  /** Where `pattern` next starts in `bytes`, or -1. */
  indexOf(bytes: Uint8Array, pattern: Uint8Array, from: number): number;
  md5(source: ByteSource): Promise<Uint8Array>;
  crc32(source: ByteSource): Promise<number>;
  /** Nothing where the work is too little for threads, or there are none to spare. The caller closes it. */
  startPool?<Message, Piece>(request: PoolRequest): Promise<Pool<Message, Piece> | undefined>;
}

export const portableHost: Host = {
  inflate: inflateInMemory,
  crc32: (source) => crc32(source.chunks()),

  indexOf(bytes, pattern, from) {
    for (let at = bytes.indexOf(pattern[0], from); at >= 0; at = bytes.indexOf(pattern[0], at + 1)) {
      let matched = 1;
      while (matched < pattern.length && bytes[at + matched] === pattern[matched]) matched++;
      if (matched === pattern.length) return at;
    }
    return -1;
  },

  async md5(source) {
    const hash = (await import('@noble/hashes/legacy.js')).md5.create();
    for (const chunk of source.chunks()) hash.update(chunk);
    return hash.digest();
  },

  async unpack(packed, codec, size) {
    if (size > MAX_IN_MEMORY_BYTES) throw unpackedTooLarge(MAX_IN_MEMORY_BYTES, size);
    return unpackInPlace(packed, codec, size);
  },
};
