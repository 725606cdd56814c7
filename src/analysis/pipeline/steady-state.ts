import type { Listener, StallReason } from '../../simulator/events.ts';
import type { Execution } from '../../simulator/in-flight.ts';
import type { ResourcePressure } from '../../simulator/listeners/pressure.ts';
import type { Operation } from '../../simulator/lower.ts';
import type { Machine } from '../../simulator/machine.ts';
import { simulate } from '../../simulator/simulate.ts';

export interface Stall {
  reason: StallReason;
  /** The instruction that is held up for longest. */
  position: number;
}

/** How a loop runs once the pipeline has filled, and before it drains. */
export interface SteadyState {
  cyclesPerIteration: number;
  pressure: ResourcePressure;
  eliminatedMoves: ReadonlySet<number>;
  worstStall: Stall | undefined;
}

/** Enough to fill the largest reorder buffer; the same again is measured. */
const WARM_UP_INSTRUCTIONS = 600;
const MEASURED_INSTRUCTIONS = 900;

export function steadyState(machine: Machine, operations: readonly Operation[]): SteadyState {
  const warmUp = Math.ceil(WARM_UP_INSTRUCTIONS / operations.length);
  const iterations = warmUp + Math.ceil(MEASURED_INSTRUCTIONS / operations.length);
  const watcher = new Watcher(operations.length, iterations);
  const { pressure } = simulate(machine, operations, { iterations, listeners: [watcher], movesCopyValues: true });
  return {
    cyclesPerIteration: pace(watcher.endCycles.subarray(warmUp - 1)),
    pressure,
    eliminatedMoves: watcher.eliminatedMoves,
    worstStall: watcher.worstStall(),
  };
}

/** Measured over whole periods where the times repeat, so that 1, 1, 2, 1, 1, 2, 1 gives 4/3. */
function pace(endCycles: Float64Array): number {
  const steps = endCycles.length - 1;
  for (let period = 1; period <= steps / 2; period++) {
    const cycles = endCycles[period] - endCycles[0];
    if (endCycles.every((end, index) => index < period || end - endCycles[index - period] === cycles))
      return cycles / period;
  }
  return (endCycles[steps] - endCycles[0]) / steps;
}

class Watcher implements Listener {
  /** By iteration: when its last instruction retired. */
  readonly endCycles: Float64Array;
  readonly eliminatedMoves = new Set<number>();
  private readonly stalledCycles = new Map<StallReason, Float64Array>();

  constructor(
    private readonly length: number,
    iterations: number,
  ) {
    this.endCycles = new Float64Array(iterations);
  }

  onMove({ position, eliminated }: Execution): void {
    if (eliminated) this.eliminatedMoves.add(position);
  }

  onRetire({ index }: Execution, cycle: number): void {
    this.endCycles[Math.floor(index / this.length)] = cycle;
  }

  onStall(reason: StallReason, position: number): void {
    let cycles = this.stalledCycles.get(reason);
    if (!cycles) {
      cycles = new Float64Array(this.length);
      this.stalledCycles.set(reason, cycles);
    }
    cycles[position]++;
  }

  worstStall(): Stall | undefined {
    const total = (cycles: Float64Array): number => cycles.reduce((sum, more) => sum + more, 0);
    const [worst] = [...this.stalledCycles].sort((a, b) => total(b[1]) - total(a[1]));
    if (!worst) return undefined;
    const [reason, cycles] = worst;
    return { reason, position: cycles.indexOf(cycles.reduce((a, b) => Math.max(a, b))) };
  }
}
