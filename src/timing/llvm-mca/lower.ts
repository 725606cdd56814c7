// From parsed instructions to what the engines run.
import { type Access, isCall, registerAccesses } from '../../isa/effects.ts';
import { OpcodeFlag, type WaitCounters } from '../../isa/instruction-set.ts';
import type { Instruction } from '../../model/code/instruction.ts';
import type { Machine } from './machine.ts';
import { Idiom, type ReadAdvance, UNSUPPORTED } from './model/table.ts';
import type { Timing } from './model/timing.ts';

export interface Read {
  readonly register: number;
  /** -1 when the opcode implies it. */
  readonly operand: number;
  readonly advances: readonly ReadAdvance[];
  /** An idiom such as `xor %eax, %eax` names the register but does not wait for it. */
  readonly independent: boolean;
}

export interface Write {
  readonly register: number;
  readonly latencyCycles: number;
  readonly kind: number;
  readonly clearsSuperRegisters: boolean;
}

/** An instruction as one processor runs it. */
export interface Operation {
  readonly instruction: Instruction;
  readonly timing: Timing;
  /** The opcode's `OpcodeFlag`s. */
  readonly flags: number;
  readonly isCall: boolean;
  readonly latencyCycles: number;
  readonly reads: readonly Read[];
  readonly writes: readonly Write[];
  readonly zeroIdiom: boolean;
  readonly eliminableMove: boolean;
  readonly waitCounters: WaitCounters | undefined;
}

export interface LoweringOptions {
  /** Reproduce llvm-mca's known bugs. */
  readonly llvmQuirks?: boolean | undefined;
  /** The cost assumed for a call. Default 100. */
  readonly callLatencyCycles?: number | undefined;
  /** False leaves out x86's fences and stack engine, and AMDGPU's waits. */
  readonly targetHooks?: boolean | undefined;
}

export interface Lowered {
  readonly operations: Operation[];
  /** Instructions that the model does not describe. */
  readonly unsupported: Instruction[];
}

export const DEFAULT_CALL_LATENCY_CYCLES = 100;
const HOOK_FLAGS = OpcodeFlag.loadBarrier | OpcodeFlag.storeBarrier | OpcodeFlag.stackEngine;
export const NO_ADVANCES: readonly ReadAdvance[] = [];

export function lower(machine: Machine, instructions: readonly Instruction[], options: LoweringOptions = {}): Lowered {
  const lowerer = new Lowerer(machine, options);
  const lowered: Lowered = { operations: [], unsupported: [] };
  for (const instruction of instructions) {
    const operation = lowerer.lower(instruction);
    if (operation) lowered.operations.push(operation);
    else lowered.unsupported.push(instruction);
  }
  return lowered;
}

export class Lowerer {
  private readonly firstUses = new Map<number, Instruction>();
  /** Parsers give equal lines one list of operands. */
  private readonly byOperands = new Map<Instruction['operands'], Operation>();

  constructor(
    private readonly machine: Machine,
    private readonly options: LoweringOptions,
  ) {}

  /** Equal instructions share their reads and writes. */
  lower(instruction: Instruction): Operation | undefined {
    const known = this.byOperands.get(instruction.operands);
    if (known && runAlike(known.instruction, instruction)) return { ...known, instruction };
    const operation = this.lowerAfresh(instruction);
    if (operation) this.byOperands.set(instruction.operands, operation);
    return operation;
  }

