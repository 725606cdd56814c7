// Finds the bits that fill each slot. A candidate stands only if it gives the slot's text in every example, and is
// taken only if no other does. The positions that are tried first are those that Mesa's NAK compiler documents.

import { groupBy } from '../../../src/base/collections/group.ts';
import { signedHex } from '../../../src/base/text/text.ts';
import { holeOf } from '../../../src/isa/sass/decode/hole.ts';
import { FIRST_SM_OF_BLACKWELL } from '../../../src/isa/sass/decode/load.ts';
import { familyOf } from '../../sass/families.ts';
import type { Group } from './examples.ts';
import { parseHex, type SlotKind, TEXTURE_READ } from './slots.ts';

export interface Finding {
  /** Those that fit the slot. */
  specs: string[];
  /** Whether this family of targets was seen to print `RZ`, `PT` or 0 there. It might leave the operand out instead. */
  printsSpecial: boolean;
}

const SPECIAL = /^(?:U?RZ|U?PT|0x0)$/;

const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, index) => from + index);

/** Both in the order in which they are printed. A texture read's second result comes first. */
const REGISTER_POSITIONS = [16, 24, 32, 40, 48, 64];
const TEXTURE_POSITIONS = [64, 16, 24, 32, 40, 48];
/** The uniform register that selects the scale factors of a block-scaled matrix product. */
const SCALE_SELECTOR = 'UR60:3,73:5';
const PREDICATE_POSITIONS = [68, 77, 81, 84, 87];
const SIGN_POSITIONS = [63, 72, 75, 71, 80, 90];
const BAR_POSITIONS = [62, 73, 74];
const REUSE_POSITIONS = [122, 123, 124, 125];
/** A block-scaled product has flags for its scale factors too. */
const SCALED_REUSE_POSITIONS = [...REUSE_POSITIONS, 50, 51];
const OTHER_POSITIONS = range(16, 105);
const DISTANCES = ['34:48*4', '16:8,34:48*4', '34:30*4', '24:58'];
/** A field in a place that Mesa does not document needs this many values. */
const FEWEST_VALUES = 3;
/** Their last operand is left out when all of its bits are set, so each of its values needs a form. */
const ENDS_IN_MASK = /^(?:MOV|TXQ)/;
/** With these, there are more operands, and `~` stands for `-`. */
export const EXTENDED = /\.E?X\b/;
/** Modifiers that may change how an operand is printed, as the type of an immediate does. */
export const SPELLING = /\.(?:E?X|B?F16\w*|F32|F64)\b|(?<=^I2F.*)\.[SU]\d+/g;
const FLAGS: readonly SlotKind[] = ['sign', 'bar', 'reuse'];
/** The opcode less the bits that give the kinds of its sources. */
export const OPERATION_MASK = 0x1ff;

/** One slot of one group. */
interface Place {
  group: Group;
  index: number;
}

/** Places that are expected to have the same field, with all of their examples. */
class Slot {
  readonly seen = new Set<string>();

  constructor(
    readonly code: DataView,
    readonly places: readonly Place[],
  ) {
    for (const { group, index } of places) for (const { texts } of group.examples) this.seen.add(texts[index]);
  }

  /** Those of the first list that has any that fit. */
  fitting(...lists: (readonly string[])[]): string[] {
    for (const specs of lists) {
      const fit = specs.filter((spec) => this.#fits(spec));
      if (fit.length > 0) return fit;
    }
    return [];
  }

  #fits(spec: string): boolean {
    return this.places.every(({ group: { examples, smNumber }, index }) => {
      const hole = holeOf(specFor(spec, smNumber));
      return examples.every(
        ({ at, texts }) =>
          texts[index] === (hole.kind === '@' ? signedHex(hole.valueAt(this.code, at)) : hole.textAt(this.code, at)),
      );
    });
  }
}

/** The width of a uniform register's number goes by the target. */
export function specFor(spec: string, smNumber: number): string {
  return spec.replace('?', smNumber < FIRST_SM_OF_BLACKWELL ? '6' : '8');
}

