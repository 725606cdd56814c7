// The page's end of a worker.

import { signal } from '@preact/signals';
import type { Progress } from '../../scan/walk.ts';
import { launchWorker, onFault } from '../launch-worker.ts';
import type { Answer, Queries, QueryName, Request, Response } from '../protocol.ts';

/** How many questions await an answer, and how far the slow one among them has got. */
export const awaited = signal(0);
export const progress = signal<Progress | undefined>();

export const textOfElement = (id: string): string => document.getElementById(id)?.textContent ?? '';

interface Waiter {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export class Engine {
  private readonly waiting = new Map<number, Waiter>();
  private nextId = 0;
  private hasSpoken = false;
  /** Why the worker never started. Nothing that it is asked later would be answered. */
  private failure: Error | undefined;
  private readonly worker = launchWorker({ launch: textOfElement('worker'), chunks: textOfElement('chunks') }, 'main');

  constructor() {
    this.worker.onmessage = ({ data }) => {
      this.hasSpoken = true;
      this.receive(data);
    };
    onFault(this.worker, (reason) => {
      const error = `internal error: ${reason}`;
      if (!this.hasSpoken) this.failure = new Error(error);
      for (const id of this.waiting.keys()) this.receive({ id, error });
    });
  }

  ask<Name extends QueryName>(name: Name, ...args: Parameters<Queries[Name]>): Promise<Answer<Name>> {
    if (this.failure) return Promise.reject(this.failure);
    const request: Request = { id: this.nextId++, name, args };
    awaited.value = awaited.peek() + 1;
    this.worker.postMessage(request);
    return new Promise((resolve, reject) => this.waiting.set(request.id, { resolve, reject }));
  }

  /** Ends whatever it is doing, and frees its memory. Open questions are never answered. */
  stop(): void {
    this.worker.terminate();
    awaited.value = awaited.peek() - this.waiting.size;
    progress.value = undefined;
    this.waiting.clear();
  }

  private receive(response: Response): void {
    progress.value = 'progress' in response ? response.progress : undefined;
    const waiter = 'id' in response && this.waiting.get(response.id);
    if (!waiter) return;
    this.waiting.delete(response.id);
    awaited.value--;
    if (response.error === undefined) waiter.resolve(response.value);
    else waiter.reject(new Error(response.error));
  }
}
