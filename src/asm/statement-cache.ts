import type { ParsedInstruction } from './front-end.ts';
import type { InstructionStatement } from './source/statement.ts';
import type { Scope } from './source/symbols.ts';

type Parse = (statement: InstructionStatement) => readonly ParsedInstruction[];

/** Parses each distinct text once, because compilers repeat themselves. An assignment or numeric label empties it. */
export class StatementCache {
  private readonly parse: Parse;
  private readonly parsed = new Map<string, readonly ParsedInstruction[]>();
  private scope: Scope | undefined;

  constructor(parse: Parse) {
    this.parse = parse;
  }

  get(statement: InstructionStatement): readonly ParsedInstruction[] {
    if (statement.scope !== this.scope) this.clear();
    this.scope = statement.scope;
    let instructions = this.parsed.get(statement.text);
    if (!instructions) {
      instructions = this.parse(statement);
      this.parsed.set(statement.text, instructions);
    }
    return instructions;
  }

  /** For when a directive changes what a text means. */
  clear(): void {
    this.parsed.clear();
  }
}
