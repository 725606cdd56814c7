// One function as text. A library has tens of millions of instructions, so the common line is written as words.
//
//   offset loop   v   s
//   .L1a0:
//   ; tile.hip:14  acc[i] += a * b;
//      1a0    1  63  12  scratch_store_dword off, v3, off  ; spill

import type { AnnotatedFunction } from '../../analysis/code/disasm/annotate.ts';
import { branchLabel } from '../../analysis/code/disasm/result.ts';
import type { ByteSink } from '../../base/bytes/sink.ts';
import { putAscii } from '../../base/text/digit-words.ts';
import { INDENT, wrapped } from '../../base/text/wrap.ts';
import { type Listing, Mark, NO_OFFSET, NO_TARGET, type SourceLocation } from '../../model/code/listing.ts';
import type { Tone } from '../../model/report.ts';
import { sourceText } from '../registers/places.ts';

/** The parts of an `AnnotatedFunction` that are printed, which a plain result can also give. */
export interface PrintedCode {
  /** By row: its offset, or else its line. */
  places: Int32Array | Uint32Array;
  hasOffsets: boolean;
  marks: Uint8Array;
  loopDepth: Uint16Array | undefined;
  live: { prefix: string; counts: Uint16Array }[];
  text(at: number): string;
  print?: Listing['print'];
  remark?: Listing['remark'];
  label(at: number): string | undefined;
  branchesTo(at: number): string | undefined;
  source(at: number): SourceLocation | undefined;
  textAt(source: SourceLocation): string | undefined;
}

export interface ListingStyle {
  source?: boolean;
  isPainted?: boolean;
  /** Quoted source is wrapped to this. An instruction keeps to one line, for `grep`. */
  width?: number;
  /** Makes text from the input safe to show, and colours it. */
  show(text: string, tone?: Tone | 'heading'): string;
}

const MARK_NAMES = [
  [Mark.unknown, 'unknown'],
  [Mark.lostBranch, 'leads to no known place'],
  [Mark.spill, 'spill'],
  [Mark.reload, 'reload'],
] as const;
const NOTED_MARKS = MARK_NAMES.reduce((all, [mark]) => all | mark, 0);
const NEWLINE = 0x0a;
const MAX_PLAIN_CHARACTERS = 256;
const SPACES = 0x20202020;

/** Four characters as a little-endian word. */
function wordOf(text: string): number {
  return text.charCodeAt(0) | (text.charCodeAt(1) << 8) | (text.charCodeAt(2) << 16) | (text.charCodeAt(3) << 24);
}

const MAX_CELL = 999;
const CELLS = Int32Array.from({ length: MAX_CELL + 2 }, (_, value) =>
  wordOf(value > MAX_CELL ? ' 1k+' : `${value}`.padStart(4)),
);
const PLACE_COLUMNS = 8;

/** Four hexadecimal digits as a little-endian word, of which the first `blanks` are spaces. */
function hexWord(value: number, blanks: number): number {
  const digits = (value >>> 12) | (value & 0xf00) | ((value & 0xf0) << 12) | ((value & 0xf) << 24);
  const letters = ((digits + 0x06060606) >>> 4) & 0x01010101;
  const kept = blanks >= 4 ? 0 : -1 << (8 * Math.max(0, blanks));
  return ((digits + 0x30303030 + letters * 0x27) & kept) | (SPACES & ~kept);
}

/** Right-aligned. */
function putPlace(view: DataView, position: number, place: number, isHex: boolean): void {
  if (!isHex) return void putAscii(view, position, `${place}`.slice(-PLACE_COLUMNS).padStart(PLACE_COLUMNS));
  const blanks = Math.clz32(place | 1) >> 2;
  view.setInt32(position, blanks >= 4 ? SPACES : hexWord(place >>> 16, blanks), true);
  view.setInt32(position + 4, hexWord(place & 0xffff, blanks - 4), true);
}

/** All that precedes an instruction's text. */
function writeFigures(
  out: ByteSink,
  place: number,
  isHex: boolean,
  depth: number,
  curves: readonly Uint16Array[],
  at: number,
): void {
  const { view } = out;
  let position = out.reserve(20 + 4 * curves.length);
  putPlace(view, position, place, isHex);
  view.setInt32(position + 8, SPACES, true);
  view.setInt32(position + 9, depth === 0 ? SPACES : CELLS[Math.min(depth, MAX_CELL + 1)], true);
  position += 13;
  for (let file = 0; file < curves.length; file++, position += 4) {
    view.setInt32(position, CELLS[Math.min(curves[file][at], MAX_CELL + 1)], true);
  }
  view.setInt32(position, SPACES, true);
  out.position = position + 2;
}

