// Brings instructions into the out-of-order core, in order, as far as width and room allow.
import { OpcodeFlag } from '../../../isa/instruction-set.ts';
import type { Run } from '../engine.ts';
import type { StallReason } from '../events.ts';
import type { InFlight } from '../in-flight.ts';
import type { Operation } from '../lower.ts';
import { RegisterFile } from '../units/register-file.ts';
import { StatedInputs } from '../units/stated-inputs.ts';
import type { ExecuteStage } from './execute.ts';
import type { RetireStage } from './retire.ts';

const { mayLoad, mayStore } = OpcodeFlag;

export class DispatchStage {
  readonly inputs: RegisterFile | StatedInputs;
  /** Micro-ops of an instruction wider than the dispatch width that are still to go. */
  spilledMicroOps = 0;
  private spilling: InFlight | undefined = undefined;
  private readonly width: number;

  constructor(
    private readonly run: Run,
    private readonly execute: ExecuteStage,
    private readonly retire: RetireStage,
  ) {
    const { stated } = run.options;
    this.inputs = stated ? new StatedInputs(stated) : new RegisterFile(run.machine, run.operations, run.options);
    this.width = run.options.dispatchWidth || run.machine.model.outline.issueWidth;
  }

  /** Returns whether anything was dispatched, or only time holds it back. */
  step(): boolean {
    const { run, width } = this;
    let slots = width;
    if (this.spilledMicroOps > 0) {
      const microOps = Math.min(width, this.spilledMicroOps);
      slots -= microOps;
      this.spilledMicroOps -= microOps;
      run.events.onDispatch?.(this.spilling as InFlight, run.cycle, microOps, true);
    }
    const first = run.next;
    while (slots > 0 && run.next < run.end) {
      if (run.position === 0 && run.isEarly()) return true;
      const operation = run.operations[run.position];
      const { timing } = operation;
      const microOps = Math.min(timing.microOps, width);
      if (microOps > slots || (timing.beginsGroup && slots < width) || !this.hasRoom(operation)) break;
      slots = timing.endsGroup ? 0 : slots - microOps;
      this.dispatch(run.fetch(), microOps);
    }
    return slots < width || run.next > first;
  }

  /** Reports every shortage, not just the first. */
  private hasRoom(operation: Operation): boolean {
    const { run, retire } = this;
    const canReorder = retire.hasRoom(run.position);
    const canRename = retire.registers === undefined || retire.registers.hasRoom(run.position);
    const fullQueue = this.fullQueue(operation);
    if (this.execute.backpressure) this.execute.backpressure.queueFull = fullQueue !== undefined;
    const { onStall } = run.events;
    if (onStall) {
      if (!canReorder) onStall('reorderBuffer', run.position, run.cycle);
      if (!canRename) onStall('physicalRegisters', run.position, run.cycle);
      if (fullQueue) onStall(fullQueue, run.position, run.cycle);
    }
    return canReorder && canRename && fullQueue === undefined;
  }

  private fullQueue({ timing, flags }: Operation): StallReason | undefined {
    if (!this.execute.hasRoom(timing.buffers)) return 'schedulerQueue';
    if (flags & mayLoad && this.retire.loadRoom === 0) return 'loadQueue';
    if (flags & mayStore && this.retire.storeRoom === 0) return 'storeQueue';
    return undefined;
  }

  private dispatch(instruction: InFlight, microOps: number): void {
    const { inputs, execute } = this;
    const { cycle, events } = this.run;
    const { operation } = instruction;
    if (operation.timing.microOps > microOps) {
      this.spilledMicroOps = operation.timing.microOps - microOps;
      this.spilling = instruction;
    }
    if (operation.eliminableMove && inputs instanceof RegisterFile) {
      const zeros = inputs.moves?.eliminate(instruction.position, cycle) ?? -1;
      instruction.eliminated = zeros >= 0;
      events.onMove?.(instruction, Math.max(0, zeros));
    }
    this.retire.accept(instruction);
    events.onDispatch?.(instruction, cycle, microOps, false);
    if (instruction.eliminated) {
      execute.bypass(instruction);
      return;
    }
    if (inputs instanceof RegisterFile) {
      inputs.connectReads(instruction, cycle, execute.ready);
      inputs.recordWrites(instruction, cycle, execute.ready);
    } else {
      inputs.connect(instruction, cycle);
    }
    execute.accept(instruction);
  }
}
