// Unpacks zstd and LZ4 on worker threads. Buffers are reused: faulting in fresh pages costs as much as zstd does.

import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { InputError } from '../bytes/errors.ts';
import { ByteSource } from '../bytes/source.ts';
import type { Codec } from '../bytes/unpack.ts';
import type { UnpackReply, UnpackRequest } from './unpack-worker.ts';

/** The main thread cannot parse faster than this many can unpack. */
const MAX_WORKERS = 3;
const IDLE_MS = 1000;

class Unpacker {
  queuedBytes = 0;
  private readonly worker = new Worker(createRequire(import.meta.url).resolve('#unpack-worker'), { execArgv: [] });
  private readonly waiting = new Map<number, { resolve(reply: UnpackReply): void; reject(error: Error): void }>();

  constructor() {
    this.worker.on('message', (reply: UnpackReply) => this.waiting.get(reply.id)?.resolve(reply));
    this.worker.on('error', (error) => {
      for (const { reject } of this.waiting.values()) reject(error);
    });
    this.worker.unref();
  }

  get isIdle(): boolean {
    return this.waiting.size === 0;
  }

  async run(request: UnpackRequest): Promise<UnpackReply> {
    if (this.isIdle) this.worker.ref();
    this.queuedBytes += request.size;
    try {
      return await new Promise((resolve, reject) => {
        this.waiting.set(request.id, { resolve, reject });
        this.worker.postMessage(request, [request.buffer]);
      });
    } finally {
      this.waiting.delete(request.id);
      this.queuedBytes -= request.size;
      if (this.isIdle) this.worker.unref();
    }
  }

  stop(): void {
    void this.worker.terminate();
  }
}

let unpackers: Unpacker[] = [];
let spareBuffers: ArrayBuffer[] = [];
let lastId = 0;

/** A program that lives on gets its memory back. */
const idleTimer = setTimeout(() => {
  if (!unpackers.every(({ isIdle }) => isIdle)) return;
  for (const unpacker of unpackers) unpacker.stop();
  unpackers = [];
  spareBuffers = [];
}, IDLE_MS).unref();

function leastBusy(): Unpacker {
  if (unpackers.length === 0) {
    unpackers = Array.from({ length: Math.min(MAX_WORKERS, availableParallelism()) }, () => new Unpacker());
  }
  return unpackers.reduce((best, other) => (other.queuedBytes < best.queuedBytes ? other : best));
}

/** The smallest spare that fits. A new one is rounded up so that more will fit it; unused pages cost nothing. */
function takeBuffer(bytes: number): ArrayBuffer {
  const index = spareBuffers.findIndex(({ byteLength }) => byteLength >= bytes);
  return index >= 0 ? spareBuffers.splice(index, 1)[0] : new ArrayBuffer(2 ** Math.ceil(Math.log2(bytes)));
}

function giveBack(buffer: ArrayBuffer): void {
  spareBuffers.push(buffer);
  spareBuffers.sort((a, b) => a.byteLength - b.byteLength);
  idleTimer.refresh();
}

export async function unpackOnWorker(packed: ByteSource, codec: Codec, size: number): Promise<ByteSource> {
  const request = { id: ++lastId, codec, size, packedBytes: packed.size, buffer: takeBuffer(size + packed.size) };
  packed.readInto(new Uint8Array(request.buffer, size, packed.size), 0, 'the packed data');
  const { buffer, fault } = await leastBusy().run(request);
  if (!fault) return ByteSource.of(new Uint8Array(buffer, 0, size), () => giveBack(buffer));
  giveBack(buffer);
  throw new InputError(fault.code, fault.message, fault.position);
}
