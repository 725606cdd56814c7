// An instruction is a row of pieces: one for each operand and modifier. There are few distinct pieces, however many
// distinct instructions, so each is worked out once, by the code that the parser uses.
import { withRoom } from '../../../base/collections/columns.ts';
import { KeyIndex } from '../../../base/collections/key-index.ts';
import type { Operand } from '../../../model/code/instruction.ts';
import { Scanner } from '../../source/scanner.ts';
import type { Field, Form, Slot } from '../form.ts';
import type { Forms } from '../forms.ts';
import { NO_OPERAND, type PlainOperand, plainOperand } from '../listing/operands.ts';
import { type Modifiers, type ModifierValue, parseModifier, printModifier } from '../modifiers.ts';
import { blankOperand } from '../parse-operands.ts';
import { type Filled, fillSlot, omittedSlot } from '../slots.ts';
import { withTrueName } from './banks.ts';
import { Code, literalWords, operandOfCode } from './operand-codes.ts';
import { INVALID, type Reading } from './patterns.ts';
import { fillInline, fillLiteral } from './sources.ts';
import { TextStore } from './text-store.ts';
import { versionText } from './version.ts';

export interface Piece {
  /** With the punctuation before it. */
  readonly text: string;
  readonly operand: Operand | undefined;
  readonly plain: PlainOperand;
  readonly modifier: ModifierValue | undefined;
}

/** Turns a field's value into a piece. Forms that read a field in the same way share one. */
export interface PieceReader {
  readonly id: number;
  /** By small value: the number of its piece plus one, once it has been found. */
  readonly found: Int32Array;
  read(value: number, literal: bigint): Piece | undefined;
}

export const NO_PIECE = -1;
/** Enough for every register and inline constant. */
const SMALL_VALUES = 512;
const NO_SYMBOLS = { constant: () => undefined, numericLabel: () => undefined };

export class Pieces {
  /** Undefined where a value means nothing. */
  readonly all: (Piece | undefined)[] = [];
  /** The same pieces' text, and their `plain.register`. */
  readonly texts = new TextStore();
  registers = new Int32Array(256);
  readonly #index = new KeyIndex();
  readonly #readers = new Map<string, PieceReader>();
  readonly #identities = new Map<object, number>();
  readonly #forms: Forms;

  constructor(forms: Forms) {
    this.#forms = forms;
  }

  /** The number of a piece in `all`, or `NO_PIECE`. The two words are those of a literal, and 0 without one. */
  find(reader: PieceReader, value: number, low: number, high: number): number {
    const isSmall = value >>> 0 < SMALL_VALUES && (low | high) === 0;
    if (!isSmall) return this.#lookUp(reader, value, low, high);
    reader.found[value] ||= this.#lookUp(reader, value, 0, 0) + 1;
    return reader.found[value] - 1;
  }

