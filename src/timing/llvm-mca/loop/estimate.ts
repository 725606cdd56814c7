import { groupBy, sumOf } from '../../../base/collections/group.ts';
import { remembered } from '../../../base/collections/remembered.ts';
import type { Hash } from '../../../base/hash.ts';
import { OpcodeFlag } from '../../../isa/instruction-set.ts';
import type { Instruction } from '../../../model/code/instruction.ts';
import type { Position } from '../../../model/code/place.ts';
import { criticalPath } from '../../chains.ts';
import type { CoreMachine, LoopContext } from '../../hardware/core.ts';
import type { Limit } from '../../hardware/rules.ts';
import type { BodyInstruction, Estimate } from '../../timing.ts';
import type { Timeline } from '../listeners/timeline.ts';
import { simulate } from '../simulate.ts';
import { explain, type Figures } from './bottleneck.ts';
import { type Stall, steadyState } from './steady-state.ts';

const TIMELINE_ROWS = 32;

/** What a simulation shows of a body, wherever in a file it stands. One that is not shown in full has no `rows`. */
interface Measured extends Figures {
  /** For each instruction in turn: its micro-ops, its latency, and its cycles on each of the resources. */
  rows: Float64Array | undefined;
  worstStall: Stall | undefined;
  limits: readonly Limit[];
}

const LEADING_COLUMNS = 2;
const MAX_REMEMBERED_INSTRUCTIONS = 50_000;

/** Estimates loops, and simulates each distinct body once: templates and inlining repeat many. */
export class Estimator {
  private known = new Map<string, Measured>();
  private earlier = new Map<string, Measured>();

  /** Without a `hash`, it keeps the text of every body. */
  constructor(private readonly hash: Hash = String) {}

  /** Throws an `AsmError` at an instruction that the model lacks. */
  estimate(machine: CoreMachine, instructions: readonly Instruction[], context: LoopContext = {}): Estimate {
    if (instructions.length > MAX_REMEMBERED_INSTRUCTIONS) return estimateLoop(machine, instructions, context);
    const key = this.hash(keyOf(machine, instructions, context));
    let measured = this.known.get(key) ?? this.earlier.get(key);
    if (!measured || (!measured.rows && isShown(measured.cyclesPerIteration, context)))
      measured = measure(machine, instructions, context);
    this.known.set(key, measured);
    return placed(machine, instructions, measured, context);
  }

  /** Forgets the bodies that have not been asked for since the last call. */
  age(): void {
    this.earlier = this.known;
    this.known = new Map();
  }
}

/** Simulates `instructions` as a loop's body. Throws an `AsmError` at an instruction that the model lacks. */
export function estimateLoop(
  machine: CoreMachine,
  instructions: readonly Instruction[],
  context: LoopContext = {},
): Estimate {
  return placed(machine, instructions, measure(machine, instructions, context), context);
}

/** A branch's target makes no difference to its timing. */
function keyOf({ core, instructionSet }: CoreMachine, body: readonly Instruction[], context: LoopContext): string {
  const describe = ({ opcode, flags, operands, text, schedClass, latencyCycles }: Instruction): string => {
    const isBranch = instructionSet.opcode(opcode).flags & (OpcodeFlag.branch | OpcodeFlag.call);
    const code = isBranch
      ? operands.map((one) => (one.kind === 'register' ? one.register : one.kind === 'immediate' ? one.value : ''))
      : text;
    return `${opcode} ${flags} ${code} ${schedClass ?? ''} ${latencyCycles ?? ''}`;
  };
  const { takenBranches, entry = [] } = context;
  return [core.name, takenBranches, entry.map(describe).join('\n'), '', body.map(describe).join('\n')].join('\n');
}

function isShown(cyclesPerIteration: number, { wantsBody }: LoopContext): boolean {
  return wantsBody?.(cyclesPerIteration) ?? true;
}

