import { type CodeColumns, disassembleToColumns } from '../../analysis/code/disasm/columns.ts';
import type { FunctionSummary } from '../../analysis/code/disasm/disassemble.ts';
import type { LintFinding } from '../../analysis/code/lint/result.ts';
import type { SampledFunction } from '../../analysis/code/pipeline/result.ts';
import type { SourceUse } from '../../analysis/code/registers/register-use.ts';
import { sumOf } from '../../base/collections/group.ts';
import { type Diagnostic, describeOrigin } from '../../model/diagnostic.ts';
import { targetId } from '../../model/kernel.ts';
import { matchesSearch } from '../../model/pattern.ts';
import type { Section } from '../../model/report.ts';
import type { KernelAddress } from '../kernel-address.ts';
import { inBackground, kernelOf, wholeBuild } from './builds.ts';
import { chosenFunction, codeFiles, functionList, type Reach, sampledPipeline, theOne } from './chosen.ts';
import { sourceFiles } from './inputs.ts';
import { remember } from './remember.ts';

export interface KernelCode extends CodeColumns {
  /** Present if samples are open, and fit this input. */
  samples?: Pick<SampledFunction, 'share' | 'instructions'> & { event: string };
  /** Some source file is open, which may be one of its own. */
  hasSource: boolean;
  diagnostics: Diagnostic[];
}

const MAX_OFFERED = 200;
/** Listing every function of more than this takes over a second. */
const QUICKLY_LISTED_BYTES = 32 * 2 ** 20;

async function samplesIn({ origin, symbol }: KernelAddress): Promise<Pick<KernelCode, 'samples' | 'diagnostics'>> {
  const { samples, sampledFunctions = [], diagnostics = [] } = (await sampledPipeline({})) ?? {};
  const inInput = sampledFunctions.filter((one) => describeOrigin(one.origin) === describeOrigin(origin));
  const { share = 0, instructions = [] } = inInput.find((one) => one.symbol === symbol) ?? {};
  return {
    samples: samples && inInput.length > 0 ? { share, instructions, event: samples.event } : undefined,
    diagnostics: diagnostics.filter(({ severity }) => severity === 'error'),
  };
}

export const kernelCode = remember(async (selected: KernelAddress | undefined): Promise<KernelCode> => {
  const chosen = await chosenFunction(selected);
  const { functions, diagnostics } = await disassembleToColumns(chosen.files, chosen.options);
  const code = theOne(functions, chosen, diagnostics);
  const sampled = await samplesIn(code);
  return {
    ...code,
    hasSource: sourceFiles().length > 0,
    samples: sampled.samples,
    diagnostics: [...diagnostics, ...sampled.diagnostics],
  };
});

/** The largest of the functions that have each word in their name or target. */
export async function findFunctions(
  search: string,
  asked?: Reach,
): Promise<{ found: FunctionSummary[]; count: number; reach: Reach }> {
  const isLarge = sumOf(codeFiles(), ({ sizeBytes }) => sizeBytes) > QUICKLY_LISTED_BYTES;
  const hasGpuCode = (await wholeBuild()).kernels.length > 0;
  const reach = asked ?? (!hasGpuCode ? 'all' : isLarge ? 'kernels' : 'callees');
  const words = search.split(/\s+/).filter(Boolean);
  const matching = (await functionList(reach)).functions.filter((one) =>
    words.every((word) => targetId(one).startsWith(word) || matchesSearch(word, one)),
  );
  return { found: matching.slice(0, MAX_OFFERED), count: matching.length, reach };
}

/** What `registers` and `lint` say about a function. They say nothing of a CPU's. */
export async function kernelNotes(
  selected: KernelAddress,
): Promise<{ facts?: Section[]; bySource?: SourceUse[]; findings: LintFinding[] }> {
  const [{ explainRegisters }, { lint }, { kernelPage }] = await Promise.all([
    import('../../analysis/code/registers/explain.ts'),
    import('../../analysis/code/lint/lint.ts'),
    import('../../reports/registers/kernel-page.ts'),
  ]);
  const chosen = await chosenFunction(selected);
  const { options, target } = chosen;
  const files = inBackground(chosen.files, await kernelOf(chosen));
  const use = (await explainRegisters(files, options)).kernels.find((one) => one.target === target);
  if (!use) return { findings: [] };
  return {
    facts: kernelPage(use).filter(({ id }) => id === 'registers'),
    bySource: use.bySource,
    findings: (await lint(files, options)).findings.filter((finding) => finding.target === target),
  };
}
