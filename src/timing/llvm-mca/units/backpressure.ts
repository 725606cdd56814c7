// Works out why the scheduler is filling, for bottleneck analysis. It runs only when a listener asks.
import type { Events } from '../events.ts';
import type { Delays, InFlight } from '../in-flight.ts';
import type { Resource } from '../model/table.ts';
import { issuesBefore } from './ready-queues.ts';
import type { Plan, Resources } from './resources.ts';
import { Inputs, Roll } from './roll.ts';

/** LLVM's bit for each resource: plain resources first, then groups. */
export function resourceBits(resources: readonly Resource[]): number[] {
  const ids = [...resources.keys()].slice(1);
  const order = [
    ...ids.filter((id) => resources[id].members.length === 0),
    ...ids.filter((id) => resources[id].members.length > 0),
  ];
  return resources.map((_, id) => order.indexOf(id));
}

/** What stands in the way of a plan, as of one `moment`. */
interface Obstacle {
  moment: number;
  /** A mask of `resourceBits`, or nothing if the plan can issue. */
  resources: bigint | undefined;
  isBlamed: boolean;
}

const LOW_WORD = 0xffff_ffffn;

export class Backpressure {
  /** Whether the last attempt to dispatch found a queue full. */
  queueFull = false;
  private readonly roll = new Roll();
  /** By position. */
  private readonly obstacles: Obstacle[];
  private readonly masks: bigint[];
  /** Counts the changes to the units. */
  private moment = 0;
  /** These three are of the current cycle. Newcomers have not yet had the time to be delayed. */
  private blamed = 0n;
  private newcomers = 0;
  private microOpsGained = 0;

  constructor(
    private readonly resources: Resources,
    private readonly plans: readonly Plan[],
    definitions: readonly Resource[],
    private readonly events: Events,
  ) {
    this.masks = resourceBits(definitions).map((bit) => 1n << BigInt(bit));
    const byPlan = new Map(plans.map((plan) => [plan, { moment: -1, resources: undefined, isBlamed: false }]));
    this.obstacles = plans.map((plan) => byPlan.get(plan) as Obstacle);
  }

  startCycle(now: number): void {
    this.moment++;
    this.blamed = 0n;
    this.newcomers = 0;
    this.microOpsGained = 0;
    this.roll.update(now);
  }

  dispatched(instruction: InFlight, now: number): void {
    this.microOpsGained += instruction.operation.timing.microOps;
    if (this.roll.add(instruction, now) === Inputs.coming) this.newcomers++;
  }

  /** Call before each attempt to issue. A busy unit is blamed unless a better instruction, earlier in line, can go. */
  survey(): void {
    let rival: InFlight | undefined;
    for (const instruction of this.roll.lines[Inputs.arrived]) {
      if (rival && issuesBefore(rival, instruction)) continue;
      const obstacle = this.obstacleTo(instruction);
      if (obstacle.resources === undefined) rival = instruction;
      else {
        (instruction.delays as Delays).busyResources = obstacle.resources;
        if (!obstacle.isBlamed) this.blamed |= obstacle.resources;
        obstacle.isBlamed = true;
      }
    }
  }

  issued(instruction: InFlight, wokeOthers: boolean, now: number): void {
    this.moment++;
    this.microOpsGained -= instruction.operation.timing.microOps;
    this.roll.remove(instruction);
    if (wokeOthers) this.roll.update(now);
  }

  endCycle(now: number): void {
    if (!this.queueFull && this.microOpsGained <= 0) return;
    const { blamed } = this;
    // llvm-mca keeps only 32 bits of this mask.
    this.chargeForUnits(blamed & LOW_WORD);
    const [registers, memory] = this.chargeForInputs(now);
    if (blamed !== 0n || registers || memory) this.events.onBackpressure?.(blamed !== 0n, registers, memory, blamed);
  }

  describe(state: number[], next: number): void {
    state.push(this.queueFull ? 1 : 0);
    this.roll.describe(state, next);
  }

  /** Adds the cycle to each instruction that last waited for one of `resources`. */
  private chargeForUnits(resources: bigint): void {
    if (resources === 0n) return;
    // Neighbours mostly wait for the same, and arithmetic on a bigint allocates.
    let previous = 0n;
    let waited = false;
    for (const instruction of this.roll.lines[Inputs.arrived]) {
      const delays = instruction.delays as Delays;
      if (delays.busyResources !== previous) waited = (delays.busyResources & resources) !== 0n;
      previous = delays.busyResources;
      if (waited) delays.resourcePressureCycles++;
    }
  }

  /** Adds it to each that lacks only an input, and tells which kinds were lacking. */
  private chargeForInputs(now: number): [registers: boolean, memory: boolean] {
    const line = this.roll.lines[Inputs.coming];
    let registers = false;
    let memory = false;
    for (let place = 0; place < line.length - this.newcomers; place++) {
      const instruction = line[place];
      if (this.obstacleTo(instruction).resources !== undefined) continue;
      const delays = instruction.delays as Delays;
      if (instruction.inputsCycle > now) {
        registers = true;
        delays.registerPressureCycles++;
      }
      if (instruction.memoryGroup && instruction.memoryGroup.readyCycle > now) {
        memory = true;
        delays.memoryPressureCycles++;
      }
    }
    return [registers, memory];
  }

  private obstacleTo({ position }: InFlight): Obstacle {
    const obstacle = this.obstacles[position];
    if (obstacle.moment === this.moment) return obstacle;
    const plan = this.plans[position];
    obstacle.moment = this.moment;
    obstacle.isBlamed = false;
    obstacle.resources = this.resources.canIssue(plan) ? undefined : this.maskOf(plan);
    return obstacle;
  }

  private maskOf(blocked: Plan): bigint {
    let mask = 0n;
    this.resources.explain(blocked, (resource) => {
      mask |= this.masks[resource];
    });
    return mask;
  }
}
