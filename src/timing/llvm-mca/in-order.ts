import type { Engine, Run } from './engine.ts';
import { STALL_REASONS, type StallReason } from './events.ts';
import type { InFlight } from './in-flight.ts';
import {
  counterInterlock,
  type Interlock,
  MEMORY_INTERLOCK,
  operandInterlock,
  unitInterlock,
  WriteBackInterlock,
} from './units/interlocks.ts';
import { MEMORY_ACCESS, MemoryOrder } from './units/memory-order.ts';
import { RegisterFile } from './units/register-file.ts';
import { type Plan, Resources } from './units/resources.ts';
import { StatedInputs } from './units/stated-inputs.ts';

/** Issues instructions as they come. One that cannot issue stalls all that follow it. */
export class InOrderEngine implements Engine {
  /** The places in the loop of first-iteration instructions that llvm-mca forgets to retire. */
  readonly forgotten = new Set<number>();
  private readonly resources: Resources;
  private readonly plans: Plan[];
  private readonly inputs: RegisterFile | StatedInputs;
  private readonly memory: MemoryOrder;
  private readonly writeBack = new WriteBackInterlock();
  /** The first that holds an instruction is the reason for the stall. */
  private readonly interlocks: readonly Interlock[];
  private readonly width: number;
  private readonly everyCycleWatched: boolean;
  /** In order of issue. */
  private readonly executing: InFlight[] = [];
  private nextDoneCycle = 0;
  /** This cycle's free issue slots. A wide instruction overdraws them, and later cycles pay off the debt. */
  private slots = 0;
  private issuedMicroOps = 0;
  private stalled: InFlight | undefined = undefined;
  private stallReason: StallReason = 'operands';
  private retryCycle = 0;
  /** The instruction that ran up the debt. It cannot retire until that is paid. */
  private debtor: InFlight | undefined = undefined;

  constructor(private readonly run: Run) {
    const { machine, operations, options, events } = run;
    this.resources = new Resources(machine.model, events);
    this.plans = this.resources.plansOf(operations);
    this.inputs = options.stated ? new StatedInputs(options.stated) : new RegisterFile(machine, operations, options);
    this.memory = new MemoryOrder(options.noAlias === false);
    this.interlocks = [
      operandInterlock(this.inputs instanceof RegisterFile ? this.inputs : undefined),
      unitInterlock(this.resources, this.plans),
      MEMORY_INTERLOCK,
      counterInterlock(this.executing),
      this.writeBack,
    ];
    this.width = machine.model.outline.issueWidth;
    this.everyCycleWatched = (events.onCycleEnd ?? events.onStall ?? events.onBackpressure) !== undefined;
  }

  step(): void {
    const { run } = this;
    const now = run.cycle;
    this.slots = Math.min(this.slots, 0) + this.width;
    this.issuedMicroOps = 0;
    this.resources.release(now);
    if (this.nextDoneCycle <= now) this.finishExecuting(now);
    if (this.debtor && this.slots >= 0) this.discharge(this.debtor, now);
    if (this.stalled && this.retryCycle <= now) this.tryIssue(this.stalled, now);
    while (
      !this.stalled &&
      !this.debtor &&
      run.next < run.end &&
      this.nextFits() &&
      !(run.position === 0 && run.isEarly())
    ) {
      const instruction = run.fetch();
      if (this.inputs instanceof StatedInputs) this.inputs.connect(instruction, now);
      else if (instruction.operation.flags & MEMORY_ACCESS) this.memory.add(instruction, now);
      this.tryIssue(instruction, now);
    }
    if (this.stalled) this.reportStall(this.stalled, now);
    run.events.onCycleEnd?.(now);

    run.cycle++;
    if (this.stalled && !this.everyCycleWatched) {
      run.cycle =
        this.executing.length > 0
          ? Math.min(this.retryCycle, Math.max(run.cycle, this.nextDoneCycle))
          : this.retryCycle;
    }
  }

  private nextFits(): boolean {
    const { microOps, beginsGroup } = this.run.operations[this.run.position].timing;
    return (microOps <= this.slots || microOps > this.width) && !(beginsGroup && this.issuedMicroOps > 0);
  }

