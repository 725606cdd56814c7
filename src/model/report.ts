// A command's answer as data. The terminal, Markdown, CSV and the viewer all draw from these descriptions.

import type { Diagnostic } from './diagnostic.ts';
import type { FindingList } from './finding.ts';

/** `undefined` is unknown, and is never drawn as 0. */
export type Cell = string | number | bigint | boolean | undefined;

/** A `fraction` is drawn as a percentage, and `bytes` and `nanoseconds` are scaled; CSV keeps the plain number. */
export type Unit = 'bytes' | 'fraction' | 'nanoseconds' | 'ticks' | 'cycles' | 'ratio';

export type Tone = 'good' | 'bad' | 'warning' | 'quiet';

export interface NumberStyle {
  unit?: Unit;
  /** Digits after the point. By default, none for whole numbers and two for others. */
  decimals?: number;
  /** A change, drawn with its sign. */
  signed?: boolean;
  /** What to draw for an absent value, where that does not mean unknown. */
  blank?: string;
}

export interface Column extends NumberStyle {
  /** The row's field, and the CSV heading. */
  key: string;
  label: string;
  /** Long text that may be wrapped within its column. */
  elastic?: boolean;
  /** Text that holds numbers. Plain numbers are aligned so anyway. */
  alignRight?: boolean;
  /** Left out of text and Markdown, where there is less room than in CSV. */
  detail?: boolean;
  /** Left out of text if other columns need its room. */
  minor?: boolean;
  /** Its part in the table. A `name` or `path` is given whole, and the renderer shortens those shown. */
  holds?: 'name' | 'id' | 'library' | 'config' | 'prose' | 'path';
}

export const keyHolding = (columns: readonly Column[], holds: Column['holds']): string | undefined =>
  columns.find((column) => column.holds === holds && !column.detail)?.key;

export type Row = Record<string, Cell> & { tone?: Tone };

interface SectionBase {
  /** What it shows, for a program that looks for it, as titles change with the data. Prose has none. */
  id?: string;
  /** What to type for more, which only the command line's formats print, after the title or text. */
  advice?: string;
}

export interface Table extends SectionBase {
  kind: 'table';
  title?: string;
  columns: Column[];
  rows: Row[];
  /** Text shows only this many rows, and says so. The other formats hold them all. */
  textRows?: number;
  /** The table that CSV prints, where it is not the first. */
  main?: boolean;
  /** For CSV alone, where the other sections already say the same. */
  csvOnly?: boolean;
}

export interface Fact extends NumberStyle {
  label: string;
  value: Cell;
  note?: string;
  /** As a section's, after the note. */
  advice?: string;
}

export type Section = Table | (SectionBase & Content);

type Content =
  | { kind: 'heading'; text: string }
  | { kind: 'note'; text: string; tone?: Tone }
  | { kind: 'facts'; title?: string; facts: Fact[] }
  /** Text wraps long lines, unless they are `verbatim`, as another tool prints them. */
  | { kind: 'code'; title?: string; lines: string[]; language?: 'diff'; verbatim?: boolean }
  | ({ kind: 'bars'; title: string; bars: { label: string; value: number }[] } & NumberStyle)
  /** A series at even steps. Where there is less room than values, each column shows the largest that it covers. */
  | ({ kind: 'curve'; title: string; values: ArrayLike<number>; from: string; to: string } & NumberStyle)
  | { kind: 'heatmap'; title: string; columns: string[]; rows: { label: string; values: ArrayLike<number> }[] };

/** A note that is nothing but advice. */
export function advice(text: string): Section {
  return { kind: 'note', tone: 'quiet', text: '', advice: text };
}

export interface Report {
  /** The JSON document's own fields. `schemaVersion`, `unread`, `setAside` and `diagnostics` are added to them. */
  document: object;
  diagnostics: readonly Diagnostic[];
  /** A check or `--fail-on` condition failed. */
  failed?: boolean;
  /** A function, so that JSON output does not pay for it. */
  sections(): Section[];
  /** A report that has these can be SARIF. */
  findings?(): FindingList;
}