function placed(
  { core }: CoreMachine,
  instructions: readonly (Instruction & Position)[],
  measured: Measured,
  context: LoopContext,
): Estimate {
  const { issueWidth, outOfOrder } = core.machine.model.outline;
  const { cyclesPerIteration, microOps, bounds, carriedChain, criticalPath, resources, assumesNoAlias } = measured;
  const body = isShown(cyclesPerIteration, context) ? bodyOf(instructions, measured) : [];
  const figures = { cyclesPerIteration, microOps, bounds, carriedChain, criticalPath, resources, body };
  const verdict = explain(measured, instructions, measured.limits, issueWidth, measured.worstStall, !outOfOrder);
  return Object.assign(verdict, figures, { assumesNoAlias, modelChecked: core.checked });
}

const withSpaces = remembered((text) => text.replace(/\t+/g, ' '));

function bodyOf(instructions: readonly (Instruction & Position)[], { rows, resources }: Measured): BodyInstruction[] {
  if (!rows) return [];
  return instructions.map(({ line, offset, text }, position) => {
    const row = position * (LEADING_COLUMNS + resources.length);
    const pressure = resources.map((_, column) => rows[row + LEADING_COLUMNS + column]);
    return {
      line,
      offset,
      text: withSpaces(text),
      microOps: rows[row],
      latencyCycles: rows[row + 1],
      pressure,
    };
  });
}

function measure(machine: CoreMachine, instructions: readonly Instruction[], context: LoopContext = {}): Measured {
  const loop = machine.core.loop(instructions, context);
  const { operations } = loop;
  const { cyclesPerIteration, pressure, worstStall, carriedChain, limits } = steadyState(machine.core.machine, loop);

  const { units, perIteration, perInstruction } = pressure;
  const load = (cycles: Float64Array, row: number, members: readonly number[]): number => {
    let sum = 0;
    for (let at = 0; at < members.length; at++) sum += cycles[row * units.length + members[at]];
    return rounded(sum / members.length);
  };
  const used = [...groupBy(units.keys(), (unit) => units[unit].name)].filter(([, members]) =>
    members.some((unit) => perIteration[unit] > 0),
  );
  const resources = used.map(([name, members]) => ({
    name,
    units: members.length,
    cycles: load(perIteration, 0, members),
  }));
  const rows = isShown(rounded(cyclesPerIteration), context)
    ? new Float64Array(operations.length * (LEADING_COLUMNS + used.length))
    : undefined;
  for (let position = 0, cell = 0; rows && position < operations.length; position++) {
    const { timing, latencyCycles, loadCycles } = operations[position];
    rows[cell++] = timing.microOps;
    rows[cell++] = loadCycles + latencyCycles;
    for (const [, members] of used) rows[cell++] = load(perInstruction, position, members);
  }
  const microOps = sumOf(operations, ({ timing }) => timing.microOps);
  const latencies = operations.map(({ latencyCycles }) => latencyCycles);
  const path = criticalPath(loop.dependencies, latencies, loop.loadCycles);
  const limited = (kind: Limit['kind']): number =>
    rounded(Math.max(...limits.map((limit) => (limit.kind === kind ? limit.cycles : 0))));
  return {
    cyclesPerIteration: rounded(cyclesPerIteration),
    microOps,
    bounds: {
      portCycles: limited('port'),
      dispatchCycles: limited('dispatch'),
      chainCycles: rounded(carriedChain?.cycles ?? 0),
    },
    carriedChain,
    criticalPath: rows ? path : { cycles: path.cycles, steps: [] },
    resources,
    rows,
    worstStall,
    limits,
    assumesNoAlias: loop.assumesNoAlias,
  };
}

/** When each instruction of the first iterations is dispatched, issued, executed and retired. */
export function loopTimeline(
  machine: CoreMachine,
  instructions: readonly Instruction[],
  context: LoopContext = {},
): Timeline | undefined {
  const iterations = Math.max(2, Math.min(10, Math.floor(TIMELINE_ROWS / instructions.length)));
  const stated = machine.core.loop(instructions, context);
  return simulate(machine.core.machine, stated.operations, { iterations, timeline: true, stated }).timeline;
}

function rounded(cycles: number): number {
  return Math.round(cycles * 100) / 100;
}
