import type { ByteSink } from '../../../base/bytes/sink.ts';
import { withRoom } from '../../../base/collections/columns.ts';
import { KeyIndex } from '../../../base/collections/key-index.ts';
import type { Form } from '../form.ts';
import type { Forms } from '../forms.ts';
import type { Meaning } from '../listing/meaning.ts';
import { type AmdOperands, gatherOperands } from '../listing/operands.ts';
import type { Modifiers } from '../modifiers.ts';
import { type AmdgpuInstruction, NO_MODIFIERS } from '../parse-instruction.ts';
import { ZERO } from '../slots.ts';
import { banksOf } from './banks.ts';
import { readBits } from './bit-field.ts';
import { Code, literalWords } from './operand-codes.ts';
import { LONGEST_WORDS, matches, type Patterns } from './patterns.ts';
import { NO_PIECE, type Piece, type Pieces } from './pieces.ts';
import { type Plan, Plans } from './plans.ts';
import { Skimmer } from './skimmer.ts';
import { TextStore } from './text-store.ts';

/** The last part of an encoding's key. Those of one or two words are their own keys. */
const ONE_WORD = 0;
const TWO_WORDS = 1;
const OTHER = 2;
const BANKED = 3;

const MAX_PIECES = 2 ** 16;

/**
 * Decodes machine code for one GPU and wave size. Real code repeats itself, so each distinct encoding is decoded once
 * and given a number, counting from 0, by which callers can keep what they work out about it.
 */
export class Decoder {
  readonly skimmer: Skimmer;
  readonly #forms: Forms;
  readonly #patterns: Patterns;
  #pieces: Pieces;
  #plans: Plans;
  readonly #words = new Int32Array(LONGEST_WORDS + 2);
  readonly #encodings = new KeyIndex();
  readonly #fewestWords: Uint8Array;
  readonly #longKeys = new KeyIndex();

  #count = 0;
  // By encoding. One that is not known has no plan, and its word in place of its pieces.
  readonly #planOf: (Plan | undefined)[] = [];
  /** Apart from the rest, since the next instruction cannot be read before this is. */
  #sizes = new Uint8Array(256);
  /** Where its pieces start in `#pieceNumbers`. */
  #firstPieces = new Int32Array(256);
  #pieceNumbers = new Int32Array(1024);
  #piecesEnd = 0;
  /** Of those that have been printed. */
  readonly #texts = new TextStore();

  constructor(forms: Forms, patterns: Patterns) {
    this.skimmer = new Skimmer(patterns, forms.target);
    this.#forms = forms;
    this.#patterns = patterns;
    this.#fewestWords = patterns.fewestWords;
    this.#plans = new Plans(forms);
    this.#pieces = this.#plans.pieces;
  }

