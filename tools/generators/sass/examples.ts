// The distinct instructions of the training set, sorted into groups whose texts differ only in their slots.
import { withRoom } from '../../../src/base/collections/columns.ts';
import { KeyIndex } from '../../../src/base/collections/key-index.ts';
import { INSTRUCTION_BYTES, OPCODE_MASK, SCHEDULING_MASK } from '../../../src/isa/sass/decode/bits.ts';
import { readPrinted } from '../../sass/printed.ts';
import { cut, type SlotKind } from './slots.ts';

/** Register numbers, and the last digits of offsets. Only so many texts are kept that differ in nothing else. */
const UNTELLING = /(?<=[RP])\d+|(?<=\+0x\w)\w+(?=\w)|(?<=(?:BRA|BSSY B\d+,) 0x\w)\w+/g;
const MOST_ALIKE = 16;

export interface Example {
  /** Where its bytes are in `Examples.code`. */
  at: number;
  texts: string[];
}

export interface Group {
  smNumber: number;
  opcode: number;
  name: string;
  kinds: SlotKind[];
  literals: string[];
  /** The file of the guard, if any of them has one. */
  guard: string | undefined;
  examples: Example[];
}

export interface Examples {
  code: DataView;
  groups: Group[];
}

export function readExamples(files: readonly string[]): Examples {
  const [halves, encodings] = [new KeyIndex(), new KeyIndex()];
  const groups = new Map<string, Group>();
  const likes = new Map<string, number>();
  const strings = new Map<string, string>();
  // A piece of a string would keep the whole file in memory.
  const own = (text: string): string => {
    let copy = strings.get(text);
    if (copy === undefined) {
      copy = Buffer.from(text).toString();
      strings.set(copy, copy);
    }
    return copy;
  };
  let words = new Int32Array(1024);
  for (const file of files) {
    for (const { smNumber, code, texts } of readPrinted(file)) {
      texts.forEach((text, index) => {
        const start = index * INSTRUCTION_BYTES;
        const word = (number: number): number => code.getInt32(start + 4 * number, true);
        const last = word(3) & ~SCHEDULING_MASK;
        const known = encodings.size;
        if (text === undefined) return;
        const likeness = smNumber + text.replace(UNTELLING, '');
        const count = likes.get(likeness) ?? 0;
        if (count === MOST_ALIKE || encodings.add(halves.add(word(0), word(1), word(2)), last, smNumber) < known)
          return;
        likes.set(count === 0 ? own(likeness) : likeness, count + 1);
        words = withRoom(words, 4 * encodings.size);
        words.set([word(0), word(1), word(2), last], 4 * known);
        const { guard, name, kinds, texts, literals } = cut(text, start + INSTRUCTION_BYTES);
        const opcode = word(0) & OPCODE_MASK;
        const key = `${smNumber} ${opcode} ${name} ${kinds} ${literals.join('|')}`;
        let group = groups.get(key);
        if (!group) {
          group = { smNumber, opcode, name: own(name), kinds, literals: literals.map(own), guard, examples: [] };
          groups.set(own(key), group);
        }
        group.guard ??= guard;
        group.examples.push({ at: known * INSTRUCTION_BYTES, texts: texts.map(own) });
      });
    }
  }
  return { code: new DataView(words.buffer), groups: [...groups.values()] };
}
