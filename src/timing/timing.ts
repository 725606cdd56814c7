// The contract between the analyses and every model of how long code takes.

import type { InputError } from '../base/errors.ts';
import type { Listing } from '../model/code/listing.ts';
import type { Chain } from './chains.ts';
import type { GpuBounds, Residency } from './gpu/bounds.ts';

/** The rows of a listing that make one trip round a loop, in the order of execution. */
export type LoopBody = readonly number[];

export type Warn = (code: string, message: string) => void;

export interface TimingContext {
  residency?: Residency;
  /** Whether a loop of so many cycles will be shown in full. If not, a model may leave out its `body` and its path's steps. */
  wantsBody?(cyclesPerIteration: number): boolean;
}

/** A model of one processor. */
export interface Timing {
  /** As it was asked for, and not the processor that it is an alias of. */
  readonly cpu: string;
  /** A GPU's target, on which the caller works out the `residency`. */
  readonly gpu?: string;
  /** For each body, its estimate or why there is none. A function's bodies come together, so it is read only once. */
  estimate(listing: Listing, bodies: readonly LoopBody[], context?: TimingContext): Promise<(Estimate | InputError)[]>;
  /** The lines of the listing's file that are not instructions. Throws if it is not code for this processor at all. */
  unreadLines?(listing: Listing): Promise<InputError[]>;
}

export interface BodyInstruction {
  line: number;
  /** In machine code: bytes from the start of the function. */
  offset?: number;
  text: string;
  microOps: number;
  latencyCycles: number;
  /** Cycles per iteration on each of the estimate's `resources`. */
  pressure: number[];
}

/** `stalls` is time that no single limit explains: in-order issue, waits, or a full window. */
export type BottleneckKind = 'port' | 'dispatch' | 'chain' | 'stalls';

/** Neighbouring loads, or stores, that move on by the same distance in every iteration. */
export interface Stream {
  access: 'load' | 'store';
  strideBytes: number;
  /** How much of that distance they touch. */
  newBytes?: number;
}

export interface Strides {
  streams: Stream[];
  /** What an iteration adds to each induction variable, pointers included, where that is a constant. */
  counters: number[];
}

/** One loop body on one CPU's model. Chains refer to `body` by index. */
export interface Estimate {
  /** In the steady state. On a GPU, shader clocks with one wave on each SIMD. */
  cyclesPerIteration: number;
  bottleneck: string;
  bottleneckKind: BottleneckKind;
  microOps: number;
  /** The cycles per iteration that each limit would allow by itself. */
  bounds: { portCycles: number; dispatchCycles: number; chainCycles: number };
  carriedChain?: Chain;
  criticalPath: Chain;
  /** The resources that the loop uses, and the cycles per iteration for which each of their units is busy. */
  resources: { name: string; units: number; cycles: number }[];
  body: BodyInstruction[];
  strides?: Strides;
  /** On a CPU: some load and store are an unknown distance apart, and are taken never to meet. */
  assumesNoAlias?: boolean;
  /** On a CPU: whether its model's estimates have been compared with measurements of the hardware. */
  modelChecked?: boolean;
  gpu?: GpuBounds;
  /** The most of the time that the matrix core can be busy, at the kernel's occupancy or else at any. */
  matrixBusy?: number;
}
