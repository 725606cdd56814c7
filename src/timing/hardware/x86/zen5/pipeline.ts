// Zen 5's units and queues. The sizes are AMD's published ones, but for the vector queue. Which instructions share a unit was measured.

import { sumOf } from '../../../../base/collections/group.ts';
import type { Operation } from '../../../llvm-mca/lower.ts';
import type { SchedulingModel } from '../../../llvm-mca/model/scheduling-model.ts';
import type { ModelOutline } from '../../../llvm-mca/model/table.ts';
import { decodeTiming, type Timing } from '../../../llvm-mca/model/timing.ts';
import { demanding, demandOn } from '../../corrections.ts';

const UNITS = {
  ...{ ALU0: 1, ALU1: 1, ALU2: 1, ALU3: 1, ALU4: 1, ALU5: 1, Divider: 1, AGU: 4, VectorLoad: 2, Store: 2 },
  ...{ FP0: 1, FP1: 1, FP2: 1, FP3: 1, FP45: 2, FPDivider: 2, ToVector: 1 },
};
const GROUPS = {
  ALU: ['ALU0', 'ALU1', 'ALU2', 'ALU3', 'ALU4', 'ALU5'],
  ALU012: ['ALU0', 'ALU1', 'ALU2'],
  ALU345: ['ALU3', 'ALU4', 'ALU5'],
  FP: ['FP0', 'FP1', 'FP2', 'FP3'],
  FP01: ['FP0', 'FP1'],
  FP03: ['FP0', 'FP3'],
  FP12: ['FP1', 'FP2'],
  FP23: ['FP2', 'FP3'],
};
const QUEUES = {
  IntegerQueue: 88,
  AddressQueue: 56,
  // The four vector pipes have two schedulers of 38 entries. As one queue, this size fits measured loops best.
  VectorQueue: 64,
  StoreQueue: 104,
};

export type Pipe = keyof typeof UNITS | keyof typeof GROUPS;
/** The cycles for which an instruction holds one unit of each. */
export type Uses = Partial<Record<Pipe, number>>;

const NAMES = ['', ...Object.keys(UNITS), ...Object.keys(GROUPS), ...Object.keys(QUEUES)];
const idOf = (name: string): number => NAMES.indexOf(name);

type Row = ModelOutline['resources'][number];

export function zen5Pipeline(zen4: SchedulingModel): SchedulingModel {
  return zen4.revised({
    reorderBufferSize: 448,
    loadQueue: 0,
    storeQueue: idOf('StoreQueue'),
    registerFiles: [
      { ...zen4.outline.registerFiles[0], size: 384 },
      { ...zen4.outline.registerFiles[1], size: 240 + 192 },
    ],
    resources: [
      zen4.outline.resources[0],
      ...Object.entries(UNITS).map(([name, units]): Row => [`Zn5${name}`, units, [], 0, -1]),
      ...Object.entries(GROUPS).map(([name, units]): Row => [`Zn5${name}`, units.length, units.map(idOf), 0, -1]),
      ...Object.entries(QUEUES).map(([name, size]): Row => [`Zn5${name}`, 0, [], 0, size]),
    ],
  });
}

export function timingOf(
  { resources, outline }: SchedulingModel,
  microOps: number,
  uses: Uses,
  queue: keyof typeof QUEUES,
): Timing {
  const demands = Object.entries(uses).map(([name, cycles]) => demandOn(idOf(name), cycles));
  return {
    ...decodeTiming([microOps, 0, [], [], []], resources, outline.issueWidth),
    ...demanding(resources, demands),
    buffers: [idOf(queue)],
  };
}

export function cyclesOn(operations: readonly Operation[], pipe: Pipe): number {
  const id = idOf(pipe);
  return sumOf(operations, ({ timing }) => timing.demands.find(({ resource }) => resource === id)?.cycles ?? 0);
}

/** For an instruction of no measured class: the same demands on the units that took over from Zen 4's. */
export function inheritedUses({ resources }: SchedulingModel, { demands }: Timing, vectorBits: number): Uses {
  const uses: Uses = {};
  for (const { resource, cycles } of demands) {
    const units = resources[resource].leaves.map((unit) => resources[unit].name.slice('Zn4'.length));
    const numbers = units.map((name) => name.slice(2)).join('');
    let pipe: Pipe;
    if (units[0].startsWith('ALU')) pipe = units.length > 2 ? 'ALU' : 'ALU345';
    else if (!/^FP\d$/.test(units[0])) continue;
    else pipe = idOf(`FP${numbers}`) > 0 ? (`FP${numbers}` as Pipe) : 'FP';
    // Zen 4 takes two turns over 512 bits.
    uses[pipe] = (uses[pipe] ?? 0) + (vectorBits === 512 ? Math.ceil(cycles / 2) : cycles);
  }
  return uses;
}