  #lookUp(reader: PieceReader, value: number, low: number, high: number): number {
    // An operand's code, the only value that has a literal, leaves room for the reader's number.
    const index =
      (low | high) === 0
        ? this.#index.add(reader.id, value, 0)
        : this.#index.add(~((reader.id << 15) | value), low, high);
    if (index === this.all.length) this.#add(reader.read(value, (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0)));
    return this.all[index] ? index : NO_PIECE;
  }

  #add(piece: Piece | undefined): void {
    const index = this.all.push(piece) - 1;
    this.registers = withRoom(this.registers, index + 1);
    this.registers[index] = piece?.plain.register ?? 0;
    this.texts.append(piece?.text ?? '');
    this.texts.keepAs(index);
  }

  /** The same piece, with the true name of its vector register in a comment. */
  inBank(piece: number, bank: number): number {
    const reader = this.#reader(`bank ${bank}`, (index) => {
      const plain = this.all[index];
      return plain && { ...plain, text: withTrueName(plain.text, bank) };
    });
    return this.find(reader, piece, 0, 0);
  }

  slotReader(form: Form, slot: Slot, reading: Reading, prefix: string): PieceReader {
    const registers = 'registers' in slot ? this.#identity(slot.registers) : 0;
    const isVersion = form.mnemonic === 's_version';
    const key = [prefix, form.shape.encoding, isVersion, registers, JSON.stringify(slot), this.#readingKey(reading)];
    return this.#reader(key.join(), (value, literal) => {
      const filled = this.#fill(form, slot, reading, value, literal);
      if (!filled) return undefined;
      const text = (isVersion && versionText(value)) || filled.text;
      const { operand } = filled;
      return {
        text: text && prefix + text,
        operand,
        plain: linkedLater(operand) ?? plainOperand(operand),
        modifier: undefined,
      };
    });
  }

  modifierReader(field: Field, reading: Reading): PieceReader {
    return this.#reader(JSON.stringify(field) + this.#readingKey(reading), (value) => {
      const spelling = spellingOf(reading, value);
      if (spelling === INVALID) return undefined;
      const text = spelling ?? this.#printNumber(field, numberOf(reading, value));
      return {
        text: text && ` ${text}`,
        operand: undefined,
        plain: NO_OPERAND,
        modifier: this.#parseModifier(field, text),
      };
    });
  }

  #fill(form: Form, slot: Slot, reading: Reading, value: number, literal: bigint): Filled | undefined {
    const forms = this.#forms;
    if (slot.kind === 'vcc') return omittedSlot(slot, forms);
    if (slot.kind === 'word') return fillSlot(slot, blankOperand(0, slot.text), form, forms);
    if (slot.kind === 'number') {
      const given = blankOperand(0, spellingOf(reading, value));
      if (given.word === undefined) given.value = BigInt(numberOf(reading, value));
      return fillSlot(slot, given, form, forms);
    }
    const given = operandOfCode(value, slot, forms.target);
    const words = literalWords(value & Code.source, forms.target);
    if (!given || slot.kind !== 'source') return given && fillSlot(slot, given, form, forms);
    return words > 0 ? fillLiteral(given, literal, words, slot, form, forms) : fillInline(given, slot, form, forms);
  }

  #printNumber(field: Field, value: number): string {
    if (field.name !== 'dpp8') return printModifier(field, value, this.#forms);
    return `dpp8:[${Array.from({ length: 8 }, (_, lane) => (value >> (3 * lane)) & 7)}]`;
  }

  #parseModifier({ name }: Field, text: string): ModifierValue | undefined {
    const scanner = new Scanner({ text, operands: text, scope: NO_SYMBOLS, line: 1, column: 1 });
    const word = scanner.identifier();
    // A hint that has no name prints as a number, which the parser does not take.
    if (word === undefined || /^th:\w*0x/.test(text)) return text || undefined;
    const modifiers: Modifiers = new Map();
    parseModifier(scanner, word, name, modifiers, this.#forms);
    return modifiers.get(name);
  }

  #reader(key: string, read: PieceReader['read']): PieceReader {
    const reader = this.#readers.get(key) ?? { id: this.#readers.size, found: new Int32Array(SMALL_VALUES), read };
    this.#readers.set(key, reader);
    return reader;
  }

  #readingKey(reading: Reading): string {
    return Array.isArray(reading) ? String(this.#identity(reading)) : JSON.stringify(reading);
  }

  #identity(thing: object): number {
    const identity = this.#identities.get(thing) ?? this.#identities.size;
    this.#identities.set(thing, identity);
    return identity;
  }
}

/** A literal 0 waits for the linker, so an address that is made from it lies outside the function. */
function linkedLater(operand: Operand | undefined): PlainOperand | undefined {
  return operand?.kind === 'expression' && /^lit(?:64)?\(0x0\)$/.test(operand.text)
    ? { ...NO_OPERAND, label: 'unlinked' }
    : undefined;
}

function spellingOf(reading: Reading, value: number): string | undefined {
  return Array.isArray(reading) ? reading[value] : undefined;
}

function numberOf(reading: Reading, value: number): number {
  if (typeof reading === 'string' || !('signBit' in reading)) return value >>> 0;
  return (value << (31 - reading.signBit)) >> (31 - reading.signBit);
}
