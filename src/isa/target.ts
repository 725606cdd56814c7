// Turns what a user typed for -mtriple, -march, -mcpu and -mattr into one machine.
import { UsageError } from '../base/errors.ts';
import { nearestNames } from '../base/text/nearest-names.ts';
import type { Isa } from '../model/code/instruction.ts';
import { PRODUCT_CORES } from './cpu-names.ts';

/** Lists of features hold indexes into `features`, separated by spaces. */
export interface CpuTable {
  readonly features: readonly string[];
  /** What each feature turns on, in the order of `features`. */
  readonly implied: readonly string[];
  /** `model` is the CPU for which the scheduling model was written, and empty when LLVM has none. */
  readonly cpus: Readonly<Record<string, readonly [model: string, features: string]>>;
  readonly aliases: Readonly<Record<string, string>>;
}

export interface TargetRequest {
  /** Without `triple` or `arch`, the CPU's name decides. */
  readonly triple?: string | undefined;
  readonly arch?: string | undefined;
  readonly cpu: string;
  /** Such as `['+sve', '-neon']`. */
  readonly features?: readonly string[] | undefined;
}

export interface Target {
  readonly isa: Isa;
  readonly triple: string;
  /** With any alias resolved. */
  readonly cpu: string;
  readonly features: ReadonlySet<string>;
  /** The CPU for which the scheduling model was written. */
  readonly model: string;
  readonly warnings: readonly string[];
}

const cpuTables: Record<Isa, () => Promise<{ table: CpuTable }>> = {
  x86: () => import('./generated/x86-cpus.ts'),
  aarch64: () => import('./generated/aarch64-cpus.ts'),
  riscv: () => import('./generated/riscv-cpus.ts'),
  amdgpu: () => import('./generated/amdgpu-cpus.ts'),
};

const ARCHITECTURES: Record<Isa, RegExp> = {
  x86: /^(x86_64h?|amd64|i[3-9]86)(-|$)/,
  aarch64: /^(aarch64(_be|_32)?|arm64(e|ec|_32)?)(-|$)/,
  riscv: /^riscv(32|64)(-|$)/,
  amdgpu: /^amdgcn(-|$)/,
};

const ISAS = Object.keys(ARCHITECTURES) as Isa[];

/** `-march` names whose triples spell them differently. */
const ARCH_IN_TRIPLE: Record<string, string> = { 'x86-64': 'x86_64', x86: 'i386', arm64: 'aarch64' };

export function isaOfTriple(triple: string): Isa | undefined {
  return ISAS.find((isa) => ARCHITECTURES[isa].test(triple));
}

/** The triple that the request states, if it states one. */
export function requestedTriple({ triple, arch }: Pick<TargetRequest, 'triple' | 'arch'>): string | undefined {
  if (!arch) return triple || undefined;
  const [, vendor = '', ...system] = (triple || 'x86_64-pc-linux-gnu').split('-');
  return `${ARCH_IN_TRIPLE[arch] ?? arch}-${vendor}-${system.join('-')}`;
}

function supportedIsa(triple: string): Isa {
  const isa = isaOfTriple(triple);
  if (isa !== undefined) return isa;
  throw new UsageError(`unsupported target '${triple}': expected x86_64, i386, aarch64, riscv32, riscv64 or amdgcn`);
}

async function candidateTables(triple: string | undefined): Promise<[Isa, CpuTable][]> {
  const isas = triple === undefined ? ISAS : [supportedIsa(triple)];
  return Promise.all(isas.map(async (isa): Promise<[Isa, CpuTable]> => [isa, (await cpuTables[isa]()).table]));
}

export interface CpuListing {
  readonly isa: Isa;
  /** Every CPU that can be simulated, with the CPU for which its model was written. */
  readonly cpus: readonly { readonly name: string; readonly model: string }[];
  readonly features: readonly string[];
}

/** For one triple, or for every instruction set. */
export async function listCpus(triple?: string): Promise<CpuListing[]> {
  return (await candidateTables(triple)).map(([isa, table]) => ({
    isa,
    cpus: [...Object.keys(table.cpus), ...Object.keys(table.aliases)]
      .sort()
      .map((name) => ({ name, model: findCpu(table, name)?.model ?? '' }))
      .filter(({ model }) => model !== ''),
    features: table.features,
  }));
}

interface Cpu {
  readonly name: string;
  readonly model: string;
  readonly features: string;
}

function findCpu({ cpus, aliases }: CpuTable, typed: string): Cpu | undefined {
  const name = Object.hasOwn(aliases, typed) ? (aliases[typed] as string) : typed;
  const row = Object.hasOwn(cpus, name) ? cpus[name] : undefined;
  return row && { name, model: row[0], features: row[1] };
}

