// Zen 5, as corrections over LLVM's model of Zen 4. tools/cycles/kernels/forms.txt measures each of them.

import type { MemoryAccess } from '../../../addresses/trace.ts';
import type { Read } from '../../../llvm-mca/lower.ts';
import type { Machine } from '../../../llvm-mca/machine.ts';
import type { ReadAdvance } from '../../../llvm-mca/model/table.ts';
import type { Timing } from '../../../llvm-mca/model/timing.ts';
import type { Forward } from '../../memory.ts';
import { type CoreOperation, immediateAt, type Limit, type LoopFacts, loads, stores } from '../../rules.ts';
import { type Form, lanesOf } from '../forms.ts';
import { lengthOf } from '../length.ts';
import { isAddress, lag, withAdvances, X86 } from '../rules.ts';
import { INTEGER_CLASSES, TRANSFERS, VECTOR_CLASSES } from './classes.ts';
import { fetchLimit, zen5Limits } from './limits.ts';
import { inheritedUses, timingOf, type Uses, zen5Pipeline } from './pipeline.ts';

interface Cost {
  readonly timing: Timing;
  readonly latencyCycles: number;
  /** All it does is load or store. */
  readonly transfers: boolean;
  readonly adds: boolean;
  readonly ignoresOld?: boolean;
}

/** The kind of write that a floating-point adder makes. The adders pass results to each other a cycle sooner. */
const SUM = 1;
const FROM_ADDER: readonly ReadAdvance[] = [[0, SUM, 1]];
/** The condition codes that test more than one flag: be, a, l, ge, le and g. */
const COMPOUND_CONDITIONS = 0xf0c0;

/** The core knows when those lanes hold zero, as they do in scalar code, and then does not wait for them. */
const KEEPS_UPPER_LANES = /^(?:(?:SQRT|RCP|RSQRT)S[SD]|CVTS[SDI](?:64)?2S[SD]).*_Int$/;

export class Zen5 extends X86 {
  readonly checked = true;
  private readonly costs = new Map<number, Cost>();
  private readonly splitLea: Timing;
  private readonly compoundMove: Timing;

  constructor(machine: Machine) {
    super(machine);
    this.model = zen5Pipeline(this.model);
    this.compoundMove = timingOf(this.model, 1, { ALU: 2 }, 'IntegerQueue');
    this.splitLea = timingOf(this.model, 2, { ALU: 2 }, 'IntegerQueue');
  }

  override adjustTogether(operations: readonly CoreOperation[]): void {
    super.adjustTogether(operations);
    this.passSumsThroughMoves(operations);
  }

  protected override time(operation: CoreOperation, form: Form): void {
    const { name, instruction } = operation;
    const cost = this.costs.get(instruction.opcode) ?? this.costOf(operation, form);
    this.costs.set(instruction.opcode, cost);
    const load = loads(operation) && !operation.isCall ? this.loadCyclesOf(form) : 0;
    const loadCycles = cost.transfers ? 0 : load;
    const latencyCycles = cost.transfers ? load || 1 : cost.latencyCycles;
    const { isScaled, hasThreeParts } = addressShape(operation, form);
    const isSplitLea = hasThreeParts && name.startsWith('LEA');
    const isCompound = name.startsWith('CMOV') && (COMPOUND_CONDITIONS >> (immediateAt(operation, -1) ?? 0)) & 1;

    const advancesOf = (read: Read): readonly ReadAdvance[] => {
      if (!isAddress(form, read)) return cost.adds ? FROM_ADDER : isCompound && read.operand < 0 ? lag(1) : [];
      const isIndex = read.operand === form.address + 2;
      const isSlow = isSplitLea ? !isIndex || !isScaled : load > 0 && isIndex && (isScaled || hasThreeParts);
      return lag(loadCycles + (isSlow ? 1 : 0));
    };
    operation.timing = isSplitLea ? this.splitLea : isCompound && load === 0 ? this.compoundMove : cost.timing;
    operation.loadCycles = loadCycles;
    operation.latencyCycles = latencyCycles;
    const reads = cost.ignoresOld ? operation.reads.slice(1) : operation.reads;
    operation.reads = reads.map((read) => withAdvances(read, advancesOf(read)));
    // The high half of a product comes a cycle after the low.
    const high = name.startsWith('MULX') ? 0 : /^I?MUL(?:32|64)[rm]$/.test(name) ? 1 : -1;
    operation.writes = operation.writes.map((write, index) => ({
      ...write,
      latencyCycles: latencyCycles + (index === high ? 1 : 0),
      kind: cost.adds ? SUM : 0,
    }));
  }

