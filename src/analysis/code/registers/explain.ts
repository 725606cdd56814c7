import { groupBy, sumOf } from '../../../base/collections/group.ts';
import { stringSharer } from '../../../base/collections/shared-strings.ts';
import { isWhole, type Unread, unreadOf } from '../../../model/account.ts';
import { type Diagnostic, describeDiagnostic, describeOrigin, nothingFound } from '../../../model/diagnostic.ts';
import { Demangler } from '../../../scan/demangle.ts';
import { firstNamedPath, type InputFile } from '../../../scan/files.ts';
import type { ReadOptions } from '../../../scan/walk.ts';
import { findKernels } from '../../build/find-kernel.ts';
import { type FunctionFilters, runCodeJob } from '../functions.ts';
import { lineReader, type SourceText } from '../source-text.ts';
import type { AnalysisOptions } from './analyse.ts';
import { Explained, MAX_INSTRUCTIONS } from './explained.ts';
import { type RegisterFinding, registersJob } from './job.ts';
import type { RegisterUse } from './register-use.ts';
import { type Attempt, shippedAttempts } from './shipped.ts';

export interface RegisterOptions extends ReadOptions, AnalysisOptions, FunctionFilters {
  /** A name, a symbol, or part of one. */
  kernel?: string;
  /** Explains only the kernel that ranks first, and gives just the figures of the others, which is far cheaper. */
  brief?: boolean;
  /** Past 3 million instructions, gives `bySource` to every kernel, and not only to those that spill to memory. */
  all?: boolean;
  sourceText?: SourceText;
}

export interface RegisterResult {
  kernels: RegisterUse[];
  unread?: Unread[];
  diagnostics: Diagnostic[];
}

const WANTED = 'NVIDIA cubins or SASS, AMDGPU code objects or assembly, or an Intel shader dump';

/**
 * An input of this size probably has too many instructions to explain them all. To find that out only after explaining
 * millions would waste a third of the time and most of the memory, so it is first tried with fewer.
 */
const LARGE_BYTES = 2 ** 25;
const TRIAL_INSTRUCTIONS = 200_000;

/** Source lines are read only for an explanation, and a thread may make more of those than are kept. */
function withoutIdleWarnings(diagnostics: readonly Diagnostic[], uses: readonly RegisterUse[]): Diagnostic[] {
  const located = uses.filter(({ files, bySource, incomplete }) => files[0].live || bySource || incomplete);
  const places = new Set(located.map(({ origin }) => describeOrigin(origin)));
  return diagnostics.filter(({ code, origin }) => code !== 'debug-info' || places.has(describeOrigin(origin)));
}

async function nameCallees(uses: readonly RegisterUse[]): Promise<void> {
  const callees = uses.flatMap(({ spills }) => spills?.callees ?? []);
  const names = await new Demangler().namesOf(callees.map(({ symbol }) => symbol));
  for (const [index, callee] of callees.entries()) callee.name = names[index];
}

/** Live registers, loops and spills of each kernel in NVIDIA's and AMD's code, and in Intel shader dumps. */
export async function explainRegisters(
  files: readonly InputFile[],
  options: RegisterOptions = {},
): Promise<RegisterResult> {
  const isFew = options.brief || options.details || options.only?.length === 1;
  const mayBeTooMany = !isFew && sumOf(files, ({ sizeBytes }) => sizeBytes) > LARGE_BYTES;
  if (mayBeTooMany) {
    const result = await explainUpTo(TRIAL_INSTRUCTIONS, files, options);
    const isCut = result.diagnostics.some(({ code }) => code === 'brief');
    if (!isCut || sumOf(result.kernels, (use) => use.instructionCount) > MAX_INSTRUCTIONS) return result;
  }
  return explainUpTo(MAX_INSTRUCTIONS, files, options);
}

async function explainUpTo(
  mostInstructions: number,
  files: readonly InputFile[],
  options: RegisterOptions,
): Promise<RegisterResult> {
  const { kernel, targets, blockSize, dynamicSharedBytes, details, brief } = options;
  const attempts: Attempt[] = [];
  const inBinaries = new Set<string>();
  const explained = new Explained({ ...options, mostInstructions });
  const shareStrings = stringSharer();
  const take = (finding: RegisterFinding): void => {
    if ('built' in finding) return void inBinaries.add(finding.built);
    const { figures, explanation = figures, rival } = finding;
    shareStrings(figures);
    const attempt = { use: figures, rival };
    if (rival || explained.admits(attempt)) attempt.use = explanation;
    attempts.push(attempt);
  };
  const settings = {
    wanted: WANTED,
    kernel,
    blockSize,
    dynamicSharedBytes,
    details,
    brief,
    all: options.all,
    mostInstructions,
  };
  const read = await runCodeJob(files, registersJob, settings, take, { ...options, wanted: WANTED, pattern: kernel });

  const kernels = shippedAttempts(attempts, inBinaries);
  const all = [...withoutIdleWarnings(read.diagnostics, kernels), ...explained.warnings];
  // A statement that cannot be read is reported for its file, and again as the damage of each function.
  const diagnostics = Array.from(groupBy(all, describeDiagnostic).values(), ([first]) => first);
  if (kernels.length === 0 && isWhole(diagnostics) && files.length > 0) {
    const message = `expected ${WANTED}, found none${targets ? ` for ${targets.join(', ')}` : ''}`;
    diagnostics.push(nothingFound(firstNamedPath(files), message));
  }
  const found = kernel === undefined ? kernels : findKernels(kernels, kernel);
  await nameCallees(found);
  for (const use of found) {
    if (!options.sourceText || !use.bySource) continue;
    const textAt = lineReader(options.sourceText, use);
    for (const line of use.bySource) line.text = textAt(line);
  }
  return { kernels: found, unread: unreadOf(diagnostics), diagnostics };
}
