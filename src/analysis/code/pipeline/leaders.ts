// A large library has millions of instructions in loops, and a report shows those of one or two.

import type { Estimate } from '../../../timing/timing.ts';

/** The slowest few loops so far. One that is not among them when it is met cannot be in the end, on any thread. */
export class Leaders {
  /** From the slowest down. */
  private readonly cycles: number[] = [];

  constructor(private readonly count: number) {}

  /** Of two equals, the earlier ranks first. */
  readonly admits = (cyclesPerIteration: number): boolean =>
    this.cycles.length < this.count || cyclesPerIteration > this.cycles[this.count - 1];

  /** Returns whether it is now among them. */
  add(cyclesPerIteration: number): boolean {
    if (!this.admits(cyclesPerIteration)) return false;
    this.cycles.splice(this.cycles.findLastIndex((other) => other >= cyclesPerIteration) + 1, 0, cyclesPerIteration);
    this.cycles.length = Math.min(this.cycles.length, this.count);
    return true;
  }
}

export function withoutDetails<Loop extends Partial<Estimate>>(loop: Loop): Loop {
  if (!loop.body) return loop;
  const { carriedChain, criticalPath, gpu } = loop;
  // A field that it did not have would make V8 store it as a dictionary, at five times the size.
  loop.body = [];
  if (carriedChain) loop.carriedChain = { cycles: carriedChain.cycles, steps: [] };
  if (criticalPath) loop.criticalPath = { cycles: criticalPath.cycles, steps: [] };
  if (gpu) loop.gpu = { ...gpu, waits: [] };
  return loop;
}
