// The reorder buffer, and the other entries that an instruction holds until it retires.
import { OpcodeFlag } from '../../../isa/instruction-set.ts';
import type { Run } from '../engine.ts';
import type { InFlight } from '../in-flight.ts';
import { PhysicalRegisters } from '../units/physical-registers.ts';

const { mayLoad, mayStore } = OpcodeFlag;

export class RetireStage {
  oldest: InFlight | undefined = undefined;
  readonly registers: PhysicalRegisters | undefined;
  /** Free entries. A queue with no limit starts negative and so never reaches 0. */
  loadRoom: number;
  storeRoom: number;
  private room: number;
  private youngest: InFlight | undefined = undefined;
  /** By position: how much of the buffer it takes. */
  private readonly entries: number[];
  private readonly width: number;

  constructor(private readonly run: Run) {
    const { machine, operations, options } = run;
    const { outline, resources } = machine.model;
    const queueSize = (resource: number): number => (resource > 0 && resources[resource].bufferSize) || -1;
    const size = outline.reorderBufferSize;
    this.room = size;
    this.entries = operations.map(({ timing }) => Math.max(1, Math.min(timing.microOps, size)));
    this.width = outline.retireWidth || size;
    this.loadRoom = options.loadQueueSize || queueSize(outline.loadQueue);
    this.storeRoom = options.storeQueueSize || queueSize(outline.storeQueue);
    this.registers = PhysicalRegisters.create(machine.model, operations, options.registerFileSize ?? 0);
  }

  /** Returns whether anything retired. */
  step(): boolean {
    const { cycle, events } = this.run;
    let count = 0;
    for (let instruction = this.oldest; instruction !== undefined && count < this.width; instruction = this.oldest) {
      if (instruction.doneCycle < 0 || instruction.doneCycle >= cycle) break;
      this.oldest = instruction.younger;
      // A register may remember its writer for ever, which must not keep the whole stream alive.
      instruction.younger = undefined;
      instruction.retired = true;
      this.account(instruction, -1);
      events.onRetire?.(instruction, cycle);
      count++;
    }
    return count > 0;
  }

  hasRoom(position: number): boolean {
    return this.entries[position] <= this.room;
  }

  accept(instruction: InFlight): void {
    if (this.oldest === undefined) this.oldest = instruction;
    else (this.youngest as InFlight).younger = instruction;
    this.youngest = instruction;
    this.account(instruction, 1);
  }

  private account(instruction: InFlight, change: number): void {
    const { flags } = instruction.operation;
    this.room -= change * this.entries[instruction.position];
    if (flags & mayLoad) this.loadRoom -= change;
    if (flags & mayStore) this.storeRoom -= change;
    this.registers?.account(instruction, change);
  }
}
