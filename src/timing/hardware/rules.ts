// What each family of cores must say about itself, on top of LLVM's scheduling model.

import { OpcodeFlag } from '../../isa/instruction-set.ts';
import type { MemoryAccess } from '../addresses/trace.ts';
import type { Operation, Read, Write } from '../llvm-mca/lower.ts';
import type { SchedulingModel } from '../llvm-mca/model/scheduling-model.ts';
import type { Timing } from '../llvm-mca/model/timing.ts';
import type { Forward } from './memory.ts';

/** An instruction as the real core runs it. The rules set its fields, but never change the lists, which are shared. */
export interface CoreOperation extends Operation {
  /** LLVM's name for the opcode. */
  readonly name: string;
  timing: Timing;
  flags: number;
  /** Counted from when it takes its units, which is `loadCycles` after its address is known. */
  latencyCycles: number;
  /** For an instruction that loads an operand and then computes. A plain load has it all in its latency. */
  loadCycles: number;
  reads: readonly Read[];
  writes: readonly Write[];
}

/** A bound on a loop's pace, in cycles per iteration. */
export interface Limit {
  readonly kind: 'dispatch' | 'port';
  readonly cycles: number;
  readonly reason: string;
}

export interface LoopFacts {
  readonly operations: readonly CoreOperation[];
  readonly takenBranches: number;
  /** Worked out on request. */
  accesses(): readonly MemoryAccess[];
}

export interface CoreRules {
  /** The pipeline on which the adjusted operations run. */
  readonly model: SchedulingModel;
  /** Its estimates have been compared with measurements. */
  readonly checked?: boolean;
  /** For an instruction that a relative's model times, but that this core would run on other units. */
  lacks?(operation: Operation): boolean;
  /** Idioms, eliminated moves, false dependencies and corrected timings. */
  adjust?(operation: CoreOperation): void;
  /** The corrections that depend on the rest of the loop. */
  adjustTogether?(operations: readonly CoreOperation[]): void;
  /** The write that moves an address on, in an instruction that also waits for data. */
  addressStep?(operation: CoreOperation): Write | undefined;
  /** Whether the decoder makes one operation of two neighbours. */
  fuses(first: CoreOperation, second: CoreOperation): boolean;
  /** How much longer than from the cache a load takes to get a store's data. `renamed` skips the load altogether. */
  forwarding(forward: Forward, store: CoreOperation, load: CoreOperation): number | 'renamed';
  /** Makes a renamed load cost what it would with a register as its source. */
  skipLoad?(load: CoreOperation): void;
  /** Those that none of the simulator's units stands for. */
  limits(loop: LoopFacts): Limit[];
}

export const loads = ({ flags }: Operation): boolean => (flags & OpcodeFlag.mayLoad) !== 0;
export const stores = ({ flags }: Operation): boolean => (flags & OpcodeFlag.mayStore) !== 0;
export const branches = ({ flags }: Operation): boolean => (flags & OpcodeFlag.branch) !== 0;

/** The simulator queues instructions by their timing's identity, so equal changes must give the same object. */
export function timingChange(change: (timing: Timing) => Partial<Timing>): (timing: Timing) => Timing {
  const changed = new WeakMap<Timing, Timing>();
  return (timing) => {
    const result = changed.get(timing) ?? { ...timing, ...change(timing) };
    changed.set(timing, result);
    return result;
  };
}

const withoutUnits = timingChange(() => ({ microOps: 1, demands: [], groups: [], groupsOverlap: false, buffers: [] }));

export function setLatency(operation: CoreOperation, latencyCycles: number): void {
  operation.latencyCycles = latencyCycles;
  operation.writes = operation.writes.map((write) => ({ ...write, latencyCycles }));
}

/** Takes `cycles` off each result, down to `least`. */
export function shorten(operation: CoreOperation, cycles: number, least: number): void {
  operation.latencyCycles = Math.max(least, operation.latencyCycles - cycles);
  operation.writes = operation.writes.map((write) => ({
    ...write,
    latencyCycles: Math.max(least, write.latencyCycles - cycles),
  }));
}

/** Renaming does all its work, so it takes a dispatch slot but no unit and no time. */
export function eliminate(operation: CoreOperation): void {
  operation.timing = withoutUnits(operation.timing);
  setLatency(operation, 0);
}

export function takenBranchLimit(takenBranches: number, cyclesEach: number): Limit {
  const taken = takenBranches === 1 ? '1 taken branch' : `${takenBranches} taken branches`;
  const rate = cyclesEach > 1 ? `one in ${cyclesEach} cycles` : `${1 / cyclesEach} a cycle`;
  return { kind: 'dispatch', cycles: takenBranches * cyclesEach, reason: `front end: ${taken} at ${rate}` };
}

/** Whether `second` reads what `first` writes, and overwrites it, as most fused pairs must. */
export function replacesResult(first: Operation, second: Operation): boolean {
  const result = first.writes[0]?.register;
  return second.writes[0]?.register === result && readsResult(first, second);
}

export function readsResult({ writes }: Operation, { reads }: Operation): boolean {
  return reads.some(({ register }) => register === writes[0]?.register);
}

export function immediateAt({ instruction }: Operation, index: number): number | undefined {
  const operand = instruction.operands.at(index);
  return operand?.kind === 'immediate' ? Number(operand.value) : undefined;
}
