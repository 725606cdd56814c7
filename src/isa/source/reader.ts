/**
 * Reads assembly text into statements, for any instruction set. It carries out what decides which statements
 * exist (macros, repeats, conditionals, assignments) and leaves the meaning of the rest to its callers.
 */
import { Conditionals } from './conditionals.ts';
import { bindArguments, defineMacro, type Macro, splitArguments, substitute } from './macros.ts';
import { parseConstant, parseExpression } from './parse-expression.ts';
import { lowerKeywords, quoteDemangled } from './respell.ts';
import { Scanner } from './scanner.ts';
import { type Code, type Piece, splitSource } from './split.ts';
import { AsmError, type DirectiveStatement, type Position, type Statement } from './statement.ts';
import { SymbolTable } from './symbols.ts';
import type { Syntax } from './syntax.ts';

/** Statements take about ten times the memory of their text. */
const MAX_LINES = 5_000_000;
const MAX_EXPANSION_DEPTH = 20;
/** Counts each statement that a macro or repeat produces as its length plus a fixed overhead. */
const MAX_EXPANSION_CHARACTERS = 100_000_000;
const STATEMENT_OVERHEAD = 32;

/** The first form is a demangled name, which Compiler Explorer shows without quotes. */
const LABEL =
  /(?:(^(?=.*:$)[^\s."][^("]*(?:\(|::| for |\[abi:).*(?=:$)|[\w.$@?\u00a1-\uffff]+)|"((?:[^"\\]|\\.)*)")[ \t]*:\s*/y;
const FIRST_WORD = /[\w.$@?]+|\S*/y;
const FORWARD_REFERENCE = /\b\d+f\b/g;
const ASSIGNMENTS = new Set(['.set', '.equ', '.equiv']);
const REPEAT_OPENER = /^(?:\S+:\s*)?\.(?:rept?|irpc?)\b/i;
const REPEAT_CLOSER = /^\.endr\b/i;
const MACRO_OPENER = /^\.macro\b/i;
const MACRO_CLOSER = /^\.endm(?:acro)?\b/i;

/** Never throws on bad input: each fault becomes an `error` statement in its place. */
export function readStatements(source: string, syntax: Syntax): Statement[] {
  if (hasMoreLines(source, MAX_LINES)) {
    return [{ kind: 'error', message: 'assembly may have at most 5 million lines', line: MAX_LINES + 1, column: 1 }];
  }
  return new Reader(syntax).read(splitSource(source, syntax));
}

function hasMoreLines(source: string, limit: number): boolean {
  let lines = 0;
  for (let at = source.indexOf('\n'); at >= 0 && lines <= limit; at = source.indexOf('\n', at + 1)) lines++;
  return lines > limit;
}

/** The file, or one expansion of a macro or repeat. */
interface Frame {
  readonly pieces: readonly Piece[];
  next: number;
}

class ExpansionLimit extends AsmError {}

class Reader {
  private readonly statements: Statement[] = [];
  private readonly conditionals = new Conditionals();
  private readonly macros = new Map<string, Macro>();
  private readonly symbols: SymbolTable;
  private depth = 0;
  private macroCalls = 0;
  private expandedCharacters = 0;

  constructor(private readonly syntax: Syntax) {
    this.symbols = new SymbolTable(syntax.privatePrefix);
  }

  read(pieces: readonly Piece[]): Statement[] {
    this.run({ pieces, next: 0 });
    for (const { opener } of this.conditionals.open) this.report(`${opener.name} has no .endif`, opener);
    return this.statements;
  }

  private report(message: string, { line, column }: Position): void {
    this.statements.push({ kind: 'error', message, line, column });
  }

  private run(frame: Frame): void {
    for (let piece = frame.pieces[frame.next++]; piece; piece = frame.pieces[frame.next++]) {
      try {
        if (piece.kind === 'code') this.code(piece, frame);
        else if (!this.conditionals.skipping) this.statements.push(piece);
      } catch (error) {
        if (!(error instanceof AsmError) || (error instanceof ExpansionLimit && this.depth > 0)) throw error;
        this.report(error.message, error);
      }
    }
  }

  private code(code: Code, frame: Frame): void {
    const start = code.text.includes(':') ? this.labels(code) : 0;
    const text = code.text.slice(start).trim();
    if (text === '') return;
    const { line, body } = code;
    const column = code.column + start;
    const { scope } = this.symbols;
    FIRST_WORD.lastIndex = 0;
    FIRST_WORD.test(text);
    const word = text.slice(0, FIRST_WORD.lastIndex);
    const operands = text.slice(word.length).trimStart();
    const name = word.toLowerCase();
    const macro = this.macros.size > 0 ? this.macros.get(word) : undefined;
    if (operands[0] === '=') {
      const assignment = `${word},${text.slice(word.length).replace('=', '')}`;
      this.directive(
        { kind: 'directive', name: '.set', text: assignment, operands: assignment, scope, line, column },
        frame,
      );
    } else if (word[0] === '.' && !macro) {
      const directive: DirectiveStatement = { kind: 'directive', name, text, operands, scope, line, column };
      this.directive(body === undefined ? directive : { ...directive, body }, frame);
    } else if (this.conditionals.skipping) {
      return;
    } else if (macro) {
      const values = bindArguments(macro, operands, code).set('@', String(this.macroCalls++));
      this.expand(macro.body, values, code);
    } else {
      for (const reference of operands.match(FORWARD_REFERENCE) ?? []) {
        this.symbols.nextNumericLabel(Number.parseInt(reference, 10));
      }
      let spelt = quoteDemangled(name, operands);
      if (name !== word && this.syntax.lowerCaseKeywords) spelt = lowerKeywords(name, spelt, this.symbols);
      const isAsWritten = name === word && spelt === operands;
      const whole = isAsWritten ? text : name + text.slice(word.length, text.length - operands.length) + spelt;
      this.statements.push({ kind: 'instruction', mnemonic: name, text: whole, operands: spelt, scope, line, column });
    }
  }

