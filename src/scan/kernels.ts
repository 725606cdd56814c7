import { sumOf } from '../base/collections/group.ts';
import type { Awaitable, Input } from '../formats/format.ts';
import { findDumpCopies } from '../formats/intel/dump-copies.ts';
import { MovedCode } from '../formats/kpack/moved-code.ts';
import { type Unread, unreadOf } from '../model/account.ts';
import type { CodeParts } from '../model/code-parts.ts';
import type { Diagnostic, Origin } from '../model/diagnostic.ts';
import type { CodeTarget, DeviceCode, Kernel, KernelRecord } from '../model/kernel.ts';
import { suffixedLeftOut } from '../model/pattern.ts';
import { firstNamedPath, type InputFile, requireFiles } from './files.ts';
import { runJob } from './job.ts';
import { type Identity, KernelNames } from './kernel-names.ts';
import { type Finding, type FoundCode, type KernelsJob, type KernelsRequest, kernelsJob } from './kernels-job.ts';
import type { Placement } from './placement.ts';
import type { ReadOptions } from './walk.ts';

export interface ScanOptions extends ReadOptions, Omit<KernelsRequest, 'onCode'> {
  /** Called for each code object while its bytes are at hand, which keeps the work on this thread. */
  onCodeObject?(codeObject: CodeObject, input: Input): Awaitable<void>;
}

/** One piece of device code, and the kernels in it. */
export interface CodeObject extends Omit<DeviceCode, 'kernels'>, Placement {
  origin: Origin;
  sizeBytes: number;
  parts?: CodeParts;
  kernels: Kernel[];
}

/** Everything that a set of files holds. */
export interface Build {
  kernels: Kernel[];
  codeObjects: CodeObject[];
  /** Code that takes up room and never runs, if `measureSize` asked for it. */
  setAside?: CodeObject[];
  /** The size of all the files, with or without device code. */
  fileBytes: number;
  /** Every target that was seen, including those that `targets` left out. */
  seenTargets?: string[];
  /** A file that was named has no device code, but has CPU code that `analysePipeline` reads. */
  hasOnlyHostCode?: true;
  unread?: Unread[];
  diagnostics: Diagnostic[];
}

/** Spelt out, so that all kernels have one shape and their JSON one order. */
function toKernel(record: KernelRecord, { id, symbol, name }: Identity, code: CodeTarget, origin: Origin): Kernel {
  return {
    id: record.id ?? id,
    symbol,
    name,
    vendor: code.vendor,
    target: code.target,
    features: code.features,
    origin,
    vectorRegisters: record.vectorRegisters,
    accumulationRegisters: record.accumulationRegisters,
    allocatedVectorRegisters: record.allocatedVectorRegisters,
    scalarRegisters: record.scalarRegisters,
    sharedBytes: record.sharedBytes,
    scratchBytes: record.scratchBytes,
    stated: record.stated,
    dynamicStack: record.dynamicStack,
    spills: record.spills,
    codeBytes: record.codeBytes,
    stub: record.stub,
    code: record.code && { origin, ...record.code },
    mix: record.mix,
    mixUnknown: record.mixUnknown,
    barriers: record.barriers,
    waveSize: record.waveSize,
    maxBlockSize: record.maxBlockSize,
    requiredBlockSize: record.requiredBlockSize,
    workgroupProcessorMode: record.workgroupProcessorMode,
    launch: record.launch,
    config: record.config,
    occupancy: undefined,
    arguments: record.arguments,
    attributes: record.attributes,
  };
}

/** A job from `inspectingJob`, and what its inspector is to look at. */
interface Inspection {
  job: KernelsJob<unknown>;
  choice?: unknown;
}

/** The kernels as their files state them. `readBuild` adds occupancy. */
export async function scanKernels(
  files: readonly InputFile[],
  options: ScanOptions = {},
  { job, choice }: Inspection = { job: kernelsJob },
): Promise<Build> {
  requireFiles(files);
  const found: CodeObject[] = [];
  const setAside: CodeObject[] = [];
  const fileBytes = sumOf(files, ({ sizeBytes }) => sizeBytes);
  const moved = new MovedCode();
  const seenTargets = new Set<string>();
  let hasHostFile = false;
  const { targets, includeSuperseded, measureSize, hashCode, detailsOf, onCodeObject } = options;
  const names = new KernelNames();
  const toCodeObject = ({ code }: FoundCode): CodeObject => {
    const kernels = code.kernels.map((record) => toKernel(record, names.identify(record.symbol), code, code.origin));
    names.give(kernels);
    return { ...code, kernels };
  };
  const onCode: KernelsRequest['onCode'] =
    onCodeObject &&
    (async (code, input) => {
      const codeObject = toCodeObject(code);
      await names.given;
      await onCodeObject(codeObject, input);
    });
  const take = (finding: Finding): void => {
    if ('seenTarget' in finding) seenTargets.add(finding.seenTarget);
    else if ('isHostFile' in finding) hasHostFile = true;
    else if ('movedFrom' in finding) moved.note(finding.movedFrom);
    else (finding.isSetAside ? setAside : found).push(toCodeObject(finding));
  };

  const request = { targets, includeSuperseded, measureSize, hashCode, detailsOf, onCode, choice };
  const problems = await runJob(files, job, request, take, options);
  await names.given;
  const copies = findDumpCopies(found);
  const codeObjects = found.filter(({ origin }) => !copies.has(origin));
  const diagnostics = problems
    .filter(({ severity, origin }) => severity === 'error' || !copies.has(origin))
    .map((problem) => moved.settle(problem));
  for (const target of suffixedLeftOut(options.targets ?? [], [...seenTargets])) {
    const message = `code for ${target} is left out; '${target.slice(0, -1)}*' selects it too`;
    diagnostics.push({
      severity: 'warning',
      code: 'suffixed-target',
      origin: { path: firstNamedPath(files), members: [] },
      message,
    });
  }
  return {
    kernels: codeObjects.flatMap(({ kernels }) => kernels),
    codeObjects,
    setAside,
    fileBytes,
    seenTargets: [...seenTargets],
    hasOnlyHostCode: (hasHostFile && seenTargets.size === 0) || undefined,
    unread: unreadOf(diagnostics),
    diagnostics,
  };
}
