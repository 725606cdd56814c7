// What all x86 cores share: idioms, merges, fusion and the timing of operands in memory.

import { Prefix } from '../../../isa/x86/operand.ts';
import type { MemoryAccess } from '../../addresses/trace.ts';
import { NO_ADVANCES, type Read } from '../../llvm-mca/lower.ts';
import type { Machine } from '../../llvm-mca/machine.ts';
import type { SchedulingModel } from '../../llvm-mca/model/scheduling-model.ts';
import type { ReadAdvance } from '../../llvm-mca/model/table.ts';
import { corrector, withResources } from '../corrections.ts';
import type { Forward } from '../memory.ts';
import {
  type CoreOperation,
  type CoreRules,
  eliminate,
  immediateAt,
  type Limit,
  type LoopFacts,
  loads,
  shorten,
  stores,
  takenBranchLimit,
  timingChange,
} from '../rules.ts';
import { type Traits, traitsOf } from './cores.ts';
import { correctionsOf } from './corrections.ts';
import { separateCarry } from './flags.ts';
import { type Form, Forms } from './forms.ts';

/** A bit for each condition code with which Intel's cores fuse it: none on overflow, sign or parity, but for logic. */
const INTEL_CONDITIONS = { test: 0xffff, and: 0xffff, compare: 0xf0fc, add: 0xf0fc, step: 0xf030, logic: 0 };

const microFused = timingChange(({ microOps }) => ({ microOps: Math.max(1, microOps - 1) }));

const LAGS = Array.from({ length: 32 }, (_, cycles): readonly ReadAdvance[] => [[0, 0, -cycles]]);
/** For a read that is needed this many cycles before its instruction takes its units. */
export const lag = (cycles: number): readonly ReadAdvance[] => LAGS[cycles] ?? [[0, 0, -cycles]];

export const withAdvances = ({ register, operand, independent }: Read, advances: readonly ReadAdvance[]): Read => ({
  register,
  operand,
  advances,
  independent,
});

const plainRead = (register: number): Read => ({ register, operand: -1, advances: [], independent: false });

export const isAddress = ({ address }: Form, { operand }: Read): boolean =>
  address >= 0 && operand >= address && operand < address + 5;

export class X86 implements CoreRules {
  model: SchedulingModel;
  protected readonly traits: Traits;
  protected readonly forms: Forms;
  private readonly correct: (operation: CoreOperation) => void;

  constructor(protected readonly machine: Machine) {
    const { target, model, instructionSet } = machine;
    this.traits = traitsOf(target);
    this.forms = new Forms(instructionSet);
    const { corrections, resources } = correctionsOf(target);
    const issueWidth = this.traits.width ?? model.outline.issueWidth;
    // The simulator would count both halves of a fused pair against the retire width.
    this.model = withResources(model, resources).revised({ issueWidth, retireWidth: 0 });
    this.correct = corrector(this.model, corrections);
  }

  adjust(operation: CoreOperation): void {
    const form = this.forms.of(operation);
    operation.flags &= ~form.falseFlags;
    this.addFalseDependencies(operation, form);
    this.time(operation, form);
    this.correct(operation);
    if (form.idiom) this.applyIdiom(operation, form);
    else if (form.move && this.isFreeMove(operation, form.move)) eliminate(operation);
  }

  adjustTogether(operations: readonly CoreOperation[]): void {
    separateCarry(operations, this.machine.instructionSet);
  }

  /** Sets a load apart from the operation on it. LLVM's models hide a producer that is quicker than the load. */
  protected time(operation: CoreOperation, form: Form): void {
    if (form.address < 0) return;
    const { reads, timing, latencyCycles } = operation;
    if (this.traits.microFusion) {
      if (stores(operation)) operation.timing = microFused(operation.timing);
      if (loads(operation) && !this.unlaminates(operation, form)) operation.timing = microFused(operation.timing);
    }
    const computes = stores(operation) || reads.some((read) => !isAddress(form, read));
    if (!loads(operation) || !computes || !this.model.outline.outOfOrder) return;
    const included = this.traits.operandLoadCycles?.[Math.min(2, form.vectorBits / 128)];
    const stated = included ?? Math.max(0, ...timing.advances.map(([, , cycles]) => cycles));
    const loadCycles = Math.max(0, Math.min(stated || this.loadCyclesOf(form), latencyCycles - 1));
    // An update's latency also counts its store.
    shorten(operation, loadCycles + (stores(operation) ? 1 : 0), 1);
    this.waitForLoad(operation, form, loadCycles);
  }

