// Which targets each library holds, and which of its kernels a GPU could run.

import { compareText, groupBy, sumOf } from '../../base/collections/group.ts';
import { type Route, routeOf } from '../../model/hardware/compatibility.ts';
import { type Gpu, parseGpus } from '../../model/hardware/gpus.ts';
import { nameOfConfig } from '../../model/hardware/intel-devices.ts';
import { type Driver, oldestDriverFor } from '../../model/hardware/ptx-drivers.ts';
import { type Config, compareTargets, type Kernel, targetId, type Vendor } from '../../model/kernel.ts';
import type { Build, CodeObject } from '../../scan/kernels.ts';

/** What some PTX asks of the driver. Absent for other code. */
export interface PtxNeeds {
  /** The newest, where there are several. */
  ptxVersion?: string;
  oldestDriver?: Driver;
}

export interface LibraryTarget extends PtxNeeds {
  /** With AMD's features, as in `gfx90a:xnack-`. */
  target: string;
  /** Which die of an Intel product, as in `bmg-g21`. */
  device?: string;
  vendor: Vendor;
  kind: CodeObject['kind'];
  codeObjects: number;
  /** Distinct kernels. Bitcode is not read, so it has no count. */
  kernels?: number;
  /** How many of `kernels` are empty. Known only for machine code. */
  stubs?: number;
}

export interface LibraryTargets {
  library: string;
  /** Distinct kernels, over all targets. */
  kernels: number;
  targets: LibraryTarget[];
}

export interface KernelSupport extends PtxNeeds {
  id: string;
  symbol: string;
  name: string;
  config?: Config;
  library: string;
  gpu: string;
  /** Unknown if nothing else fits and some code of the GPU's vendor does not state its target. */
  runs: Route | 'stub' | 'missing' | 'unknown';
  /** A stub that has a body on another target, and so is not merely an empty kernel. */
  compiledOut?: true;
  /** Its library has no code for this GPU's vendor, and another library has, so it is probably not meant for this GPU. */
  otherVendor?: true;
  /** The target of the code that would be loaded. */
  using?: string;
  /** Settings that the GPU must have, of those that the caller did not state. */
  needs?: string[];
  builtFor: string[];
}

export interface Coverage extends Record<KernelSupport['runs'], number>, PtxNeeds {
  library: string;
  gpu: string;
}

export interface TargetSurvey {
  libraries: LibraryTargets[];
  /** For each GPU asked about: a count for each library, and a verdict for each kernel. */
  coverage: Coverage[];
  kernels: KernelSupport[];
}

/** One of a kernel's builds. */
interface Copy {
  kernel: Kernel;
  code: CodeObject;
  target: string;
}

/** The order in which a driver looks. */
const ROUTES: readonly Route[] = ['native', 'ptx', 'ir'];

function deviceOf({ intel }: CodeObject): string | undefined {
  return intel?.productConfig && nameOfConfig(intel.productConfig);
}

/** As exact as the code states it: an Intel product's dies do not all run each other's code. */
export function exactTarget(code: CodeObject): string {
  return deviceOf(code) ?? targetId(code);
}

export function ptxNeedsOf(modules: readonly Pick<PtxNeeds, 'ptxVersion'>[]): PtxNeeds {
  const versions = new Set(modules.flatMap(({ ptxVersion }) => ptxVersion ?? []));
  const ptxVersion = [...versions].sort(compareTargets).at(-1);
  return ptxVersion === undefined ? {} : { ptxVersion, oldestDriver: oldestDriverFor(ptxVersion) };
}

/** Triton's configurations share a symbol, as do shaders called `main`, and two symbols may share an id. */
export const kernelKey = ({ id, symbol }: Kernel): string => id + symbol;

/** The code by library. Triton gives each kernel a folder of its own, and the cache around them counts as one. */
export function byLibrary(codeObjects: readonly CodeObject[]): Map<string, CodeObject[]> {
  const folders = groupBy(codeObjects, ({ library }) => library);
  return groupBy(codeObjects, ({ library, kernels }) => {
    const isCacheEntry = kernels[0]?.config && folders.get(library)?.length === 1;
    return isCacheEntry ? library.replace(/(?: > )?[^/\\>]+[/\\]$/, '') || './' : library;
  });
}

/** The keys of the kernels that some machine code gives a body. */
export function kernelsWithBodies(codeObjects: readonly CodeObject[]): Set<string> {
  const kernels = codeObjects.flatMap(({ kind, kernels }) => (kind === 'native' ? kernels : []));
  return new Set(kernels.filter(({ stub }) => !stub).map(kernelKey));
}

