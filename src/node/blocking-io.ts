// Pipes and terminals may be non-blocking, where synchronous calls fail with EAGAIN instead of waiting.

import { readSync, writeSync } from 'node:fs';

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(neverSignalled, 0, 0, 0.2);
    }
  }
}

export function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) written += whenReady(() => writeSync(descriptor, bytes, written));
}

/** Returns 0 at the end of the stream. */
export function readSome(descriptor: number, buffer: Uint8Array): number {
  return whenReady(() => readSync(descriptor, buffer));
}
