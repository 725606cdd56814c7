// AArch64 cores. LLVM's features for each CPU say which pairs it fuses and which moves cost nothing.

import type { Machine } from '../../llvm-mca/machine.ts';
import { corrector } from '../corrections.ts';
import { LIKE_FIRESTORM } from '../relatives.ts';
import {
  type CoreOperation,
  type CoreRules,
  eliminate,
  immediateAt,
  loads,
  readsResult,
  replacesResult,
  stores,
  takenBranchLimit,
  timingChange,
} from '../rules.ts';
import { correctionsOf } from './corrections.ts';

type Pair = readonly [
  feature: string,
  first: RegExp,
  second: RegExp,
  applies: (first: CoreOperation, second: CoreOperation) => boolean,
];

const isUnshifted = (first: CoreOperation): boolean => first.name.endsWith('ri') || immediateAt(first, 3) === 0;
const isComparison = (first: CoreOperation): boolean => isUnshifted(first) && first.writes.length === 1;

const SETS_FLAGS = /^(?:ADD|SUB|AND|BIC)S[WX]r[is]$/;
const PAIRS: readonly Pair[] = [
  ['arith-bcc-fusion', SETS_FLAGS, /^Bcc$/, isUnshifted],
  ['cmp-bcc-fusion', SETS_FLAGS, /^Bcc$/, isComparison],
  [
    'arith-cbz-fusion',
    /^(?:ADD|SUB|AND|BIC|EOR|OR[RN])[WX]r[is]$/,
    /^CBN?Z/,
    (a, b) => isUnshifted(a) && readsResult(a, b),
  ],
  ['fuse-csel', /^SUBS[WX]r[is]$/, /^CSEL/, isComparison],
  ['fuse-cset', /^SUBS[WX]r[is]$/, /^CSINC/, (a, b) => isComparison(a) && b.reads.length === 1],
  ['fuse-aes', /^AESErr/, /^AESMCrr/, replacesResult],
  ['fuse-aes', /^AESDrr/, /^AESIMCrr/, replacesResult],
  ['fuse-crypto-eor', /^(?:AES[ED]rr|PMULLv)/, /^EORv16i8$/, replacesResult],
  ['fuse-adrp-add', /^ADRP$/, /^ADDXri$/, replacesResult],
  ['fuse-literals', /^MOV[ZK][WX]i$/, /^MOVK[WX]i$/, replacesResult],
  ['fuse-address', /^ADRP?$/, /^(?:LD|ST)R\w+ui$/, readsResult],
];
/** LLVM lists these, but measurements find no such pairs. */
const UNFUSED_ON_FIRESTORM = /^fuse-(?:cse[lt]|adrp-add|literals|address)$/;

/** By feature, on the text, since moves are aliases of other opcodes. */
const FREE: Readonly<Record<string, RegExp>> = {
  'zcm-gpr64': /^mov\s+x\d+, x\d+$/,
  'zcm-gpr32': /^mov\s+w\d+, w\d+$/,
  'zcm-fpr128': /^mov(?:\.16b\s+v\d+, v\d+|\s+v\d+\.16b, v\d+\.16b)$/,
  'zcm-fpr64': /^fmov\s+d\d+, d\d+$/,
  'zcm-fpr32': /^fmov\s+s\d+, s\d+$/,
  'zcz-gpr64': /^mov\s+x\d+, #0$/,
  'zcz-gpr32': /^mov\s+w\d+, #0$/,
  'zcz-fpr128': /^movi(?:\.2d\s+v\d+|\s+v\d+\.2d), #0+$/,
};

/** Operations renamed in a cycle, where LLVM's model is of another core or counts issue ports. */
const WIDTHS: readonly [cpus: RegExp, width: number][] = [
  [/^(?:ampere1b|neoverse-n1|cortex-a76)/, 4],
  [/^cortex-a7[78]/, 6],
  [/^(?:apple-(?:a1[4-6]|m[12])|neoverse-v2|grace|cortex-x[123]c?|oryon-1)$/, 8],
  [/^apple-(?:a17|m3)$/, 9],
  [/^(?:apple-(?:a1[89]|m[45])|cortex-x(?:4|925))$/, 10],
];
const TWO_TAKEN_BRANCHES = /^(?:neoverse-(?:v[123]|n2)|grace|cortex-x|olympus)/;

/** Arm's widths count macro-operations. Each splits later into as many as two of the micro-ops that LLVM counts. */
const inMacroOperations = timingChange(({ microOps }) => ({ microOps: Math.ceil(microOps / 2) }));

/** These write their address back, as their first result. */
const STEPS_ADDRESS = /^(?:LD|ST)\w+(?:pre|post|_POST)$/;
/** Stores, and loads of one lane. */
const TAKES_DATA = /^(?:ST|LD[1-4]i\d)/;

/** The step is an addition. Several of LLVM's models give it the load's latency, and the loaded value its own. */
function stepInOneCycle(operation: CoreOperation): void {
  const [step, ...loaded] = operation.writes;
  operation.writes = [
    { ...step, latencyCycles: Math.min(1, step.latencyCycles) },
    ...loaded.map((write) => ({ ...write, latencyCycles: Math.max(write.latencyCycles, step.latencyCycles) })),
  ];
}

/** No latencies of forwarding are known here, so a store passes its data on a cycle later than the cache would. */
const FORWARDING_CYCLES = 1;

export function rulesFor(machine: Machine): CoreRules {
  const { cpu, features } = machine.target;
  const [model, corrections] = correctionsOf(machine);
  const isNeoverse = machine.target.model.startsWith('neoverse');
  const correct = corrector(model, corrections);
  const isFirestorm = LIKE_FIRESTORM.test(cpu);
  const isScalable = ({ register }: { register: number }): boolean =>
    /^[ZP]/.test(machine.instructionSet.register(register).name);
  const isRefuted = (feature: string): boolean => isFirestorm && UNFUSED_ON_FIRESTORM.test(feature);
  const pairs = PAIRS.filter(([feature]) => features.has(feature) && !isRefuted(feature));
  const free = Object.entries(FREE).flatMap(([feature, text]) => (features.has(feature) ? text : []));
  const issueWidth = WIDTHS.find(([cpus]) => cpus.test(cpu))?.[1];
  return {
    model: issueWidth ? model.revised({ issueWidth }) : model,
    // Apple runs SVE only on its matrix unit.
    lacks: ({ reads, writes }) => isFirestorm && [...reads, ...writes].some(isScalable),
    adjust(operation) {
      if (isNeoverse && (loads(operation) || stores(operation))) operation.timing = inMacroOperations(operation.timing);
      correct(operation);
      if (operation.eliminableMove || free.some((text) => text.test(operation.instruction.text))) eliminate(operation);
      if (STEPS_ADDRESS.test(operation.name)) stepInOneCycle(operation);
    },
    addressStep: ({ name, writes }) => (STEPS_ADDRESS.test(name) && TAKES_DATA.test(name) ? writes[0] : undefined),
    fuses: (a, b) =>
      pairs.some(([, first, second, applies]) => second.test(b.name) && first.test(a.name) && applies(a, b)),
    forwarding: () => FORWARDING_CYCLES,
    limits: ({ takenBranches }) => [takenBranchLimit(takenBranches, TWO_TAKEN_BRANCHES.test(cpu) ? 0.5 : 1)],
  };
}
