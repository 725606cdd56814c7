// Worker threads for one piece of work, such as a walk. They start as they are needed and end with it.

import { type FromWorker, revived, type ToWorker } from './messages.ts';
import type { Pool, PoolRequest, Task } from './pool.ts';

const MAX_BATCH_TASKS = 32;
/** One to work on, and one to go on with while this thread is busy. */
const BATCHES_IN_HAND = 2;
/** Every thread warms up by itself, so each one after the second waits for this many batches' worth of input. */
const BATCHES_PER_THREAD = 8;
/** A batch waits while it would bring those under way past this. */
const RUNNING_BYTES_PER_THREAD = 96 * 2 ** 20;
/** The memory that such a member was unpacked in stays until its thread collects it, so only half the threads take them. */
const OUTSIZE_BYTES = 32 * 2 ** 20;

/** A thread, as Node or a browser starts one. At its other end is `serveTasks`. */
export interface WorkerHandle {
  postMessage(message: ToWorker, transfer?: ArrayBuffer[]): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

export type StartWorker = (
  request: PoolRequest,
  receive: (message: FromWorker<never>) => void,
  fail: (error: Error) => void,
) => WorkerHandle;

interface Thread {
  worker: WorkerHandle;
  /** The size of each batch that it has not finished. */
  batches: number[];
}

interface Run<Message, Piece> {
  id: number;
  task: Task<Message>;
  thread?: Thread;
  parts: { pieces: Piece[]; bytes: number }[];
  isDone?: boolean;
  fault?: Error;
}

const freestOf = (threads: readonly Thread[]): Thread =>
  threads.reduce((best, other) => (other.batches.length < best.batches.length ? other : best));

export class WorkerPool<Message, Piece> implements Pool<Message, Piece> {
  private readonly started: Thread[] = [];
  private readonly waiting: Run<Message, Piece>[] = [];
  private readonly running = new Map<number, Run<Message, Piece>>();
  private nextId = 0;
  private givenBytes = 0;
  private runningBytes = 0;
  private failure: Error | undefined;
  private wake = (): void => {};

  constructor(
    private readonly request: PoolRequest,
    readonly threads: number,
    private readonly startWorker: StartWorker,
  ) {
    this.start();
  }

  run(task: Task<Message>): AsyncIterable<Piece[]> {
    const run: Run<Message, Piece> = { id: this.nextId++, task, parts: [] };
    this.waiting.push(run);
    this.givenBytes += task.bytes;
    this.dispatch({ fullOnly: true });
    return this.piecesOf(run);
  }

  close(): void {
    this.failure ??= new Error('the worker threads have been ended');
    for (const { worker } of this.started) void worker.terminate();
  }

  private async *piecesOf(run: Run<Message, Piece>): AsyncIterable<Piece[]> {
    while (run.parts.length > 0 || !run.isDone) {
      const part = run.parts.shift();
      if (part) {
        yield part.pieces;
        if (part.bytes > 0) run.thread?.worker.postMessage({ takenBytes: part.bytes });
        continue;
      }
      if (this.failure) throw this.failure;
      this.dispatch();
      await this.news();
    }
    if (run.fault) throw run.fault;
  }

  /** Only a caller that waits keeps the process alive. */
  private async news(): Promise<void> {
    for (const { worker } of this.started) worker.ref?.();
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    for (const { worker } of this.started) worker.unref?.();
  }

  private start(): Thread {
    const fail = (error: Error): void => {
      this.failure ??= error;
      this.wake();
    };
    const worker = this.startWorker(this.request, (message) => this.receive(thread, message).catch(fail), fail);
    const thread: Thread = { worker, batches: [] };
    this.started.push(thread);
    return thread;
  }

  private dispatch({ fullOnly = false } = {}): void {
    const { waiting, started, request } = this;
    const threads = Math.min(this.threads, Math.max(2, this.givenBytes / request.batchBytes / BATCHES_PER_THREAD));
    while (waiting.length > 0 && !this.failure) {
      const freest = freestOf(started);
      const mayStart = freest.batches.length > 0 && started.length + 1 <= threads;
      if (!mayStart && freest.batches.length >= BATCHES_IN_HAND) return;
      let [count, bytes] = [0, 0];
      const isFull = (): boolean => count === MAX_BATCH_TASKS || bytes >= request.batchBytes;
      while (count < waiting.length && !isFull()) bytes += waiting[count++].task.bytes;
      if (fullOnly && !isFull()) return;
      if (this.runningBytes > 0 && this.runningBytes + bytes > RUNNING_BYTES_PER_THREAD * this.threads) return;
      const runs = waiting.splice(0, count);
      const isOutsize = runs.some(({ task }) => task.isPacked && task.bytes > OUTSIZE_BYTES);
      const takers = isOutsize ? Math.max(1, this.threads >> 1) : this.threads;
      const thread = mayStart && started.length < takers ? this.start() : freestOf(started.slice(0, takers));
      this.send(thread, runs, bytes);
    }
  }

  private send(thread: Thread, runs: readonly Run<Message, Piece>[], bytes: number): void {
    for (const run of runs) this.running.set(run.id, Object.assign(run, { thread }));
    thread.batches.push(bytes);
    this.runningBytes += bytes;
    const batch = runs.map(({ id, task }) => ({ id, message: task.message }));
    const transfer = runs.flatMap(({ task }) => task.transfer);
    thread.worker.postMessage({ batch }, transfer);
  }

  private async receive(thread: Thread, message: FromWorker<Piece>): Promise<void> {
    if ('question' in message) {
      const answer = await this.running.get(message.id)?.task.answer?.(message.question);
      return thread.worker.postMessage({ answer });
    }
    for (const { id, pieces, bytes, isDone, fault } of message.parts) {
      const run = this.running.get(id);
      if (!run) continue;
      run.parts.push({ pieces, bytes });
      run.isDone = isDone;
      run.fault = fault && revived(fault);
      if (isDone) this.running.delete(id);
    }
    if (message.endsBatch) this.runningBytes -= thread.batches.shift() ?? 0;
    this.dispatch();
    this.wake();
  }
}
