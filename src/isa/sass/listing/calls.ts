// What a call does to registers. ptxas puts a kernel's subroutines after it, and gives each a convention of its own, so
// their code has to be read. A division's slow path may have hundreds of callers. Following values into it and out
// again would make whatever is live at one call look live at them all, so each call is given the subroutine's effects.

import { lowerBound } from '../../../base/collections/sorted-column.ts';
import { withAccesses } from '../../../model/code/builder.ts';
import { type Columns, type Listing, Mark, NO_TARGET } from '../../../model/code/listing.ts';
import { Flow } from '../../../model/code/operation.ts';
import { Access, type Slots, slotCount } from '../../../model/code/registers.ts';
import { SASS_FILES } from './files.ts';

/** Sets of slots, a bit for each. */
interface Effects {
  reads: bigint;
  /** On every path. */
  writes: bigint;
  /** On any path. */
  touches: bigint;
}

type Code = Pick<Listing, 'text' | 'jumpTables'>;

const bitsOf = (slot: number, count: number): bigint => ((1n << BigInt(count)) - 1n) << BigInt(slot);

const ALL = bitsOf(0, slotCount(SASS_FILES));
const NO_EFFECTS: Effects = { reads: 0n, writes: 0n, touches: 0n };
/** The convention of functions that are compiled apart, or called through a pointer. */
const RETURN_ADDRESS = 20;
const ARGUMENTS = bitsOf(4, 12) | bitsOf(RETURN_ADDRESS, 2);
/** Nor do uniform registers and predicates outlive a call, but to say so would make every call their peak. */
const CLOBBERED = bitsOf(0, 1) | bitsOf(3, 13);
const THROUGH_POINTER = /\bCALL\.REL\S{0,16} +U?R\d/;
/** Bounds the stack. Deeper calls, like recursive ones, are taken to keep to the usual convention. */
const MAX_DEPTH = 200;

export function withCallEffects(columns: Columns, code: Code): Columns {
  const calls: number[] = [];
  for (let at = columns.flow.indexOf(Flow.call); at >= 0; at = columns.flow.indexOf(Flow.call, at + 1)) calls.push(at);
  if (calls.length === 0) return columns;
  const subroutines = new Subroutines(columns, code, calls);
  const lists = new Map<Effects, [Access, Slots][]>();
  const accessesOf = (at: number): [Access, Slots][] => {
    const effects = subroutines.effectsOfCall(at, 0);
    const list = lists.get(effects) ?? [
      ...runsOf(Access.read, effects.reads),
      ...runsOf(Access.write, effects.writes),
      ...runsOf(Access.merge, effects.touches & ~effects.writes),
    ];
    lists.set(effects, list);
    return list;
  };
  return withAccesses(columns, new Map(calls.map((at) => [at, accessesOf(at)])));
}

function runsOf(kind: Access, slots: bigint): [Access, Slots][] {
  const bits = [...slots.toString(2)].reverse().join('');
  return Array.from(bits.matchAll(/1+/g), (run) => [kind, { slot: run.index, count: run[0].length }]);
}

class Subroutines {
  /** Their first rows, in order. Each runs up to the next. */
  private readonly starts: Float64Array;
  /** By first row. `undefined` while it is being read. */
  private readonly known = new Map<number, Effects | undefined>();
  private ofAnyPointer: Effects | undefined;

  constructor(
    private readonly columns: Columns,
    private readonly code: Code,
    calls: readonly number[],
  ) {
    const starts = new Set(calls.map((at) => columns.target[at]).filter((row) => row > 0));
    if (calls.some((at) => this.isThroughPointer(at))) for (const row of this.unreachedRows()) starts.add(row);
    this.starts = Float64Array.from(starts).sort();
  }

  effectsOfCall(at: number, depth: number): Effects {
    const { target, marks } = this.columns;
    const local = this.isThroughPointer(at) ? this.ofPointers(depth) : this.effectsOf(target[at], depth);
    const effects = local ?? { reads: this.preparedArguments(at), writes: CLOBBERED, touches: CLOBBERED };
    return marks[at] & Mark.predicated ? { ...effects, writes: 0n } : effects;
  }

