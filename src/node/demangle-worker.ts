// A worker thread's whole job: answer each list of symbols with their names, in order.

import { parentPort } from 'node:worker_threads';
import { Demangler } from '../scan/demangle.ts';

let previous: Promise<void> = Promise.resolve();

parentPort?.on('message', (symbols: string[]) => {
  previous = previous.then(async () => parentPort?.postMessage(await new Demangler().namesOf(symbols)));
});
