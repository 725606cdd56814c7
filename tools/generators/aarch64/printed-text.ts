/** A value in printed text. */
export interface Token {
  readonly text: string;
  /** The letters before a register's number; undefined for anything else. */
  readonly prefix: string | undefined;
}

export interface Dissected {
  /** With `N` and `I` in place of the tokens. */
  readonly template: string;
  readonly tokens: readonly Token[];
}

const PIECE = new RegExp(
  [
    String.raw`(?<literal>//.*|\.\d*[bhsdq]\b|/[mz]\b|\b(?:lsl|lsr|asr|ror|msl|[su]xt[bhwx]|mul|vl|vgx[24]|za|zt0)\b)`,
    String.raw`\b(?<prefix>[xwbhsdqvzpc]|pn|za)(?<number>\d+|zr)(?=[hv]\.|\b)(?<slice>[hv]?)`,
    String.raw`\b(?<stack>w?sp)\b`,
    String.raw`-?\d[\d.]*\b|-?\w+`,
  ].join('|'),
  'g',
);

/** Splits what LLVM printed into its fixed and its variable parts. */
export function dissect(text: string): Dissected {
  const tokens: Token[] = [];
  const start = text.search(/\s|$/);
  const operands = text.slice(start).replace(PIECE, (piece, literal, prefix, number, slice, stack) => {
    if (literal) return piece;
    if (prefix) tokens.push({ prefix, text: number === 'zr' ? '31' : number });
    else if (stack) tokens.push({ prefix: stack === 'sp' ? 'x' : 'w', text: '32' });
    else tokens.push({ prefix: undefined, text: piece });
    return prefix || stack ? `${tokens.at(-1)?.prefix}N${slice ?? ''}` : 'I';
  });
  return { template: text.slice(0, start) + operands, tokens };
}

/** Replaces the placeholder of each token for which `rename` gives a new one. */
export function withPlaceholders(template: string, rename: (token: number) => string | undefined): string {
  let token = 0;
  return template.replace(/[NIXH]/g, (placeholder) => rename(token++) ?? placeholder);
}
