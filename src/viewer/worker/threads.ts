// The worker's own threads. They share a long read, and take slow work that would hold up a click.

import type { Pool, PoolRequest } from '../../base/threads/pool.ts';
import { type StartWorker, WorkerPool } from '../../base/threads/worker-pool.ts';
import { launchWorker, onFault, type WorkerCode } from '../launch-worker.ts';

/** From `launch.ts`. */
declare const workerCode: WorkerCode;

/** All threads of a page share one heap limit. */
const MOST_THREADS = 4;

/** One is kept for the next job, since a new one must unpack its code and decoders again. */
let spare: Worker | undefined;

const startWorker: StartWorker = ({ service, setup }, receive, fail) => {
  const worker = spare ?? launchWorker(workerCode, 'thread');
  spare = undefined;
  const { port1: port, port2 } = new MessageChannel();
  worker.postMessage({ service, setup }, [port2]);
  let hasFailed = false;
  onFault(worker, (reason) => {
    hasFailed = true;
    worker.terminate();
    if (spare === worker) spare = undefined;
    fail(new Error(reason));
  });
  port.onmessage = ({ data }) => receive(data);
  return {
    postMessage: (message, transfer = []) => port.postMessage(message, transfer),
    terminate() {
      port.close();
      if (hasFailed) return;
      spare?.terminate();
      spare = worker;
    },
  };
};

export async function sharingPool<Message, Piece>(request: PoolRequest): Promise<Pool<Message, Piece> | undefined> {
  const threads = request.load < 1 ? 1 : Math.min(navigator.hardwareConcurrency, request.mostThreads, MOST_THREADS);
  return threads > 1 ? new WorkerPool(request, threads, startWorker) : undefined;
}

export async function backgroundPool<Message, Piece>(request: PoolRequest): Promise<Pool<Message, Piece> | undefined> {
  return new WorkerPool(request, 1, startWorker);
}
