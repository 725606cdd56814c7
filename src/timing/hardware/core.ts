// A loop as a real core runs it: LLVM's operations, corrected by the core's rules, and everything that they wait for.

import type { Instruction, Isa } from '../../model/code/instruction.ts';
import { type Arithmetic, loadArithmetic } from '../addresses/arithmetic.ts';
import { AddressTracer, type LoopAddresses, type MemoryAccess } from '../addresses/trace.ts';
import type { Dependency } from '../chains.ts';
import { type AssemblyMachine, loadMachine, type Machine, type MachineRequest } from '../llvm-mca/machine.ts';
import { SchedulingModel } from '../llvm-mca/model/scheduling-model.ts';
import type { StatedLoop } from '../llvm-mca/units/stated-inputs.ts';
import type { TimingContext } from '../timing.ts';
import { fuse } from './fusion.ts';
import { type MemoryFlow, memoryFlow } from './memory.ts';
import { CoreOperations } from './operations.ts';
import { RegisterDependencies } from './registers.ts';
import { relativeOf } from './relatives.ts';
import { branches, type CoreOperation, type CoreRules, type Limit, loads, stores } from './rules.ts';

/** LLVM's model of a CPU, and what its core really does. */
export interface CoreMachine extends Machine {
  readonly core: Core;
}

export type AssemblyCoreMachine = AssemblyMachine & CoreMachine;

export interface LoopContext extends Pick<TimingContext, 'wantsBody'> {
  /** By default, only a branch at the end of the body is taken. */
  readonly takenBranches?: number;
  /** What runs just before the loop. */
  readonly entry?: readonly Instruction[];
}

export interface CoreLoop extends StatedLoop {
  readonly operations: readonly CoreOperation[];
  readonly limits: readonly Limit[];
  readonly assumesNoAlias: boolean;
}

/** Whether its timings are kernscope's, where LLVM lends it those of another CPU. */
export const hasOwnModel = (cpu: string): boolean => cpu === 'znver5';

const RULES: Record<Isa, (machine: Machine) => Promise<CoreRules>> = {
  x86: async (machine) =>
    hasOwnModel(machine.target.cpu)
      ? new (await import('./x86/zen5/rules.ts')).Zen5(machine)
      : new (await import('./x86/rules.ts')).X86(machine),
  aarch64: async (machine) => (await import('./aarch64/rules.ts')).rulesFor(machine),
  riscv: async (machine) => (await import('./riscv.ts')).rulesFor(machine),
  amdgpu: async ({ model }) => ({ model, fuses: () => false, forwarding: () => 0, limits: () => [] }),
};
const NO_FLOW: MemoryFlow = { forwards: [], assumesNoAlias: false };
/** The least number of instructions within which a load can meet a store that is still in flight. */
const MIN_WINDOW = 32;

export async function withCore<M extends Machine>(machine: M): Promise<M & CoreMachine> {
  const { target } = machine;
  const relative = relativeOf(target.cpu);
  const llvm = relative
    ? { ...machine, target: { ...target, model: relative }, model: await SchedulingModel.load(relative) }
    : machine;
  const [rules, arithmetic] = await Promise.all([RULES[target.isa](llvm), loadArithmetic(target.isa)]);
  return { ...machine, core: new Core(llvm, rules, arithmetic) };
}

/** Serves both `estimateLoop` and llvm-mca's simulation. Throws a `UsageError` for an unknown target or CPU. */
export async function loadCoreMachine(request: MachineRequest): Promise<AssemblyCoreMachine> {
  return withCore(await loadMachine(request));
}

export class Core {
  /** The one on which to simulate its loops. */
  readonly machine: Machine;
  readonly checked: boolean;
  /** Equal for cores that time every loop alike. */
  readonly name: string;
  private readonly operations: CoreOperations;
  private readonly tracer: AddressTracer;
  private readonly registers: RegisterDependencies;
  private readonly traced = new WeakMap<readonly Instruction[], LoopAddresses>();

  constructor(
    llvm: Machine,
    private readonly rules: CoreRules,
    arithmetic: Arithmetic,
  ) {
    this.machine = { ...llvm, model: rules.model };
    this.name = [llvm.target.cpu, llvm.target.triple, ...llvm.target.features].join();
    this.operations = new CoreOperations(llvm, rules);
    this.tracer = new AddressTracer(llvm.instructionSet, arithmetic);
    this.registers = new RegisterDependencies(llvm.instructionSet, rules);
    this.checked = rules.checked ?? false;
  }

  addresses(body: readonly Instruction[], entry?: readonly Instruction[]): LoopAddresses {
    const addresses = this.traced.get(body) ?? this.tracer.trace(body, entry);
    this.traced.set(body, addresses);
    return addresses;
  }

  /** Throws an `AsmError` at an instruction that the model lacks. */
  loop(body: readonly Instruction[], context: LoopContext): CoreLoop {
    const { rules } = this;
    const operations = body.map((instruction) => this.operations.of(instruction));
    const { entry, takenBranches = Number(operations.slice(-1).some(branches)) } = context;
    rules.adjustTogether?.(operations);
    const accesses = (): MemoryAccess[] => this.addresses(body, entry).accesses;
    const window = Math.max(MIN_WINDOW, rules.model.outline.reorderBufferSize);
    const mayMeet = operations.some(stores) && operations.some(loads);
    const flow = mayMeet ? memoryFlow(accesses(), Math.ceil(window / body.length)) : NO_FLOW;
    const throughMemory = this.forward(flow, operations);
    fuse(operations, rules);

    const dependencies = this.registers.of(operations).concat(throughMemory);
    if (throughMemory.length > 0) dependencies.sort((a, b) => a.to - b.to);
    const limits = rules.limits({ operations, takenBranches, accesses });
    // They take a quarter of a long loop's memory, and the simulation has no use for them.
    this.traced.delete(body);
    return {
      operations,
      dependencies,
      loadCycles: operations.map(({ loadCycles }) => loadCycles),
      limits,
      minCyclesPerIteration: Math.max(0, ...limits.map(({ cycles }) => cycles)),
      assumesNoAlias: flow.assumesNoAlias,
    };
  }

  private forward(flow: MemoryFlow, operations: readonly CoreOperation[]): Dependency[] {
    const forwards = flow.forwards.filter(
      ({ store, load }) => stores(operations[store.instruction]) && loads(operations[load.instruction]),
    );
    const delays = forwards.map((forward) => {
      const load = operations[forward.load.instruction];
      const delay = this.rules.forwarding(forward, operations[forward.store.instruction], load);
      if (delay !== 'renamed') return delay;
      this.rules.skipLoad?.(load);
      return 0;
    });
    return forwards.map(({ store, load, iterations }, index) => {
      const [from, to] = [store.instruction, load.instruction];
      const { loadCycles } = operations[to];
      // A store that first loads has to compute what it stores.
      const cycles = (store.loads ? operations[from].latencyCycles : 0) + delays[index] + loadCycles;
      return { from, to, iterations, cycles, loadCycles, throughMemory: true };
    });
  }
}
