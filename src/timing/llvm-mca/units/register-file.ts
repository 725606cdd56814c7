// Register renaming: which instruction produces each input, and when it arrives.
import type { Clock } from '../events.ts';
import type { InFlight } from '../in-flight.ts';
import type { Operation, Read, Write } from '../lower.ts';
import type { Machine } from '../machine.ts';
import { Moves } from './moves.ts';
import { type Cell, type CellAccesses, RegisterCells } from './register-cells.ts';

/** Told of a producer that has not issued, whose rank has therefore changed. */
export interface RankWatcher {
  promote(producer: InFlight): void;
}

export interface RenamingOptions {
  readonly llvmQuirks?: boolean | undefined;
}

export class RegisterFile {
  private readonly cells: RegisterCells;
  private readonly accesses: readonly CellAccesses[];
  /** Absent if the loop has no move that could be eliminated. */
  readonly moves: Moves | undefined;
  /** How long after its producer finishes a value can still hold up a read. */
  longestLagCycles = 0;

  constructor(machine: Machine, operations: readonly Operation[], { llvmQuirks = false }: RenamingOptions) {
    this.cells = new RegisterCells(machine, operations);
    this.accesses = this.cells.accesses;
    for (const { advances } of new Set(operations.map(({ timing }) => timing))) {
      for (const advance of advances) this.longestLagCycles = Math.max(this.longestLagCycles, -advance[2]);
    }
    const hasMoves = operations.some(({ eliminableMove }) => eliminableMove);
    this.moves = hasMoves ? new Moves(machine.model, operations, this.cells, llvmQuirks) : undefined;
  }

  /** Makes an instruction wait for the producers of its inputs. */
  connectReads(consumer: InFlight, now: number, watcher: RankWatcher): void {
    const { reads, writes } = this.accesses[consumer.position];
    for (let index = 0; index < reads.length; index++) {
      const { read, view } = reads[index];
      if (read.independent) continue;
      const { cells } = view.own.alias ?? view;
      for (let at = 0; at < cells.length; at++) {
        const { writer, write } = cells[at];
        if (writer === undefined || write === undefined || (at > 0 && repeats(cells, at))) continue;
        if (writer.retired && this.longestLagCycles === 0) continue;
        const cycles = cyclesUntilWritten(writer, write, now) - advanceOf(read, write);
        connect(writer, consumer, write.register, Math.max(0, cycles), 0, writes.length + index, now, watcher);
      }
    }
  }

  /** For in-order issue: how long the first input that is not ready will take, or 0. */
  readHazardCycles(consumer: InFlight, now: number): number {
    const { reads } = this.accesses[consumer.position];
    for (let index = 0; index < reads.length; index++) {
      const { read, view } = reads[index];
      let longest = 0;
      for (let at = 0; at < view.cells.length; at++) {
        const { writer, write } = view.cells[at];
        if (writer === undefined || write === undefined) continue;
        const cycles = cyclesUntilWritten(writer, write, now) - advanceOf(read, write);
        consumer.delays?.awaitRegister(index, write.register, writer.position, cycles, now);
        longest = Math.max(longest, cycles);
      }
      if (longest > 0) return longest;
    }
    return 0;
  }

  /** Makes an instruction the producer of its results. In-order issue has no `watcher`, and nothing waits. */
  recordWrites(instruction: InFlight, now: number, watcher: RankWatcher | undefined): void {
    const { writes } = this.accesses[instruction.position];
    for (let index = 0; index < writes.length; index++) {
      const { write, root, partial, cells, decided } = writes[index];
      const { writer, write: earlier } = root.own;
      if (this.moves) for (let at = 0; at < decided.length; at++) decided[at].zero = instruction.operation.zeroIdiom;
      if (writer === instruction) {
        // Of two writes to one register, readers wait for the slower.
        if ((earlier as Write).latencyCycles > write.latencyCycles) continue;
      } else if (partial && watcher && writer && earlier && !writer.retired) {
        const cycles = Math.max(0, cyclesUntilWritten(writer, earlier, now));
        connect(
          writer,
          instruction,
          earlier.register,
          cycles,
          Math.max(0, write.latencyCycles - 1),
          index,
          now,
          watcher,
        );
      }
      for (let at = 0; at < cells.length; at++) {
        const cell = cells[at];
        cell.writer = instruction;
        cell.write = write;
        cell.alias = undefined;
      }
    }
  }

  describe(state: number[], { cycle, next }: Clock): void {
    for (const { writer, write, alias, zero } of this.cells.all) {
      state.push(alias?.register ?? 0, zero ? 1 : 0);
      if (writer === undefined || (writer.retired && cycle - writer.doneCycle >= this.longestLagCycles)) state.push(0);
      else
        state.push(
          next - writer.index,
          writer.operation.writes.indexOf(write as Write),
          writer.retired ? cycle - writer.doneCycle : -1,
        );
    }
  }
}

/** Counted from the writer's issue, if that is still to come. Like llvm-mca's, it stands still between finish and retirement. */
function cyclesUntilWritten(writer: InFlight, write: Write, now: number): number {
  if (writer.issueCycle < 0) return write.latencyCycles;
  if (writer.retired) return writer.doneCycle - now;
  return writer.issueCycle + write.latencyCycles - Math.min(now, writer.doneCycle);
}

export function advanceOf({ advances }: Read, { kind }: Write): number {
  for (let index = 0; index < advances.length; index++) {
    const advance = advances[index];
    if (advance[1] === 0 || advance[1] === kind) return advance[2];
  }
  return 0;
}

/** Whether an earlier cell holds the same write. */
function repeats(cells: readonly Cell[], at: number): boolean {
  const { writer, write } = cells[at];
  for (let index = 0; index < at; index++)
    if (cells[index].writer === writer && cells[index].write === write) return true;
  return false;
}

function connect(
  producer: InFlight,
  consumer: InFlight,
  register: number,
  cycles: number,
  overlapCycles: number,
  input: number,
  now: number,
  watcher: RankWatcher,
): void {
  if (producer.issueCycle >= 0) {
    consumer.inputsCycle = Math.max(consumer.inputsCycle, now + cycles - overlapCycles);
    consumer.delays?.awaitRegister(input, register, producer.position, cycles, now);
    return;
  }
  producer.dependants = { consumer, register, cycles, overlapCycles, input, next: producer.dependants };
  consumer.unknownInputs++;
  producer.rank--;
  if (producer.queued) watcher.promote(producer);
}
