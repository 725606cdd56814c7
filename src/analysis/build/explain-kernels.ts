// All that the inputs say about a kernel, joined: the binary's resources, and its live registers and loops. Those
// come from a listing beside it, as in a shader dump or a Triton cache, or else from its own machine code.

import { groupBy } from '../../base/collections/group.ts';
import { UsageError } from '../../base/errors.ts';
import { siblingPath } from '../../base/text/paths.ts';
import { type Unread, unreadOf } from '../../model/account.ts';
import { type Diagnostic, describeOrigin, type Origin } from '../../model/diagnostic.ts';
import type { Kernel, Launch } from '../../model/kernel.ts';
import { idOf } from '../../model/names/id.ts';
import { matchesTarget } from '../../model/pattern.ts';
import { filesHolding, type InputFile, requireFiles } from '../../scan/files.ts';
import { formatOf } from '../../scan/summary-command.ts';
import type { PipelineLoop } from '../code/pipeline/result.ts';
import type { RegisterResult } from '../code/registers/explain.ts';
import type { RegisterUse } from '../code/registers/register-use.ts';
import type { SourceText } from '../code/source-text.ts';
import { addMixes } from './add-mixes.ts';
import type { BuildOptions } from './build.ts';
import { readKernelDetails, withSecondWalk } from './find-kernel.ts';
import { nextOccupancyStep, type OccupancyStep } from './occupancy/steps.ts';
import { requireMatches } from './require-matches.ts';

export interface ExplainedKernel extends Kernel {
  nextStep?: OccupancyStep;
  registers?: RegisterUse;
  /** Its inner loops on the pipeline model, slowest first. AMD and NVIDIA only. */
  pipeline?: Pick<PipelineLoop, 'label' | 'line' | 'cyclesPerIteration' | 'bottleneck' | 'matrixBusy' | 'gpu'>[];
}

export interface Explanation {
  kernels: ExplainedKernel[];
  unread?: Unread[];
  diagnostics: Diagnostic[];
}

export interface ExplainOptions extends BuildOptions {
  /** Of how many kernel names, from the first, the machine code is decoded. By default, as many as a report shows. */
  decodedSymbols?: number;
  sourceText?: SourceText;
}

export const SHOWN_SYMBOLS = 5;

const keyOf = ({ origin, symbol }: Pick<Kernel, 'origin' | 'symbol'>): string => `${describeOrigin(origin)} ${symbol}`;
const folderOf = ({ path }: Origin): string => siblingPath(path, '');
const stemOf = ({ path }: Origin): string => path.replace(/\.\w+$/, '');

async function listingsAmong(files: readonly InputFile[]): Promise<InputFile[]> {
  const listings: InputFile[] = [];
  let onlyBinaries = true;
  for (const file of files) {
    const format = await formatOf(file);
    // A binary that needs a dump is no listing, but it tells which of the compiler's attempts shipped.
    const isBinary = format?.needsDump !== undefined;
    if (!isBinary && format?.command !== 'registers' && !(format?.isAssembly && format.command === 'kernels')) continue;
    // SASS text that was not named gives way to its cubin.
    listings.push({ ...file, named: file.named && format?.vendor === 'nvidia' });
    onlyBinaries &&= isBinary;
  }
  return onlyBinaries ? [] : listings;
}

async function readListings(
  listings: readonly InputFile[],
  kernel: string | undefined,
  { targets, ...options }: ExplainOptions,
): Promise<RegisterResult> {
  const { explainRegisters } = await import('../code/registers/explain.ts');
  // Targets are chosen afterwards, since one that has no listing is not a mistake.
  const all = await explainRegisters(listings, { ...options, inputFormat: undefined, kernel });
  const isWanted = (use: RegisterUse): boolean => targets?.some((pattern) => matchesTarget(pattern, use)) ?? true;
  return { ...all, kernels: all.kernels.filter(isWanted) };
}

/** AMD's and NVIDIA's listings have the binary's own name. Intel's has another, so it must be the only one in the folder. */
function listingOf(kernel: Kernel, uses: readonly RegisterUse[] = []): RegisterUse | undefined {
  const placeOf = kernel.vendor === 'intel' ? folderOf : stemOf;
  const beside = uses.filter(
    ({ origin, target }) => target === kernel.target && placeOf(origin) === placeOf(kernel.origin),
  );
  return beside.length === 1 ? beside[0] : undefined;
}

/** A shader dump, or SASS text, may come without its binary. */
function kernelOfListing(registers: RegisterUse): ExplainedKernel {
  const { symbol, name, vendor, target, origin, files, spills } = registers;
  const any = spills && { any: spills.spills + spills.reloads > 0 };
  const count = { [vendor === 'intel' ? 'allocatedVectorRegisters' : 'vectorRegisters']: files[0].allocated };
  return { id: idOf(registers), symbol, name, vendor, target, origin, ...count, spills: any, registers };
}

