import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

interface Request {
  resolve(names: string[]): void;
  reject(error: Error): void;
}

const waiting: Request[] = [];
let worker: Worker | undefined;

function start(): Worker {
  const started = new Worker(createRequire(import.meta.url).resolve('#demangle-worker'), { execArgv: [] });
  started.on('message', (names: string[]) => {
    waiting.shift()?.resolve(names);
    if (waiting.length === 0) started.unref();
  });
  started.on('error', (error) => {
    worker = undefined;
    for (const { reject } of waiting.splice(0)) reject(error);
  });
  return started;
}

export function demangleOnWorker(symbols: readonly string[]): Promise<string[]> {
  worker ??= start();
  worker.ref();
  worker.postMessage(symbols);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}
