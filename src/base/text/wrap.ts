// Breaks text into lines. Nothing is cut, and what a person would copy stays on one line even if it is too long.

/** A pipe or a log is read by people too, and no one can widen it. */
export const WIDTH_WITHOUT_TERMINAL = 120;
export const INDENT = '    ';
/** Indents and margins leave no less than this, however narrow the terminal. */
const LEAST_ROOM = 24;

/** The parts of a text that may not be broken, each with the spaces before it. */
export type Splitter = (text: string, room: number) => string[];
export type Measure = (text: string) => number;

/** A quoted command, a flag with its value, or any other word. */
const WORD = / *(?:\(?'[a-z-][^']{0,100}'[^ ]*|\(?--?[a-z][\w-]* [^ -][^ ]*|[^ ]+)/g;

/** A C++ type that is too long comes apart at its punctuation, but a path or a symbol does not. */
export const words: Splitter = (text, room) =>
  (text.match(WORD) ?? []).flatMap((word) =>
    word.length > room && !/[/\\]/.test(word) ? word.split(/(?<=[,<])/) : word,
  );

/** For `describeOrigin`'s text, whose paths may hold spaces. */
export const members: Splitter = (text) => text.split(/(?<= >)(?= )/);

/** For a label that is of no use to copy. */
export const anywhere: Splitter = (text, room) =>
  words(text, room).flatMap((word) => (word.length * 2 > room ? Array.from(word) : word));

export interface Wrapping {
  split?: Splitter;
  measure?: Measure;
  /** Starts each line after the first. */
  indent?: string;
}

export function wrapped(text: string, width: number | undefined, wrapping: Wrapping = {}): string[] {
  const { split = words, measure = ({ length }) => length, indent = '' } = wrapping;
  const room = Math.max(LEAST_ROOM, Math.floor(width || WIDTH_WITHOUT_TERMINAL));
  if (measure(text) <= room) return [text];
  const lines: string[] = [];
  let used = 0;
  for (const part of split(text, room - indent.length)) {
    if (lines.length > 0 && used + measure(part) <= room) {
      lines[lines.length - 1] += part;
      used += measure(part);
    } else {
      lines.push(lines.length > 0 ? indent + part.trimStart() : part);
      used = measure(lines[lines.length - 1]);
    }
  }
  return lines;
}
