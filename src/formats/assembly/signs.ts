// What tells assembly from other text, and from data.

/** One that every compiler writes. In a style sheet the same word goes on, or opens a rule. */
const DIRECTIVE = /^[ \t]*\.(?:text|globa?l|section|p2align|intel_syntax|file)(?![ \t]*[{,(]|[\w.:-])/im;
/** The first operand is a register, a number or an address, unlike the word in `Author: Ada Lovelace, …`. */
const LABELLED_INSTRUCTION =
  /^[\w.$]+:\s+[a-z][\w.]*[ \t]+(?:\S*[\d%$#)\]}]|[vzp]\d+[./]\w+|[er]?(?:[a-d][xlh]|[sd]i|[sb]p)|r\d+[bwd]|[xw]zr|ra|zero|vcc|exec),/im;
const LOOKS_LIKE_MSVC = /^_TEXT\s+SEGMENT|^\S.*\sPROC[ \t]*(?:;|\r?$)/m;

export function looksLikeAssembly(text: string): boolean {
  return [DIRECTIVE, LABELLED_INSTRUCTION, LOOKS_LIKE_MSVC].some((sign) => sign.test(text));
}
