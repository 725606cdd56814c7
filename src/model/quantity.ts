// Numbers and counts in words, the same in every report. Intl is avoided: loading it costs 20 ms.

import type { Cell, NumberStyle } from './report.ts';

const UNKNOWN = '-';
const SCALES = {
  bytes: { step: 1024, names: ['B', 'KiB', 'MiB', 'GiB', 'TiB'] },
  nanoseconds: { step: 1000, names: ['ns', 'µs', 'ms', 's'] },
};

export function formatNumber(value: number | bigint, decimals?: number): string {
  const digits = typeof value === 'bigint' ? `${value}` : value.toFixed(decimals ?? (Number.isInteger(value) ? 0 : 2));
  return digits.replace(/\d{4,}(?<!\.\d*)/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** Exact below 10,000, where the last digits decide limits such as shared memory. */
function formatScaled(value: number, { step, names }: { step: number; names: string[] }): string {
  let scaled = value;
  let power = 0;
  for (; Math.abs(scaled) >= (power === 0 ? 10_000 : step) && power < names.length - 1; power++) scaled /= step;
  return `${formatNumber(scaled, Number.isInteger(scaled) ? 0 : 1)} ${names[power]}`;
}

export function formatBytes(bytes: number): string {
  return formatScaled(bytes, SCALES.bytes);
}

export function formatPercent(fraction: number, decimals?: number): string {
  // Rounding must not turn "some" into 0% or "nearly all" into 100%.
  const percent = fraction * 100;
  const nearEdge = (percent > 0 && percent < 1) || (percent > 99 && percent < 100);
  const digits = decimals ?? (nearEdge ? 1 : 0);
  const text = formatNumber(percent, digits);
  if (percent > 0 && Number(text) === 0) return `<${10 ** -digits}%`;
  return percent < 100 && Number(text) === 100 ? `>${100 - 10 ** -digits}%` : `${text}%`;
}

function formatQuantity(value: number, { unit, decimals }: NumberStyle): string {
  if (unit === 'bytes' || unit === 'nanoseconds') return formatScaled(value, SCALES[unit]);
  if (unit === 'fraction') return formatPercent(value, decimals);
  if (unit === 'ratio') return `${formatNumber(value, decimals ?? 2)}x`;
  return formatNumber(value, decimals);
}

export function formatCell(cell: Cell, style: NumberStyle = {}): string {
  if (cell === undefined) return style.blank ?? UNKNOWN;
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  const text = typeof cell === 'bigint' ? formatNumber(cell) : formatQuantity(cell, style);
  return style.signed && cell > 0 ? `+${text}` : text;
}

/** A value that stands alone, with no column heading to give its unit. */
export function formatWithUnit(cell: Cell, style: NumberStyle): string {
  const counted = cell !== undefined && (style.unit === 'ticks' || style.unit === 'cycles');
  return counted ? `${formatCell(cell, style)} ${style.unit}` : formatCell(cell, style);
}

/** `1 kernel`, `88,137 kernels`. */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : nouns}`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
