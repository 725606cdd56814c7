import type { InstructionSet } from '../../isa/instruction-set.ts';
import type { Dependency } from '../chains.ts';
import type { Write } from '../llvm-mca/lower.ts';
import { advanceOf } from '../llvm-mca/units/register-file.ts';
import { type CoreOperation, type CoreRules, stores } from './rules.ts';

interface Producer {
  readonly position: number;
  readonly write: Write;
  /** How many cycles the steps of an address have added since the write. */
  readonly stepCycles: number;
}

/**
 * The step of an address does not wait for the data of the instruction that makes it. So whatever reads the address
 * waits for the last write that was no such step, if the loop has one.
 */
interface Step extends Producer {
  readonly origin: Producer | undefined;
}

function pastSteps(producer: Producer | Step | undefined): Producer | undefined {
  return producer && 'origin' in producer ? producer.origin : producer;
}

function stepAfter(earlier: Producer | undefined, step: Producer): Step {
  const origin = pastSteps(earlier);
  return { ...step, origin: origin && { ...origin, stepCycles: origin.stepCycles + step.write.latencyCycles } };
}

/** Works out which instruction of a loop waits for which through a register. */
export class RegisterDependencies {
  /** By register: the smallest registers within it, through which it overlaps others, numbered from 0. */
  private readonly parts = new Map<number, readonly number[]>();

  /** By part. */
  private readonly producers: (Producer | undefined)[] = [];
  private readonly numbers = new Map<number, number>();

  constructor(
    private readonly set: InstructionSet,
    private readonly rules: Pick<CoreRules, 'addressStep'>,
  ) {}

  /** Ordered by consumer. */
  of(operations: readonly CoreOperation[]): Dependency[] {
    const { producers } = this;
    const produce = (operation: CoreOperation, position: number): void => {
      const step = this.rules.addressStep?.(operation);
      for (const write of operation.writes) {
        const producer = { position, write, stepCycles: 0 };
        for (const part of this.partsOf(write.register))
          producers[part] = write === step ? stepAfter(producers[part], producer) : producer;
      }
    };
    producers.fill(undefined);
    // An iteration starts with what the previous one left.
    operations.forEach(produce);

    const dependencies: Dependency[] = [];
    operations.forEach((operation, to) => {
      // Stores pass no data on, so they may wait for each other. That keeps a chain of nothing but steps.
      const followsSteps = stores(operation);
      for (const read of operation.reads) {
        if (read.independent) continue;
        let previous: Write | undefined;
        for (const part of this.partsOf(read.register)) {
          const from = followsSteps ? producers[part] : pastSteps(producers[part]);
          if (!from || from.write === previous) continue;
          previous = from.write;
          const advance = advanceOf(read, from.write);
          const cycles = Math.max(0, from.write.latencyCycles - advance) + from.stepCycles;
          dependencies.push({
            from: from.position,
            to,
            iterations: from.position < to ? 0 : 1,
            cycles,
            loadCycles: Math.max(0, -advance),
            throughMemory: false,
          });
        }
      }
      produce(operation, to);
    });
    return dependencies;
  }

  private partsOf(register: number): readonly number[] {
    let parts = this.parts.get(register);
    if (!parts) {
      const within = [register, ...this.set.register(register).subRegisters];
      parts = within
        .filter((inner) => this.set.register(inner).subRegisters.length === 0)
        .map((part) => this.numberOf(part));
      this.parts.set(register, parts);
    }
    return parts;
  }

  private numberOf(part: number): number {
    if (!this.numbers.has(part)) this.numbers.set(part, this.producers.push(undefined) - 1);
    return this.numbers.get(part) ?? 0;
  }
}