  lowerAfresh(instruction: Instruction): Operation | undefined {
    const { model, instructionSet: set, target } = this.machine;
    const { llvmQuirks = false, targetHooks = true, callLatencyCycles = DEFAULT_CALL_LATENCY_CYCLES } = this.options;
    const opcode = set.opcode(instruction.opcode);
    const outcome = model.resolve(instruction, opcode, target.features);
    if (outcome[0] === UNSUPPORTED) return undefined;
    const timing = model.timing(outcome[0]);
    if (timing.microOps === 0 && timing.demands.length > 0) return undefined;

    const pattern = llvmQuirks ? this.firstUse(instruction, instruction.schedClass ?? opcode.schedClass) : instruction;
    const accesses = registerAccesses(pattern, set);
    const calls = isCall(pattern, set);
    const latencyCycles =
      instruction.latencyCycles ?? (calls || timing.latencyCycles < 0 ? callLatencyCycles : timing.latencyCycles);
    const flags = targetHooks ? opcode.flags : opcode.flags & ~HOOK_FLAGS;
    return {
      instruction,
      timing,
      flags,
      isCall: calls,
      latencyCycles,
      reads: this.reads(
        instruction,
        accesses.reads,
        timing,
        outcome[1] & Idiom.breaksDependencies ? outcome[2] : undefined,
      ),
      writes: this.writes(instruction, accesses.writes, timing, latencyCycles, flags),
      zeroIdiom: (outcome[1] & Idiom.zero) !== 0,
      eliminableMove: (outcome[1] & Idiom.eliminableMove) !== 0,
      waitCounters: targetHooks ? set.waitCounters?.(instruction, llvmQuirks) : undefined,
    };
  }

  /**
   * llvm-mca decides which operands are registers, and which of those are constant, from an opcode's first use in
   * a region. After `mul x0, x1, x2`, which is `madd` with `xzr`, no `madd` waits for its addend.
   */
  private firstUse(instruction: Instruction, schedClass: number): Instruction {
    if (this.machine.model.isVariant(schedClass) || instruction.latencyCycles !== undefined) return instruction;
    const key = instruction.opcode * 0x2000 + schedClass;
    if (!this.firstUses.has(key)) this.firstUses.set(key, instruction);
    return this.firstUses.get(key) ?? instruction;
  }

  private isConstant(register: number): boolean {
    return register !== 0 && this.machine.instructionSet.register(register).constant;
  }

  private reads(
    instruction: Instruction,
    accesses: readonly Access[],
    timing: Timing,
    independentReads: number | undefined,
  ): Read[] {
    const reads: Read[] = [];
    for (const { operand, ordinal, register: named } of accesses) {
      const register = operand < 0 ? named : registerAt(instruction, operand);
      if (register === 0 || this.isConstant(named) || this.isConstant(register)) continue;
      const independent = independentReads === 0 ? operand >= 0 : (((independentReads ?? 0) >> ordinal) & 1) === 1;
      const advances =
        timing.advances.length === 0 ? NO_ADVANCES : timing.advances.filter((advance) => advance[0] === ordinal);
      reads.push({ register, operand, advances, independent });
    }
    // Each is kept, and an array that has been pushed to holds room for 17.
    return reads.slice();
  }

  private writes(
    instruction: Instruction,
    accesses: readonly Access[],
    timing: Timing,
    slowestCycles: number,
    flags: number,
  ): Write[] {
    const set = this.machine.instructionSet;
    const writes: Write[] = [];
    for (const { operand, ordinal, register: named } of accesses) {
      // Where the first use wrote a constant register, llvm-mca keeps a blank record: operand 0, with no latency.
      const blank = this.options.llvmQuirks === true && operand >= 0 && this.isConstant(named);
      const register = operand < 0 ? named : registerAt(instruction, blank ? 0 : operand);
      if (register === 0 || this.isConstant(register)) continue;
      const listed = blank ? [0, 0] : timing.writes[ordinal];
      const clears = set.register(register).clearsSuperRegisters;
      writes.push({
        register,
        latencyCycles: instruction.latencyCycles ?? (listed === undefined || listed[0] < 0 ? slowestCycles : listed[0]),
        kind: listed === undefined ? 0 : listed[1],
        clearsSuperRegisters:
          clears === 'always' || (clears === 'vectorPrefix' && (flags & OpcodeFlag.vectorPrefix) !== 0),
      });
    }
    // Outside 64-bit mode the stack pointer is the last write, and -1 removes that.
    if (flags & OpcodeFlag.stackEngine)
      writes.splice(
        writes.findIndex(({ register }) => set.register(register).name === 'RSP'),
        1,
      );
    return writes.slice();
  }
}

export function runAlike(a: Instruction, b: Instruction): boolean {
  return (
    a.text === b.text && a.opcode === b.opcode && a.schedClass === b.schedClass && a.latencyCycles === b.latencyCycles
  );
}

function registerAt({ operands }: Instruction, index: number): number {
  const operand = operands[index];
  return operand?.kind === 'register' ? operand.register : 0;
}
