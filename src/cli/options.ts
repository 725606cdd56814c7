// Flags that mean the same in every command.

import { type Command, InvalidArgumentError, Option } from 'commander';
import { UsageError } from '../base/errors.ts';
import type { Report } from '../model/report.ts';
import { OUTPUT_FORMATS, type OutputFormat, renderReport } from '../render/report.ts';
import type { ReadOptions } from '../scan/walk.ts';
import { EXIT_CHECK_FAILED, showProgress, tellDiagnostics, terminalStyle, withOutput } from './terminal.ts';

export type InputFlags = Pick<ReadOptions, 'inputFormat' | 'include' | 'exclude'>;

export interface ReportFlags<ExtraFormat extends string = never> {
  format: OutputFormat | ExtraFormat;
  output?: string;
  all?: boolean;
  maxLength?: number;
  /** See `display.ts`. */
  display?: string;
}

export function addInputFlags(command: Command): Command {
  return command
    .option('--include <glob>', 'read only the files and members that match; may be repeated', repeated)
    .option('--exclude <glob>', 'set aside the files and members that match; may be repeated', repeated)
    .option('--input-format <format>', 'read the named files as this format instead of detecting it');
}

export function readOptions({ inputFormat, include, exclude }: InputFlags): ReadOptions {
  return { inputFormat, include, exclude, onProgress: showProgress };
}

export function addOutputFlag(command: Command): Command {
  return command.option('-o, --output <file>', 'write to a file instead of standard output');
}

export function addDisplayFlag(command: Command): Command {
  return command.addOption(new Option('--display <file>').hideHelp());
}

/** `extraFormats` are `sarif`, for a report with findings, and ones that the command prints itself. */
export function addReportFlags(command: Command, extraFormats: readonly string[] = []): Command {
  return addFormatFlags(addOutputFlag(command), extraFormats);
}

export function addFormatFlags(command: Command, extraFormats: readonly string[] = []): Command {
  const format = new Option('--format <format>', 'output format').choices([...OUTPUT_FORMATS, ...extraFormats]);
  return addDisplayFlag(command)
    .addOption(format.default('text'))
    .addOption(new Option('--json', 'short for --format json').implies({ format: 'json' }))
    .option('--all', 'do not shorten long tables in text');
}

/** For the reports that suit a comment on a pull request. */
export function addMaxLengthFlag(command: Command): Command {
  const purpose = 'shorten Markdown to this, saying what is left out; a comment on GitHub holds 65536';
  return command.option('--max-length <characters>', purpose, positiveNumber).hook('preAction', () => {
    const { maxLength, format } = command.opts<ReportFlags>();
    if (maxLength !== undefined && format !== 'markdown') throw new UsageError('--max-length needs --format markdown');
  });
}

/** Each example is a command line and what it is for. */
export function addExamples(command: Command, examples: readonly (readonly [string, string])[]): Command {
  const lines = examples.map(([line, purpose]) => `  # ${purpose}\n  ${line}`);
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n\n')}`);
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (wholeNumber(text) === 0) throw new InvalidArgumentError('Expected at least 1.');
  return Number(text);
}

/** `49152`, `48k`, `48KiB`, `2M`: always powers of two. */
export function byteCount(text: string): number {
  const match = /^(\d{1,15})\s*(?:([kmg])i?)?b?$/i.exec(text);
  if (!match) throw new InvalidArgumentError('Expected bytes, such as 49152 or 48KiB.');
  return Number(match[1]) * 1024 ** ' kmg'.indexOf(match[2]?.toLowerCase() ?? ' ');
}

/** For a flag that may be repeated, or given a list with commas. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((item) => item.trim())];
}

/** A list of known words, in any letter case. */
export function namesAmong(known: readonly string[]): typeof commaList {
  return (text, earlier) => {
    const names = commaList(text.toLowerCase(), earlier);
    if (!names.every((name) => known.includes(name))) throw new InvalidArgumentError(`Known: ${known.join(', ')}.`);
    return names;
  };
}

/** For a flag that may be repeated, and whose values may hold commas, as C++ names do. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Sets the exit status from a report and prints its diagnostics. */
export function conclude({ failed, diagnostics }: Pick<Report, 'failed' | 'diagnostics'>): void {
  if (failed) process.exitCode = EXIT_CHECK_FAILED;
  tellDiagnostics(diagnostics);
}

export async function printReport(
  report: Report,
  { format, output, all, maxLength, display }: ReportFlags<'sarif'>,
): Promise<void> {
  // First, so that a closed pipe does not lose the status.
  const countsSetAside = format !== 'csv';
  conclude({ ...report, diagnostics: report.diagnostics.filter(({ setAside }) => !(setAside && countsSetAside)) });
  const style = format === 'text' && output === undefined ? await terminalStyle() : {};
  await withOutput(output, (out) => renderReport(report, format, out, { ...style, all, maxLength }), format === 'text');
  if (display) await (await import('./display.ts')).writeDisplay(report, display, all);
}
