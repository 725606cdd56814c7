// Turns the patterns of statements.txt, whose head explains them, into lines of PTX.
import { readFileSync } from 'node:fs';

/** Of each type, a kernel has this many registers that differ by lane, and as many parameters. */
export const SOURCES = 8;
export const PARAMETER_BYTES = 4000;
export const DECLARED_TYPES = { p: 'pred', b: 'b8', h: 'b16', r: 'b32', l: 'b64', q: 'b128', f: 'b32', d: 'b64' };
type Type = keyof typeof DECLARED_TYPES;

const OPERAND = /([=%$^#?&~])([pbhrlqfdxy12])(?:\*(\d+|[NDWH]))?(?![\w.])/g;
const TYPE_NAME = /\.(b?f16(?:x2)?|[bsuf](?:8|16|32|64|128)(?:x[24])?|u?e\dm\dx2)(?=\.|$)/g;
const SPARES: Record<string, Type | undefined> = { x: 'r', y: 'h' };
const CONSTANTS: Partial<Record<Type, string[]>> = {
  h: ['0x3e40', '0xc123', '0x6400'],
  r: ['0x3e40c123', '-77', '5', '0xbc003a00', '13'],
  l: ['1234567', '-99'],
  f: ['0f3FC90FDB', '0fC2FC0000'],
  d: ['0d4008000000000000', '0dBFE8000000000000'],
};
const ADDRESSES = {
  global: ['$l', '$l+OFFSET', '^l+OFFSET', '#l+OFFSET', 'mixed+OFFSET', 'indexed+OFFSET'],
  shared: [
    '$r+OFFSET',
    '^r+OFFSET',
    'both+OFFSET',
    '2064',
    ...[4, 8, 16].flatMap((scale) => [`by${scale}+OFFSET`, `both_by${scale}+OFFSET`]),
  ],
};
/** A uniform base plus a lane's own address, or plus its index of 32 bits. Some targets add these in the access itself. */
const ADDRESS_SUMS = {
  mixed: 'add.s64 mixed, $l, #l; ',
  indexed: 'cvt.u64.u32 indexed, $r; add.s64 indexed, indexed, #l; ',
};
/** Unaligned and large ones too, since a field is learnt only as far as its bits have been seen. */
const OFFSETS = [
  16, 1, -3, 392, 2047, -2048, 70, 0x7ffff, -0x7fff1, 0x3fffff, -0x3ffff3, 0x7fffff, 0x12345, 1025, -48, 515, 9,
];

function choices(pattern: string): string[] {
  const match = /<([^<>]*)>/.exec(pattern);
  if (!match) return [pattern];
  const rests = choices(pattern.slice(match.index + match[0].length));
  return match[1].split('|').flatMap((choice) => rests.map((rest) => pattern.slice(0, match.index) + choice + rest));
}

/**
 * Each source in turn as a parameter, a uniform register, an immediate and zero, with the others in registers. Then, for
 * the uniform units, all of them uniform, and each in turn an immediate.
 */
function variants(statement: string): string[] {
  const source = /%(?=[phrlfd12](?![\w.]))/g;
  const count = statement.match(source)?.length ?? 0;
  const marked = (usual: string, odd = -1, mark = ''): string => {
    let index = 0;
    return statement.replace(source, () => (index++ === odd ? mark : usual));
  };
  const found = new Set([marked('$'), marked('^'), marked('#')]);
  // ptxas works out a lone constant itself.
  for (let odd = 0; count > 1 && odd < count; odd++) {
    for (const mark of '^#%?') found.add(marked('$', odd, mark));
    found.add(marked('#', odd, '%'));
  }
  if (!/@[gsn]\b/.test(statement)) return [...found];
  return ADDRESSES.shared
    .slice(0, statement.includes('@s') ? undefined : ADDRESSES.global.length)
    .map((shared, index) =>
      [...found][index % found.size]
        .replace(/@s\b/g, () => shared.replace(/^\d/, 'tile+$&'))
        .replace(/@[gn]\b/g, () => ADDRESSES.global[index % ADDRESSES.global.length]),
    )
    .map((text) =>
      Object.entries(ADDRESS_SUMS).reduce((all, [name, sum]) => (text.includes(name) ? sum + all : all), text),
    );
}

/** Only the last product of a group names a scoreboard, so it takes two to show both forms. */
function inGroup(statement: string): string {
  if (!statement.startsWith('wgmma.mma_async')) return statement;
  return `wgmma.fence.sync.aligned; ${statement} ${statement} wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;`;
}

function typeOf(name: string): Type {
  if (name === 'f32' || name === 'f64') return name === 'f32' ? 'f' : 'd';
  if (name.includes('m')) return name === 'e2m1x2' ? 'b' : 'h';
  const [bits, lanes = 1] = (name.match(/\d+/g) as string[]).map(Number);
  return ({ 8: 'h', 16: 'h', 32: 'r', 64: 'l', 128: 'q' } as const)[(bits * lanes) as 8];
}

function vectorLength(length: string, opcode: string): number {
  const dimensions = Number(/\.(\d)d/.exec(opcode)?.[1]);
  const columns = Number(/m64n(\d+)/.exec(opcode)?.[1]);
  return (
    { N: dimensions, D: dimensions === 3 ? 4 : dimensions, W: columns / 2, H: columns / 4 }[length] ?? Number(length)
  );
}

function store(type: Type, register: string, offset: number): string {
  if (type === 'p') return `@${register} st.global.b32 [out+${offset}], 1;`;
  if (type === 'q') return `st.global.b128 [out+${offset}], ${register};`;
  return `st.volatile.global.${DECLARED_TYPES[type]} [out+${offset}], ${register};`;
}

/** A store takes no uniform register, so ptxas computes a result in one only if something else does. */
function storeUniform(type: Type, register: string, offset: number): string {
  if (type === 'p') return `selp.b32 id, base, 77, ${register}; ${storeUniform('r', 'id', offset)}`;
  const declared = DECLARED_TYPES[type];
  const lanes = { b16: 'small', b32: 'by4', b64: 'out' }[declared];
  return `${lanes ? `xor.${declared} ${register}, ${register}, ${lanes}; ` : ''}${store(type, register, offset)}`;
}

/** Gives a register of its own to one use of a uniform value, a constant or zero. */
function fill(role: string, type: Type, register: string, turn: number): string {
  const bits = DECLARED_TYPES[type === 'p' ? 'r' : type].slice(1);
  const parameter = `ld.param.b${bits} ${type === 'p' ? 'id' : register}, [values+${8 * (turn % (PARAMETER_BYTES / 8))}];`;
  if (type === 'p') return `${parameter} setp.gt.s32 ${register}, id, 7;`;
  // Before sm_90 a parameter is read from its bank. A uniform register takes what is computed from one and used once.
  if (role === '#') return `${parameter} shr.s${bits} ${register}, ${register}, 1;`;
  // PTX has no immediates of half precision, but ptxas makes them of a register that holds a constant.
  const constants = (role === '%' && CONSTANTS[type]) || ['0'];
  return `mov.b${bits} ${register}, ${constants[turn % constants.length]};`;
}

/** One block, whose results are stored so that ptxas keeps it. `seed` varies its registers and constants. */
function toPtx(statement: string, seed: number): string {
  const declared = new Set<string>();
  const stores: string[] = [];
  const isUniform = statement.includes('#') && !statement.includes('$');
  let turn = seed;
  const body = statement
    .replace(/OFFSET/g, (_, at) => `${OFFSETS[(seed + at) % OFFSETS.length]}`)
    .replaceAll('&=', '|=')
    .replace(/[^;]+/g, (part) => {
      const opcode = /[a-z][\w:]*\.[\w.:]+/.exec(part)?.[0] ?? '';
      const types = Array.from(opcode.matchAll(TYPE_NAME), ([, name]) => typeOf(name));
      return part.replace(OPERAND, (_, role: string, letter: string, length: string | undefined) => {
        const type = /\d/.test(letter) ? (types.at(-Number(letter)) ?? types[0]) : (SPARES[letter] ?? (letter as Type));
        const one = (_?: unknown, index = 0): string => {
          if (role === '&') return `sum${index}`;
          turn++;
          if ('$^'.includes(role)) return `${role === '^' ? 'uniform' : 'lane'}_${type}${turn % SOURCES}`;
          const register = role === '~' ? `t_${letter in SPARES ? letter : type}` : `t${turn}`;
          declared.add(`.reg .${DECLARED_TYPES[type]} ${register};`);
          if ('#%?'.includes(role)) declared.add(fill(role, type, register, turn));
          if (role === '=') stores.push((isUniform ? storeUniform : store)(type, register, 16 * (turn % 4096)));
          return register;
        };
        return length ? `{${Array.from({ length: vectorLength(length, opcode) }, one).join(', ')}}` : one();
      });
    });
  if (body.includes('sum0')) stores.push(store('r', 'sum0', 0));
  return `{ ${[...declared, body, ...stores].join(' ')} }`;
}

export function readStatements(): string[] {
  const patterns = readFileSync(new URL('statements.txt', import.meta.url), 'utf8').match(/^[^#\n].*/gm) as string[];
  return patterns
    .flatMap(choices)
    .map(inGroup)
    .flatMap(variants)
    .map((statement, index) => toPtx(statement, 11 * index));
}
