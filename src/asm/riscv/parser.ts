// From a statement to the instructions that LLVM would emit: resolve aliases, expand, compress, and print.
import type { InstructionParser, ParsedInstruction } from '../front-end.ts';
import { Scanner } from '../source/scanner.ts';
import { AsmError, type DirectiveStatement, type InstructionStatement, type Position, unknownInstruction } from '../source/statement.ts';
import { INPUT_ALIASES, PRINTED_ALIASES, RENAMED } from './aliases.ts';
import { COMPRESSIONS } from './compression.ts';
import { EXPANSIONS } from './expansions.ts';
import type { Matched, Matcher, NearMiss, Written } from './match.ts';
import { Options } from './options.ts';
import { RuleIndex } from './rules.ts';
import { readTokens } from './tokens.ts';
import { VectorState } from './vector-state.ts';

const aliasesToRead = new RuleIndex(INPUT_ALIASES, 'short');
const aliasesToPrint = new RuleIndex(PRINTED_ALIASES, 'long');
const compressions = new RuleIndex(COMPRESSIONS, 'long');
const decompressions = new RuleIndex(COMPRESSIONS, 'short');

export class RiscvParser implements InstructionParser {
  readonly #matcher: Matcher;
  /** The printer goes by the command line's features, whatever the file's directives say. */
  readonly #printerFeatures: ReadonlySet<string>;
  readonly #options: Options;
  readonly #vectorState = new VectorState();

  constructor(matcher: Matcher, features: ReadonlySet<string>) {
    this.#matcher = matcher;
    this.#printerFeatures = features;
    this.#options = new Options(features);
  }

  directive(statement: DirectiveStatement): void {
    this.#options.apply(statement);
  }

  instrument(kind: string, data: string, at: Position): boolean {
    return this.#vectorState.instrument(kind, data, at);
  }

  instruction(statement: InstructionStatement): ParsedInstruction[] {
    const mnemonic = RENAMED.get(statement.mnemonic) ?? statement.mnemonic;
    const { forms } = this.#matcher;
    if (!forms.get(mnemonic) && aliasesToRead.rules(mnemonic).length === 0 && !EXPANSIONS.has(mnemonic)) {
      throw unknownInstruction(mnemonic, [...forms.keys(), ...aliasesToRead.mnemonics(), ...EXPANSIONS.keys()], statement);
    }
    const written = { mnemonic, tokens: readTokens(new Scanner(statement)) };
    return (this.#resolve(written) ?? this.#fail(written, statement)).map((matched) => {
      const emitted = this.#compress(matched);
      const parsed = { opcode: emitted.form.opcode, operands: emitted.operands, flags: 0, text: this.#print(emitted) };
      const schedClass = this.#vectorState.schedClass(emitted, statement);
      return schedClass === undefined ? parsed : { ...parsed, schedClass };
    });
  }

  #resolve(written: Written, miss?: NearMiss): Matched[] | undefined {
    const { features } = this.#options;
    const match = (real: Written): Matched | undefined => this.#matcher.match(real, features, miss);
    const single = match(written) ?? aliasesToRead.rewrite(written, features, match);
    if (single) return [single];
    const sequence = EXPANSIONS.get(written.mnemonic)?.(written, this.#options)?.map(match);
    return sequence?.every((matched) => matched !== undefined) ? sequence : undefined;
  }

  #compress(matched: Matched): Matched {
    const { features } = this.#options;
    if (!features.has('zca') || features.has('exact-asm')) return matched;
    return compressions.rewrite(matched, features, (short) => this.#matcher.match(short, features)) ?? matched;
  }

  #print(emitted: Matched): string {
    const features = this.#printerFeatures;
    const match = (written: Written): Matched | undefined => this.#matcher.match(written, features);
    const unpacks = emitted.mnemonic.startsWith('c.') && !emitted.tokens.some(({ kind }) => kind === 'expression');
    const full = (unpacks && match(emitted) && decompressions.rewrite(emitted, features, match)) || emitted;
    const { mnemonic, tokens } = aliasesToPrint.rewrite(full, features, (alias) => alias) ?? full;
    return tokens.reduce((text, token, index) => {
      const previous = tokens[index - 1];
      const isOffset = token.text === '(' && previous?.kind !== 'register';
      const joined = previous?.text === '(' || token.text === ')' || isOffset || (token.text === '(' && index > 1 && hasIndex(full));
      return text + (index === 0 ? '\t' : joined ? '' : ', ') + token.text;
    }, mnemonic);
  }

  #fail(written: Written, statement: InstructionStatement): never {
    const miss: NearMiss = { position: 0 };
    this.#resolve(written, miss);
    const { mnemonic } = written;
    if (miss.requirements) {
      const missing = miss.requirements.map((set) => set.filter((feature) => !this.#options.features.has(feature)));
      const [fewest = []] = missing.sort((a, b) => a.length - b.length);
      const width = fewest.find((feature) => feature.endsWith('bit'));
      const remedy = width ? `riscv${width.slice(0, 2)}` : `-mattr=${fewest.map((feature) => `+${feature}`)} or another CPU`;
      throw new AsmError(`'${mnemonic}' needs ${remedy}`, statement);
    }
    const scanner = new Scanner(statement);
    if (miss.position === Number.POSITIVE_INFINITY) scanner.fail(`too few operands for '${mnemonic}'`, statement.text.length);
    return scanner.fail(`invalid operand for '${mnemonic}'`, miss.position || scanner.position);
  }
}

/** CORE-V's loads add a register to the base, as in `a1(a2)`. */
function hasIndex({ mnemonic }: Matched): boolean {
  return mnemonic.startsWith('cv.');
}