  /** Defines the labels that start a piece of code, and returns where they end. */
  private labels({ text, line, column }: Code): number {
    let end = 0;
    LABEL.lastIndex = 0;
    for (let label = LABEL.exec(text); label; label = LABEL.exec(text)) {
      if (!this.conditionals.skipping) {
        let name = label[1] ?? label[2] ?? '';
        if (/^\d+$/.test(name)) name = this.symbols.defineNumericLabel(Number(name));
        else this.symbols.defineLabel(name);
        this.statements.push({ kind: 'label', name, line, column: column + end });
      }
      end = LABEL.lastIndex;
    }
    return end;
  }

  private directive(directive: DirectiveStatement, frame: Frame): void {
    if (this.conditionals.handle(directive, this.symbols) || this.conditionals.skipping) return;
    switch (directive.name) {
      case '.macro': {
        const macro = defineMacro(directive.operands, takeBody(frame, MACRO_OPENER, MACRO_CLOSER, directive));
        this.macros.set(macro.name, macro);
        break;
      }
      case '.purgem':
        this.macros.delete(directive.operands);
        break;
      case '.exitm':
      case '.end':
        frame.next = frame.pieces.length;
        break;
      case '.rep':
      case '.rept':
      case '.irp':
      case '.irpc':
        this.repeat(directive, takeBody(frame, REPEAT_OPENER, REPEAT_CLOSER, directive));
        break;
      case '.endr':
      case '.endm':
      case '.endmacro':
        throw new AsmError(`${directive.name} closes nothing`, directive);
      case '.include':
        throw new AsmError('.include is not followed; paste the included text in its place', directive);
      case '.err':
      case '.error':
        throw new AsmError(directive.text, directive);
      default:
        if (ASSIGNMENTS.has(directive.name)) this.assign(directive);
        this.statements.push(directive);
    }
  }

  private assign(directive: DirectiveStatement): void {
    const scanner = new Scanner(directive);
    const name = scanner.identifier();
    if (name === undefined || !scanner.eat(',')) return;
    let value: bigint | undefined;
    try {
      const expression = parseExpression(scanner);
      if (typeof expression === 'bigint' && scanner.atEnd()) value = expression;
    } catch (error) {
      // Targets have values of their own, such as AMDGPU's `max(a, b)` and x86's registers. Those stay symbols.
      if (!(error instanceof AsmError)) throw error;
    }
    this.symbols.assign(name, value);
  }

  private repeat(directive: DirectiveStatement, body: readonly Piece[]): void {
    if (directive.name.startsWith('.rep')) {
      const count = Number(parseConstant(new Scanner(directive)));
      if (count < 0) throw new AsmError('a repeat count cannot be negative', directive);
      this.checkExpansion(count * (body.length + 1) * STATEMENT_OVERHEAD, directive);
      for (let index = 0; index < count; index++) this.expand(body, new Map([['+', String(index)]]), directive);
      return;
    }
    const [parameter = '', ...values] = splitArguments(directive.operands);
    for (const value of directive.name === '.irpc' ? values.join('') : values) {
      this.expand(body, new Map([[parameter, value]]), directive);
    }
  }

  private checkExpansion(moreCharacters: number, at: Position): void {
    if (this.expandedCharacters + moreCharacters <= MAX_EXPANSION_CHARACTERS) return;
    throw new ExpansionLimit('macros and repeats may expand to at most 100 MB, or about 2 million statements', at);
  }

  private expand(body: readonly Piece[], values: ReadonlyMap<string, string>, at: Position): void {
    if (this.depth === MAX_EXPANSION_DEPTH) {
      throw new ExpansionLimit(`macros and repeats may nest at most ${MAX_EXPANSION_DEPTH} deep`, at);
    }
    this.checkExpansion(0, at);
    const pieces = substitute(body, values);
    this.expandedCharacters += STATEMENT_OVERHEAD;
    for (const piece of pieces) {
      this.expandedCharacters += STATEMENT_OVERHEAD + (piece.kind === 'error' ? 0 : piece.text.length);
    }
    const openBefore = this.conditionals.open.length;
    this.depth++;
    try {
      this.run({ pieces, next: 0 });
    } finally {
      this.depth--;
      // `.exitm` leaves the conditionals around it open.
      this.conditionals.open.splice(openBefore);
    }
  }
}

/** Takes the pieces up to the closer that matches the directive just read. */
function takeBody(frame: Frame, opener: RegExp, closer: RegExp, directive: DirectiveStatement): Piece[] {
  const start = frame.next;
  let depth = 1;
  for (let piece = frame.pieces[frame.next++]; piece; piece = frame.pieces[frame.next++]) {
    if (piece.kind !== 'code') continue;
    if (opener.test(piece.text)) depth++;
    else if (closer.test(piece.text) && --depth === 0) return frame.pieces.slice(start, frame.next - 1);
  }
  throw new AsmError(`${directive.name} is never closed`, directive);
}
