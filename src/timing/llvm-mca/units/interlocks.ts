// What can keep an in-order processor from issuing an instruction.
import type { StallReason } from '../events.ts';
import type { InFlight } from '../in-flight.ts';
import type { RegisterFile } from './register-file.ts';
import type { Plan, Resources } from './resources.ts';

export interface Interlock {
  readonly reason: StallReason;
  /** The cycle in which to ask again. The instruction may go if that is not after `now`. */
  holdsUntil(instruction: InFlight, now: number): number;
}

/** Without `registers`, the inputs were stated. */
export function operandInterlock(registers: RegisterFile | undefined): Interlock {
  return {
    reason: 'operands',
    holdsUntil: (instruction, now) =>
      registers ? now + registers.readHazardCycles(instruction, now) : instruction.inputsCycle,
  };
}

export function unitInterlock(resources: Resources, plans: readonly Plan[]): Interlock {
  return {
    reason: 'resources',
    holdsUntil: ({ position }, now) =>
      resources.canIssue(plans[position]) ? now : resources.nextRelease(now + 0xffff),
  };
}

export const MEMORY_INTERLOCK: Interlock = {
  reason: 'memoryOrder',
  holdsUntil: ({ memoryGroup }, now) => (memoryGroup && memoryGroup.readyCycle > now ? now + 1 : now),
};

/** While a counter is above its limit, nothing changes until the next instruction that it counts finishes. */
export function counterInterlock(executing: readonly InFlight[]): Interlock {
  return {
    reason: 'waitCounter',
    holdsUntil({ operation }, now) {
      const limits = operation.waitCounters?.limits;
      if (limits === undefined) return now;
      let overLimit = 0;
      for (let counter = 0; counter < limits.length; counter++) {
        let count = 0;
        for (const earlier of executing) count += (countersOf(earlier) >> counter) & 1;
        if (count > limits[counter]) overLimit |= 1 << counter;
      }
      const awaited = executing.filter((earlier) => countersOf(earlier) & overLimit);
      return awaited.length === 0 ? now : Math.min(...awaited.map(({ doneCycle }) => doneCycle));
    },
  };
}

function countersOf({ operation }: InFlight): number {
  return operation.waitCounters?.increments ?? 0;
}

/** Results are written in program order, so a quick instruction waits behind a slow one. */
export class WriteBackInterlock implements Interlock {
  readonly reason = 'writeBackOrder';
  lastCycle = 0;

  holdsUntil({ operation }: InFlight, now: number): number {
    if (this.lastCycle <= now || operation.timing.retiresOutOfOrder) return now;
    let firstWriteCycles = operation.latencyCycles;
    for (const write of operation.writes) firstWriteCycles = Math.min(firstWriteCycles, write.latencyCycles);
    return this.lastCycle - firstWriteCycles;
  }
}
