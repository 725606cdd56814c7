import { pipeline } from 'node:stream/promises';
import { createGunzip, createInflate, createInflateRaw } from 'node:zlib';
import { type DeflateWrapper, damagedDeflate } from '../bytes/host.ts';
import type { ByteSource } from '../bytes/source.ts';
import { unpackedTooLarge } from '../bytes/unpacked-size.ts';
import { Spool } from './spool.ts';

const CHUNK_BYTES = 2 ** 20;
const INFLATERS = { raw: createInflateRaw, zlib: createInflate, gzip: createGunzip };

function* packedChunks(packed: ByteSource): Generator<Uint8Array> {
  // Copied, because zlib works on a chunk after the next has been asked for.
  for (const chunk of packed.chunks(CHUNK_BYTES)) yield chunk.slice();
}

export async function inflate(packed: ByteSource, wrapper: DeflateWrapper, maxBytes: number): Promise<ByteSource> {
  const spool = new Spool();
  const chunkSize = Math.max(1024, Math.min(CHUNK_BYTES, maxBytes));
  try {
    await pipeline(
      packedChunks(packed),
      INFLATERS[wrapper]({ chunkSize }),
      async (chunks: AsyncIterable<Uint8Array>) => {
        for await (const chunk of chunks) {
          if (spool.size + chunk.length > maxBytes) throw unpackedTooLarge(maxBytes);
          spool.write(chunk);
        }
      },
    );
  } catch (cause) {
    spool.discard();
    throw damagedDeflate(cause);
  }
  return spool.finish();
}
