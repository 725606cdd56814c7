// A rule says that two ways of writing an instruction mean the same: `mv D, S = addi D, S, 0`. Capitals stand for
// any operand, and with `!` for any but zero. Features that it needs follow `if`. A trailing mask carries over.
import { MASK, type Written } from './match.ts';
import { isExpression, literalToken, type Token } from './tokens.ts';

export interface Pattern {
  readonly mnemonic: string;
  readonly words: readonly string[];
}

export interface Rule {
  readonly short: Pattern;
  readonly long: Pattern;
  readonly features: readonly string[];
}

const VARIABLE = /^[A-Z]/;

export function parsePattern(text: string): Pattern {
  const [mnemonic = '', ...words] = text.match(/[()]|[^\s,()]+/g) ?? [];
  return { mnemonic, words };
}

/** Rules by the mnemonic of one side, in their given order. Each is parsed when its mnemonic is first met. */
export class RuleIndex {
  readonly #lines: readonly string[];
  readonly #side: 'short' | 'long';
  readonly #rules = new Map<string, Rule[]>();

  constructor(lines: readonly string[], side: 'short' | 'long') {
    this.#lines = lines;
    this.#side = side;
  }

  mnemonics(): string[] {
    return this.#lines.map((line) => parsePattern(line).mnemonic);
  }

  rules(mnemonic: string): readonly Rule[] {
    let rules = this.#rules.get(mnemonic);
    if (!rules) {
      const parsed = this.#lines.filter((line) => line.includes(mnemonic)).map(parseRule);
      rules = parsed.filter((rule) => rule[this.#side].mnemonic === mnemonic);
      this.#rules.set(mnemonic, rules);
    }
    return rules;
  }

  /** The first rewriting to the other side that `accept` takes. LLVM shortens no instruction that has a relocation. */
  rewrite<T>(
    written: Written,
    features: ReadonlySet<string>,
    accept: (other: Written) => T | undefined,
  ): T | undefined {
    const rules = this.rules(written.mnemonic);
    if (rules.length === 0) return undefined;
    if (this.#side === 'long' && written.tokens.some(isExpression)) return undefined;
    const mask = written.tokens.at(-1)?.text === MASK ? written.tokens.slice(-1) : [];
    const tokens = mask.length > 0 ? written.tokens.slice(0, -1) : written.tokens;
    for (const rule of rules) {
      const bound = rule.features.every((feature) => features.has(feature)) && bind(rule[this.#side], tokens);
      const result = bound && accept(substitute(this.#side === 'short' ? rule.long : rule.short, bound, mask));
      if (result) return result;
    }
    return undefined;
  }
}

function parseRule(line: string): Rule {
  const [short = '', long = '', features] = line.split(/ = | if /);
  return { short: parsePattern(short), long: parsePattern(long), features: features?.split(' ') ?? [] };
}

function bind({ words }: Pattern, tokens: readonly Token[]): Record<string, Token> | undefined {
  if (words.length !== tokens.length) return undefined;
  const bound: Record<string, Token> = {};
  const fits = tokens.every((token, index) => {
    const word = words[index] ?? '';
    if (!VARIABLE.test(word)) return token.text === word;
    if (token.kind === 'mark' || (word.endsWith('!') && (token.text === 'zero' || token.text === '0'))) return false;
    bound[word.charAt(0)] ??= token;
    return bound[word.charAt(0)]?.text === token.text;
  });
  return fits ? bound : undefined;
}

export function substitute(
  pattern: Pattern,
  bound: Readonly<Record<string, Token | undefined>>,
  tail: readonly Token[] = [],
): Written {
  const tokens = pattern.words.map((word) => (VARIABLE.test(word) && bound[word.charAt(0)]) || literalToken(word));
  return { mnemonic: pattern.mnemonic, tokens: tail.length > 0 ? tokens.concat(tail) : tokens };
}
