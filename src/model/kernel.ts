// One kernel, in units that compare across vendors. What a file does not state is absent, never 0.

import { compareText, sumOf } from '../base/collections/group.ts';
import type { Origin } from './diagnostic.ts';
import type { KernelMix } from './mix.ts';

/** `any` is Vulkan's SPIR-V, which every vendor's driver takes. */
export type Vendor = 'amd' | 'nvidia' | 'intel' | 'cpu' | 'any';

/** Vendors count spills differently, so only `any` is common to all. */
export interface Spills {
  any: boolean;
  vectorRegisters?: number;
  scalarRegisters?: number;
  instructions?: number;
  /** How many of `instructions` are in functions that the kernel may call through a pointer. */
  indirectInstructions?: number;
  bytesPerLane?: number;
  /** The counts leave out callees, which may spill too. */
  partial?: true;
}

export interface Launch {
  /** Threads in a block, which AMD and OpenCL call a workgroup. */
  blockSize?: number;
  dynamicSharedBytes?: number;
  /** Of the tensor memory of NVIDIA's sm_100 family. */
  tensorMemoryColumns?: number;
}

/** What a Triton kernel was compiled with, by Triton's names. Any constexprs come first, before `num_warps`. */
export interface Config {
  num_warps: number;
  num_stages?: number;
  /** From the IR: M x N x K of the matrix products, or else the largest block that is loaded or stored. */
  tile?: string;
  /** From the IR: each argument's type, and what it is known to be a multiple of, as in `*f16:16`. */
  signature?: Record<string, string>;
  /** Where no constexprs are given: how often the IR has each operation and uses each constant. It is no setting. */
  irCounts?: Record<string, number>;
  [option: string]: string | number | boolean | Record<string, string | number> | undefined;
}

export type Limiter =
  'none' | 'vector-registers' | 'scalar-registers' | 'shared-memory' | 'block-size' | 'barriers' | 'tensor-memory';

export interface Occupancy {
  /** Resident waves over the most that the hardware holds. 0 means that the launch does not fit. */
  fraction: number;
  limiter: Limiter;
  blockSize: number;
  /** Where the block size came from: the caller, a launch stated beside the binary, the kernel's bound, or a guess. */
  blockSizeFrom: 'option' | 'launch' | 'bound' | 'default';
  dynamicSharedBytes?: number;
  wavesPerSimd?: number;
  blocksPerSm?: number;
}

export interface KernelArgument {
  name?: string;
  typeName?: string;
  /** The vendor's word, such as `global_buffer` or `by_value`. */
  kind?: string;
  addressSpace?: string;
  access?: string;
  qualifiers?: string[];
  offsetBytes?: number;
  sizeBytes?: number;
  /** Added by the compiler or runtime, not by the author. */
  hidden?: boolean;
}

/** Where a kernel's code is in its code object. */
export interface CodeRange {
  /** Absent for text, and for Intel's patch-token binaries. */
  offset?: number;
  sizeBytes?: number;
  /** Of the code, its callees and its constants. It does not depend on where any of them was placed. */
  hash: string;
}

export interface CodeRef extends CodeRange {
  origin: Origin;
}

/** What a format reads from its file. */
export interface KernelRecord {
  /** The mangled name, which is the kernel's identity. */
  symbol: string;
  /** Only where the symbol is shared by design, and so cannot give the id. */
  id?: string;
  /** Per lane. On AMD this includes the accumulation registers. */
  vectorRegisters?: number;
  accumulationRegisters?: number;
  /** What the hardware sets aside, where the file says: AMD's rounded-up count, Intel's budget. Not the use. */
  allocatedVectorRegisters?: number;
  scalarRegisters?: number;
  /** Static shared memory (LDS, SLM) as the author declared it. */
  sharedBytes?: number;
  /** Private memory per lane: stack and spills. */
  scratchBytes?: number;
  /** What AMD's metadata says of those figures for which the descriptor's larger one is given instead. */
  stated?: Pick<KernelRecord, 'vectorRegisters' | 'sharedBytes' | 'scratchBytes'>;
  /** The stack may grow past `scratchBytes`, through recursion or indirect calls. */
  dynamicStack?: boolean;
  spills?: Spills;
  codeBytes?: number;
  /** Its machine code exits or traps at once, usually because its body was compiled out for this target. */
  stub?: true;
  /** Read only when a hash is asked for. */
  code?: CodeRange;
  /** Counted only on request. A kernel then has one of these two: the second says why its code was not decoded. */
  mix?: KernelMix;
  mixUnknown?: string;
  /** NVIDIA's named barriers, of which a multiprocessor has a limited number. */
  barriers?: number;
  /** Lanes in a wave, warp or SIMD thread. */
  waveSize?: number;
  maxBlockSize?: number;
  requiredBlockSize?: readonly number[];
  /** AMD gfx10 and later: a block may span both compute units of a workgroup processor. */
  workgroupProcessorMode?: boolean;
  /** The launch stated beside the binary, as Triton and IREE do. */
  launch?: Launch;
  config?: Config;
  /** Read only when details are asked for, like `attributes`. */
  arguments?: KernelArgument[];
  /** Whatever else the vendor states, by readable label. */
  attributes?: Record<string, string | number | boolean>;
}

