/** Finds the inner loops of each function and estimates them on one or more CPUs. */

import { groupBy } from '../../../base/collections/group.ts';
import { stringSharer } from '../../../base/collections/shared-strings.ts';
import { UsageError } from '../../../base/errors.ts';
import type { SampleOptions } from '../../../formats/format.ts';
import { isWhole, unreadOf } from '../../../model/account.ts';
import type { Samples } from '../../../model/code/samples.ts';
import { type Diagnostic, describeOrigin, nothingFound } from '../../../model/diagnostic.ts';
import { plural } from '../../../model/quantity.ts';
import { firstNamedPath, type InputFile } from '../../../scan/files.ts';
import { mayHoldSamples, readSamples } from '../../../scan/samples.ts';
import type { ReadOptions } from '../../../scan/walk.ts';
import { type CodeOptions, type FunctionFilters, runCodeJob } from '../functions.ts';
import { type LoopEstimates, type PipelineSettings, pipelineJob } from './job.ts';
import { withoutDetails } from './leaders.ts';
import type { Pipeline } from './result.ts';
import type { InputSamples } from './samples/account.ts';

export interface PipelineOptions extends ReadOptions, PipelineSettings, FunctionFilters, SampleOptions {
  /** Any part of the name or symbol of the functions to read, with `*` for anything. */
  function?: string;
  /** An earlier version, to give the result a `comparison` with. It may lack the function or target. */
  against?: readonly InputFile[];
  /** A profiler's output, by which to rank the loops. If it holds a disassembly, `files` may be empty. */
  samples?: InputFile;
  /** Loops that the caller will ask about, by rank. It is a `UsageError` if there are fewer. */
  ranks?: readonly number[];
}

const HOST_CODE_HINT = 'a CPU binary must be an ELF file, and in a folder or package needs --cpu';
const WANTED = 'assembly, machine code or its disassembly';

/** A warning about the CPU would otherwise come again for every target of a library, and from every thread. */
function onceForEachCpu(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const isAboutCpu = ({ code }: Diagnostic): boolean => ['target', 'assumed-cpu', 'no-model'].includes(code);
  return Array.from(groupBy(diagnostics, (one) => (isAboutCpu(one) ? one.message : one)).values(), ([first]) => first);
}

/** A folder may hold the sampled code twice, as rocprofv3's does, and its shares must count once. */
function withoutCopies(loops: readonly LoopEstimates[]): LoopEstimates[] {
  const copies = groupBy(loops, ([{ function: symbol, offset, share }]) => [symbol, offset, share].join());
  return [...copies.values()].flatMap((same) =>
    same.filter(([{ origin }]) => describeOrigin(origin) === describeOrigin(same[0][0].origin)),
  );
}

/** Loops come hottest or slowest first. Throws a `UsageError` for an unknown CPU, function or target. */
export async function analysePipeline(files: readonly InputFile[], options: PipelineOptions = {}): Promise<Pipeline> {
  if (options.samples && options.against)
    throw new UsageError('samples are of one build, so they cannot go with --against');
  const result = (await sampledLoops(files, options)) ?? (await timeLoops(files, options));
  const count = result.loops.at(-1)?.rank ?? 0;
  const missing = options.ranks?.find((rank) => rank > count);
  if (missing && count > 0) throw new UsageError(`there is no loop ${missing}: found ${plural(count, 'loop')}`);
  if (!options.against) return result;
  const before = await timeLoops(options.against, { ...options, mayMatchNothing: true });
  const diagnostics = [...result.diagnostics, ...before.diagnostics];
  return {
    ...result,
    comparison: (await import('./compare.ts')).compareLoops(before.loops, result.loops),
    unread: unreadOf(diagnostics),
    diagnostics,
  };
}

/** Nothing if no samples are given, and the input is not a file that has its own. */
async function sampledLoops(files: readonly InputFile[], options: PipelineOptions): Promise<Pipeline | undefined> {
  const isAlone = files.length === 1 && !options.against && !options.inputFormat && !options.only;
  const file = options.samples ?? (isAlone && (await mayHoldSamples(files[0])) ? files[0] : undefined);
  const { samples, hasCode, diagnostics = [] } = file ? await readSamples(file, options) : {};
  if (!samples && !options.samples) {
    if (options.event) throw new UsageError('--event chooses among samples; give them with --samples');
    return undefined;
  }
  if (!samples || !file) return { loops: [], unread: unreadOf(diagnostics), diagnostics };
  if (!hasCode && (files.length === 0 || !options.samples)) {
    throw new UsageError(`${file.path} holds no code; run 'kernscope pipeline BINARY --samples ${file.path}'`);
  }
  const result = await timeLoops(files.length > 0 ? files : [file], options, samples);
  return { ...result, diagnostics: [...diagnostics, ...result.diagnostics] };
}

async function timeLoops(
  files: readonly InputFile[],
  options: PipelineOptions & Pick<CodeOptions, 'mayMatchNothing'>,
  samples?: Samples,
): Promise<Pipeline> {
  const { cpus, features, estimate, straightLine, blockSize, dynamicSharedBytes } = options;
  // Only a plain ranking is known while the loops are still coming in.
  const detailedLoops = samples || options.against || (cpus?.length ?? 0) > 1 ? undefined : options.detailedLoops;
  const strides = options.against ? true : options.strides;
  let loops: LoopEstimates[] = [];
  const inputs: InputSamples[] = [];
  // Samples are matched with every function, so that shares are of the whole run.
  const [pattern, shown] = samples ? [undefined, options.function] : [options.function];
  const shareStrings = stringSharer();
  const take = (found: LoopEstimates | InputSamples): void => {
    shareStrings(found);
    if (Array.isArray(found)) loops.push(found);
    else inputs.push(found);
  };
  const read = await runCodeJob(
    files,
    pipelineJob,
    {
      cpus,
      features,
      estimate,
      straightLine,
      strides,
      blockSize,
      dynamicSharedBytes,
      detailedLoops,
      places: samples?.places,
      shown,
    },
    take,
    { ...options, wanted: WANTED, pattern },
  );
  const diagnostics = onceForEachCpu(read.diagnostics);
  if (read.inputs === 0 && isWhole(diagnostics) && files.length > 0) {
    diagnostics.push(nothingFound(firstNamedPath(files), `expected ${WANTED}, found none; ${HOST_CODE_HINT}`));
  }
  const sampled =
    samples && read.inputs > 0
      ? (await import('./samples/account.ts')).accountFor(samples, inputs, files[0].path)
      : undefined;
  diagnostics.push(...(sampled?.diagnostics ?? []));
  if (samples) loops = withoutCopies(loops);
  loops.sort(
    ([a], [b]) => (b.share ?? 0) - (a.share ?? 0) || (b.cyclesPerIteration ?? -1) - (a.cyclesPerIteration ?? -1),
  );
  for (const [loop] of loops.slice(detailedLoops ?? loops.length)) withoutDetails(loop);
  return {
    loops: loops.flatMap((onEachCpu, index) => onEachCpu.map((loop) => ({ rank: index + 1, ...loop }))),
    samples: sampled?.account,
    sampledFunctions:
      sampled && inputs.flatMap(({ functions }) => functions.map(({ all }) => all)).sort((a, b) => b.share - a.share),
    unread: unreadOf(diagnostics),
    diagnostics,
  };
}
