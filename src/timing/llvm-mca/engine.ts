import type { Clock, Events } from './events.ts';
import { Delays, InFlight } from './in-flight.ts';
import type { Operation } from './lower.ts';
import type { Machine } from './machine.ts';
import type { RenamingOptions } from './units/register-file.ts';
import type { StatedLoop } from './units/stated-inputs.ts';

/** Overrides of the model. For the sizes, 0 or absent means the model's own. */
export interface PipelineOptions extends RenamingOptions {
  readonly dispatchWidth?: number | undefined;
  readonly loadQueueSize?: number | undefined;
  readonly storeQueueSize?: number | undefined;
  /** Physical registers, in all files together. */
  readonly registerFileSize?: number | undefined;
  /** False makes every load wait for earlier stores. Default true. */
  readonly noAlias?: boolean | undefined;
  readonly stated?: StatedLoop | undefined;
}

/** What the stages of one run share: the loop, the clock, and the stream of instructions. */
export class Run implements Clock {
  cycle = 0;
  next = 0;
  /** The place in the loop of instruction `next`. */
  position = 0;
  /** The index at which the stream stops. Skipping periods brings it nearer. */
  end: number;

  constructor(
    readonly machine: Machine,
    readonly operations: readonly Operation[],
    iterations: number,
    readonly options: PipelineOptions,
    readonly events: Events,
  ) {
    this.end = operations.length * iterations;
  }

  /** At the start of an iteration: whether that is sooner than the stated pace allows. */
  isEarly(): boolean {
    const { stated } = this.options;
    if (stated === undefined) return false;
    return (this.next / this.operations.length) * stated.minCyclesPerIteration >= this.cycle + 1;
  }

  fetch(): InFlight {
    const instruction = new InFlight(this.next++, this.position, this.operations[this.position]);
    if (this.events.onBackpressure) instruction.delays = new Delays(this.next === this.end);
    if (++this.position === this.operations.length) this.position = 0;
    return instruction;
  }
}

export interface Engine {
  /** Simulates the run's current cycle and moves its clock on, past any cycles in which nothing can happen. */
  step(): void;
  isEmpty(): boolean;
  /** The index of the oldest instruction in the pipeline. */
  oldest(): number;
  /** Cheap, and equal whenever the states are. */
  fingerprint(): number;
  /** Appends everything that will affect later cycles. */
  describe(state: number[]): void;
}