/** Short, printable ASCII needs neither escapes nor an encoder. */
function writeIfPlain(text: string, out: ByteSink): boolean {
  if (text.length > MAX_PLAIN_CHARACTERS) return false;
  const start = out.reserve(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x20 || code > 0x7e) return false;
    out.buffer[start + index] = code;
  }
  out.position = start + text.length;
  return true;
}

export function printedCode({ listing, live, loopDepth, textAt }: AnnotatedFunction): PrintedCode {
  const hasOffsets = listing.offset[0] !== NO_OFFSET;
  const { target } = listing;
  return {
    places: hasOffsets ? listing.offset : listing.line,
    hasOffsets,
    marks: listing.marks,
    loopDepth,
    live: live.map((counts, file) => ({ prefix: listing.files[file].prefix, counts })),
    text: listing.text,
    print: listing.print,
    remark: listing.remark,
    label: listing.label,
    branchesTo: (at) => (target[at] === NO_TARGET ? undefined : branchLabel(listing, at)),
    source: listing.source,
    textAt: textAt ?? (() => undefined),
  };
}

export function peakOf(counts: Uint16Array): number {
  let peak = 0;
  for (let at = 0; at < counts.length; at++) if (counts[at] > peak) peak = counts[at];
  return peak;
}

export function writeListing(code: PrintedCode, out: ByteSink, style: ListingStyle): void {
  const { places, hasOffsets, marks, loopDepth } = code;
  const live = code.live.filter(({ counts }, file) => file === 0 || peakOf(counts) > 0);
  const curves = live.map(({ counts }) => counts);
  const headings = [
    (hasOffsets ? 'offset' : 'line').padStart(PLACE_COLUMNS),
    ' loop',
    ...live.map(({ prefix }) => prefix.padStart(4)),
  ];
  out.line(style.show(headings.join(''), 'quiet'));
  const write = (text: string, tone?: Tone | 'heading'): void => {
    if (style.isPainted || !writeIfPlain(text, out)) out.text(style.show(text, tone));
  };
  let shown: SourceLocation | undefined;
  for (let at = 0; at < marks.length; at++) {
    const label = code.label(at);
    if (label !== undefined) {
      write(label, 'heading');
      write(':', 'heading');
      out.u8(NEWLINE);
    }
    if (style.source) {
      const source = code.source(at);
      if (source?.line !== shown?.line || source?.file !== shown?.file) writeSource(code, source, out, style);
      shown = source;
    }
    writeFigures(out, places[at], hasOffsets, loopDepth ? loopDepth[at] : 0, curves, at);
    const text = code.print?.(at, out) ? undefined : code.text(at);
    if (text !== undefined) write(text);
    // Assembly names the label itself, and so does CPU code.
    const destination = hasOffsets ? code.branchesTo(at) : undefined;
    if (destination !== undefined && !text?.endsWith(` ${destination}`)) {
      write('  ; to ', 'quiet');
      write(destination, 'quiet');
    }
    const remark = code.remark?.(at);
    if (remark !== undefined) write(`  ; ${remark}`, 'bad');
    if (marks[at] & NOTED_MARKS) out.text(style.show(`  ; ${describeMarks(marks[at])}`, 'bad'));
    out.u8(NEWLINE);
  }
}

function writeSource(code: PrintedCode, source: SourceLocation | undefined, out: ByteSink, style: ListingStyle): void {
  if (!source) return void out.line(style.show('; no source line', 'quiet'));
  const text = code.textAt(source);
  const quoted = `; ${sourceText(source)}${text ? `  ${text}` : ''}`;
  for (const line of wrapped(quoted, style.width, { indent: `;${INDENT}` })) out.line(style.show(line, 'good'));
}

export function describeMarks(marks: number): string {
  const names = MARK_NAMES.flatMap(([mark, name]) => (marks & mark ? name : []));
  const home = marks & Mark.inLane ? ' (lane)' : marks & Mark.inAccumulator ? ' (accumulator)' : '';
  return names.join(', ') + home;
}
