import type { ByteSink } from '../bytes/sink.ts';
import type { Report } from '../model/report.ts';

export const SCHEMA_VERSION = 1;
const ITEMS_PER_WRITE = 64;

/** 64-bit values become decimal strings, so that no reader rounds them. */
function replaceWideValues(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return `${value}`;
  return ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
}

function hasWideValues(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint';
  if (ArrayBuffer.isView(value)) return true;
  if (Array.isArray(value)) return value.some(hasWideValues);
  for (const key in value) if (hasWideValues((value as Record<string, unknown>)[key])) return true;
  return false;
}

/** A replacer makes `JSON.stringify` several times slower, so it is used only where it is needed. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, hasWideValues(value) ? replaceWideValues : undefined);
}

/** One item to a line: it streams, and it reads well in `grep` and in a diff. */
function writeList(items: readonly unknown[], out: ByteSink): void {
  out.text('[');
  for (let start = 0; start < items.length; start += ITEMS_PER_WRITE) {
    const lines = items.slice(start, start + ITEMS_PER_WRITE).map(toJson);
    out.text(`${start === 0 ? '' : ','}\n    ${lines.join(',\n    ')}`);
  }
  out.text(items.length > 0 ? '\n  ]' : ']');
}

export function writeJsonDocument(document: object, out: ByteSink): void {
  let separator = '{';
  for (const [key, value] of Object.entries(document)) {
    if (value === undefined) continue;
    out.text(`${separator}\n  ${JSON.stringify(key)}: `);
    if (Array.isArray(value)) writeList(value, out);
    else out.text(toJson(value));
    separator = ',';
  }
  out.text('\n}\n');
}

export function renderJson({ document, diagnostics }: Report, out: ByteSink): void {
  writeJsonDocument({ schemaVersion: SCHEMA_VERSION, ...document, diagnostics }, out);
}
