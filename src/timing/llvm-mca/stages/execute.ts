// The out-of-order scheduler. An instruction is never polled: its producers wake it, for the cycle when it is ready.
import { OpcodeFlag } from '../../../isa/instruction-set.ts';
import type { Run } from '../engine.ts';
import type { InFlight } from '../in-flight.ts';
import { Backpressure } from '../units/backpressure.ts';
import { MEMORY_ACCESS, MemoryOrder, type Waker } from '../units/memory-order.ts';
import { ReadyQueues } from '../units/ready-queues.ts';
import { type Plan, Resources } from '../units/resources.ts';

/** A power of two. An instruction that is due later than this goes round again. */
const WHEEL_CYCLES = 128;

export class ExecuteStage implements Waker {
  readonly resources: Resources;
  readonly ready: ReadyQueues;
  readonly memory: MemoryOrder;
  readonly backpressure: Backpressure | undefined;
  /** How many instructions are waiting, and the sum of their indexes. */
  unissued = 0;
  unissuedIndexSum = 0;
  private readonly plans: Plan[];
  /** The flags of the instructions that `memory` keeps in order. */
  private readonly ordered: number;
  /** By resource: the free entries of its queue. */
  private readonly bufferRoom: number[];
  /** By cycle: the instructions that become ready then. */
  private readonly wheel: (InFlight | undefined)[] = new Array(WHEEL_CYCLES).fill(undefined);
  /** Kept only for listeners. */
  private readonly executing: InFlight[] = [];

  constructor(private readonly run: Run) {
    const { machine, operations, options, events } = run;
    this.resources = new Resources(machine.model, events);
    this.plans = this.resources.plansOf(operations);
    this.ready = new ReadyQueues(this.plans, this.resources);
    this.memory = new MemoryOrder(options.noAlias === false);
    const hasFence = operations.some(({ flags }) => flags & (OpcodeFlag.loadBarrier | OpcodeFlag.storeBarrier));
    this.ordered = options.stated && !hasFence ? 0 : MEMORY_ACCESS;
    this.bufferRoom = machine.model.resources.map(({ bufferSize }) => bufferSize);
    this.backpressure =
      events.onBackpressure && new Backpressure(this.resources, this.plans, machine.model.resources, events);
  }

  /** Returns whether anything issued. */
  step(): boolean {
    const now = this.run.cycle;
    this.resources.release(now);
    if (this.executing.length > 0) this.reportExecuted(now);
    const slot = now & (WHEEL_CYCLES - 1);
    let waking = this.wheel[slot];
    this.wheel[slot] = undefined;
    while (waking !== undefined) {
      const { nextWaking } = waking;
      waking.nextWaking = undefined;
      this.wake(waking);
      waking = nextWaking;
    }
    this.backpressure?.startCycle(now);

    for (let issued = false; ; issued = true) {
      this.backpressure?.survey();
      const instruction = this.ready.take();
      if (instruction === undefined) return issued;
      this.issue(instruction, now);
    }
  }

  hasRoom(buffers: readonly number[]): boolean {
    for (let index = 0; index < buffers.length; index++) if (this.bufferRoom[buffers[index]] === 0) return false;
    return true;
  }

  accept(instruction: InFlight): void {
    const now = this.run.cycle;
    const { timing, flags, latencyCycles } = instruction.operation;
    const { buffers } = timing;
    for (let index = 0; index < buffers.length; index++) this.bufferRoom[buffers[index]]--;
    this.unissued++;
    this.unissuedIndexSum += instruction.index;
    if (flags & this.ordered) this.memory.add(instruction, now);
    this.backpressure?.dispatched(instruction, now);
    const cycle = readyCycle(instruction);
    // With nothing to do and nothing to wait for, it need not wait for the next cycle either.
    if (latencyCycles === 0 && timing.demands.length === 0 && cycle >= 0 && cycle <= now) {
      this.run.events.onReady?.(instruction, now);
      this.issue(instruction, now);
    } else {
      this.schedule(instruction, cycle);
    }
  }

  /** An eliminated move passes through at once. */
  bypass(instruction: InFlight): void {
    const { cycle, events } = this.run;
    instruction.issueCycle = cycle;
    instruction.doneCycle = cycle;
    events.onReady?.(instruction, cycle);
    events.onIssue?.(instruction, cycle);
    events.onExecute?.(instruction, cycle);
  }

  wake(instruction: InFlight): void {
    this.schedule(instruction, readyCycle(instruction));
  }

  private schedule(instruction: InFlight, cycle: number): void {
    if (cycle < 0) return;
    const { run } = this;
    if (cycle <= run.cycle) {
      this.ready.add(instruction);
      run.events.onReady?.(instruction, run.cycle);
      return;
    }
    const slot = cycle & (WHEEL_CYCLES - 1);
    instruction.nextWaking = this.wheel[slot];
    this.wheel[slot] = instruction;
  }

  private issue(instruction: InFlight, now: number): void {
    const { events } = this.run;
    const { operation, memoryGroup, dependants } = instruction;
    const { buffers } = operation.timing;
    for (let index = 0; index < buffers.length; index++) this.bufferRoom[buffers[index]]++;
    this.unissued--;
    this.unissuedIndexSum -= instruction.index;
    instruction.issueCycle = now;
    instruction.doneCycle = now + operation.latencyCycles;
    instruction.dependants = undefined;

    for (let link = dependants; link !== undefined; link = link.next) {
      const { consumer } = link;
      consumer.inputsCycle = Math.max(consumer.inputsCycle, now + link.cycles - link.overlapCycles);
      consumer.delays?.awaitRegister(link.input, link.register, instruction.position, link.cycles, now);
      if (--consumer.unknownInputs === 0) this.wake(consumer);
    }
    if (memoryGroup !== undefined) this.memory.issue(instruction, memoryGroup, now, this);

    events.onIssue?.(instruction, now);
    this.resources.issue(instruction, this.plans[instruction.position], now);
    this.backpressure?.issued(instruction, dependants !== undefined || memoryGroup !== undefined, now);
    if (events.onExecute === undefined) return;
    if (operation.latencyCycles === 0) events.onExecute(instruction, now);
    else this.executing.push(instruction);
  }

  private reportExecuted(now: number): void {
    const { executing } = this;
    let left = 0;
    for (let index = 0; index < executing.length; index++) {
      if (executing[index].doneCycle > now) executing[left++] = executing[index];
      else this.run.events.onExecute?.(executing[index], now);
    }
    while (executing.length > left) executing.pop();
  }

  /** The next cycle in which a unit is released or an instruction may wake, or `limit` if that is sooner. */
  nextEvent(limit: number): number {
    const last = this.resources.nextRelease(Math.min(limit, this.run.cycle + WHEEL_CYCLES));
    let cycle = this.run.cycle + 1;
    while (cycle < last && this.wheel[cycle & (WHEEL_CYCLES - 1)] === undefined) cycle++;
    return cycle;
  }
}

/** -1 while it depends on an instruction that has not issued. */
function readyCycle({ unknownInputs, inputsCycle, memoryGroup }: InFlight): number {
  if (unknownInputs > 0) return -1;
  if (memoryGroup === undefined) return inputsCycle;
  return memoryGroup.blockers > 0 ? -1 : Math.max(inputsCycle, memoryGroup.readyCycle);
}
