// What rendering `disasmReport` gives, but a function at a time, so that a whole library takes flat memory.

import type { AnnotatedFunction } from '../analysis/code/disasm/annotate.ts';
import { annotating, type DisasmOptions, runOnChosen } from '../analysis/code/disasm/disassemble.ts';
import { describeFunction } from '../analysis/code/disasm/result.ts';
import { codeJob } from '../analysis/code/functions.ts';
import { ByteSink } from '../base/bytes/sink.ts';
import { encodeText } from '../base/text/text.ts';
import type { Awaitable } from '../base/threads/pool.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Report } from '../model/report.ts';
import { type ListingStyle, printedCode, writeListing } from '../reports/disasm/listing-text.ts';
import {
  type DisasmView,
  disasmReport,
  functionSections,
  instructionsTable,
  introduction,
} from '../reports/disasm/report.ts';
import type { InputFile } from '../scan/files.ts';
import { renderCsv } from './csv.ts';
import { FIRST_ITEM, JsonDocument, NEXT_ITEM } from './json.ts';
import { JsonWriter } from './json-writer.ts';
import { renderMarkdown } from './markdown.ts';
import { printable } from './printable.ts';
import { accountSections, type OutputFormat, sectionsOf } from './report.ts';
import { proseLines, renderText, type TextStyle } from './text.ts';

export interface DisassemblyOutput extends DisasmOptions, DisasmView {
  format?: OutputFormat;
  style?: TextStyle;
}

type Settings = Pick<DisassemblyOutput, 'format' | 'style' | 'source' | 'all' | 'sourceText'>;

const [NOTHING, BLANK_LINE] = ['', '\n'].map(encodeText);

/** What goes before the first function, and before each later one. No thread knows which its own is. */
function separatorsOf(format: Settings['format']): [first: Uint8Array, later: Uint8Array] {
  return format === 'json' ? [FIRST_ITEM, NEXT_ITEM] : [NOTHING, format === 'csv' ? NOTHING : BLANK_LINE];
}

function printerOf(
  out: ByteSink,
  { format, style = {}, source, all }: Settings,
): (annotated: AnnotatedFunction) => void {
  if (format === 'json') {
    const writer = new JsonWriter(out);
    return (annotated) => writer.write(describeFunction(annotated));
  }
  if (format === 'csv') return (annotated) => renderCsv([instructionsTable([describeFunction(annotated)])], out, false);
  if (format === 'markdown')
    return (annotated) => renderMarkdown(functionSections(describeFunction(annotated), { source, all }), out);
  const show: ListingStyle['show'] = (text, tone) =>
    tone && style.paint ? style.paint(printable(text), tone) : printable(text);
  return (annotated) => {
    const code = printedCode(annotated);
    for (const section of introduction(annotated.identity, code, { all })) {
      const tone = section.kind === 'note' ? section.tone : 'heading';
      for (const line of proseLines(section.text, tone, style)) out.line(line);
    }
    out.line();
    writeListing(code, out, { source, show, width: style.width, isPainted: style.paint !== undefined });
  };
}

export const printingJob = codeJob<Settings, Uint8Array>('disassembly-text', (settings, emit) => {
  let room: Awaitable<void>;
  const out = new ByteSink((bytes) => {
    room = emit(bytes.slice());
  });
  const print = printerOf(out, settings);
  const [, separator] = separatorsOf(settings.format);
  const reader = annotating(settings.sourceText, (annotated) => {
    out.bytes(separator);
    print(annotated);
    return room;
  });
  return {
    ...reader,
    async read(input, functions) {
      await reader.read(input, functions);
      out.flush();
      await room;
    },
  };
});

/** Writes what comes before the functions, and returns what writes the rest, from a report that has none. */
function begin(out: ByteSink, { format, style }: Settings): (report: Report, isEmpty: boolean) => Awaitable<void> {
  if (format === 'csv') {
    renderCsv([instructionsTable([])], out);
    return () => {};
  }
  if (format === 'json') {
    const document = new JsonDocument(out);
    const functions = document.list('functions');
    return ({ diagnostics }, isEmpty) => {
      functions.end(isEmpty);
      document.finish({ document: {}, diagnostics });
    };
  }
  return (report, isEmpty) => {
    const sections = isEmpty ? sectionsOf(report, format !== 'markdown') : accountSections(report);
    if (!isEmpty && sections.length > 0) out.line();
    return format === 'markdown' ? renderMarkdown(sections, out) : renderText(sections, out, style ?? {});
  };
}

/** JSON and CSV are never shortened to a list to choose from. Returns the diagnostics. */
export async function writeDisassembly(
  files: readonly InputFile[],
  out: ByteSink,
  options: DisassemblyOutput = {},
): Promise<Diagnostic[]> {
  const { format, style, source, sourceText } = options;
  const finish = begin(out, options);
  const [first, later] = separatorsOf(format);
  let isEmpty = true;
  const write = (bytes: Uint8Array): void => {
    if (isEmpty) out.bytes(first);
    out.bytes(isEmpty ? bytes.subarray(later.length) : bytes);
    isEmpty = false;
  };
  const all = options.all || format === 'json' || format === 'csv';
  const settings = { format, style, source, sourceText, all: options.all };
  const rest = await runOnChosen(files, printingJob, settings, write, { ...options, all });
  await finish(disasmReport({ functions: [], ...rest }), isEmpty);
  out.flush();
  return rest.diagnostics;
}
