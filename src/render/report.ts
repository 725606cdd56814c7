import type { ByteSink } from '../base/bytes/sink.ts';
import { UsageError } from '../base/errors.ts';
import { describeSetAside, setAsideOf, unreadOf } from '../model/account.ts';
import { describeOrigin } from '../model/diagnostic.ts';
import { requireAmong } from '../model/filters.ts';
import { plural } from '../model/quantity.ts';
import type { Column, Report, Section } from '../model/report.ts';
import type { TextStyle } from './text.ts';

export const OUTPUT_FORMATS = ['text', 'json', 'csv', 'markdown'] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

const SHOWN_UNREAD = 10;

function unreadTable({ diagnostics }: Report): Section[] {
  const rows = unreadOf(diagnostics).map(({ origin, ...rest }) => ({ origin: describeOrigin(origin), ...rest }));
  if (rows.length === 0) return [];
  const columns: Column[] = [
    { key: 'origin', label: 'Not read', elastic: true, holds: 'path' },
    { key: 'bytes', label: 'Size', unit: 'bytes' },
    { key: 'reason', label: 'Why', elastic: true, holds: 'prose' },
  ];
  return [{ kind: 'table', id: 'unread', columns, rows, textRows: SHOWN_UNREAD }];
}

function setAsideNote({ diagnostics }: Report): Section[] {
  const aside = setAsideOf(diagnostics);
  if (!aside) return [];
  return [{ kind: 'note', tone: 'quiet', text: `Set aside: ${describeSetAside(aside)}.` }];
}

function errorsNote({ diagnostics }: Report): Section[] {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  return errors > 0 ? [{ kind: 'note', tone: 'bad', text: `Incomplete: ${plural(errors, 'error')}.` }] : [];
}

function withAdvice(section: Section): Section {
  const joined = (separator: string, ...parts: (string | undefined)[]): string => parts.filter(Boolean).join(separator);
  if (section.kind === 'note' || section.kind === 'heading')
    return { ...section, text: joined(' ', section.text, section.advice) };
  const title = joined('; ', section.title, section.advice);
  if (section.kind !== 'facts') return { ...section, title };
  return {
    ...section,
    title,
    facts: section.facts.map((fact) => ({ ...fact, note: joined('; ', fact.note, fact.advice) })),
  };
}

/** The account alone, to follow sections that were printed as they came. */
export function accountSections(report: Report): Section[] {
  return [...errorsNote(report), ...unreadTable(report), ...setAsideNote(report)];
}

/**
 * The report's sections with its account, because standard error is often not kept with the output.
 * With nothing else to show, text leaves it to the errors beside it.
 */
export function sectionsOf(report: Report, isBesideErrors = true): Section[] {
  const warning = errorsNote(report);
  const sections = report
    .sections()
    .filter((section) => !(section.kind === 'table' && section.csvOnly))
    .map(withAdvice);
  const isEmpty = sections.every((section) => section.kind === 'table' && section.rows.length === 0);
  if (isEmpty && warning.length > 0 && isBesideErrors) return sections;
  return [...warning, ...sections, ...unreadTable(report), ...setAsideNote(report)];
}

async function renderSarif({ findings, diagnostics }: Report, out: ByteSink): Promise<void> {
  if (!findings) throw new UsageError('this report has no findings, so it has no SARIF form');
  out.line(JSON.stringify((await import('./sarif.ts')).sarifOf(findings(), diagnostics), undefined, 2));
}

export interface RenderStyle extends TextStyle {
  /** The most characters of Markdown. */
  maxLength?: number;
}

async function renderAsMarkdown(report: Report, out: ByteSink, { maxLength }: RenderStyle): Promise<void> {
  const { renderMarkdown, renderMarkdownWithin } = await import('./markdown.ts');
  if (maxLength === undefined) renderMarkdown(sectionsOf(report, false), out);
  else renderMarkdownWithin(sectionsOf(report, false), out, maxLength);
}

export async function renderReport(
  report: Report,
  format: OutputFormat | 'sarif',
  out: ByteSink,
  style: RenderStyle = {},
): Promise<void> {
  requireAmong('the format', [format], [...OUTPUT_FORMATS, 'sarif']);
  if (format === 'json') (await import('./json.ts')).renderJson(report, out);
  else if (format === 'sarif') await renderSarif(report, out);
  else if (format === 'csv') (await import('./csv.ts')).renderCsv(report.sections(), out);
  else if (format === 'markdown') await renderAsMarkdown(report, out, style);
  else await (await import('./text.ts')).renderText(sectionsOf(report), out, style);
  out.flush();
}
