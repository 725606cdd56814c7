// What Triton's first IR, NAME.ttir, shows of a configuration. The cache does not keep constexprs, but they shape its tensors.

import type { Config } from '../../model/kernel.ts';

const DOT = /\btt\.dot\b[^\n]{0,1000}?: tensor<((?:\d+x)+)[^\n*]*\* tensor<(?:\d+x)*(\d+)x/g;
const ACCESS = /\btt\.(?:load|store|descriptor_load|atomic_rmw)\b[^\n]{0,1000}?tensor<((?:\d+x)+)/g;
const FUNCTION = /\btt\.func public @[^(\n]*\(([^\n]*)/;
const ARGUMENT = /%([\w.]+): (?:!tt\.(ptr|tensordesc)<(?:tensor<)?)?(\w+)([^%]*)/g;
const CONSTANT = /(%[\w.]+) = arith\.constant (?:dense<)?(-?\d[\d.]*(?:e[-+]\d+)?)[> ]/gi;
const OPERATION = /^[ \t]*(?:%[\w.:]+(?:, %[\w.:]+)* = )?"?([a-z]+\.[\w.]+)([^\n]*)/gm;
/** More would make a label too long to read. */
const MAX_TILES = 2;

/** M x N x K of the matrix products, or else the largest block that is loaded or stored. */
function tileOf(ir: string): string | undefined {
  const products = Array.from(ir.matchAll(DOT), ([, left, n]) => left.replace(/(\d+)x$/, `${n}x$1`));
  if (products.length > 0) return [...new Set(products)].slice(0, MAX_TILES).join('+');
  const elements = (shape: string): number => shape.split('x').reduce((product, side) => product * Number(side), 1);
  return Array.from(ir.matchAll(ACCESS), ([, shape]) => shape.slice(0, -1)).sort(
    (a, b) => elements(b) - elements(a),
  )[0];
}

/** As Triton writes them, as in `*f16:16`: it compiles a kernel again for an argument that is a multiple of 16. */
function signatureOf(ir: string): Record<string, string> | undefined {
  const list = FUNCTION.exec(ir)?.[1];
  if (list === undefined) return undefined;
  const types = Array.from(list.matchAll(ARGUMENT), ([, name, indirect, type, rest]) => {
    const multiple = /tt\.divisibility = (\d+)/.exec(rest);
    return [name, `${indirect ? '*' : ''}${type}${multiple ? `:${multiple[1]}` : ''}`];
  });
  return Object.fromEntries(types);
}

/** A constant goes by its value, with a float's rounded so that it reads as it was typed. */
export function countIr(ir: string): Record<string, number> {
  const typed = (text: string): string => (text.includes('.') ? `${Number(Number(text).toPrecision(6))}` : text);
  const constants = new Map(Array.from(ir.matchAll(CONSTANT), ([, name, value]) => [name, typed(value)]));
  const counts: Record<string, number> = {};
  for (const [, operation, rest] of ir.matchAll(OPERATION)) {
    if (operation === 'arith.constant') continue;
    const used = rest.match(/%[\w.]+/g)?.flatMap((name) => constants.get(name) ?? []) ?? [];
    for (const key of [operation, ...used]) counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}

export function readIr(ir: string): Pick<Config, 'tile' | 'signature'> {
  const [tile, signature] = [tileOf(ir), signatureOf(ir)];
  return { ...(tile && { tile }), ...(signature && { signature }) };
}
