import type { ByteSink } from '../base/bytes/sink.ts';
import { INDENT, WIDTH_WITHOUT_TERMINAL, wrapped } from '../base/text/wrap.ts';
import { formatWithUnit } from '../model/quantity.ts';
import type { Fact, Section, Tone } from '../model/report.ts';
import { drawPicture, type Picture } from './charts.ts';
import { printable } from './printable.ts';
import { GAP } from './table-layout.ts';
import { tableLines } from './text-table.ts';

export interface TextStyle {
  /** The terminal's columns, or else 120. */
  width?: number;
  paint?(text: string, tone: Tone | 'heading'): string;
  /** Shows every row of long tables. */
  all?: boolean;
}

const DIFF_TONES: Record<string, Tone> = { '-': 'bad', '+': 'good', '@': 'quiet' };
/** A path or symbol this long goes under its label, if it has no room beside it. */
const LONG_WORD = 60;

const widthOf = ({ width }: TextStyle): number => width || WIDTH_WITHOUT_TERMINAL;

function painted(lines: string[], tone: Tone | 'heading' | undefined, { paint }: TextStyle): string[] {
  return tone && paint ? lines.map((line) => paint(line, tone)) : lines;
}

export function proseLines(text: string, tone: Tone | 'heading' | undefined, style: TextStyle): string[] {
  return painted(wrapped(printable(text), widthOf(style)), tone, style);
}

function factLines(facts: readonly Fact[], style: TextStyle): string[] {
  const { paint = (text) => text } = style;
  const labels = facts.map(({ label }) => printable(label));
  const margin = Math.max(...labels.map(({ length }) => length)) + GAP.length;
  const room = widthOf(style) - margin;
  return facts.flatMap((fact, i) => {
    const value = printable(formatWithUnit(fact.value, fact));
    const note = fact.note ? `(${printable(fact.note)})` : '';
    const isOneLine = wrapped(`${value} ${note}`, room).length === 1;
    const notes = note ? painted(wrapped(note, room), 'quiet', style) : [];
    const lines = isOneLine ? [[value, ...notes].join(' ')] : [...wrapped(value, room), ...notes];
    if (lines.some(({ length }) => length > Math.max(room, LONG_WORD))) {
      const beneath = wrapped(`${value} ${note}`.trim(), widthOf(style) - INDENT.length);
      return [paint(labels[i], 'quiet'), ...beneath.map((line) => INDENT + line)];
    }
    return lines.map((line, row) => paint((row === 0 ? labels[i] : '').padEnd(margin), 'quiet') + line);
  });
}

function pictureLines(picture: Picture, style: TextStyle): string[] {
  const lines = drawPicture(picture);
  const { language, verbatim } = picture.kind === 'code' ? picture : {};
  if (verbatim) return lines;
  return lines.flatMap((line) => {
    const tone = language === 'diff' ? DIFF_TONES[line[0]] : undefined;
    return painted(wrapped(line, widthOf(style), { indent: INDENT }), tone, style);
  });
}

async function sectionLines(section: Section, style: TextStyle): Promise<string[]> {
  if (section.kind === 'heading') return proseLines(section.text, 'heading', style);
  if (section.kind === 'note') return proseLines(section.text, section.tone, style);
  const title = section.title ? proseLines(section.title, 'heading', style) : [];
  if (section.kind === 'facts') return title.concat(factLines(section.facts, style));
  if (section.kind !== 'table') return title.concat(pictureLines(section, style));
  if (section.rows.length === 0) return [];
  const rows = await tableLines(section, widthOf(style), style.all);
  return title.concat(rows.flatMap(({ lines, tone }) => painted(lines, tone, style)));
}

export async function renderText(sections: readonly Section[], out: ByteSink, style: TextStyle): Promise<void> {
  let previous: Section | undefined;
  for (const section of sections) {
    const lines = await sectionLines(section, style);
    if (lines.length === 0) continue;
    // Notes run on from a heading or another note, like sentences of one paragraph.
    const runsOn = section.kind === 'note' && (previous?.kind === 'note' || previous?.kind === 'heading');
    if (previous && !runsOn) out.line();
    for (const line of lines) out.line(line);
    previous = section;
  }
}
