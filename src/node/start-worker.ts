import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { StartWorker } from '../base/threads/worker-pool.ts';

/**
 * By default V8 lets each thread's garbage grow to several times what is live. Under 2 GiB it allows at most double,
 * and a small nursery frees typed arrays sooner.
 */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 2040 };

export const startWorker: StartWorker = ({ service, setup }, receive, fail) => {
  const worker = new Worker(createRequire(import.meta.url).resolve('#worker'), {
    workerData: { service, setup },
    env: { ...process.env, KERNSCOPE_THREADS: '1' },
    execArgv: [],
    resourceLimits: RESOURCE_LIMITS,
  });
  worker.on('message', receive).on('error', fail).on('messageerror', fail);
  worker.on('exit', () => fail(new Error('a worker thread ended before its work was done')));
  worker.unref();
  return worker;
};