  /** Intel's cores split an AVX instruction again if its address has an index. */
  private unlaminates({ name, instruction }: CoreOperation, { address }: Form): boolean {
    const index = instruction.operands[address + 2];
    return name.startsWith('V') && index.kind === 'register' && index.register !== 0;
  }

  protected loadCyclesOf({ vectorBits }: Form): number {
    return this.traits.loadCycles[vectorBits ? 1 : 0];
  }

  protected waitForLoad(operation: CoreOperation, form: Form, cycles: number): void {
    operation.loadCycles = cycles;
    operation.reads = operation.reads.map((read) =>
      withAdvances(read, isAddress(form, read) ? lag(cycles) : NO_ADVANCES),
    );
  }

  private addFalseDependencies(operation: CoreOperation, { merges, falseDependency }: Form): void {
    const { instructionSet, target } = this.machine;
    if (!merges && !(falseDependency && target.features.has(falseDependency))) return;
    const { register } = operation.writes[0];
    const { superRegisters } = instructionSet.register(register);
    const whole = merges && superRegisters.find((outer) => instructionSet.register(outer).clearsSuperRegisters);
    operation.reads = [...operation.reads, plainRead(whole || register)];
  }

  private applyIdiom(operation: CoreOperation, { idiom }: Form): void {
    const { zeroing } = this.traits;
    const [first, second] = operation.reads;
    const isKnown = idiom === 'borrow' ? this.machine.target.features.has('sbb-dep-breaking') : zeroing;
    if (!isKnown || first.register !== second.register) return;
    operation.reads = operation.reads.slice(2);
    if (idiom === 'zero' && zeroing === 'free') eliminate(operation);
  }

  private isFreeMove({ reads, writes }: CoreOperation, move: NonNullable<Form['move']>): boolean {
    const [{ register: source }, { register: destination }] = [reads[0], writes[0]];
    const isInPlace =
      source === destination || this.machine.instructionSet.register(destination).subRegisters.includes(source);
    const { freeMoves, freeInPlace = false } = this.traits;
    return freeMoves.includes(move) && (freeInPlace || !isInPlace);
  }

  fuses(first: CoreOperation, second: CoreOperation): boolean {
    if (!second.name.startsWith('JCC')) return false;
    const { fusesAs } = this.forms.of(first);
    // LLVM gives `branchfusion` to AMD's cores, and `macrofusion` to those that fuse arithmetic too.
    const { features } = this.machine.target;
    const fusesArithmetic = features.has('macrofusion');
    if (!fusesAs || first.instruction.text.includes('rip')) return false;
    if (features.has('branchfusion'))
      return fusesAs === 'test' || fusesAs === 'compare' || (fusesArithmetic && !loads(first));
    return fusesArithmetic && ((INTEL_CONDITIONS[fusesAs] >> (immediateAt(second, 1) ?? 0)) & 1) === 1;
  }

  forwarding(forward: Forward, store: CoreOperation, load: CoreOperation): number | 'renamed' {
    const { forwardCycles, blockedCycles, renamesMemory } = this.traits;
    const form = this.forms.of(load);
    const isInteger = !form.vectorBits && !this.forms.of(store).vectorBits;
    if (load.instruction.flags & Prefix.lock) return blockedCycles - this.loadCyclesOf(form);
    // The core remembers only the latest run of each store.
    const isLatest = forward.iterations === (forward.store.instruction < forward.load.instruction ? 0 : 1);
    if (renamesMemory && isInteger && isLatest && forward.overlap === 'start' && this.renames(forward.load, load))
      return 'renamed';
    const cycles = forward.overlap === 'part' ? blockedCycles : forwardCycles[form.vectorBits ? 1 : 0];
    return cycles - this.loadCyclesOf(form);
  }

  protected renames({ bytes = 0 }: MemoryAccess, _load: CoreOperation): boolean {
    return bytes >= 4;
  }

  skipLoad(load: CoreOperation): void {
    const form = this.forms.of(load);
    if (load.loadCycles > 0) this.waitForLoad(load, form, 0);
    else shorten(load, this.loadCyclesOf(form), 0);
  }

  limits({ takenBranches }: LoopFacts): Limit[] {
    return [takenBranchLimit(takenBranches, this.traits.takenBranchCycles)];
  }
}
