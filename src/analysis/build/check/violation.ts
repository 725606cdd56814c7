import type { Diagnostic } from '../../../model/diagnostic.ts';
import type { Finding } from '../../../model/finding.ts';
import { type Kernel, targetId } from '../../../model/kernel.ts';
import { WIDTH_KEYS } from '../../../model/mix.ts';
import type { ChangeKey } from '../diff/metrics.ts';

export const RULES = {
  matrix: 'A kernel has no matrix instructions, or too few.',
  'loop-spills': 'A kernel spills inside a loop.',
  fp64: 'A kernel uses FP64 instructions.',
  width: "A kernel's widest access to memory is too narrow.",
  spills: 'A kernel spills, or spills more.',
  scratch: 'A kernel uses too much scratch memory.',
  occupancy: "A kernel's occupancy is too low.",
  targets: 'A target is missing.',
  libraries: 'No kernel of a library is left.',
  registers: 'A kernel uses too many registers.',
  shared: 'A kernel uses too much shared memory.',
  code: "A kernel's code is too large.",
  removed: 'A kernel is gone.',
};

export type Rule = keyof typeof RULES;

/** These need the kernels decoded. */
export const CODE_RULES: readonly Rule[] = ['matrix', 'loop-spills', 'fp64', 'width'];

export const DEFAULT_RULES: readonly Rule[] = [...CODE_RULES, 'spills', 'scratch', 'occupancy', 'targets', 'libraries'];

export const listRules = (rules: readonly Rule[]): string => rules.map((rule) => `'${rule}'`).join(', ');

export const rulesAsSubject = (rules: readonly Rule[]): string =>
  `${rules.length > 1 ? 'Rules' : 'Rule'} ${listRules(rules)}`;

/** A change counts once, under the first of its rules that applies. */
export const RULES_OF_METRIC: Partial<Record<ChangeKey, Rule[]>> = {
  matrix: ['matrix'],
  spillsInLoops: ['loop-spills'],
  spillDepth: ['loop-spills'],
  fp64: ['fp64'],
  ...Object.fromEntries(WIDTH_KEYS.map((key) => [key, ['width']])),
  spills: ['spills'],
  scalarSpills: ['spills'],
  occupancy: ['occupancy'],
  scratchBytes: ['scratch'],
  vectorRegisters: ['registers'],
  // It is all that Intel's binaries say of occupancy: doubling it halves the threads that a unit holds.
  registerBudget: ['registers', 'occupancy'],
  sharedBytes: ['shared'],
  codeBytes: ['code'],
};

/** `concludeCheck` gives each its severity. */
export interface Violation extends Omit<Finding<Rule>, 'severity'> {
  target: string;
  value?: number;
  /** The baseline's figure, or the budget's. */
  limit?: number;
  statedIn: NonNullable<Finding['statedIn']>;
}

/** How a build's kernels stand to a baseline's. */
export interface Compared {
  paired: number;
  added: number;
  removed: number;
}

export interface Findings {
  violations: Violation[];
  /** Errors here mean that the check could not be made in full. */
  diagnostics: Diagnostic[];
  /** What the verdict leaves out, and what was written. */
  notes?: string[];
  compared?: Compared;
}

export function aboutKernel(
  kernel: Kernel,
): Pick<Violation, 'target' | 'id' | 'symbol' | 'name' | 'config' | 'origin'> {
  const { id, symbol, name, config, origin } = kernel;
  return { target: targetId(kernel), id, symbol, name, config, origin };
}

export function cannotCheck(code: string, message: string, { path, line }: Violation['statedIn']): Diagnostic {
  return { severity: 'error', code, origin: { path, members: [] }, message, line };
}
