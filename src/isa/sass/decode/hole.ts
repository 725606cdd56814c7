// A place in an instruction's text that some of its bits fill. The tables write one as `<KIND BITS OPTIONS>`:
//
//   <R24:8>            a register whose number is in the 8 bits from bit 24
//   <-72>              a minus sign, if bit 72 is set
//   <@16:8,34:48*4>    a branch target, whose distance is in two pieces and counts 4 bytes
//   <UR40:8+1>         the register after the one that these bits name
//   <UR60:3,73:5>      a register whose number is in two pieces
//   <desc32:6>         a uniform register that is read but not printed
//   <shape61:3>        one of a list of texts, here a texture's `2D` or `CUBE`
//   <UP87:3^>          a predicate whose bits are stored inverted
//   <P81:3!>           `!` leaves out the value that may change the rest of the text: `PT`, `RZ` or 0
//   <s32:32!!>         `!!` leaves out 1 as well, and `!!!` every power of two

import { putAscii, putCharacter } from '../../../base/text/digit-words.ts';
import { signedHex } from '../../../base/text/text.ts';
import { bitsAt, HAS_CONSTANT, INSTRUCTION_BYTES, INVERTED, type RegisterField, registerField } from './bits.ts';
import { floatText } from './floats.ts';
import { PackedTexts } from './packed-texts.ts';

const SPEC = /^(\D+)([\d:,]+)(?:\*(\d+))?(?:\+(\d))?(\^?)(!*)$/;
/** `**` is a call into the runtime. */
const POWERS_OF_TWO = Array.from({ length: 33 }, (_, bits) => 2 ** bits);
const MAX_KEPT_NUMBERS = 2 ** 14;

/** By file: the name of the register that has all bits set. */
const CONSTANT_NAMES: Readonly<Record<string, string>> = { R: 'RZ', UR: 'URZ', P: 'PT', UP: 'UPT', B: '' };
/** By value. A restricted hole leaves out the one that is `null`, or else the first. */
const LISTED_TEXTS: Readonly<Record<string, readonly (string | null)[]>> = {
  '-': ['', '-'],
  '~': ['', '~'],
  '!': ['', '!'],
  '|': ['', '|'],
  reuse: ['', '.reuse'],
  unprinted: ['', ''],
  shape: ['1D', 'ARRAY_1D', '2D', 'ARRAY_2D', '3D', null, 'CUBE', 'ARRAY_CUBE'],
  channels: [...Array.from({ length: 15 }, (_, mask) => `, ${signedHex(mask)}`), ''],
  waits: Array.from({ length: 64 }, (_, mask) =>
    mask ? `, {${[5, 4, 3, 2, 1, 0].filter((bit) => mask & (1 << bit))}}` : '',
  ),
};
/** Bits of exponent and of fraction. A double's immediate is its upper half. */
const FLOAT_LAYOUTS: Readonly<Record<string, readonly [number, number]>> = {
  half: [5, 10],
  bfloat: [8, 7],
  float: [8, 23],
  double: [11, 20],
};
/** `x` is unsigned and `s` signed. After a `+` they are an offset, which is left out when 0. */
const SIGNED_KINDS = ['s', '+s', '@'];

const PLUS = 0x2b;
/** `0x`, as a little-endian pair. */
const HEX_PREFIX = 0x7830;

/** Writes `signedHex`, and returns where it ends. */
function putHex(view: DataView, position: number, value: number): number {
  if (value < 0 || value > 0xffffffff) return putAscii(view, position, signedHex(value));
  view.setUint16(position, HEX_PREFIX, true);
  let end = position + 2;
  for (let shift = (31 - Math.clz32(value | 1)) & ~3; shift >= 0; shift -= 4) {
    const digit = (value >>> shift) & 15;
    view.setUint8(end++, digit + (digit < 10 ? 0x30 : 0x61 - 10));
  }
  return end;
}

export class Hole {
  readonly kind: string;
  /** The instruction's bits that it takes, as four words. */
  readonly mask = new Int32Array(4);
  readonly register: RegisterField | undefined;
  readonly isRestricted: boolean;
  readonly isFloat: boolean;
  /** Position and width in turn, lowest bits first, none wider than 32. */
  readonly #pieces: number[] = [];
  readonly #scale: number;
  readonly #inverted: number;
  readonly #isSigned: boolean;
  readonly #isHex: boolean;
  readonly #isTarget: boolean;
  readonly #isOffset: boolean;
  readonly #leftOut: number;
  readonly #restriction: number;
  /** By value, where there are few. */
  readonly #texts: readonly string[] | undefined;
  readonly #packed: PackedTexts | undefined;
  /** It has `#texts`, and is in one piece. */
  readonly #isShort: boolean;
  /** For a short one: the byte that it starts in, and its bits from there. */
  readonly #byte: number;
  readonly #shift: number;
  readonly #mask: number;
  readonly #numberTexts = new Map<number, string>();

