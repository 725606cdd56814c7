// From instructions to the operations of a real core. Loops share many lines, and each is worked out once.

import { AsmError } from '../../isa/source/statement.ts';
import type { Instruction } from '../../model/code/instruction.ts';
import { mnemonicOf } from '../llvm-mca/loop/bottleneck.ts';
import { Lowerer, type Operation, runAlike } from '../llvm-mca/lower.ts';
import type { Machine } from '../llvm-mca/machine.ts';
import type { CoreOperation, CoreRules } from './rules.ts';

export class CoreOperations {
  /** Parsers give equal lines one list of operands. */
  private readonly known = new WeakMap<Instruction['operands'], CoreOperation>();
  private readonly lowerer: Lowerer;

  constructor(
    private readonly llvm: Machine,
    private readonly rules: CoreRules,
  ) {
    // llvm-mca charges a call 100 cycles, which would drown everything that is known about the loop.
    this.lowerer = new Lowerer(llvm, { callLatencyCycles: 1 });
  }

  /** The caller's own, to change as its loop needs. Throws an `AsmError` if the model lacks the instruction. */
  of(instruction: Instruction): CoreOperation {
    let known = this.known.get(instruction.operands);
    if (!known || !runAlike(known.instruction, instruction)) {
      known = this.adjusted(instruction);
      this.known.set(instruction.operands, known);
    }
    return coreOperation(known, instruction, known.name, known.loadCycles);
  }

  private adjusted(instruction: Instruction): CoreOperation {
    const { instructionSet, target } = this.llvm;
    const lowered = this.lowerer.lowerAfresh(instruction);
    if (!lowered || this.rules.lacks?.(lowered))
      throw new AsmError(`the model of ${target.cpu} has no '${mnemonicOf(instruction.text)}'`, instruction);
    const operation = coreOperation(lowered, instruction, instructionSet.opcode(instruction.opcode).name, 0);
    this.rules.adjust?.(operation);
    return operation;
  }
}

/** Spelt out, because V8 copies a spread with further fields several times slower. */
function coreOperation(
  operation: Operation,
  instruction: Instruction,
  name: string,
  loadCycles: number,
): CoreOperation {
  const { timing, flags, isCall, latencyCycles, reads, writes, zeroIdiom, eliminableMove, waitCounters } = operation;
  return {
    instruction,
    timing,
    flags,
    isCall,
    latencyCycles,
    reads,
    writes,
    zeroIdiom,
    eliminableMove,
    waitCounters,
    name,
    loadCycles,
  };
}