  private costOf(operation: CoreOperation, form: Form): Cost {
    const { name, timing } = operation;
    const { vectorBits } = form;
    const stem = vectorBits ? name.replace(/^V/, '') : name;
    const found = (vectorBits ? VECTOR_CLASSES : INTEGER_CLASSES).find(([names]) => names.test(stem));
    const inheritedCycles = operation.latencyCycles - (loads(operation) ? this.loadCyclesOf(form) : 0);
    const [, latency, own, microOps = 1] = found ?? [
      undefined,
      Math.max(vectorBits ? 2 : 1, inheritedCycles),
      inheritedUses(this.machine.model, timing, vectorBits),
      timing.microOps,
    ];
    const lanes = lanesOf(name, vectorBits);
    if (lanes > 0) return this.costByLane(lanes, stores(operation));
    const hasMemory = loads(operation) || stores(operation);
    const isMasked = /k(?:z|_Int)?$/.test(name) && loads(operation);
    const transfers = hasMemory && TRANSFERS.test(name) && !form.merges && !isMasked;
    const uses: Uses = transfers ? {} : { ...own };
    if (hasMemory) {
      // An operand from memory does not cross over from the integer side.
      delete uses.ToVector;
      uses.AGU = 1;
      if (vectorBits && loads(operation)) uses.VectorLoad = 1;
      if (stores(operation)) uses.Store = vectorBits === 512 && /^VMOV/.test(name) ? 2 : 1;
      if (vectorBits && stores(operation)) uses.FP45 = 1;
    }
    const queue =
      vectorBits && !(transfers && loads(operation)) ? 'VectorQueue' : transfers ? 'AddressQueue' : 'IntegerQueue';
    return {
      timing: timingOf(this.model, transfers || (hasMemory && own.ToVector) ? 1 : microOps, uses, queue),
      latencyCycles: typeof latency === 'number' ? latency : latency[vectorBits >> 8],
      transfers,
      ignoresOld: KEEPS_UPPER_LANES.test(name),
      adds: found === VECTOR_CLASSES[0],
    };
  }

  /** A gather or scatter is microcode, and holds up the front end for about a cycle for each lane. */
  private costByLane(lanes: number, isScatter: boolean): Cost {
    const uses: Uses = isScatter ? { Store: lanes, FP45: lanes } : { VectorLoad: lanes / 2, FP: lanes };
    const timing = timingOf(this.model, (isScatter ? 6 : 5) * lanes, uses, 'VectorQueue');
    return { timing, latencyCycles: 8 + lanes, transfers: false, adds: false };
  }

  /** An eliminated move takes over the last cycle of a sum, so that an adder that reads the move can still skip it. */
  private passSumsThroughMoves(operations: readonly CoreOperation[]): void {
    const holdsSum = new Map<number, boolean>();
    for (const operation of [...operations, ...operations]) {
      const { reads, writes, latencyCycles } = operation;
      if (latencyCycles === 0 && reads.length === 1 && writes.length === 1 && holdsSum.get(reads[0].register)) {
        operation.reads = [{ ...reads[0], advances: FROM_ADDER }];
        operation.writes = [{ ...writes[0], latencyCycles: 1, kind: SUM }];
      }
      for (const { register, kind } of operation.writes) holdsSum.set(register, kind === SUM);
    }
  }

  override forwarding(forward: Forward, store: CoreOperation, load: CoreOperation): number | 'renamed' {
    const delay = super.forwarding(forward, store, load);
    return delay !== 'renamed' && forward.store.bytes === 64 ? delay + 2 : delay;
  }

  /** Narrow values too, unless the load widens them. */
  protected override renames(access: MemoryAccess, load: CoreOperation): boolean {
    return super.renames(access, load) || !/^MOV[SZ]X/.test(load.name);
  }

  override limits(loop: LoopFacts): Limit[] {
    const fetch = fetchLimit(loop.operations, (operation) =>
      lengthOf(operation, this.forms.of(operation), this.machine.instructionSet),
    );
    return [...super.limits(loop), fetch, ...zen5Limits(loop, this.forms)];
  }
}

function addressShape(
  { instruction }: CoreOperation,
  { address }: Form,
): { isScaled: boolean; hasThreeParts: boolean } {
  if (address < 0) return { isScaled: false, hasThreeParts: false };
  const [hasBase, isScaled, hasIndex, hasOffset] = instruction.operands
    .slice(address, address + 4)
    .map((part, at) =>
      part.kind === 'register' ? part.register !== 0 : part.kind !== 'immediate' || part.value !== (at === 1 ? 1 : 0),
    );
  return { isScaled, hasThreeParts: hasBase && hasIndex && hasOffset };
}