export async function resolveTarget(request: TargetRequest): Promise<Target> {
  const stated = requestedTriple(request);
  const typed = request.cpu.toLowerCase();
  for (const isa of stated === undefined ? ISAS : [supportedIsa(stated)]) {
    const { table } = await cpuTables[isa]();
    const cpu = findCpu(table, typed);
    if (cpu === undefined) continue;
    if (cpu.model === '')
      throw new UsageError(
        `LLVM 22 has no scheduling model for '${typed}'; 'kernscope mca -mcpu=help' lists those it has`,
      );

    const features = new FeatureSet(table, cpu.features);
    const triple = stated ?? defaultTriple(isa, features.names);
    const warnings = borrowsModel(table, cpu) ? [borrowed(typed, cpu.model)] : [];
    for (const change of [...tripleFeatures(isa, triple), ...(request.features ?? [])]) {
      const problem = features.apply(change.toLowerCase());
      if (problem !== undefined) warnings.push(problem);
    }
    if (isa === 'riscv') settleWordSize(features.names, triple, typed);
    if (isa === 'amdgpu') settleWaveSize(features.names);
    return { isa, triple, cpu: cpu.name, features: features.names, model: cpu.model, warnings };
  }
  throw new UsageError(await unknownCpu(typed, stated));
}

/** Another name for the same CPU borrows nothing, and nor does a member of the series that a model describes. */
function borrowsModel({ cpus }: CpuTable, { name, model, features }: Cpu): boolean {
  return cpus[model][1] !== features && !model.endsWith('-series') && !name.startsWith(`${model}-`);
}

export function borrowed(cpu: string, model: string): string {
  return `${cpu} has no scheduling model of its own in LLVM 22; these figures come from the model of ${model}`;
}

async function unknownCpu(cpu: string, triple: string | undefined): Promise<string> {
  const home = (await listCpus()).find(({ cpus }) => cpus.some(({ name }) => name === cpu));
  if (home !== undefined) return `'${cpu}' is a CPU for ${home.isa}, not for the target '${triple}'`;
  const names = (await listCpus(triple)).flatMap(({ cpus }) => cpus.map(({ name }) => name));
  // People write `a55` for cortex-a55, `zen4` for znver4, and AMD's target IDs such as `gfx90a:xnack-`.
  const stem = cpu.replace(/^zen-?/, 'znver').replace(/:.*/, '');
  const containing = stem.length > 1 ? names.filter((name) => name.includes(stem)) : [];
  const products = Object.keys(PRODUCT_CORES).filter((name) => names.includes(PRODUCT_CORES[name]));
  const nearest = (containing.length > 0 ? containing.slice(0, 3) : nearestNames(cpu, [...names, ...products], 3)).map(
    (name) => (products.includes(name) ? `${PRODUCT_CORES[name]} (${name})` : name),
  );
  return `unknown CPU '${cpu}'; ${nearest.length > 0 ? `did you mean ${nearest.join(', ')}?` : "'kernscope mca -mcpu=help' lists them"}`;
}

function defaultTriple(isa: Isa, features: ReadonlySet<string>): string {
  if (isa === 'x86') return 'x86_64-pc-linux-gnu';
  if (isa === 'amdgpu') return 'amdgcn-amd-amdhsa';
  return `${isa === 'aarch64' ? isa : features.has('32bit') ? 'riscv32' : 'riscv64'}-unknown-linux-gnu`;
}

function tripleFeatures(isa: Isa, triple: string): string[] {
  if (isa !== 'x86') return [];
  if (!triple.startsWith('i')) return ['+64bit-mode', '+sse2'];
  return [triple.endsWith('code16') ? '+16bit-mode' : '+32bit-mode'];
}

function settleWordSize(features: Set<string>, triple: string, cpu: string): void {
  const [wanted, other] = triple.startsWith('riscv32') ? ['32bit', '64bit'] : ['64bit', '32bit'];
  if (features.has(other))
    throw new UsageError(`${cpu} is a ${other.slice(0, 2)}-bit CPU, but the target is '${triple}'`);
  features.add(wanted);
}

/** Generations before gfx10 name their wave size; later ones run wave32 unless asked. */
function settleWaveSize(features: Set<string>): void {
  if (!features.has('wavefrontsize64')) features.add('wavefrontsize32');
  else if (features.has('wavefrontsize32'))
    features.delete(features.has('gfx10-insts') ? 'wavefrontsize64' : 'wavefrontsize32');
}

class FeatureSet {
  readonly names = new Set<string>();
  readonly #table: CpuTable;

  constructor(table: CpuTable, initial: string) {
    this.#table = table;
    for (const feature of indexes(initial)) this.#enable(feature);
  }

  /** Returns a warning if there is no such feature. */
  apply(change: string): string | undefined {
    const name = change.replace(/^[+-]/, '');
    const feature = this.#table.features.indexOf(name);
    if (feature < 0) {
      const [nearest] = nearestNames(name, this.#table.features, 1);
      return `ignoring the unknown feature '${name}'${nearest === undefined ? '' : `; did you mean ${nearest}?`}`;
    }
    if (change.startsWith('-')) this.#disable(feature);
    else this.#enable(feature);
    return undefined;
  }

  #enable(feature: number): void {
    const name = this.#table.features[feature] as string;
    if (this.names.has(name)) return;
    this.names.add(name);
    for (const implied of indexes(this.#table.implied[feature] as string)) this.#enable(implied);
  }

  /** Whatever needs the feature goes with it. */
  #disable(feature: number): void {
    if (!this.names.delete(this.#table.features[feature] as string)) return;
    this.#table.implied.forEach((implied, other) => {
      if (indexes(implied).includes(feature)) this.#disable(other);
    });
  }
}

function indexes(list: string): number[] {
  return list === '' ? [] : list.split(' ').map(Number);
}
