import { withRoom } from '../../base/collections/columns.ts';
import type { Operation } from './operation.ts';

/** How often each operation occurs in a function. One may be listed more than once. */
export interface Census {
  operations: Operation[];
  counts: number[];
}

/** Counts operations by a number that the decoder gives each. One serves many functions in turn. */
export class CensusTaker {
  private counts: Int32Array = new Int32Array(1024);
  private readonly operations: (Operation | undefined)[] = [];
  private met: number[] = [];

  has(id: number): boolean {
    return this.operations[id] !== undefined;
  }

  define(id: number, operation: Operation): void {
    this.operations[id] = operation;
    this.counts = withRoom(this.counts, id + 1);
  }

  count(id: number): void {
    if (this.counts[id]++ === 0) this.met.push(id);
  }

  /** Starts afresh. */
  finish(): Census {
    const { met, counts } = this;
    const census = {
      operations: met.map((id) => this.operations[id] as Operation),
      counts: met.map((id) => counts[id]),
    };
    for (const id of met) counts[id] = 0;
    this.met = [];
    return census;
  }
}
