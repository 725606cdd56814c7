import type { Instruction } from '../model/code/instruction.ts';
import type { Assembly, FrontEnd, InstructionParser, ParsedInstruction, Region, SourceProblem } from './front-end.ts';
import { readStatements } from './source/reader.ts';
import { findRegions, readInstrument } from './source/regions.ts';
import {
  AsmError,
  type CommentStatement,
  type InstructionStatement,
  NeedsFeature,
  rejectsMnemonic,
  type Statement,
} from './source/statement.ts';

/** Turns a file into instructions and the regions marked in it. */
export function assemble(frontEnd: FrontEnd, source: string): Assembly {
  const statements = readStatements(source, frontEnd.syntax);
  const assembler = new Assembler(frontEnd, statements);
  const instructions: Instruction[] = [];
  const problems: SourceProblem[] = [];
  const firstInstruction = new Uint32Array(statements.length + 1);
  statements.forEach((statement, index) => {
    try {
      instructions.push(...assembler.read(statement));
    } catch (error) {
      const { kind } = statement;
      problems.push(toProblem(error, kind === 'instruction' ? kind : kind === 'comment' ? 'marker' : 'directive'));
    }
    firstInstruction[index + 1] = instructions.length;
  });
  let regions: Region[] = [];
  try {
    regions = findRegions(statements).map((region) => ({
      ...region,
      start: firstInstruction[region.start] ?? 0,
      end: firstInstruction[region.end] ?? 0,
      encoded: statements.slice(region.start, region.end).find(isEncodedInstruction),
    }));
  } catch (error) {
    problems.push(toProblem(error, 'marker'));
  }
  return { instructions, regions, problems, bareRegisters: assembler.parser.bareRegisters ?? false };
}

/** Enough to tell most from few. Each unknown mnemonic costs a search for the nearest. */
const SAMPLED_INSTRUCTIONS = 32;
const MAX_UNREAD_LINES = 1000;
/** Labels, numbers, and the common registers of x86, AArch64 and RISC-V. */
const INTERCHANGEABLE =
  /\.L\w+|(?<=[\s$#])-?\d+\b|-?(?<!\d)\d+(?=\()|(?<=%[er])(?:[a-d]x|[sd]i|bp|[89]|1[0-5])|(?<=\b[wxvzqdshb]|mm)[12]?\d\b|\b(?:a[0-7]|t[0-6])\b/g;

/** AMDGPU's names tell that much, and hardly any two of its lines are alike. */
const NEVER_BRANCHES = /^(?:v|ds|global|buffer|flat|scratch|s(?!_c?branch))_/;

/** The instructions that cannot be read, whatever the CPU's features. Throws if most lines are not instructions. */
export function unreadLines(frontEnd: FrontEnd, statements: readonly Statement[]): AsmError[] {
  const assembler = new Assembler(frontEnd, statements);
  const errors: AsmError[] = [];
  /** Lines that differ only in such operands stand or fall together. */
  const sound = new Set<string>();
  for (const statement of statements) {
    if (statement.kind === 'directive') assembler.attempt(statement);
    if (statement.kind !== 'instruction') continue;
    const { mnemonic, text } = statement;
    const shape = NEVER_BRANCHES.test(mnemonic) ? mnemonic : text.replace(INTERCHANGEABLE, '\0');
    if (sound.has(shape)) continue;
    const read = assembler.attempt(statement);
    if (!(read instanceof AsmError) || read instanceof NeedsFeature) sound.add(shape);
    else if (errors.push(read) === MAX_UNREAD_LINES) break;
  }
  if (errors.length > 0) refuseOtherText(frontEnd, statements);
  return errors;
}

function refuseOtherText(frontEnd: FrontEnd, statements: readonly Statement[]): void {
  const lines = statements.filter((statement) => statement.kind === 'instruction');
  const step = Math.ceil(lines.length / SAMPLED_INSTRUCTIONS);
  const sample = lines.filter((_, index) => index % step === 0);
  const parser = frontEnd.createParser(statements);
  const strangers = sample.filter((statement) => {
    try {
      // Without its operands, since a fault in those may be met first.
      parser.instruction({ ...statement, text: statement.mnemonic, operands: '' });
      return false;
    } catch (error) {
      if (!(error instanceof AsmError)) throw error;
      return rejectsMnemonic(error, statement) || !/^[a-z{]/.test(statement.mnemonic);
    }
  });
  if (strangers.length * 2 <= sample.length) return;
  const [first] = strangers;
  const found = `text in which most lines are not instructions, such as '${first.text.slice(0, 40)}'`;
  throw new AsmError(`expected assembly, found ${found}`, first);
}

function isEncodedInstruction(statement: Statement): boolean {
  return statement.kind === 'directive' && statement.name === '.inst';
}

function toProblem(error: unknown, kind: SourceProblem['kind']): SourceProblem {
  if (!(error instanceof AsmError)) throw error;
  return { kind, line: error.line, column: error.column, message: error.message };
}

/** Takes a file's statements one at a time and in order, for callers that decide what to do with each. */
export class Assembler {
  readonly parser: InstructionParser;
  private latencyCycles: number | undefined;
  /** The search for the nearest mnemonic is slow, and a file for another target needs it on every line. */
  private readonly unknownMnemonics = new Map<string, string>();

  constructor(frontEnd: FrontEnd, statements: readonly Statement[]) {
    this.parser = frontEnd.createParser(statements);
  }

  /** The instructions that a statement stands for. Throws an `AsmError`, after which reading may go on. */
  read(statement: Statement): Instruction[] {
    if (statement.kind === 'error') throw new AsmError(statement.message, statement);
    if (statement.kind === 'directive') this.parser.directive?.(statement);
    if (statement.kind === 'comment') this.comment(statement);
    if (statement.kind !== 'instruction') return [];
    const { line, column } = statement;
    const { latencyCycles } = this;
    return this.parse(statement).map(({ opcode, operands, flags, text, schedClass, unplaced }) => {
      return { opcode, operands, flags, text, line, column, schedClass, unplaced, latencyCycles };
    });
  }

  /** The same, with the error as a value. */
  attempt(statement: Statement): Instruction[] | AsmError {
    try {
      return this.read(statement);
    } catch (error) {
      if (error instanceof AsmError) return error;
      throw error;
    }
  }

  private parse(statement: InstructionStatement): readonly ParsedInstruction[] {
    const message = this.unknownMnemonics.get(statement.mnemonic);
    if (message !== undefined) throw new AsmError(message, statement);
    try {
      return this.parser.instruction(statement);
    } catch (error) {
      if (rejectsMnemonic(error, statement)) this.unknownMnemonics.set(statement.mnemonic, error.message);
      throw error;
    }
  }

  private comment(comment: CommentStatement): void {
    const instrument = readInstrument(comment);
    if (!instrument) return;
    const { kind, data } = instrument;
    if (kind === 'LATENCY') {
      // Without a number, the comment ends the previous one's effect.
      this.latencyCycles = /^\d+$/.test(data) ? Number(data) : undefined;
    } else if (!this.parser.instrument?.(kind, data, comment)) {
      throw new AsmError(`LLVM-MCA-${kind} is not a marker or an instrument of this target`, comment);
    }
  }
}
