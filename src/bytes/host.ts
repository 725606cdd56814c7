import { InputError } from './errors.ts';
import { concatBytes } from './sink.ts';
import { ByteSource } from './source.ts';

export type DeflateWrapper = 'raw' | 'zlib' | 'gzip';

/** What the core needs from where it runs. `kernscope/node` has a faster one that spools to temporary files. */
export interface Host {
  /** Unpacks a deflate stream, and refuses one that grows past `maxBytes`. The caller closes the result. */
  inflate(packed: ByteSource, wrapper: DeflateWrapper, maxBytes: number): Promise<ByteSource>;
}

/** With no temporary files, an unpacked member has to fit in memory. */
export const MAX_IN_MEMORY_BYTES = 2 ** 31 - 2 ** 20;

export function unpackedTooLarge(maxBytes: number): InputError {
  return new InputError('limit', `expected at most ${maxBytes} bytes once unpacked, found more`);
}

export function damagedDeflate(cause: unknown): InputError {
  if (cause instanceof InputError) return cause;
  return new InputError('malformed', `expected deflate data, found damage (${(cause as Error).message})`);
}

export const portableHost: Host = {
  async inflate(packed, wrapper, maxBytes) {
    const { Gunzip, Inflate, Unzlib } = await import('fflate');
    const limit = Math.min(maxBytes, MAX_IN_MEMORY_BYTES);
    const parts: Uint8Array[] = [];
    let size = 0;
    const stream = new { raw: Inflate, zlib: Unzlib, gzip: Gunzip }[wrapper]((part: Uint8Array) => {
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
};
