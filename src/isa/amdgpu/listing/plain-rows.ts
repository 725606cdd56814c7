import { withRoom } from '../../../base/collections/columns.ts';
import { Flow } from '../../../model/code/operation.ts';
import { type NamedRegisters, putAccesses } from './accesses.ts';
import { type Meaning, Role } from './meaning.ts';
import { isExec } from './operands.ts';

/** The index of its meaning, then its accesses up to the first 0. That is half a cache line. */
export const ENTRY_WORDS = 8;

/** These matter only to a far branch or an indexed move, during which `AmdRows` takes no plain rows. */
const QUIET_ROLES: readonly Role[] = [Role.none, Role.padding, Role.add, Role.subtract, Role.absolute, Role.vectorMove];

/**
 * For a decoder that numbers its encodings: the rows of those that only read and write registers, ready to copy. A
 * library has half a million encodings, and as objects they take a third of the time and memory of analysing it.
 */
export class PlainRows {
  length = 0;
  entries: Int32Array = new Int32Array(256 * ENTRY_WORDS);
  /** Index 0 stands for an encoding that is not plain. */
  readonly meanings: (Meaning | undefined)[] = [undefined];
  private readonly indexes = new Map<Meaning, number>();

  clear(): void {
    this.entries.fill(0);
    this.length = 0;
  }

  /** Call for each encoding in turn, with no meaning for one that is not known. */
  push(meaning: Meaning | undefined, operands: NamedRegisters): void {
    const start = this.length++ * ENTRY_WORDS;
    this.entries = withRoom(this.entries, start + ENTRY_WORDS);
    if (!meaning || !isPlain(meaning, operands)) return;
    let index = this.indexes.get(meaning);
    if (index === undefined) {
      index = this.meanings.push(meaning) - 1;
      this.indexes.set(meaning, index);
    }
    this.entries[start] = index;
    putAccesses(meaning, operands, this.entries, start + 1);
  }
}

function isPlain({ flow, role, reads, writes }: Meaning, { registers }: NamedRegisters): boolean {
  if (flow !== Flow.next || reads.length + writes.length > ENTRY_WORDS - 2) return false;
  return role === Role.or || role === Role.otherBitwise ? !isExec(registers[0]) : QUIET_ROLES.includes(role);
}