  private isThroughPointer(at: number): boolean {
    return this.columns.target[at] <= 0 && THROUGH_POINTER.test(this.code.text(at));
  }

  /** A function whose address is taken follows the end of another, and nothing branches to it. */
  private unreachedRows(): number[] {
    const { flow, marks, target } = this.columns;
    const reached = new Set([...target, ...[...(this.code.jumpTables?.values() ?? [])].flat()]);
    const endsPath = (at: number): boolean => flow[at] > Flow.branch && !(marks[at] & Mark.predicated);
    return Array.from(flow.keys()).filter((at) => endsPath(at - 1) && !reached.has(at));
  }

  /** It may reach any subroutine that keeps to the usual convention. */
  private ofPointers(depth: number): Effects | undefined {
    if (this.known.has(NO_TARGET)) return this.ofAnyPointer;
    this.known.set(NO_TARGET, undefined);
    for (const start of this.starts) {
      const effects = this.effectsOf(start, depth);
      if (!effects || !(effects.reads & bitsOf(RETURN_ADDRESS, 1))) continue;
      const { reads, writes, touches } = this.ofAnyPointer ?? effects;
      this.ofAnyPointer = {
        reads: reads | effects.reads,
        writes: writes & effects.writes,
        touches: touches | effects.touches,
      };
    }
    return this.ofAnyPointer;
  }

  private effectsOf(start: number, depth: number): Effects | undefined {
    if (start <= 0 || depth > MAX_DEPTH) return undefined;
    if (!this.known.has(start)) {
      this.known.set(start, undefined);
      this.known.set(start, this.read(start, depth + 1));
    }
    return this.known.get(start);
  }

  /** Follows every path, with what has surely been written on the way. That only shrinks, so the walk ends. */
  private read(start: number, depth: number): Effects {
    const { length, flow, target, marks } = this.columns;
    const end = this.starts[lowerBound(this.starts, start + 1)] ?? length;
    const total = { ...NO_EFFECTS, writes: ALL };
    const arrivals = new Map([[start, 0n]]);
    const pending = new Set([start]);
    const arrive = (row: number, written: bigint): void => {
      const earlier = arrivals.get(row);
      if (row < start || row >= end || (earlier !== undefined && (earlier & ~written) === 0n)) return;
      arrivals.set(row, written & (earlier ?? ALL));
      pending.add(row);
    };
    for (const at of pending) {
      pending.delete(at);
      let written = arrivals.get(at) ?? 0n;
      const apply = ({ reads, writes, touches }: Effects): void => {
        total.reads |= reads & ~written;
        total.touches |= touches;
        written |= writes;
      };
      apply(this.effectsOfRow(at));
      if (flow[at] === Flow.call) apply(this.effectsOfCall(at, depth));
      if (flow[at] === Flow.return) total.writes &= written;
      if (flow[at] >= Flow.branch)
        for (const row of this.code.jumpTables?.get(at) ?? [target[at]]) arrive(row, written);
      if (flow[at] <= Flow.branch || marks[at] & Mark.predicated) arrive(at + 1, written);
    }
    return { ...total, writes: total.writes & total.touches };
  }

  private effectsOfRow(at: number): Effects {
    const { firstAccess, accessKind, accessSlot, accessCount } = this.columns;
    const effects = { ...NO_EFFECTS };
    for (let index = firstAccess[at]; index < firstAccess[at + 1]; index++) {
      const bits = bitsOf(accessSlot[index], accessCount[index]);
      if (accessKind[index] === Access.read) effects.reads |= bits;
      else effects.touches |= bits;
      if (accessKind[index] === Access.write) effects.writes |= bits;
    }
    return effects;
  }

  /** Nothing says how many arguments there are. They are what the code before the call writes and leaves unread. */
  private preparedArguments(call: number): bigint {
    let [prepared, read] = [0n, this.effectsOfRow(call).reads];
    for (let at = call - 1; at >= 0 && this.columns.flow[at] === Flow.next; at--) {
      const { reads, touches } = this.effectsOfRow(at);
      prepared |= touches & ~read;
      read |= reads;
    }
    return prepared & ARGUMENTS;
  }
}
