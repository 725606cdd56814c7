// Operands that are written as words: control registers, rounding modes, vector types and so on.
import type { Keyword } from './forms.ts';
import { controlRegisters, controlRegisters32, floatConstants } from './generated/forms.ts';
import { numberToken, type Token } from './tokens.ts';
import { GROUPINGS } from './vector-type.ts';

export interface Encoded {
  readonly value: number;
  /** As it prints; undefined for a default that does not. */
  readonly token: Token | undefined;
}

export interface KeywordContext {
  readonly is64Bit: boolean;
  /** The instruction's tokens from this operand on. */
  readonly rest: readonly Token[];
  readonly first: Token | undefined;
}

const ROUNDING_MODES = ['rne', 'rtz', 'rdn', 'rup', 'rmm', '', '', 'dyn'];
const DYNAMIC = 7;
const FENCE_SETS = 'iorw';
const VECTOR_TYPE = /^(?:e(8|16|32|64)(alt)? )?(?:(mf?\d) )?(?:t([au]) )?(?:m([au]) )?$/;
const OTHER_CONTROL_NAMES: ReadonlyMap<string, string> = new Map([
  ['dscratch', 'dscratch0'],
  ['mbadaddr', 'mtval'],
  ['sbadaddr', 'stval'],
  ['sptbr', 'satp'],
  ...['etrigger', 'icount', 'itrigger', 'mcontrol', 'mcontrol6', 'tmexttrigger'].map(
    (name) => [name, 'tdata1'] as const,
  ),
  ['textra32', 'tdata3'],
  ['textra64', 'tdata3'],
]);

function named(value: number, text: string | undefined): Encoded {
  return { value, token: text === undefined ? numberToken(value) : { kind: 'name', text } };
}

function within(token: Token | undefined, highest: number): number | undefined {
  return token?.kind === 'number' && Number(token.value) >= 0 && Number(token.value) <= highest
    ? Number(token.value)
    : undefined;
}

function rounding(token: Token | undefined, usual: number): Encoded | undefined {
  const value = token ? ROUNDING_MODES.indexOf(token.text.toLowerCase()) : usual;
  if (value === usual) return { value, token: undefined };
  return value < 0 ? undefined : named(value, ROUNDING_MODES[value]);
}

function controlRegister(token: Token | undefined, is64Bit: boolean): Encoded | undefined {
  const names = is64Bit ? controlRegisters : controlRegisters + controlRegisters32;
  const name = token?.kind === 'name' ? token.text.toLowerCase() : '';
  const start = names.indexOf(`\n${OTHER_CONTROL_NAMES.get(name) ?? name} `);
  const value = start < 0 ? within(token, 4095) : Number.parseInt(names.slice(names.indexOf(' ', start)), 10);
  return value === undefined ? undefined : named(value, new RegExp(`\\n(\\S+) ${value}\\b`).exec(names)?.[1]);
}

function fence(token: Token | undefined): Encoded | undefined {
  if (!token || !/^(?:0|i?o?r?w?)$/.test(token.text)) return undefined;
  return { value: [...FENCE_SETS].reduce((bits, set) => 2 * bits + Number(token.text.includes(set)), 0), token };
}

function parseFloatText(text: string): number {
  const [, whole = '', fraction = '', exponent] = /^-?0x(\w*)(?:\.(\w*))?p(.*)/i.exec(text) ?? [];
  if (exponent === undefined) return Number(text);
  return (
    (text[0] === '-' ? -1 : 1) * Number.parseInt(whole + fraction, 16) * 2 ** (Number(exponent) - 4 * fraction.length)
  );
}

function floatConstant(token: Token | undefined): Encoded | undefined {
  if (!token) return undefined;
  const written = Math.fround(parseFloatText(token.text));
  // The smallest normal number differs by format, so it prints as `min`.
  const text =
    [2 ** -14, 2 ** -126].includes(written) || parseFloatText(token.text) === 2 ** -1022
      ? 'min'
      : token.text.toLowerCase();
  const value = floatConstants.findIndex((known) => known === text || Math.fround(Number(known)) === written);
  return value < 0 ? undefined : named(value, floatConstants[value]);
}

function vectorType(tokens: readonly Token[]): Encoded | undefined {
  const [written, width = '8', alternate, grouping = 'm1', tail, mask] =
    VECTOR_TYPE.exec(tokens.map(({ text }) => `${text.toLowerCase()} `).join('')) ?? [];
  let value = tokens.length === 1 ? within(tokens[0], 2047) : undefined;
  if (written && GROUPINGS.includes(grouping)) {
    const policies = (tail === 'a' ? 64 : 0) | (mask === 'a' ? 128 : 0);
    value = GROUPINGS.indexOf(grouping) | ((Math.log2(Number(width)) - 3) << 3) | policies | (alternate ? 256 : 0);
  }
  if (value === undefined) return undefined;
  const isKnown = GROUPINGS[value & 7] && (value & 32) === 0 && (value < 256 || alternate);
  const parts = [
    `e${8 << ((value >> 3) & 3)}${alternate ?? ''}`,
    GROUPINGS[value & 7],
    value & 64 ? 'ta' : 'tu',
    value & 128 ? 'ma' : 'mu',
  ];
  return named(value, isKnown ? parts.join(', ') : undefined);
}

/** What `cm.push` and `cm.pop` move the stack by, beyond the room for their registers. */
function stackAdjustment(token: Token | undefined, { first, is64Bit }: KeywordContext): Encoded | undefined {
  const savedBytes = Math.ceil((Number(first?.value) * (is64Bit ? 8 : 4)) / 16) * 16;
  const value = Math.abs(Number(token?.value)) - savedBytes;
  return [0, 16, 32, 48].includes(value) ? { value, token } : undefined;
}

/** Undefined when the operand is not of this kind. Only `vtype` takes more than one token: all that remain. */
export function encodeKeyword(keyword: Keyword, context: KeywordContext): Encoded | undefined {
  const [token] = context.rest;
  switch (keyword) {
    case 'csr':
      return controlRegister(token, context.is64Bit);
    case 'fence':
      return fence(token);
    case 'float':
      return floatConstant(token);
    case 'rounding':
      return rounding(token, DYNAMIC);
    case 'exactRounding':
      return rounding(token, 0);
    case 'vtype':
      return vectorType(context.rest);
    case 'saved':
      return token?.kind === 'list' ? { value: Math.min(Number(token.value) + 3, 15), token } : undefined;
    case 'stack':
      return stackAdjustment(token, context);
    case 'shift': {
      const value = within(token, context.is64Bit ? 63 : 31);
      return value === undefined ? undefined : { value, token };
    }
    case 'upper': {
      // `c.lui` takes six signed bits, written as the twenty of `lui`.
      const value = within(token, 0xfffff);
      return value && (value < 32 || value >= 0xfffe0) ? { value, token } : undefined;
    }
  }
}
