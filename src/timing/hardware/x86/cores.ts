// What x86 cores do that LLVM's models do not tell. docs/cpu-timing.md says where each figure comes from.

import type { Target } from '../../../isa/target.ts';

export interface Traits {
  /** Operations renamed in a cycle, where LLVM's model has another figure. */
  readonly width?: number;
  /** A load and its operation, or a store's address and data, are one operation until they issue. LLVM counts two. */
  readonly microFusion?: boolean;
  /** The register moves that renaming carries out. `movzx` stands for those from a byte register. */
  readonly freeMoves: readonly ('integer' | 'vector' | 'movzx')[];
  /** Also a move of a register to itself, which only clears its upper half. */
  readonly freeInPlace?: boolean;
  /** `xor r, r` and its like wait for nothing, and if `free` also take no unit. */
  readonly zeroing: 'independent' | 'free' | undefined;
  readonly takenBranchCycles: number;
  readonly loadCycles: readonly [integer: number, vector: number];
  /** The load that LLVM's latencies include for an operand in memory, where that is more than its read advances hide. */
  readonly operandLoadCycles?: readonly [integer: number, narrowVector: number, wideVector: number];
  /** From a store's data to a load's result. */
  readonly forwardCycles: readonly [integer: number, vector: number];
  /** The same when the load needs more than that store holds. */
  readonly blockedCycles: number;
  /** It passes a general register from a store to a load of the same address by renaming. */
  readonly renamesMemory?: boolean;
}

/** For a core of which nothing is known but LLVM's model. */
const PLAIN: Traits = {
  freeMoves: [],
  zeroing: 'independent',
  takenBranchCycles: 1,
  loadCycles: [3, 5],
  forwardCycles: [4, 6],
  blockedCycles: 15,
};

const SANDY_BRIDGE: Traits = {
  width: 4,
  microFusion: true,
  freeMoves: [],
  zeroing: 'free',
  takenBranchCycles: 1,
  loadCycles: [5, 6],
  forwardCycles: [5, 6],
  blockedCycles: 15,
};
const IVY_BRIDGE: Traits = { ...SANDY_BRIDGE, freeMoves: ['integer', 'vector', 'movzx'] };
/** A microcode update turned off the elimination of integer moves. */
const ICE_LAKE: Traits = { ...IVY_BRIDGE, width: 5, freeMoves: ['vector'], blockedCycles: 17, renamesMemory: true };
const GOLDEN_COVE: Traits = { ...ICE_LAKE, width: 6, freeMoves: IVY_BRIDGE.freeMoves, operandLoadCycles: [5, 7, 8] };
const GRACEMONT: Traits = { ...GOLDEN_COVE, width: 5, renamesMemory: false };

const ZEN: Traits = {
  width: 5,
  freeMoves: ['integer', 'vector'],
  zeroing: 'independent',
  takenBranchCycles: 1,
  loadCycles: [4, 7],
  forwardCycles: [7, 9],
  blockedCycles: 21,
};
const ZEN_3: Traits = { ...ZEN, width: 6, zeroing: 'free', renamesMemory: true };
const ZEN_4: Traits = { ...ZEN_3, takenBranchCycles: 0.5 };

/** The first that matches the CPU's name, or else the name of its model, applies. */
const CORES: readonly [RegExp, Traits][] = [
  [/^(?:ivybridge|core-avx-i|core_3rd|haswell|broadwell|skylake)/, IVY_BRIDGE],
  [/^gracemont/, GRACEMONT],
  [/^(?:sierraforest|grandridge)/, { ...GRACEMONT, width: 6 }],
  [/^clearwaterforest/, { ...GRACEMONT, width: 8 }],
  [/^(?:lunarlake|arrowlake|pantherlake|wildcatlake|novalake)/, { ...GOLDEN_COVE, width: 8 }],
  [/^(?:alderlake|sapphirerapids)/, GOLDEN_COVE],
  [/^icelake/, ICE_LAKE],
  [/^sandybridge/, SANDY_BRIDGE],
  [/^bonnell/, { ...PLAIN, zeroing: undefined }],
  [/^bdver/, PLAIN],
  [/^znver1/, ZEN],
  [/^znver2/, { ...ZEN, renamesMemory: true }],
  [/^znver3/, ZEN_3],
  [/^znver4/, ZEN_4],
  [/^znver5/, { ...ZEN_4, width: 8, freeInPlace: true, blockedCycles: 14 }],
];

export function traitsOf({ cpu, model }: Target): Traits {
  const find = (name: string): Traits | undefined => CORES.find(([names]) => names.test(name))?.[1];
  return find(cpu) ?? find(model) ?? PLAIN;
}