  constructor(readonly spec: string) {
    const [, kind, pieces, scale = 1, added = 0, inversion, restriction] = SPEC.exec(spec) as RegExpExecArray;
    for (const piece of pieces.split(',')) {
      const [position, width = 1] = piece.split(':').map(Number);
      for (let bit = position; bit < position + width; bit++) this.mask[bit >> 5] |= 1 << bit;
      for (let done = 0; done < width; done += 32) this.#pieces.push(position + done, Math.min(32, width - done));
    }
    const [position, firstWidth, rest, restWidth = 0] = this.#pieces;
    const width = firstWidth + restWidth;
    const constant = CONSTANT_NAMES[kind];
    this.kind = kind;
    this.isRestricted = restriction !== '';
    this.isFloat = kind in FLOAT_LAYOUTS;
    this.#scale = Number(scale);
    this.#inverted = inversion ? (1 << width) - 1 : 0;
    this.#isSigned = SIGNED_KINDS.includes(kind);
    this.#isHex = this.#isSigned || kind.endsWith('x');
    this.#isTarget = kind === '@';
    this.#isOffset = kind.startsWith('+');
    this.#leftOut = constant === undefined ? Math.max(0, LISTED_TEXTS[kind]?.indexOf(null) ?? 0) : (1 << width) - 1;
    this.#restriction = restriction.length;
    if (constant !== undefined || kind === 'desc') {
      this.register =
        registerField(position, firstWidth, Number(added), rest) |
        (kind === 'B' ? 0 : HAS_CONSTANT) |
        (inversion ? INVERTED : 0);
      this.#texts = Array.from({ length: 2 ** width }, (_, value) =>
        kind === 'desc' ? '' : (value === this.#leftOut && constant) || `${kind}${value + Number(added)}`,
      );
    } else {
      this.#texts = LISTED_TEXTS[kind]?.map((text) => text ?? '');
    }
    this.#packed = this.#texts && new PackedTexts(this.#texts);
    this.#isShort = this.#texts !== undefined && restWidth === 0;
    this.#byte = Math.min(position >> 3, INSTRUCTION_BYTES - 2);
    this.#shift = position - 8 * this.#byte;
    this.#mask = (1 << width) - 1;
  }

  valueAt(code: DataView, at: number): number {
    if (!this.#isShort) return this.#numberAt(code, at);
    return ((code.getUint16(at + this.#byte, true) >> this.#shift) & this.#mask) ^ this.#inverted;
  }

  #numberAt(code: DataView, at: number): number {
    const pieces = this.#pieces;
    let index = pieces.length - 2;
    let value = bitsAt(code, at, pieces[index], pieces[index + 1]);
    if (this.#isSigned) value = (value << (32 - pieces[index + 1])) >> (32 - pieces[index + 1]);
    while (index > 0) {
      index -= 2;
      value = value * POWERS_OF_TWO[pieces[index + 1]] + bitsAt(code, at, pieces[index], pieces[index + 1]);
    }
    return value * this.#scale;
  }

  /** For one that is restricted. */
  allows(code: DataView, at: number): boolean {
    const value = this.valueAt(code, at);
    if (this.#restriction === 1) return value !== this.#leftOut;
    return (value & (this.#restriction === 2 ? ~1 : value - 1)) !== 0;
  }

  /** For a branch target: its offset in the section. */
  targetAt(code: DataView, at: number): number {
    return at + INSTRUCTION_BYTES + this.valueAt(code, at);
  }

  /** Writes `textAt`, and returns where it ends. */
  put(view: DataView, position: number, code: DataView, at: number): number {
    if (this.#packed) return this.#packed.put(view, position, this.valueAt(code, at));
    if (!this.#isHex) return putAscii(view, position, this.textAt(code, at));
    const value = this.#isTarget ? this.targetAt(code, at) : this.#numberAt(code, at);
    if (!this.#isOffset) return putHex(view, position, value);
    return value === 0 ? position : putHex(view, putCharacter(view, position, PLUS), value);
  }

  textAt(code: DataView, at: number): string {
    if (this.#texts) return this.#texts[this.valueAt(code, at)];
    if (this.kind === 'wide') return this.#wideText(code, at);
    const value = this.#isTarget ? this.targetAt(code, at) : this.valueAt(code, at);
    let text = this.#numberTexts.get(value);
    if (text === undefined) {
      if (this.#numberTexts.size === MAX_KEPT_NUMBERS) this.#numberTexts.clear();
      text = this.#numberText(value);
      this.#numberTexts.set(value, text);
    }
    return text;
  }

  #numberText(value: number): string {
    if (this.isFloat) return floatText(value, ...FLOAT_LAYOUTS[this.kind]);
    if (this.kind === 'SB') return `SB${value}`;
    if (!this.#isOffset) return signedHex(value);
    return value === 0 ? '' : `+${signedHex(value)}`;
  }

  /** 64 bits are more than a number holds. */
  #wideText(code: DataView, at: number): string {
    const [low, high] = [0, 2].map((index) => BigInt(bitsAt(code, at, this.#pieces[index], 32)));
    return `0x${((high << 32n) | low).toString(16)}`;
  }
}

const holes = new Map<string, Hole>();

/** Many forms have the same holes. */
export function holeOf(spec: string): Hole {
  let hole = holes.get(spec);
  if (!hole) {
    hole = new Hole(spec);
    holes.set(spec, hole);
  }
  return hole;
}
