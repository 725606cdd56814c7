import { type Column, doubled } from '../../base/collections/columns.ts';
import { sumOf } from '../../base/collections/group.ts';
import { pooled, pooledCopy } from '../../base/collections/pooled.ts';
import { type Columns, NO_TARGET } from './listing.ts';
import type { Operation } from './operation.ts';
import type { Access, Slots } from './registers.ts';

const FIRST_CAPACITY = 256;

/** Gathers a listing's columns, with no object for an instruction. One builder serves many functions in turn. */
export class ListingBuilder {
  /** Rows so far. */
  length = 0;
  /** Accesses so far. A producer may read them back from the three columns below. */
  accesses = 0;
  accessKind = new Uint8Array(FIRST_CAPACITY);
  accessSlot = new Uint16Array(FIRST_CAPACITY);
  accessCount = new Uint16Array(FIRST_CAPACITY);
  private offset = new Int32Array(FIRST_CAPACITY);
  private line = new Uint32Array(FIRST_CAPACITY);
  private opcode = new Uint32Array(FIRST_CAPACITY);
  private class = new Uint16Array(FIRST_CAPACITY);
  private flow = new Uint8Array(FIRST_CAPACITY);
  private space = new Uint8Array(FIRST_CAPACITY);
  private widthBytes = new Uint16Array(FIRST_CAPACITY);
  private marks = new Uint8Array(FIRST_CAPACITY);
  private firstAccess = new Uint32Array(FIRST_CAPACITY);

  /** Starts a row, and returns its index. */
  add(operation: Operation, offset: number, line: number, marks = 0): number {
    // `firstAccess` needs one more than there are rows.
    if (this.length + 1 === this.offset.length) this.growRows();
    const at = this.length++;
    this.offset[at] = offset;
    this.line[at] = line;
    this.opcode[at] = operation.opcode;
    this.class[at] = operation.class;
    this.flow[at] = operation.flow;
    this.space[at] = operation.space;
    this.widthBytes[at] = operation.widthBytes;
    this.marks[at] = marks;
    this.firstAccess[at] = this.accesses;
    return at;
  }

  /** Adds to the latest row. */
  access(kind: Access, slot: number, count: number): void {
    if (this.accesses === this.accessKind.length) this.growAccesses();
    const index = this.accesses++;
    this.accessKind[index] = kind;
    this.accessSlot[index] = slot;
    this.accessCount[index] = count;
  }

  /**
   * Hands over the first `length` rows, and starts afresh. The producer then fills in what it could not know on the
   * way: `target`, and any changes to `flow` and `marks`.
   */
  finish(length = this.length): Columns {
    this.firstAccess[this.length] = this.accesses;
    const accesses = this.firstAccess[length];
    this.length = this.accesses = 0;
    return {
      length,
      offset: pooledCopy(this.offset, length),
      line: pooledCopy(this.line, length),
      opcode: pooledCopy(this.opcode, length),
      class: pooledCopy(this.class, length),
      flow: pooledCopy(this.flow, length),
      space: pooledCopy(this.space, length),
      widthBytes: pooledCopy(this.widthBytes, length),
      target: pooled(Int32Array, length).fill(NO_TARGET),
      marks: pooledCopy(this.marks, length),
      firstAccess: pooledCopy(this.firstAccess, length + 1),
      accessKind: pooledCopy(this.accessKind, accesses),
      accessSlot: pooledCopy(this.accessSlot, accesses),
      accessCount: pooledCopy(this.accessCount, accesses),
    };
  }

  private growRows(): void {
    this.offset = doubled(this.offset);
    this.line = doubled(this.line);
    this.opcode = doubled(this.opcode);
    this.class = doubled(this.class);
    this.flow = doubled(this.flow);
    this.space = doubled(this.space);
    this.widthBytes = doubled(this.widthBytes);
    this.marks = doubled(this.marks);
    this.firstAccess = doubled(this.firstAccess);
  }

  private growAccesses(): void {
    this.accessKind = doubled(this.accessKind);
    this.accessSlot = doubled(this.accessSlot);
    this.accessCount = doubled(this.accessCount);
  }
}

/** Gives some rows further accesses. `added` is by row, in order. */
export function withAccesses(columns: Columns, added: ReadonlyMap<number, readonly [Access, Slots][]>): Columns {
  const { length, firstAccess: oldFirst } = columns;
  const total = oldFirst[length] + sumOf(added.values(), (accesses) => accesses.length);
  const firstAccess = oldFirst.slice();
  const [accessKind, accessSlot, accessCount] = [new Uint8Array(total), new Uint16Array(total), new Uint16Array(total)];
  let [row, position] = [0, 0];
  const copyUpTo = (end: number): void => {
    const [from, to] = [oldFirst[row], oldFirst[end]];
    accessKind.set(columns.accessKind.subarray(from, to), position);
    accessSlot.set(columns.accessSlot.subarray(from, to), position);
    accessCount.set(columns.accessCount.subarray(from, to), position);
    for (; row < end; row++) firstAccess[row] += position - from;
    position += to - from;
  };
  for (const [at, accesses] of added) {
    copyUpTo(at + 1);
    for (const [kind, { slot, count }] of accesses) {
      accessKind[position] = kind;
      accessSlot[position] = slot;
      accessCount[position++] = count;
    }
  }
  copyUpTo(length);
  firstAccess[length] = total;
  return { ...columns, firstAccess, accessKind, accessSlot, accessCount };
}

/** The rows to leave out must have no accesses. What led to one of them leads to the next that is kept. */
export function withoutRows(columns: Columns, dropped: ReadonlySet<number>): Columns {
  const { length, accessKind, accessSlot, accessCount } = columns;
  const keptBefore = new Int32Array(length + 1);
  const kept: number[] = [];
  for (let at = 0; at < length; at++) keptBefore[at + 1] = dropped.has(at) ? kept.length : kept.push(at);
  const pick = <T extends Column>(column: T, rows = kept): T => {
    const picked = column.slice(0, rows.length) as T;
    for (let at = 0; at < rows.length; at++) picked[at] = column[rows[at]];
    return picked;
  };
  return {
    length: kept.length,
    offset: pick(columns.offset),
    line: pick(columns.line),
    opcode: pick(columns.opcode),
    class: pick(columns.class),
    flow: pick(columns.flow),
    space: pick(columns.space),
    widthBytes: pick(columns.widthBytes),
    target: pick(columns.target).map((row) => (row === NO_TARGET ? row : keptBefore[row])),
    marks: pick(columns.marks),
    firstAccess: pick(columns.firstAccess, [...kept, length]),
    accessKind,
    accessSlot,
    accessCount,
  };
}
