// A budget file: YAML, or JSON, which is YAML too.

import * as v from 'valibot';
import { InputError, malformed } from '../../../base/errors.ts';
import { nearestNames } from '../../../base/text/nearest-names.ts';
import { parseYaml, yamlLines } from '../../../base/text/yaml.ts';

const PATTERNS = 'a pattern, or a list of them';
const pattern = v.pipe(v.string(PATTERNS), v.nonEmpty(PATTERNS));
const patterns = v.optional(
  v.pipe(
    v.union([pattern, v.pipe(v.array(pattern), v.nonEmpty(PATTERNS))], PATTERNS),
    v.transform((given) => [given].flat()),
  ),
);

/** As `-t` takes them. A kernel's pattern is not split, since C++ names hold commas. */
const targets = v.pipe(
  patterns,
  v.transform((given) => given?.flatMap((list) => list.split(',').map((target) => target.trim()))),
);

const WHOLE = 'a whole number';
const wholeNumber = v.optional(v.pipe(v.number(WHOLE), v.integer(WHOLE), v.minValue(0, WHOLE)));

const FRACTION = 'a fraction such as 0.5, or a percentage such as 50%';
const percentage = v.pipe(
  v.string(),
  v.regex(/^\d+(\.\d+)? ?%$/, FRACTION),
  v.transform((text) => Number.parseFloat(text) / 100),
);
const fraction = v.optional(
  v.pipe(v.union([v.number(), percentage], FRACTION), v.minValue(0, FRACTION), v.maxValue(1, FRACTION)),
);

const DEMANDS = {
  maxSpills: wholeNumber,
  maxScalarSpills: wholeNumber,
  maxRegisters: wholeNumber,
  maxScalarRegisters: wholeNumber,
  maxSharedBytes: wholeNumber,
  maxScratchBytes: wholeNumber,
  maxCodeBytes: wholeNumber,
  minOccupancy: fraction,
  minMatrix: wholeNumber,
  maxFp64: wholeNumber,
  minLoadBytes: wholeNumber,
  minStoreBytes: wholeNumber,
  maxSpillsInLoops: wholeNumber,
  requireTargets: v.optional(targets),
};
const BUDGET = v.strictObject(
  { kernel: patterns, except: patterns, target: v.optional(targets), ...DEMANDS },
  'a budget',
);
const FILE = v.strictObject(
  {
    version: v.optional(v.literal(1, 'version 1')),
    budgets: v.pipe(v.array(BUDGET, 'a list of budgets'), v.nonEmpty('at least one budget')),
  },
  'a map with a list of budgets',
);

export interface Budget {
  /** Name patterns. Without them, every kernel. */
  kernel?: string[];
  except?: string[];
  target?: string[];
  /** 0 forbids spills of every kind, unless `maxScalarSpills` allows AMD's scalar ones. */
  maxSpills?: number;
  maxScalarSpills?: number;
  maxRegisters?: number;
  maxScalarRegisters?: number;
  maxSharedBytes?: number;
  maxScratchBytes?: number;
  maxCodeBytes?: number;
  minOccupancy?: number;
  minMatrix?: number;
  maxFp64?: number;
  /** Of the widest access to global memory, for each lane. */
  minLoadBytes?: number;
  minStoreBytes?: number;
  maxSpillsInLoops?: number;
  requireTargets?: string[];
  line?: number;
}

function explain(issue: v.BaseIssue<unknown>, lines: Map<string, number>): InputError {
  const path = (issue.path ?? []).map(({ key }) => `${key}`);
  const position = { line: lines.get(path.join('.')) ?? lines.get(path.slice(0, -1).join('.')) ?? 1 };
  const key = path.at(-1);
  if (issue.expected !== 'never' || key === undefined) {
    const found = issue.input === undefined || issue.input === null ? 'nothing' : issue.received;
    return malformed(`${issue.message}${key && !/^\d+$/.test(key) ? ` for ${key}` : ''}`, found, position);
  }
  const known = Object.keys((path.length > 1 ? BUDGET : FILE).entries);
  const [nearest] = nearestNames(key, known);
  const hint = nearest ? `did you mean '${nearest}'?` : `known keys: ${known.join(', ')}`;
  return new InputError('unknown-key', `unknown key '${key}'; ${hint}`, position);
}

/** A key of any name beside `budgets` may hold anchors for them to merge, as in `defaults: &strict`. */
function withoutTemplates(document: unknown, text: string, lines: Map<string, number>): unknown {
  if (typeof document !== 'object' || document === null) return document;
  const rows = text.split(/\r\n?|\n/);
  const entries = Object.entries(document);
  const starts = entries.map(([key]) => lines.get(key) ?? 1);
  const hasAnchor = (index: number): boolean =>
    rows.slice(starts[index] - 1, starts[index + 1] && starts[index + 1] - 1).some((row) => /^[^#]*\s&\w/.test(row));
  return Object.fromEntries(entries.filter(([key], index) => key in FILE.entries || !hasAnchor(index)));
}

export function parseBudgets(text: string): Budget[] {
  const document = parseYaml(text, { line: 1 });
  if (Array.isArray(document)) throw malformed("'budgets:' before the list", 'none', { line: 1 });
  const lines = yamlLines(text);
  const { success, output, issues } = v.safeParse(FILE, withoutTemplates(document, text, lines));
  // A misspelt key also leaves the right one missing, and the spelling is the more useful thing to hear.
  if (!success) throw explain(issues.find(({ expected }) => expected === 'never') ?? issues[0], lines);
  return output.budgets.map((budget, index) => {
    const line = lines.get(`budgets.${index}`);
    if (!Object.keys(DEMANDS).some((key) => key in budget)) throw malformed('a limit in this budget', 'none', { line });
    return { ...budget, line };
  });
}
