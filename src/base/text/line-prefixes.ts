// What launchers, CI services, terminals and pagers put in front of a program's lines:
//
//   2026-01-02T03:04:05.678Z [rank1]: ESC[32m  add x0, x0, 1
//
// Removing them keeps every line in its place, so line numbers in messages stay true.

import ansiRegex from 'ansi-regex';

const COLOUR = ansiRegex();
const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?`;
const TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T _]|[A-Z][a-z]{2} [ \d]\d )?${CLOCK}`;
const LEVEL = String.raw`(?:\[(?:INFO|DEBUG|WARN(?:ING)?|ERROR)\]|INFO|DEBUG|WARN(?:ING)?|ERROR|std(?:out|err) F)`;
const STAMP = String.raw`(?:${TIME}|\[${TIME}\]|\[ *\d+\.\d{3,}\])(?: ${LEVEL})?:?`;
/** Each has one group, which tells the process. */
const RANKS = [
  String.raw`\[(?:[Rr]ank|RANK|default)[ =]?(\d+)(?:/\d+)?\]:?`, // torchrun
  String.raw`\[\d+,(\d+)\]<std\w+>:`, // Open MPI
  String.raw`\[(\d+)\](?= )`, // MPICH
  String.raw`\((?:\S+ )?pid=(\d+)[^)\n]*\)`, // Ray and vLLM
  String.raw`([a-z][\w.-]*[-_]\d+) +\|`, // Docker Compose
];
/** VS Code's CMake output, and the step and time of `docker build`. */
const BUILD_TOOL = String.raw`\[build\]|#\d+ \d+\.\d+(?= |$)`;
const TAG = `(?:${STAMP}|${BUILD_TOOL}|${RANKS.join('|')}) ?`;
const NEXT_TAG = new RegExp(TAG, 'y');
const TAGGED_LINE = new RegExp(`^${TAG}`, 'm');
/** As `cat -n`, `grep -n`, a pager or `srun --label` writes it. */
const NUMBER = / *(\d+)(?:\t|: ?| *[|│] ?| |$)/y;

/** A prefix that first comes later than this is not looked for. */
export const SAMPLE_LENGTH = 2 ** 16;
const SAMPLE_LINES = 64;
/** In fewer lines, numbers may well be the assembler's numeric labels. */
const FEWEST_NUMBERED_LINES = 4;

/** What a number at the start of each line stands for. */
type Numbering = 'lines' | 'ranks' | undefined;

export interface Line {
  text: string;
  /** The process that wrote it, if its prefix says. */
  rank?: string;
}

export function withoutColour(text: string): string {
  return text.includes('\x1b') ? text.replace(COLOUR, '') : text;
}

function split(line: string, numbering: Numbering): Line {
  let end = 0;
  let rank: string | undefined;
  for (let isNumberDue = numbering !== undefined; ; ) {
    NEXT_TAG.lastIndex = NUMBER.lastIndex = end;
    const tag = NEXT_TAG.exec(line);
    const prefix = tag ?? (isNumberDue ? NUMBER.exec(line) : null);
    if (!prefix) return { text: line.slice(end), rank };
    if (tag || numbering === 'ranks') rank ??= prefix.slice(1).find(Boolean);
    if (!tag) isNumberDue = false;
    end += prefix[0].length;
  }
}

/** A bare number is a prefix only if nearly every line has one, and they count up or repeat. */
function numberingOf(sample: string, isTagged: boolean): Numbering {
  const lines = sample
    .split(/[\r\n]+/, SAMPLE_LINES)
    .map((line) => (isTagged ? split(line, undefined).text : line))
    .filter((line) => line.trim() !== '');
  const prefixes = lines.flatMap((line) => {
    NUMBER.lastIndex = 0;
    return NUMBER.exec(line)?.[0] ?? [];
  });
  if (prefixes.length < Math.max(FEWEST_NUMBERED_LINES, 0.8 * lines.length)) return undefined;
  const numbers = prefixes.map((prefix) => Number.parseInt(prefix, 10));
  const steps = numbers.slice(1).map((number, at) => number - numbers[at]);
  // A disassembler's addresses rise too, but seldom by one.
  if (steps.every((step) => step > 0))
    return steps.filter((step) => step === 1).length * 2 > steps.length ? 'lines' : undefined;
  return prefixes.every((prefix) => prefix.endsWith(': ')) ? 'ranks' : undefined;
}

/** The prefixes of one file's lines. */
export class LinePrefixes {
  /** Whether the start of the file has any, apart from colour. */
  readonly seen: boolean;
  private readonly numbering: Numbering;

  constructor(start: string) {
    const sample = withoutColour(start.slice(0, SAMPLE_LENGTH));
    const isTagged = TAGGED_LINE.test(sample);
    this.numbering = numberingOf(sample, isTagged);
    this.seen = this.numbering !== undefined || isTagged;
  }

  remove(line: string): Line {
    return split(withoutColour(line), this.numbering);
  }
}

/** A whole text as its program wrote it, and the processes whose lines it holds. */
export function withoutPrefixes(text: string): { text: string; ranks: string[] } {
  const prefixes = new LinePrefixes(text);
  if (!prefixes.seen) return { text: withoutColour(text), ranks: [] };
  const ranks = new Set<string>();
  const plain = text.replace(/[^\r\n]+/g, (prefixed) => {
    const line = prefixes.remove(prefixed);
    if (line.rank !== undefined) ranks.add(line.rank);
    return line.text;
  });
  return { text: plain, ranks: [...ranks] };
}