/** Decodes the kernels that have no listing. What goes wrong is only a warning, since their resources were read. */
async function addDecoded(
  kernels: readonly ExplainedKernel[],
  files: readonly InputFile[],
  options: ExplainOptions,
): Promise<Diagnostic[]> {
  const only = kernels.filter(
    ({ vendor, registers, codeBytes }) => (vendor === 'amd' || vendor === 'nvidia') && !registers && codeBytes,
  );
  if (only.length === 0) return [];
  const { explainRegisters } = await import('../code/registers/explain.ts');
  const decoded = await explainRegisters(filesHolding(files, only), { ...options, targets: undefined, only });
  const uses = new Map(decoded.kernels.map((use) => [keyOf(use), use]));
  for (const kernel of only) kernel.registers = uses.get(keyOf(kernel));
  return decoded.diagnostics
    .filter(({ code }) => code !== 'unsupported')
    .map(({ unread, ...diagnostic }) => ({ ...diagnostic, severity: 'warning' }));
}

async function addPipelines(
  kernels: readonly ExplainedKernel[],
  files: readonly InputFile[],
  { blockSize, dynamicSharedBytes }: Launch,
): Promise<void> {
  const only = kernels.flatMap(({ vendor, registers }) =>
    (vendor === 'amd' || vendor === 'nvidia') && registers?.loops?.length ? registers : [],
  );
  if (only.length === 0) return;
  const { analysePipeline } = await import('../code/pipeline/analyse.ts');
  const { loops } = await analysePipeline(filesHolding(files, only), {
    only,
    blockSize,
    dynamicSharedBytes,
    strides: false,
    detailedLoops: 0,
  });
  const byFunction = groupBy(loops, ({ origin, function: symbol }) => keyOf({ origin, symbol }));
  for (const kernel of kernels) {
    const own = kernel.registers && byFunction.get(keyOf(kernel.registers));
    kernel.pipeline = own?.map(({ label, line, cyclesPerIteration, bottleneck, matrixBusy, gpu }) => ({
      label,
      line,
      cyclesPerIteration,
      bottleneck,
      matrixBusy,
      gpu,
    }));
  }
}

/** Gives these kernels the `mix`, `registers` and `pipeline` that they lack, and returns warnings. */
async function addCode(
  kernels: readonly ExplainedKernel[],
  files: readonly InputFile[],
  options: ExplainOptions = {},
): Promise<Diagnostic[]> {
  const symbols = new Set(
    [...new Set(kernels.map(({ symbol }) => symbol))].slice(0, options.decodedSymbols ?? SHOWN_SYMBOLS),
  );
  const shown = kernels.filter(({ symbol }) => symbols.has(symbol));
  // SASS text declares no kernels, so there is nothing to open again.
  const isSassText = ({ vendor, origin, registers }: ExplainedKernel): boolean =>
    vendor === 'nvidia' && registers !== undefined && origin === registers.origin;
  await addMixes(
    shown.filter((kernel) => !isSassText(kernel)),
    files,
    options,
  );
  const warnings = await addDecoded(shown, files, options);
  await addPipelines(kernels, files, options);
  return warnings;
}

/** The kernels that `pattern` names, or all. Throws a `UsageError` if it names none. */
export async function explainKernels(
  files: readonly InputFile[],
  pattern?: string,
  options: ExplainOptions = {},
): Promise<Explanation> {
  requireFiles(files);
  const listings = await listingsAmong(files);
  // A listing that was named is not an error here, even if it is no kernel file.
  const byPath = new Map(listings.map((listing) => [listing.path, { ...listing, named: false }]));
  const inputs = files.map((file) => byPath.get(file.path) ?? file);
  const mix = pattern === undefined ? { symbols: new Set<string>() } : { names: [pattern] };
  const build = await readKernelDetails(inputs, pattern, { ...options, mix });
  const kernels: ExplainedKernel[] = build.kernels.map((kernel) => ({
    ...kernel,
    nextStep: nextOccupancyStep(kernel, options),
  }));
  const filters = { names: pattern === undefined ? undefined : [pattern], targets: options.targets };
  const inBinaries = { ...build, kernels: build.passedOver ?? build.kernels };
  const withCode = async (known: readonly Diagnostic[]): Promise<Explanation> => {
    const diagnostics = withSecondWalk(known, await addCode(kernels, inputs, options));
    return { kernels, unread: unreadOf(diagnostics), diagnostics };
  };
  if (listings.length === 0) {
    requireMatches(filters, inBinaries);
    return withCode(build.diagnostics);
  }

  const listed = await readListings(listings, pattern, options).catch((error) => {
    // The name may be that of a kernel with no listing.
    if (error instanceof UsageError && inBinaries.kernels.length > 0) return { kernels: [], diagnostics: [] };
    throw error;
  });
  const diagnostics = withSecondWalk(build.diagnostics, listed.diagnostics);
  requireMatches(filters, inBinaries, { ...listed, diagnostics });
  const bySymbol = groupBy(listed.kernels, ({ symbol }) => symbol);
  for (const kernel of kernels) kernel.registers = listingOf(kernel, bySymbol.get(kernel.symbol));
  const joined = new Set(kernels.map(({ registers }) => registers));
  kernels.push(...listed.kernels.filter((use) => use.vendor !== 'amd' && !joined.has(use)).map(kernelOfListing));
  return withCode(diagnostics);
}
