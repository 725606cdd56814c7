// xz on several threads writes blocks that do not depend on each other, and so does `dpkg-deb`.

import { ByteSource } from '../base/bytes/source.ts';
import type { Gathering } from '../base/codecs/gathering.ts';
import { type Block, readBlocks } from '../base/codecs/xz/layout.ts';
import { InputError } from '../base/errors.ts';
import type { Service } from '../base/threads/pool.ts';
import { startPool } from './threads.ts';

/** Each is held in memory. xz's default level makes them this large. */
const MAX_BLOCK_BYTES = 24 * 2 ** 20;
/** Less is unpacked about as soon as workers start. */
const WORKERS_FROM_BYTES = 32 * 2 ** 20;
/** With more, listing a large package could pass 600 MB. */
const MOST_THREADS = 4;

interface BlockTask {
  packed: Uint8Array;
  block: Block;
}

export const unpackBlocks: Service<undefined, BlockTask, Uint8Array> = async (_, link) => {
  const { unxz } = await import('../base/codecs/xz/blocks.ts');
  return async ({ packed, block }) => {
    try {
      for (const { bytes } of await unxz(ByteSource.of(packed), [{ ...block, offset: 0 }]))
        await link.send(bytes.slice());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, error.message, { offset: block.offset + (error.position.offset ?? 0) });
    }
  };
};

/** Gives nothing for a file whose blocks do not suit. Whoever opens xz data knows its `size`. */
export async function unxzOnWorkers(
  packed: ByteSource,
  size: number,
  into: Gathering,
): Promise<ByteSource | undefined> {
  const blocks = readBlocks(packed);
  const isSuitable = ({ packedBytes, unpackedBytes }: Block): boolean =>
    unpackedBytes <= MAX_BLOCK_BYTES && packedBytes <= 2 * MAX_BLOCK_BYTES;
  if (!blocks.every(isSuitable)) return undefined;
  const request = { service: 'xz-blocks', setup: undefined, batchBytes: 2 ** 20, load: size / WORKERS_FROM_BYTES };
  const pool = await startPool<BlockTask, Uint8Array>({ ...request, mostThreads: MOST_THREADS });
  if (!pool) return undefined;
  const ahead: AsyncIterable<Uint8Array[]>[] = [];
  try {
    for (const [index, { offset, packedBytes }] of blocks.entries()) {
      for (const block of blocks.slice(index + ahead.length, index + 2 * pool.threads)) {
        const own = packed.slice(block.offset, block.packedBytes, 'an xz block').copy();
        ahead.push(pool.run({ message: { packed: own, block }, transfer: [own.buffer], bytes: block.unpackedBytes }));
      }
      for await (const pieces of ahead.shift() ?? []) {
        for (const bytes of pieces) into.add({ bytes, packedOffset: offset + packedBytes });
      }
    }
  } catch (error) {
    into.discard();
    throw error;
  } finally {
    pool.close();
  }
  return into.finish(packed.size);
}