  private tryIssue(instruction: InFlight, now: number): void {
    const { operation, memoryGroup, position } = instruction;
    const { interlocks } = this;
    for (let index = 0; index < interlocks.length; index++) {
      this.retryCycle = interlocks[index].holdsUntil(instruction, now);
      if (this.retryCycle <= now) continue;
      this.stalled = instruction;
      this.stallReason = interlocks[index].reason;
      return;
    }
    this.stalled = undefined;

    const { events } = this.run;
    const { microOps, retiresOutOfOrder } = operation.timing;
    instruction.issueCycle = now;
    instruction.doneCycle = now + operation.latencyCycles;
    if (this.inputs instanceof RegisterFile) this.inputs.recordWrites(instruction, now, undefined);
    if (memoryGroup) this.memory.issue(instruction, memoryGroup, now, undefined);
    events.onDispatch?.(instruction, now, microOps, false);
    events.onReady?.(instruction, now);
    events.onIssue?.(instruction, now);
    this.resources.issue(instruction, this.plans[position], now);

    this.issuedMicroOps += microOps;
    this.slots -= microOps;
    if (this.slots < 0) this.debtor = instruction;
    else if (this.discharge(instruction, now)) return;
    this.nextDoneCycle =
      this.executing.length === 0 ? instruction.doneCycle : Math.min(this.nextDoneCycle, instruction.doneCycle);
    this.executing.push(instruction);
    if (!retiresOutOfOrder) this.writeBack.lastCycle = instruction.doneCycle;
  }

  private reportStall({ position }: InFlight, now: number): void {
    const { events } = this.run;
    const reason = this.stallReason;
    events.onStall?.(reason, position, now);
    if (reason === 'operands' || reason === 'resources')
      events.onBackpressure?.(reason === 'resources', reason === 'operands', false, 0n);
  }

  private finishExecuting(now: number): void {
    const { executing, debtor, run } = this;
    let left = 0;
    for (let index = 0; index < executing.length; index++) {
      const instruction = executing[index];
      if (instruction.doneCycle > now) {
        this.nextDoneCycle = left === 0 ? instruction.doneCycle : Math.min(this.nextDoneCycle, instruction.doneCycle);
        executing[left++] = instruction;
      } else if (instruction !== debtor) {
        if (debtor && run.options.llvmQuirks) this.forget(instruction);
        else this.retire(instruction, now);
      }
    }
    while (executing.length > left) executing.pop();
  }

  /** llvm-mca never retires an instruction that finishes while another is in debt, and so undercounts micro-ops. */
  private forget(instruction: InFlight): void {
    instruction.retired = true;
    if (instruction.index < this.run.operations.length) this.forgotten.add(instruction.position);
  }

  /** All of an instruction's micro-ops have had their slots. Returns whether it has also finished. */
  private discharge(instruction: InFlight, now: number): boolean {
    this.debtor = undefined;
    if (instruction.operation.timing.endsGroup) this.slots = 0;
    const finished = instruction.doneCycle <= now;
    if (finished) this.retire(instruction, now);
    return finished;
  }

  private retire(instruction: InFlight, now: number): void {
    instruction.doneCycle = now;
    instruction.retired = true;
    this.run.events.onExecute?.(instruction, now);
    this.run.events.onRetire?.(instruction, now);
  }

  isEmpty(): boolean {
    return this.executing.length === 0 && !this.stalled && !this.debtor;
  }

  oldest(): number {
    return (this.executing[0] ?? this.debtor ?? this.stalled)?.index ?? this.run.next;
  }

  fingerprint(): number {
    return this.resources.fingerprint() ^ (this.executing.length << 20) ^ (this.run.next - this.oldest());
  }

  describe(state: number[]): void {
    const { run, stalled, debtor } = this;
    const now = run.cycle;
    state.push(Math.max(0, this.writeBack.lastCycle - now), this.executing.length);
    for (const { index, doneCycle } of this.executing) state.push(run.next - index, doneCycle - now);
    state.push(Math.min(this.slots, 0), debtor ? debtor.doneCycle - now : 0);
    state.push(stalled ? this.retryCycle - now : -1, stalled ? STALL_REASONS.indexOf(this.stallReason) : -1);
    stalled?.delays?.describe(state, now);
    this.resources.describe(state, now);
    this.memory.describe(state, run, run.events.onBackpressure !== undefined);
    if (this.inputs instanceof RegisterFile) this.inputs.describe(state, run);
  }
}
