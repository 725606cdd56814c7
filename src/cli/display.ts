// `--display FILE`, with which the Python package gets a report's text and HTML from the run that prints its JSON.

import { dirname, sep } from 'node:path';
import { MemorySink } from '../base/bytes/sink.ts';
import { plural } from '../model/quantity.ts';
import type { Report, Section } from '../model/report.ts';
import { htmlOf } from '../render/html.ts';
import { sectionsOf } from '../render/report.ts';
import { renderText } from '../render/text.ts';
import { withOutput } from './terminal.ts';

/** A notebook stalls on much more, and the JSON holds it all. */
const MAX_SECTIONS = 200;
const MAX_ROWS = 200;
const MAX_LINES = 5000;

function shortened(section: Section): Section {
  if (section.kind === 'table') return { ...section, textRows: section.textRows ?? MAX_ROWS };
  if (section.kind !== 'code' || section.lines.length <= MAX_LINES) return section;
  const rest = `… and ${plural(section.lines.length - MAX_LINES, 'more line')}`;
  return { ...section, lines: [...section.lines.slice(0, MAX_LINES), rest] };
}

function abridged(sections: readonly Section[]): Section[] {
  const kept = sections.slice(0, MAX_SECTIONS).map(shortened);
  const rest = sections.length - kept.length;
  return rest > 0 ? [...kept, { kind: 'note', tone: 'quiet', text: `… and ${plural(rest, 'more section')}` }] : kept;
}

/**
 * Python saves what is not a file yet beside the display, and drops that folder from all output.
 * Tables need it gone before they are aligned.
 */
function withoutFolder(section: Section, folder: string): Section {
  if (section.kind !== 'table') return section;
  const rows = section.rows.map((row) => ({ ...row }));
  for (const { key } of section.columns.filter(({ elastic }) => elastic)) {
    for (const row of rows) if (typeof row[key] === 'string') row[key] = row[key].replaceAll(folder, '');
  }
  return { ...section, rows };
}

export async function writeDisplay(report: Report, path: string, all = false): Promise<void> {
  const whole = sectionsOf(report).map((section) => withoutFolder(section, dirname(path) + sep));
  const sections = all ? whole.map((section) => ({ ...section, textRows: undefined })) : abridged(whole);
  const text = new MemorySink();
  await renderText(sections, text, {});
  await withOutput(path, (out) => out.text(JSON.stringify({ text: text.toText(), html: htmlOf(sections) })));
}

/** For `mca`, whose tables are llvm-mca's own text. */
export function displayText(text: string, path: string): Promise<void> {
  const sections = (): Section[] => [{ kind: 'code', lines: text.trim().split('\n'), verbatim: true }];
  return writeDisplay({ document: {}, diagnostics: [], sections }, path);
}