function describeTarget(group: readonly CodeObject[]): LibraryTarget {
  const [code] = group;
  const kernels = new Set(group.flatMap(({ kernels }) => kernels.map(kernelKey))).size;
  return {
    target: targetId(code),
    device: deviceOf(code),
    vendor: code.vendor,
    kind: code.kind,
    codeObjects: group.length,
    kernels: code.kind === 'bitcode' ? undefined : kernels,
    stubs: code.kind === 'native' ? kernels - kernelsWithBodies(group).size : undefined,
    ...ptxNeedsOf(group),
  };
}

/** Features that every usable build insists on. */
function unstatedNeeds(usable: readonly Copy[], gpu: Gpu): string[] | undefined {
  const needs = (usable[0]?.code.features ?? []).filter(
    (feature) => !gpu.features.includes(feature) && usable.every(({ code }) => code.features?.includes(feature)),
  );
  return needs.length > 0 ? needs : undefined;
}

function isExactlyFor({ code }: Copy, gpu: Gpu): boolean {
  if (code.intel?.productConfig) return code.intel.productConfig === gpu.productConfig;
  return code.target?.replace(/(?<=_\d+)[af]$/, '') === gpu.target;
}

/** Like a driver, prefers machine code to what it must compile, and then the most exact or the newest target. */
function supportOf(
  copies: readonly Copy[],
  routes: ReadonlyMap<CodeObject, Route | undefined>,
  library: string,
  gpu: Gpu,
): KernelSupport {
  const route = ROUTES.find((wanted) => copies.some(({ code }) => routes.get(code) === wanted));
  const usable = route ? copies.filter(({ code }) => routes.get(code) === route) : [];
  const using = (usable.findLast((copy) => isExactlyFor(copy, gpu)) ?? usable.at(-1))?.target;
  const loaded = usable.filter(({ target }) => target === using);
  const isStub = route === 'native' && loaded.every(({ kernel }) => kernel.stub);
  const isUnstated = copies.some(({ code }) => code.vendor === gpu.vendor && code.target === undefined);
  const [{ kernel }] = copies;
  return {
    id: kernel.id,
    symbol: kernel.symbol,
    name: kernel.name,
    config: kernel.config,
    library,
    gpu: gpu.id,
    runs: isStub ? 'stub' : (route ?? (isUnstated ? 'unknown' : 'missing')),
    compiledOut: (isStub && copies.some((copy) => copy.code.kind === 'native' && !copy.kernel.stub)) || undefined,
    using,
    needs: unstatedNeeds(usable, gpu),
    ...(route === 'ptx' && ptxNeedsOf(loaded.map((copy) => copy.code))),
    builtFor: [...new Set(copies.map(({ target }) => target))],
  };
}

function coverageOf(verdicts: readonly KernelSupport[], library: string, gpu: Gpu): Coverage {
  const count = (runs: KernelSupport['runs']): number => sumOf(verdicts, (kernel) => Number(kernel.runs === runs));
  return {
    library,
    gpu: gpu.id,
    native: count('native'),
    stub: count('stub'),
    ptx: count('ptx'),
    ir: count('ir'),
    missing: count('missing'),
    unknown: count('unknown'),
    ...ptxNeedsOf(verdicts),
  };
}

/** `gpus` are products such as `H100`, or targets such as `sm_89`, `8.9`, `gfx90a:xnack-` and `bmg-g21`. */
export function surveyTargets({ codeObjects }: Build, gpus: readonly string[] = []): TargetSurvey {
  const parsed = parseGpus(gpus);
  const libraries = [...byLibrary(codeObjects)].sort(([a], [b]) => compareText(a, b));
  const survey: TargetSurvey = { libraries: [], coverage: [], kernels: [] };
  const vendors = new Set(codeObjects.map(({ vendor }) => vendor));
  for (const [library, group] of libraries) {
    const byTarget = [...groupBy(group, (code) => `${exactTarget(code)} ${code.kind}`).values()].sort(([a], [b]) =>
      compareTargets(exactTarget(a), exactTarget(b)),
    );
    const copies = byTarget.flatMap((codes) => {
      const target = exactTarget(codes[0]);
      return codes.flatMap((code) => code.kernels.map((kernel) => ({ kernel, code, target })));
    });
    const kernels = [...groupBy(copies, ({ kernel }) => kernelKey(kernel)).values()];
    survey.libraries.push({ library, kernels: kernels.length, targets: byTarget.map(describeTarget) });
    for (const gpu of parsed) {
      const routes = new Map(group.map((code) => [code, routeOf(code, gpu)]));
      const verdicts = kernels.map((builds) => supportOf(builds, routes, library, gpu));
      if (vendors.has(gpu.vendor) && group.every(({ vendor }) => vendor !== gpu.vendor && vendor !== 'any')) {
        for (const verdict of verdicts) verdict.otherVendor = true;
      }
      survey.coverage.push(coverageOf(verdicts, library, gpu));
      for (const verdict of verdicts) survey.kernels.push(verdict);
    }
  }
  return survey;
}
