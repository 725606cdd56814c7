import { InputError, UsageError } from '../base/errors.ts';
import { loadHash } from '../base/hash.ts';
import { coreNamed } from '../isa/cpu-names.ts';
import { borrowed, listCpus, resolveTarget, type Target } from '../isa/target.ts';
import type { Isa, StatedProcessor } from '../model/code/instruction.ts';
import type { Listing } from '../model/code/listing.ts';
import type { Gpu } from '../model/hardware/gpus.ts';
import type { CodeTarget } from '../model/kernel.ts';
import { relativeOf } from './hardware/relatives.ts';
import type { Estimator, estimateLoop } from './llvm-mca/loop/estimate.ts';
import type { Timing, Warn } from './timing.ts';

export interface TimingChoice {
  /** By default, the CPU that the file names, or else a recent one of its instruction set. */
  cpus?: readonly string[];
  /** LLVM's features, on top of the CPU's: `+sve`, `-wavefrontsize32`. */
  features?: readonly string[];
  /** `false` leaves out each loop's `strides`, which take time and which only comparisons need. */
  strides?: boolean;
  /** Stands in for `estimateLoop`, for a caller that keeps estimates from run to run. */
  estimate?: typeof estimateLoop;
}

/** Cores with a model of their own and most extensions, so that few loops go unmodelled. */
export const ASSUMED_CPUS: Readonly<Record<Isa, string>> = {
  x86: 'znver4',
  aarch64: 'neoverse-v2',
  riscv: 'sifive-p670',
  amdgpu: 'gfx942',
};

/** Chooses the models on which to time each listing, and loads each once. */
export class Timings {
  private readonly loaded = new Map<string, Timing[]>();
  private estimator: Estimator | undefined;

  constructor(private readonly choice: TimingChoice) {}

  /** The instruction set that the first chosen CPU runs. Throws a `UsageError` if there is no such CPU. */
  async isa(): Promise<Isa | undefined> {
    const [cpu] = this.choice.cpus ?? [];
    const gpu = cpu === undefined ? undefined : await gpuNamed(cpu);
    return cpu === undefined || gpu?.vendor === 'nvidia'
      ? undefined
      : (await resolveTarget({ cpu: gpu?.target ?? coreNamed(cpu.toLowerCase()) })).isa;
  }

  /** Empty for an instruction set that has no model. Warnings come only with the first listing that a model is for. */
  async for(listing: Listing, warn: Warn, { vendor, target }: CodeTarget): Promise<Timing[]> {
    if (vendor === 'nvidia') return this.forNvidia(listing, warn, target);
    const { llvm } = listing;
    if (!llvm) return [];
    const { stated } = llvm;
    const key = [
      stated.triple,
      stated.otherTriple,
      ...stated.features,
      ...(this.choice.cpus?.length ? [] : [...stated.cpus, stated.likelyCpu]),
    ].join();
    const timings = this.loaded.get(key) ?? (await this.load(stated, warn));
    this.loaded.set(key, timings);
    return timings;
  }

  private async forNvidia(listing: Listing, warn: Warn, stated: string | undefined): Promise<Timing[]> {
    const { likelyTarget, nvidiaTimings } = await import('./gpu/choose.ts');
    const own = stated ?? likelyTarget(listing);
    const timings = this.loaded.get(`${own} ${stated}`) ?? nvidiaTimings(this.choice.cpus ?? [], stated, own, warn);
    this.loaded.set(`${own} ${stated}`, timings);
    return timings;
  }

  private async load(stated: StatedProcessor, warn: Warn): Promise<Timing[]> {
    const { triple } = stated;
    const chosen = await Promise.all(
      (this.choice.cpus ?? []).map(async (cpu) => (await gpuNamed(cpu))?.target ?? coreNamed(cpu.toLowerCase())),
    );
    const features = [...stated.features, ...(this.choice.features ?? [])];
    const timings: Timing[] = [];
    for (const cpu of chosen.length > 0 ? new Set(chosen) : [await defaultCpu(stated, warn)]) {
      const target = await targetFor(stated, cpu, features).catch(async (error) => {
        // A CPU that exists but cannot run this file is the fault of one file among perhaps many.
        const exists = error instanceof UsageError && (cpu.startsWith('sm_') || (await isModelled(cpu)));
        throw exists
          ? new InputError('wrong-target', `this is ${triple.split('-')[0]} code, which ${cpu} does not run`)
          : error;
      });
      const isGpu = target.isa === 'amdgpu';
      // A GPU's rates are its own, whichever model LLVM gives it.
      const isOwn = isGpu || (await import('./hardware/core.ts')).hasOwnModel(cpu);
      const relative = relativeOf(cpu);
      const outdated = (isOwn || relative) && borrowed(cpu, target.model);
      for (const warning of target.warnings) if (warning !== outdated) warn('target', warning);
      if (relative) warn('target', `${cpu} is timed on LLVM's model of ${relative}, corrected with published figures`);
      const { strides } = this.choice;
      if (isGpu) timings.push(await (await import('./gpu/amd/timing.ts')).loadAmdTiming(cpu, target, strides));
      else timings.push(await this.simulator(cpu, target));
    }
    return timings;
  }

  private async simulator(cpu: string, target: Target): Promise<Timing> {
    const { loadSimulator } = await import('./llvm-mca/loop/timing.ts');
    this.estimator ??= new (await import('./llvm-mca/loop/estimate.ts')).Estimator(await loadHash());
    const { estimate = this.estimator.estimate.bind(this.estimator), strides } = this.choice;
    return loadSimulator(cpu, target, estimate, strides);
  }
}

/** Nothing for a name that LLVM knows, which spares most runs the table of products. */
async function gpuNamed(name: string): Promise<Gpu | undefined> {
  const isKnown = await resolveTarget({ cpu: name }).then(Boolean, () => false);
  return isKnown ? undefined : (await import('./gpu/choose.ts')).gpuNamed(name);
}

type Triples = Pick<StatedProcessor, 'triple' | 'otherTriple'>;

function targetFor({ triple, otherTriple }: Triples, cpu: string, features?: readonly string[]): Promise<Target> {
  const target = resolveTarget({ triple, cpu, features });
  return otherTriple ? target.catch(() => resolveTarget({ triple: otherTriple, cpu, features })) : target;
}

/** The CPUs that have a model, and can run such code. */
export async function cpusFor(stated: Triples): Promise<string[]> {
  const names = (await listCpus(stated.triple))[0].cpus.map(({ name }) => name);
  const targets = await Promise.allSettled(names.map((cpu) => targetFor(stated, cpu)));
  return names.filter((_, index) => targets[index].status === 'fulfilled');
}

async function defaultCpu({ isa, triple, cpus, likelyCpu }: StatedProcessor, warn: Warn): Promise<string> {
  for (const cpu of cpus) if (await isModelled(cpu, triple)) return cpu;
  const assumed = likelyCpu ?? (triple.startsWith('riscv32') ? 'sifive-e76' : ASSUMED_CPUS[isa]);
  warn('assumed-cpu', `the file names no CPU that has a model, so ${assumed} is assumed; choose one with --cpu`);
  return assumed;
}

async function isModelled(cpu: string, triple?: string): Promise<boolean> {
  return (await listCpus(triple)).some(({ cpus }) => cpus.some(({ name }) => name === cpu));
}
