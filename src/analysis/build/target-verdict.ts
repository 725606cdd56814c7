// The whole of `kernscope targets`.

import { InputError } from '../../base/errors.ts';
import { isWhole } from '../../model/account.ts';
import { type Diagnostic, diagnose } from '../../model/diagnostic.ts';
import { requireAmong } from '../../model/filters.ts';
import { type Gpu, parseGpus } from '../../model/hardware/gpus.ts';
import type { InputFile } from '../../scan/files.ts';
import { type Build, scanKernels } from '../../scan/kernels.ts';
import type { ReadOptions } from '../../scan/walk.ts';
import { loneBitcode } from './lone-bitcode.ts';
import { type KernelSupport, surveyTargets, type TargetSurvey } from './targets.ts';

export const TARGET_GATES = ['missing', 'stub', 'ptx'] as const;

export interface TargetsOptions {
  gpus?: readonly string[];
  /** Each fails if a kernel cannot run; `stub` also if one is compiled out, and `ptx` if one is compiled at load. */
  failOn?: (typeof TARGET_GATES)[number];
}

export interface JudgedBuild extends Build {
  gpus: Gpu[];
  survey: TargetSurvey;
  /** `failOn` was given, and the build does not meet it or could not be judged. */
  failed: boolean;
}

function breaks({ runs, compiledOut }: KernelSupport, failOn: TargetsOptions['failOn']): boolean {
  if (runs === 'stub') return failOn === 'stub' && compiledOut === true;
  return runs === 'ptx' || runs === 'ir' ? failOn === 'ptx' : runs !== 'native';
}

/** Bitcode hides its kernels, so a gate on its vendor's GPUs cannot pass. */
function unjudged(build: Build, gpus: readonly Gpu[]): Diagnostic[] {
  const hidden = loneBitcode(build).find((code) => gpus.some(({ vendor }) => vendor === code.vendor));
  const message = 'cannot tell which kernels this bitcode holds; name only what is linked from it';
  return hidden ? [diagnose(new InputError('unknown-value', message), hidden.origin)] : [];
}

export function judgeTargets(build: Build, { gpus: names = [], failOn }: TargetsOptions = {}): JudgedBuild {
  requireAmong('failOn', [failOn], TARGET_GATES);
  const gpus = parseGpus(names);
  const survey = surveyTargets(build, names);
  const { kernels } = survey;
  const diagnostics = [...build.diagnostics, ...(failOn ? unjudged(build, gpus) : [])];
  // A build with no kernels at all does not support the GPU either.
  const isSupported = kernels.length > 0 && isWhole(diagnostics) && !kernels.some((kernel) => breaks(kernel, failOn));
  return { ...build, diagnostics, gpus, survey, failed: failOn !== undefined && !isSupported };
}

/** What each library holds, and which kernels the GPUs run. */
export async function readTargets(
  files: readonly InputFile[],
  options: ReadOptions & TargetsOptions = {},
): Promise<JudgedBuild> {
  // A misspelt GPU should not have to wait for a long scan.
  parseGpus(options.gpus ?? []);
  return judgeTargets(await scanKernels(files, options), options);
}