/** Undefined if nothing fits, and empty if the examples say too little. */
function candidates(slot: Slot): string[] | undefined {
  const { seen, places } = slot;
  const kind = places[0].group.kinds[places[0].index];
  const texts = [...seen];
  const orNothing = (specs: string[]): string[] | undefined => (specs.length > 0 ? specs : undefined);
  const at = (positions: number[], prefix: string, suffix = ''): string[] => positions.map((p) => prefix + p + suffix);
  switch (kind) {
    case 'R':
    case 'UR': {
      // Any unused field would fit R0.
      if (texts.every((text) => /R[Z0]$/.test(text))) return [];
      const width = kind === 'R' ? ':8' : ':?';
      const specs = at(TEXTURE_READ.test(places[0].group.name) ? TEXTURE_POSITIONS : REGISTER_POSITIONS, kind, width);
      const later = [1, 2, 3].flatMap((added) => specs.map((spec) => `${spec}+${added}`));
      return orNothing(
        slot.fitting(
          specs,
          seen.size > 1 ? later : [],
          seen.size < FEWEST_VALUES ? [] : [...at(OTHER_POSITIONS, kind, width), SCALE_SELECTOR],
        ),
      );
    }
    case 'B':
      return seen.size < 2 ? [] : orNothing(slot.fitting(at([16, 24], kind, ':4')));
    case 'P':
    case 'UP': {
      if (seen.size < 2) return [];
      const others = seen.size < FEWEST_VALUES ? [] : at(OTHER_POSITIONS, kind, ':3');
      return orNothing(slot.fitting(at(PREDICATE_POSITIONS, kind, ':3'), at([64, 87], kind, ':3^'), others));
    }
    case 'sign':
    case 'bar': {
      if (seen.size < 2) return [];
      const sign = texts.find((text) => text !== '') as string;
      return orNothing(
        slot.fitting(at(kind === 'bar' ? BAR_POSITIONS : SIGN_POSITIONS, sign), at(OTHER_POSITIONS, sign)),
      );
    }
    case 'reuse': {
      const positions = places[0].group.name.includes('.SF.') ? SCALED_REUSE_POSITIONS : REUSE_POSITIONS;
      return seen.size < 2 ? [] : orNothing(slot.fitting(at(positions, kind)));
    }
    case 'scoreboard':
      return seen.size < 2 ? [] : orNothing(slot.fitting(['SB44:3']));
    case 'waits':
      return seen.size < FEWEST_VALUES ? [] : orNothing(slot.fitting(['waits32:6']));
    case 'shape':
      return orNothing(slot.fitting(['shape61:3!']));
    case 'channels':
      return orNothing(slot.fitting(['channels72:4!']));
    case 'bank':
      return orNothing(slot.fitting(['x54:5']));
    case 'target':
      return orNothing(slot.fitting(...DISTANCES.map((bits) => [`@${bits}`])));
    default:
      return texts.every((text) => /^(?:0x0|0|)$/.test(text)) ? [] : orNothing(numberCandidates(slot, texts));
  }
}

