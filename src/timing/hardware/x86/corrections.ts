// Where LLVM's models of x86 cores are at odds with published measurements.

import type { Target } from '../../../isa/target.ts';
import type { Correction, NewResources } from '../corrections.ts';
import { type CoreOperation, loads, stores } from '../rules.ts';
import { lanesOf } from './forms.ts';

const vectorBitsOf = ({ instruction: { text } }: CoreOperation): number =>
  text.includes('zmm') ? 512 : text.includes('ymm') ? 256 : 128;

/** Port 1 does no vector work at this width. */
const SIMPLE_512 = /^V(?:P(?:ADD|SUB)[BWDQ]|P?(?:ANDN?|X?OR|TERNLOG)(?:[DQ]|P[SD]))Z[rm]/;
/** Servers have a second unit for these, on port 5. */
const ARITHMETIC_512 = /^V(?:FN?M[A-Z]+\d+|ADD|SUB|MUL)P[SD]Z[rm]/;
const STORE_512 = /^VMOV(?:[AU]P[SD]|DQ[AU]\d+)Zmr/;
const isLoad512 = (operation: CoreOperation): boolean =>
  loads(operation) && vectorBitsOf(operation) === 512 && !/GATHER|BROADCAST|PMOV|CVT|INSERT|mb/.test(operation.name);

/** The cycles for which each holds the divider, at 128, 256 and 512 bits. */
const DIVISIONS: readonly [names: RegExp, cycles: readonly number[]][] = [
  [/^V?DIV[PS]S/, [3, 5, 10]],
  [/^V?DIV[PS]D/, [4, 8, 16]],
  [/^V?SQRT[PS]S/, [3, 6, 12]],
  [/^V?SQRT[PS]D/, [6, 12, 24]],
];

const GOLDEN_COVE: readonly Correction[] = [
  { of: /^(?:ADD|SUB|CMP|ANDN?|X?OR|TEST|INC|DEC|NEG|NOT)\d/, latencyCycles: 1 },
  { of: (operation) => stores(operation) && !loads(operation), latencyCycles: 1 },
  { of: /^CMOV\d+rm/, latencyCycles: 1 },
  { of: /^VPDP(?:BUS|WSS)D/, latencyCycles: 5 },
  { of: /^LEA(?:32|64)/, uses: { Port00_01_05_06_11: 1 } },
  { of: /^I?DIV32/, uses: { IntegerDivider: 6 } },
  { of: /^I?DIV64/, uses: { IntegerDivider: 10 } },
  ...DIVISIONS.flatMap(([names, byWidth]) =>
    byWidth.map((cycles, width) => ({
      of: (operation: CoreOperation) => names.test(operation.name) && vectorBitsOf(operation) === 128 << width,
      uses: { FPDivider: cycles },
    })),
  ),
];

const ZEN_3: readonly Correction[] = [
  { of: /^MOV(?:32|64|ZX32)rm/, latencyCycles: 4 },
  { of: /^MOV\d+m[ri]/, uses: { Store: 1, LSU: 1 } },
  { of: /^I?MUL(?:32|64)[rm]$/, uses: { ALU1: 1 } },
  // LLVM takes a gather for one load.
  ...[2, 4, 8, 16].map((lanes) => ({
    of: (operation: CoreOperation) => loads(operation) && lanesOf(operation.name, vectorBitsOf(operation)) === lanes,
    latencyCycles: 8 + lanes,
    microOps: 5 * lanes,
  })),
];

/** Every row applies whose pattern matches the CPU's name, a space and the name of its model. */
const ROWS: readonly [cores: RegExp, corrections: readonly Correction[], resources?: NewResources][] = [
  [/ skylake/, [{ of: /^I?DIV32/, latencyCycles: 26, microOps: 10, uses: { Port0156: 10, Divider: 6 } }]],
  [/ (?:skylake-avx512|icelake)/, [{ of: SIMPLE_512, uses: { Port015: 0, Port05: 1 } }]],
  [
    / icelake/,
    [
      { of: /^I?DIV32/, latencyCycles: 15, microOps: 4, uses: { Port0156: 4, Divider: 6 } },
      { of: /^I?DIV64/, latencyCycles: 18, microOps: 4, uses: { Port0156: 4, Divider: 10 } },
      { of: STORE_512, uses: { Port49: 2 } },
    ],
  ],
  [/^icelake.server/, [{ of: ARITHMETIC_512, uses: { Port05: 1 } }]],
  [/ (?:alderlake|sapphirerapids)/, GOLDEN_COVE, { IntegerDivider: 1, FPDivider: 1 }],
  [
    / sapphirerapids/,
    [
      { of: ARITHMETIC_512, uses: { Port00_05: 1 } },
      { of: isLoad512, uses: { Port02_03: 1 } },
      { of: STORE_512, uses: { Port04_09: 2 } },
    ],
  ],
  [
    /^znver2/,
    [
      { of: loads, uses: { Load: 1 } },
      { of: stores, uses: { Store: 1 } },
    ],
    { Zn2Load: 2, Zn2Store: 1 },
  ],
  [/^znver[34]/, ZEN_3],
  [
    /^znver4/,
    [
      { of: isLoad512, uses: { FP45: 2 } },
      { of: STORE_512, uses: { FPSt: 2 } },
    ],
  ],
];

export function correctionsOf({ cpu, model }: Target): { corrections: Correction[]; resources: NewResources } {
  const rows = ROWS.filter(([cores]) => cores.test(`${cpu} ${model}`));
  return {
    corrections: rows.flatMap(([, corrections]) => corrections),
    resources: Object.assign({}, ...rows.map(([, , resources]) => resources)),
  };
}
