// Where LLVM's models of AArch64 cores are at odds with Arm's guides or with published measurements.

import type { Machine } from '../../llvm-mca/machine.ts';
import type { SchedulingModel } from '../../llvm-mca/model/scheduling-model.ts';
import { type Correction, withResources } from '../corrections.ts';
import { LIKE_FIRESTORM } from '../relatives.ts';
import { type CoreOperation, immediateAt } from '../rules.ts';

const MULTIPLY_ADD = /^(?:M(?:ADD|SUB)[WX]|[SU]M(?:ADD|SUB)L)rrr/;

const NEOVERSE_N1: readonly Correction[] = [
  { of: /^FN?M(?:ADD|SUB)[HSD]rrr|^FN?ML[AS][v_]/, accumulatesSooner: 2 },
  { of: MULTIPLY_ADD, accumulatesSooner: 1 },
  { of: /^(?:ML[AS]|[SU]ML[AS]L)v/, accumulatesSooner: 3 },
];
const NEOVERSE_N2: readonly Correction[] = [...NEOVERSE_N1, { of: /^[SU]DOT(?:lane)?v/, accumulatesSooner: 2 }];

const MAY_SHIFT = /^(?:ADD|SUB|AND|BIC|EO[RN]|OR[RN])S?[WX]r[sx]$/;
const shiftsOperand = (operation: CoreOperation): boolean =>
  MAY_SHIFT.test(operation.name) && immediateAt(operation, 3) !== 0;

/** LLVM's compiler has opcodes of its own for arithmetic with no shift, so these models time every encoded one as shifted. */
const UNSHIFTED: readonly Correction[] = [
  { of: (operation) => MAY_SHIFT.test(operation.name) && !shiftsOperand(operation), latencyCycles: 1 },
];

const BY_MODEL: readonly [models: RegExp, corrections: readonly Correction[]][] = [
  [/^neoverse-n1$/, NEOVERSE_N1],
  [/^neoverse-n2$/, NEOVERSE_N2],
  [/^(?:apple-a7|a64fx|falkor|kryo|thunderx[23])/, UNSHIFTED],
];

const onVectorUnit = (of: RegExp, latencyCycles: number, uses: Correction['uses'] = { UnitV: 1 }): Correction => ({
  of,
  latencyCycles,
  microOps: 1,
  uses: { UnitV: 0, ...uses },
});

/** The M1's large core, over Neoverse V2, which has as many units of each kind. */
const FIRESTORM: readonly Correction[] = [
  { of: shiftsOperand, latencyCycles: 2, uses: { UnitI: 2 } },
  { of: MULTIPLY_ADD, latencyCycles: 3, accumulatesSooner: 2 },
  { of: /^CRC32/, latencyCycles: 3 },
  { of: /^[SU]DIV[WX]/, latencyCycles: 8, uses: { UnitM0: 2 } },
  { of: /^ST(?:U?R|P)/, microOps: 1, uses: { Store: 1, UnitL: 0, UnitV: 0 } },
  { of: /^STPQ/, microOps: 2, uses: { Store: 2 } },
  onVectorUnit(/^(?:SHLL?|S[LR]I|[SU]SH(?:LL?|R)|XTN|TBL\w+(?:One|Two))(?:v|$)/, 2),
  onVectorUnit(/^(?:F(?:ABD|C?ADD|SUB|RINT|M(?:AX|IN)(?:NM)?V)|FCVT[HSD][HSD]r|(?:FCVT[A-Z]+|[SU]CVTF)v|AES)/, 3),
  onVectorUnit(/^(?:ABS|ADDV|R?(?:ADD|SUB)HN|R?SHRN|ML[AS]|P?MULL?)v/, 3),
  onVectorUnit(/^[SU](?:AB[AD]|ADALP|ADDLV|M(?:AX|IN)V|DOT|ML[AS]L|MULL|R?SRA|RSH[LR]|Q(?:ADD|SUB|XT|R|D|SHR))/, 3),
  onVectorUnit(/^F(?:CMLA|N?M(?:ADD|SUB|UL)|ML[AS]|RECPS|RSQRTS)/, 4),
  onVectorUnit(/^FR(?:ECP|SQRT)E/, 3, { UnitV0: 1 }),
  onVectorUnit(/^FDIV(?:H|v.f16)/, 7, { UnitV0: 1 }),
  onVectorUnit(/^FDIV(?:S|v.f32)/, 8, { UnitV0: 1 }),
  onVectorUnit(/^FDIV(?:D|v.f64)/, 10, { UnitV0: 1 }),
  onVectorUnit(/^FSQRT(?:H|v.f16)/, 8, { UnitV0: 2 }),
  onVectorUnit(/^FSQRT(?:S|v.f32)/, 10, { UnitV0: 2 }),
  onVectorUnit(/^FSQRT(?:D|v.f64)/, 13, { UnitV0: 2 }),
];

/** All four of its memory units load. */
const ORYON: readonly Correction[] = [
  ...FIRESTORM,
  { of: /^LD(?:U?R|P)/, uses: { Load: 1 } },
  { of: /^LDPQ/, uses: { Load: 2 } },
];

/** Of four memory units, one only stores and one does both. */
function firestormPipeline(v2: SchedulingModel): SchedulingModel {
  const resources = v2.outline.resources.map(([name, ...rest]) => [name.replace(/^V2/, ''), ...rest] as const);
  return withResources(v2.revised({ resources }), {
    UnitL3: 1,
    Store: ['UnitL2', 'UnitL3'],
    Load: ['UnitL01', 'UnitL2', 'UnitL3'],
  });
}

export function correctionsOf({ target, model }: Machine): [SchedulingModel, readonly Correction[]] {
  if (LIKE_FIRESTORM.test(target.cpu)) return [firestormPipeline(model), target.cpu === 'oryon-1' ? ORYON : FIRESTORM];
  return [model, BY_MODEL.find(([models]) => models.test(target.model))?.[1] ?? []];
}
