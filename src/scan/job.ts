// A job is a visitor that hands back only plain data, so that the members of a large input can go to other threads.

import type { Awaitable } from '../base/threads/pool.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { Dispatcher } from './dispatcher.ts';
import { type InputFile, requireFiles } from './files.ts';
import { type ReadOptions, type Visitor, walk } from './walk.ts';

/** A result that is a `Uint8Array` is given up, buffer and all; a job that makes many waits for each `emit`. */
export type Emit<Result> = (result: Result) => Awaitable<void>;

export interface Job<Request, Result> {
  /** Its key in `analysis/jobs.ts`. */
  name: string;
  /** How much input takes about as long as starting threads does. Less is read in line. */
  threadsFromBytes: number;
  /** Where the usual number would take too much memory. */
  mostThreads?: number;
  /** It reads only a code object's tables, in about the time that sending them back takes, so only unpacking repays threads. */
  skims?(request: Request): boolean;
  /**
   * Called once on each thread. A thread sees some of the inputs, in their order, so the visitor may keep caches but
   * nothing that changes the outcome. Only the caller's own thread is given `onProgress`.
   */
  start(request: Request, emit: Emit<Result>, onProgress?: ReadOptions['onProgress']): Awaitable<Visitor>;
}

/** `take` gets the results in the order of the input. A callback in `request` keeps the job on this thread. */
export async function runJob<Request, Result>(
  files: readonly InputFile[],
  job: Job<Request, Result>,
  request: Request,
  take: (result: Result) => void,
  options: ReadOptions = {},
): Promise<Diagnostic[]> {
  requireFiles(files);
  const dispatcher = new Dispatcher(files, job, request, take, options);
  try {
    return await walk(files, await job.start(request, dispatcher.emit, options.onProgress), options, dispatcher);
  } finally {
    dispatcher.close();
  }
}