function numberCandidates(slot: Slot, texts: readonly string[]): string[] {
  const [{ group, index }] = slot.places;
  const { kinds, literals, name, opcode } = group;
  const kind = kinds[index];
  if (!texts.some((text) => text.includes('0x'))) {
    const half = name.includes('BF16') ? 'bfloat' : 'half';
    const halves = [`${half}48:16`, `${half}32:16`];
    if (name.startsWith('H')) return slot.fitting(halves, ['float32:32']);
    return slot.fitting(['float32:32'], ['double32:32'], texts.length < FEWEST_VALUES ? [] : halves);
  }
  const prefix = kind === 'offset' ? '+' : '';
  const isConstant = /\bcx?\[/.test(literals.join(''));
  // Until the top bit has been seen, nothing says whether it is a sign.
  const documented = (position: number, width: number): string[] => {
    const both = slot.fitting([`${prefix}s${position}:${width}`, `${prefix}x${position}:${width}`]);
    return both.length === 2 ? [`${prefix}x${position}:${width - 1}`] : both;
  };
  const tries: (() => string[])[] = [];
  if (name.startsWith('BRX')) tries.push(() => slot.fitting(...DISTANCES.map((bits) => [`s${bits}`])));
  if (kind !== 'number' && isConstant)
    tries.push(
      () => documented(38, 16),
      () => documented(37, 17),
    );
  else if (kind !== 'number' && !name.startsWith('LDGSTS'))
    tries.push(
      () => documented(40, 24),
      () => documented(40, 23),
      () => documented(32, 32),
    );
  else if (kind === 'number') {
    if (name.includes('MOV.64')) tries.push(() => slot.fitting(['wide24:64']));
    if (opcode >> 9 === 2 || opcode >> 9 === 4) tries.push(() => documented(32, 32));
    if (name.includes('LOP3')) tries.push(() => slot.fitting(['x72:8']));
    if (name.includes('PLOP3')) tries.push(() => slot.fitting(['x64:3,72:5']));
    if (/^(?:TEX|TLD|TX|SU)/.test(name)) tries.push(() => slot.fitting(['x40:14']));
    if (name.includes('LEA')) tries.push(() => slot.fitting(['x75:5']));
  }
  const isMask = ENDS_IN_MASK.test(name) && index === kinds.length - 1;
  if (!isMask) tries.push(() => searchNumber(slot, prefix, texts.map(parseHex)));
  for (const attempt of tries) {
    const specs = attempt();
    if (specs.length > 0) return specs;
  }
  return [];
}

/** A field that is no wider than the bits which the values have shown. */
function searchNumber(slot: Slot, prefix: string, values: readonly number[]): string[] {
  if (values.length < FEWEST_VALUES || values.some((value) => Math.abs(value) >= 2 ** 32)) return [];
  const used = values.reduce((bits, value) => bits | value, 0);
  const scale = (used & -used) >>> 0;
  const widthOf = (most: number): number => 32 - Math.clz32(most / scale);
  const isSigned = values.some((value) => value < 0);
  const least = widthOf(values.reduce((most, value) => Math.max(most, value < 0 ? -value - 1 : value), 0));
  // Every bit that copies the sign belongs to the field.
  const widths = isSigned ? range(least + 1, 33).reverse() : [least];
  const spec = (position: number, width: number): string =>
    `${prefix}${isSigned ? 's' : 'x'}${position}:${width}${scale > 1 ? `*${scale}` : ''}`;
  return OTHER_POSITIONS.flatMap((position) =>
    slot.fitting(...widths.filter((width) => position + width <= 105).map((width) => [spec(position, width)])),
  );
}

/** The slots of each operand. */
function operandsOf({ kinds, literals }: Group): number[][] {
  const operands: number[][] = [[]];
  literals.forEach((literal, index) => {
    for (const _ of literal.matchAll(/,/g)) operands.push([]);
    if (index < kinds.length) operands[operands.length - 1].push(index);
  });
  return operands;
}

/**
 * By group and slot. Evidence is pooled over modifiers and targets first. Where nothing fits them all, as for a field
 * that moved between generations, the pool is split.
 */
export function findFields(code: DataView, groups: readonly Group[]): Map<Group, Finding[]> {
  const findings = new Map(groups.map((group): [Group, Finding[]] => [group, []]));
  const findingsOf = (group: Group): Finding[] => findings.get(group) as Finding[];
  const splits: ((place: Place) => unknown)[] = [
    ({ group }) => group.opcode,
    ({ group }) => `${group.kinds}`,
    ({ group }) => familyOf(group.smNumber),
    ({ group }) => group.name.split('.').at(-1),
    ({ group }) => `${group.name} ${group.literals}`,
    ({ group }) => group.smNumber,
  ];
  const search = (pool: readonly Place[], depth: number): void => {
    const specs = candidates(new Slot(code, pool));
    if (!specs && depth < splits.length) {
      for (const part of groupBy(pool, splits[depth]).values()) search(part, depth + 1);
      return;
    }
    for (const family of groupBy(pool, ({ group }) => familyOf(group.smNumber)).values()) {
      const printsSpecial = family.some(({ group, index }) =>
        group.examples.some(({ texts }) => SPECIAL.test(texts[index]) && texts[index - 1] !== '!'),
      );
      for (const { group, index } of family) findingsOf(group)[index] = { specs: specs ?? [], printsSpecial };
    }
  };
  // Flags come second, since a sign goes with the field of its register, whatever the kinds of the other operands.
  for (const wantsFlags of [false, true]) {
    const places = groups.flatMap((group) =>
      operandsOf(group).flatMap((slots, operand, all) =>
        slots.flatMap((index) => {
          const { opcode, name, kinds, literals } = group;
          const kind = kinds[index];
          if (FLAGS.includes(kind) !== wantsFlags) return [];
          const owner = slots.find((slot) => !FLAGS.includes(kinds[slot])) as number;
          const field = wantsFlags ? findingsOf(group)[owner].specs : [];
          const isInEveryForm = field.length === 1 || kind.endsWith('P');
          const key = [
            isInEveryForm ? opcode & OPERATION_MASK : opcode,
            field.length === 1 ? field[0].replace(/^(?:U?R32|x54):.*/, 'B') : kinds[owner],
            name.split('.', 1),
            name.match(kind === 'number' ? SPELLING : EXTENDED),
            `${operand} of ${all.length}`,
            kind,
            slots.filter((slot) => slot < index && kinds[slot] === kind).length,
            // `[RZ]` with an offset is not `[RZ+0x10]`.
            kind === 'offset' && literals[index].endsWith('Z'),
            // Blackwell took the top bit of some offsets.
            kind === 'offset' && group.smNumber >= FIRST_SM_OF_BLACKWELL,
          ];
          return [{ group, index, key: key.join(' ') }];
        }),
      ),
    );
    for (const pool of groupBy(places, ({ key }) => key).values()) search(pool, 0);
  }
  return findings;
}
