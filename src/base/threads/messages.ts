// What passes between `worker-pool.ts` and `serve.ts`.

import { InputError, type Position, UsageError } from '../errors.ts';

/** Cloning an error loses its class and fields. */
export interface Fault {
  name: string;
  message: string;
  stack?: string;
  code?: string;
  position?: Position;
}

/** What one task has sent since the last message. `bytes` counts the pieces that are bytes. */
export interface Part<Piece> {
  id: number;
  pieces: Piece[];
  bytes: number;
  isDone?: boolean;
  fault?: Fault;
}

export type Batch = { id: number; message: unknown }[];
export type ToWorker = { batch: Batch } | { takenBytes: number } | { answer: unknown };
export type FromWorker<Piece> = { parts: Part<Piece>[]; endsBatch: boolean } | { id: number; question: string };

export function faultOf(error: unknown): Fault {
  const { name, message, stack, code, position } = error as InputError;
  return { name, message, stack, code, position };
}

export function revived({ name, message, stack, code = '', position }: Fault): Error {
  if (name === 'InputError') return new InputError(code, message, position);
  return Object.assign(name === 'UsageError' ? new UsageError(message) : new Error(message), { stack });
}
