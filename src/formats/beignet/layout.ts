// Beignet's printed text as data. The printer and the parser both follow it.

import { type BeignetDevice, POINTS, WORD } from './record.ts';

export interface Field {
  /** `index` is the record's number, padded on the right; the others are padded on the left. */
  kind: 'unsigned' | 'signed' | 'hex' | 'clock' | 'simd' | 'index';
  width: number;
  word: number;
  shift: number;
  bits: number;
}

/** `texts` surround `fields`, so there is one more of them. */
export interface Line {
  texts: readonly string[];
  fields: Field[];
}

function line(texts: TemplateStringsArray, ...fields: Field[]): Line {
  return { texts, fields };
}

function field(kind: Field['kind'], width: number, word: number, shift = 0, bits = 32): Field {
  return { kind, width, word, shift, bits };
}

const identity = (shift: number, bits: number): Field => field('unsigned', 4, WORD.identity, shift, bits);
const position = (width: number, shift: number, bits: number): Field =>
  field('unsigned', width, WORD.position, shift, bits);
const id = (index: number): Field => field('signed', 4, WORD.globalIds + index);
const [thread, eu] = [position(4, 0, 3), position(4, 8, 4)];
const simd = field('simd', 4, WORD.identity, 4, 4);
const mask = field('hex', 4, WORD.position, 16, 16);

function timestampLine(first: number): Line {
  const points = [first, first + 1, first + 2].filter((point) => point < POINTS);
  const labels = points.map((point) => `${point === first ? ' |  ' : '  | '}ts${`${point}`.padEnd(2)}:`);
  return {
    texts: [...labels, points.length === 3 ? '  |' : '  |                  |'],
    fields: points.map((point) => field('unsigned', 10, WORD.timestamps + point)),
  };
}

export const LAUNCH_LINE = line`Total log number is ${field('index', 0, 0)}`;
export const RECORD_LINE = line` ------------------------ Log ${field('index', 6, 0)} -----------------------`;
export const IDENTITY_LINE = line` | fix functions id:${identity(0, 4)}     simd: ${simd}   kernel id: ${identity(8, 24)}  |`;

export const POSITION_LINES = new Map<BeignetDevice | undefined, Line>([
  ['ivb', line` | thread id:       ${thread}     EU id:${eu}   half slice id:${position(2, 12, 1)} |`],
  [
    'hsw',
    line` | thread id: ${thread}  EU id:${eu} half slice id:${position(2, 12, 1)} slice id${position(2, 13, 2)} |`,
  ],
  [
    'bdw',
    line` | thread id: ${thread}  EU id:${eu}  sub slice id:${position(2, 12, 2)} slice id${position(2, 14, 2)} |`,
  ],
]);

export const TIMING_LINES = [
  line` | dispatch Mask:${mask} prolog:${field('clock', 10, WORD.prolog)}  epilog:${field('clock', 10, WORD.epilog)} |`,
  line` | globalX:${id(0)}~${id(1)}  globalY:${id(2)}~${id(3)}  globalZ:${id(4)}~${id(5)} |`,
  ...[0, 3, 6, 9, 12, 15, 18].map(timestampLine),
];
