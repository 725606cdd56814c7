// C's `%e` and `%f` as glibc prints them: from the exact binary value, with ties to even.
// `toExponential` and `toFixed` round ties up, and `toFixed` gives up at 1e21.
// Like digits.ts, these write into a buffer. They take a magnitude: JavaScript may drop a NaN's sign.

import { putAscii, putDecimal } from './digits.ts';

/** The longest result: `%f` of the largest double. */
export const MAX_FLOAT_BYTES = 316;

const MILLION = 1e6;
const POWERS_OF_TEN = Array.from({ length: 309 }, (_, power) => Number(`1e${power}`));
const bits = new DataView(new ArrayBuffer(8));

/** `value` times ten to the `power`, rounded to a whole number. */
function scaleExactly(value: number, power: number): bigint {
  bits.setFloat64(0, value);
  const biased = bits.getUint16(0) >> 4;
  const significand = BigInt.asUintN(52, bits.getBigUint64(0)) + (biased > 0 ? 1n << 52n : 0n);
  const exponent = Math.max(biased, 1) - 1075;
  const numerator = (significand << BigInt(Math.max(exponent, 0))) * 10n ** BigInt(Math.max(power, 0));
  const denominator = (1n << BigInt(Math.max(-exponent, 0))) * 10n ** BigInt(Math.max(-power, 0));
  const whole = numerator / denominator;
  const twiceRest = (numerator % denominator) * 2n;
  return twiceRest > denominator || (twiceRest === denominator && whole % 2n === 1n) ? whole + 1n : whole;
}

/** The same, for a result of up to eight digits. Doubles decide it unless it is too near a tie. */
function scale(value: number, power: number): number {
  const estimate = power >= 0 ? value * POWERS_OF_TEN[power] : value / POWERS_OF_TEN[-power];
  const rounded = Math.floor(estimate + 0.5);
  return Math.abs(estimate - rounded) < 0.499999 ? rounded : Number(scaleExactly(value, power));
}

function putNonFinite(buffer: Uint8Array, position: number, magnitude: number): number {
  return putAscii(buffer, position, Number.isNaN(magnitude) ? 'nan' : 'inf');
}

/** A point and six digits. The leading 1 keeps their zeros, and is then overwritten. */
function putMillionths(buffer: Uint8Array, position: number, millionths: number): number {
  const end = putDecimal(buffer, position, MILLION + millionths);
  putAscii(buffer, position, '.');
  return end;
}

export function putFixed(buffer: Uint8Array, position: number, magnitude: number): number {
  if (!Number.isFinite(magnitude)) return putNonFinite(buffer, position, magnitude);
  if (magnitude >= 2 ** 53) return putAscii(buffer, position, `${BigInt(magnitude)}.000000`);
  const whole = Math.floor(magnitude);
  const millionths = scale(magnitude - whole, 6);
  const point = putDecimal(buffer, position, millionths === MILLION ? whole + 1 : whole);
  return putMillionths(buffer, point, millionths === MILLION ? 0 : millionths);
}

export function putExponential(buffer: Uint8Array, position: number, magnitude: number): number {
  if (!Number.isFinite(magnitude)) return putNonFinite(buffer, position, magnitude);
  if (magnitude === 0) return putAscii(buffer, position, '0.000000e+00');
  let exponent = Math.floor(Math.log10(magnitude));
  let digits = scale(magnitude, 6 - exponent);
  if (digits >= 10 * MILLION) digits = scale(magnitude, 6 - ++exponent);
  const first = Math.floor(digits / MILLION);
  let at = putMillionths(buffer, putDecimal(buffer, position, first), digits - first * MILLION);
  at = putAscii(buffer, at, exponent < 0 ? 'e-' : 'e+');
  if (Math.abs(exponent) < 10) at = putAscii(buffer, at, '0');
  return putDecimal(buffer, at, Math.abs(exponent));
}
