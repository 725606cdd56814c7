import type { Pool, PoolRequest } from '../base/threads/pool.ts';

/** A thread takes up to a fifth of this, which leaves the rest to the results and to other programs. */
const MEMORY_PER_THREAD = 2 ** 30;

export interface Machine {
  cores: number;
  memoryBytes: number;
}

export function threadsOn({ cores, memoryBytes }: Machine, mostThreads: number): number {
  return Math.min(cores, mostThreads, Math.max(2, Math.floor(memoryBytes / MEMORY_PER_THREAD)));
}

async function threadCount({ mostThreads }: PoolRequest): Promise<number> {
  const asked = process.env.KERNSCOPE_THREADS ?? '';
  if (/^\d+$/.test(asked)) return Number(asked);
  const { availableParallelism, totalmem } = await import('node:os');
  // A container may be allowed far less than its host has.
  const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return threadsOn({ cores: availableParallelism(), memoryBytes }, mostThreads);
}

/** Nothing where threads would not repay their start, or cannot start. */
export async function startPool<Message, Piece>(request: PoolRequest): Promise<Pool<Message, Piece> | undefined> {
  const threads = request.load < 1 ? 1 : await threadCount(request);
  if (threads <= 1) return undefined;
  const [{ WorkerPool }, { startWorker }] = await Promise.all([
    import('../base/threads/worker-pool.ts'),
    import('./start-worker.ts'),
  ]);
  try {
    return new WorkerPool(request, threads, startWorker);
  } catch {
    // A bundler has left the worker's script behind, or Node's permissions deny threads.
    return undefined;
  }
}
