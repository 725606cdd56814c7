// Published figures that stand in for LLVM's, by class of instruction. docs/cpu-timing.md names their sources.

import type { SchedulingModel } from '../llvm-mca/model/scheduling-model.ts';
import type { Resource } from '../llvm-mca/model/table.ts';
import type { Demand, Timing } from '../llvm-mca/model/timing.ts';
import { type CoreOperation, timingChange } from './rules.ts';

export interface Correction {
  /** A pattern is for LLVM's name of the opcode. */
  readonly of: RegExp | ((operation: CoreOperation) => boolean);
  /** With operands in registers. */
  readonly latencyCycles?: number;
  readonly microOps?: number;
  /** Cycles on each resource, by the end of its name. They replace all that the class asked of the same units. */
  readonly uses?: Readonly<Record<string, number>>;
  /** How many cycles sooner the result reaches the accumulator of another instruction of the class. */
  readonly accumulatesSooner?: number;
}

/** By name: a number of units, or the members of a group. */
export type NewResources = Readonly<Record<string, number | readonly string[]>>;

/** Above the kinds of write in LLVM's models. */
const FIRST_KIND = 10_000;
/** The addend of AArch64's scalar multiply-adds. A vector one adds to its destination. */
const ADDEND = 3;

function idOf(resources: readonly (readonly [string, ...unknown[]])[], ending: string): number {
  const id = resources.findIndex(([name]) => name.endsWith(ending));
  if (id < 0) throw new Error(`the model has no resource ${ending}`);
  return id;
}

export function withResources(model: SchedulingModel, added: NewResources): SchedulingModel {
  const resources = [...model.outline.resources];
  for (const [name, units] of Object.entries(added)) {
    const ids = typeof units === 'number' ? [] : units.map((member) => idOf(resources, member));
    const members = ids.flatMap((id) => Array<number>(resources[id][1]).fill(id));
    resources.push([name, typeof units === 'number' ? units : members.length, members, 0, -1]);
  }
  return model.revised({ resources });
}

export const demandOn = (resource: number, cycles: number): Demand => ({
  resource,
  cycles,
  freeMembers: 1,
  reserves: false,
});

export function demanding(
  resources: readonly Resource[],
  demands: readonly Demand[],
): Pick<Timing, 'demands' | 'groups' | 'groupsOverlap'> {
  const membersOf = ({ resource }: Demand): readonly number[] => resources[resource].members;
  const pooled = demands.flatMap((demand) => [...new Set(membersOf(demand))]);
  return {
    demands: demands.toSorted((a, b) => membersOf(a).length - membersOf(b).length),
    groups: [],
    groupsOverlap: new Set(pooled).size < pooled.length,
  };
}

/** Every correction that matches applies, in order. */
export function corrector(
  model: SchedulingModel,
  corrections: readonly Correction[],
): (operation: CoreOperation) => void {
  const retimings = corrections.map((correction) => retiming(model, correction));
  return (operation) => {
    corrections.forEach((correction, index) => {
      const { of } = correction;
      if (!(of instanceof RegExp ? of.test(operation.name) : of(operation))) return;
      if (correction.uses || correction.microOps) operation.timing = retimings[index](operation.timing);
      if (correction.latencyCycles || correction.accumulatesSooner) delay(operation, correction, FIRST_KIND + index);
    });
  };
}

function retiming({ resources, outline }: SchedulingModel, { uses, microOps }: Correction): (old: Timing) => Timing {
  const own = Object.entries(uses ?? {}).map(([name, cycles]) => demandOn(idOf(outline.resources, name), cycles));
  const units = own.flatMap(({ resource }) => resources[resource].leaves);
  const isKept = ({ resource }: Demand): boolean => !resources[resource].leaves.some((unit) => units.includes(unit));
  return timingChange((old) => ({
    microOps: microOps ?? old.microOps,
    ...(uses && demanding(resources, [...old.demands.filter(isKept), ...own.filter(({ cycles }) => cycles > 0)])),
  }));
}

/** With a `kind` of its own, the result no longer takes the short cuts that LLVM's model gave it. */
function delay(operation: CoreOperation, { latencyCycles: stated, accumulatesSooner }: Correction, kind: number): void {
  const { name, reads, writes, latencyCycles: old } = operation;
  const latencyCycles = stated ?? old;
  operation.latencyCycles = latencyCycles;
  operation.writes = writes.map((write) => ({ ...write, latencyCycles, kind }));
  if (!accumulatesSooner) return;
  const accumulator = reads.find(({ operand, register }) =>
    name.endsWith('rrr') ? operand === ADDEND : register === writes[0]?.register,
  );
  operation.reads = reads.map((read) =>
    read === accumulator ? { ...read, advances: [[0, kind, accumulatesSooner]] } : read,
  );
}