/** What a piece of device code was compiled for. */
export interface CodeTarget {
  vendor: Vendor;
  /** `gfx90a`, `sm_90a`, `compute_90` for PTX, `dg2`. */
  target?: string;
  /** AMD's target features where the code insists on a setting, as in `xnack-`. */
  features?: readonly string[];
}

export interface Kernel extends KernelRecord, CodeTarget {
  /** Short, the same for every target and in every run, and accepted wherever a name is. */
  id: string;
  /** The demangled name. `shortNames` makes it fit for display. */
  name: string;
  origin: Origin;
  code?: CodeRef;
  occupancy?: Occupancy;
}

/** What Intel's driver goes by, beside the target, when it picks a binary. */
export interface IntelCode {
  /** The die and its revision, as in `20.1.0`. */
  productConfig?: string;
  /** Its fat archive files it under that number, where the driver of no other die looks. */
  filedByConfig?: boolean;
  /** It carries its SPIR-V, from which the driver rebuilds it for any other GPU. */
  holdsSpirv?: boolean;
}

/** One of the compiler's tries at a kernel, in a shader dump. */
export interface DumpAttempt {
  /** Shared by the attempts at one kernel. */
  key: string;
  number: number;
  /** Per hardware thread. */
  spillBytes?: number;
}

/** One code object, cubin, PTX module or the like. */
export interface DeviceCode extends CodeTarget {
  /** Only `native` code has been through register allocation. */
  kind: 'native' | 'ptx' | 'tile-ir' | 'spirv' | 'bitcode';
  /** It only takes up room: linking left it behind, or it is a library of IR for other builds to link. */
  neverRuns?: true;
  /** As in `8.8`. A driver loads no PTX that is newer than itself. */
  ptxVersion?: string;
  intel?: IntelCode;
  attempt?: DumpAttempt;
  kernels: KernelRecord[];
}

/** PTX, Tile IR and SPIR-V, which have no registers until the driver compiles them. */
export function isCompiledAtLoad({ target = '' }: Omit<CodeTarget, 'vendor'>): boolean {
  return /^(compute_|tile_)|spirv/.test(target);
}

/** PTX and other IR has no figures, and is only the fallback where the same kernel is there as machine code. */
export function withoutFallbacks<K extends Kernel>(kernels: readonly K[]): K[] {
  const compiled = new Set(kernels.filter((kernel) => !isCompiledAtLoad(kernel)).map(({ symbol }) => symbol));
  return kernels.filter((kernel) => !isCompiledAtLoad(kernel) || !compiled.has(kernel.symbol));
}

export function countStubs(kernels: readonly KernelRecord[]): number {
  return sumOf(kernels, ({ stub }) => (stub ? 1 : 0));
}

/** A target with its features, as AMD's tools write it: `gfx90a:xnack-`. */
export function targetId({ target, features }: Omit<CodeTarget, 'vendor'>): string {
  return features?.length ? [target, ...features].join(':') : (target ?? 'unknown');
}

/** In reading order, with numbers compared as numbers: sm_90, sm_90a, sm_100. */
export function compareTargets(a: string, b: string): number {
  const padded = (target: string): string =>
    target.replace(/(?<=gfx)[\da-f]+|\d+/, (digits) => digits.padStart(5, '0'));
  return compareText(padded(a), padded(b));
}