  /** Drops the encodings, whose numbers start again from 0. It keeps the pieces, unless literals have made those many. */
  clear(): void {
    for (const table of [this.#encodings, this.#longKeys, this.#texts]) table.clear();
    this.#count = this.#piecesEnd = 0;
    if (this.#pieces.all.length < MAX_PIECES) return;
    this.#plans = new Plans(this.#forms);
    this.#pieces = this.#plans.pieces;
  }

  /** How many distinct encodings it holds. */
  get count(): number {
    return this.#count;
  }

  /** The number of the instruction that starts at byte `at`. A word that starts none gets one too. Nothing past `end` is read. */
  decode(code: DataView, at: number, end: number): number {
    if (at + 8 > end) return this.#decodeAfresh(code, at, end);
    const first = code.getInt32(at, true);
    let known = this.#fewestWords[first >>> 26] === 1 ? this.#encodings.find(first, 0, ONE_WORD) : -1;
    if (known < 0) known = this.#encodings.find(first, code.getInt32(at + 4, true), TWO_WORDS);
    return known >= 0 ? known : this.#decodeAfresh(code, at, end);
  }

  /** gfx1250: the number of the same instruction under the mode that `s_set_vgpr_msb` has set. */
  inBanks(id: number, mode: number): number {
    const plan = this.#planOf[id];
    if (!plan) return id;
    const banked = this.#encodings.add(id, mode, BANKED);
    if (banked < this.count) return banked;
    const start = this.#roomFor(plan.parts.length);
    const banks = banksOf(plan.form, mode);
    plan.parts.forEach((_, part) => {
      const piece = this.#pieceNumbers[this.#firstPieces[id] + part];
      this.#pieceNumbers[start + part] = banks[part] ? this.#pieces.inBank(piece, banks[part]) : piece;
    });
    this.#append(plan, plan.parts.length, this.sizeBytes(id));
    return banked;
  }

  sizeBytes(id: number): number {
    return this.#sizes[id];
  }

  /** The least that an instruction takes if it starts with this word, even one that is not known. */
  fewestBytes(word: number): number {
    return 4 * this.#fewestWords[word >>> 26];
  }

  isKnown(id: number): boolean {
    return this.#planOf[id] !== undefined;
  }

  /** What the parser makes of the same instruction, less the text. It is built anew on each call. */
  instruction(id: number): Omit<AmdgpuInstruction, 'text'> | undefined {
    const form = this.#planOf[id]?.form;
    if (!form) return undefined;
    const { slots, layout, fields } = form.shape;
    const operands = layout.map((slot) => (slot >= 0 && this.#piece(id, slot).operand) || ZERO);
    let modifiers: Modifiers | undefined;
    for (let index = 0; index < fields.length; index++) {
      const { modifier } = this.#piece(id, slots.length + index);
      if (modifier === undefined) continue;
      modifiers ??= new Map();
      modifiers.set(fields[index].name, modifier);
    }
    return { opcode: form.id, operands, flags: 0, form, modifiers: modifiers ?? NO_MODIFIERS };
  }

  /** What its row in a listing rests on, which is far cheaper than `instruction`. */
  plainly(id: number): { form: Form; meaning: Meaning; operands: AmdOperands } | undefined {
    const plan = this.#planOf[id];
    if (!plan) return undefined;
    const { form, meaning } = plan;
    const modifiers = plan.needsModifiers ? this.instruction(id)?.modifiers : undefined;
    return { form, meaning, operands: gatherOperands(form, modifiers, (slot) => this.#piece(id, slot).plain) };
  }

  /** Puts each slot's register in `registers`, and returns its meaning, unless `plainly` would say more about those. */
  readRegisters(id: number, registers: number[]): Meaning | undefined {
    const plan = this.#planOf[id];
    if (!plan || plan.needsModifiers) return undefined;
    const first = this.#firstPieces[id];
    const { length } = plan.form.shape.slots;
    for (let slot = 0; slot < length; slot++)
      registers[slot] = this.#pieces.registers[this.#pieceNumbers[first + slot]];
    return plan.meaning;
  }

  /** As llvm-objdump prints it. What is not known prints as data. */
  text(id: number): string {
    const plan = this.#planOf[id];
    if (plan) return plan.parts.reduce((text, _, part) => text + this.#piece(id, part).text, plan.head);
    const size = this.sizeBytes(id);
    const word = this.#pieceNumbers[this.#firstPieces[id]];
    if (size === 4) return `.long ${inHex(word >>> 0, 8)}`;
    return `.byte ${Array.from({ length: size }, (_, at) => inHex((word >> (8 * at)) & 0xff, 2)).join(', ')}`;
  }

  /** Writes `text(id)`, many times faster. */
  print(id: number, out: ByteSink): void {
    if (!this.#texts.has(id)) this.#keepText(id);
    this.#texts.print(id, out);
  }

  #piece(id: number, part: number): Piece {
    return this.#pieces.all[this.#pieceNumbers[this.#firstPieces[id] + part]] as Piece;
  }

  #keepText(id: number): void {
    const plan = this.#planOf[id];
    const texts = this.#texts;
    texts.append(plan ? plan.head : this.text(id));
    const first = this.#firstPieces[id];
    for (let part = 0; plan && part < plan.parts.length; part++)
      texts.appendFrom(this.#pieces.texts, this.#pieceNumbers[first + part]);
    texts.keepAs(id);
  }

  #decodeAfresh(code: DataView, at: number, end: number): number {
    const words = this.#words;
    const available = Math.min((end - at) >> 2, LONGEST_WORDS);
    if (available === 0) {
      words[0] = 0;
      for (let index = 0; index < end - at; index++) words[0] |= code.getUint8(at + index) << (8 * index);
      return this.#unknown(end - at);
    }
    for (let index = 0; index < available; index++) words[index] = code.getInt32(at + 4 * index, true);
    // A scaled matrix product starts with what is an instruction by itself.
    let mayBeLonger = false;
    for (const pattern of this.#patterns.candidates(words[0])) {
      const { length } = pattern.layout.masks;
      if (length > available || !matches(pattern, words)) {
        mayBeLonger ||= length > 3;
        continue;
      }
      const plan = this.#plans.of(pattern, words);
      const size = plan ? this.#readPieces(plan, length) : 0;
      if (size === 0 || size > available) break;
      return this.#intern(4 * size, size <= 2 && !mayBeLonger, plan);
    }
    return this.#unknown(4);
  }

  /** Puts the pieces where those of the next encoding go. Returns its words with any literal, or 0 if it is not valid. */
  #readPieces({ parts }: Plan, literalAt: number): number {
    const words = this.#words;
    const start = this.#roomFor(parts.length);
    let extra = 0;
    for (let index = 0; index < parts.length; index++) {
      const { field, reader, isSource } = parts[index];
      const value = readBits(field, words);
      const literal = isSource ? literalWords(value & Code.source, this.#forms.target) : 0;
      if (literal > extra) extra = literal;
      const low = literal > 0 ? words[literalAt] : 0;
      const piece = this.#pieces.find(reader, value, low, literal > 1 ? words[literalAt + 1] : 0);
      if (piece === NO_PIECE) return 0;
      this.#pieceNumbers[start + index] = piece;
    }
    return literalAt + extra;
  }

  #unknown(sizeBytes: number): number {
    const start = this.#roomFor(1);
    this.#pieceNumbers[start] = this.#words[0];
    return this.#intern(sizeBytes, false, undefined);
  }

  #roomFor(pieces: number): number {
    const start = this.#piecesEnd;
    this.#pieceNumbers = withRoom(this.#pieceNumbers, start + pieces);
    return start;
  }

  /** `isOwnKey` says that these words are this instruction whatever follows them. */
  #intern(sizeBytes: number, isOwnKey: boolean, plan: Plan | undefined): number {
    const words = this.#words;
    for (let index = (sizeBytes + 3) >> 2; index < LONGEST_WORDS; index++) words[index] = 0;
    const keys = this.#longKeys;
    const id = isOwnKey
      ? this.#encodings.add(words[0], words[1], sizeBytes === 4 ? ONE_WORD : TWO_WORDS)
      : this.#encodings.add(keys.add(words[0], words[1], words[2]), keys.add(words[3], words[4], sizeBytes), OTHER);
    if (id === this.count) this.#append(plan, plan ? plan.parts.length : 1, sizeBytes);
    return id;
  }

  #append(plan: Plan | undefined, pieces: number, sizeBytes: number): void {
    const id = this.#count++;
    this.#planOf[id] = plan;
    this.#firstPieces = withRoom(this.#firstPieces, id + 1);
    this.#sizes = withRoom(this.#sizes, id + 1);
    this.#sizes[id] = sizeBytes;
    this.#firstPieces[id] = this.#piecesEnd;
    this.#piecesEnd += pieces;
  }
}

function inHex(value: number, digits: number): string {
  return `0x${value.toString(16).padStart(digits, '0')}`;
}
