import type { FunctionIdentity } from '../../analysis/code/disasm/annotate.ts';
import type { Disassembly, FunctionSummary } from '../../analysis/code/disasm/disassemble.ts';
import {
  type DisassembledFunction,
  type DisassembledInstruction,
  GAP_MARKS,
} from '../../analysis/code/disasm/result.ts';
import { MemorySink } from '../../base/bytes/sink.ts';
import { groupBy } from '../../base/collections/group.ts';
import { Mark } from '../../model/code/listing.ts';
import { describeOrigin } from '../../model/diagnostic.ts';
import { targetId } from '../../model/kernel.ts';
import { titleOf } from '../../model/names/config.ts';
import { plural } from '../../model/quantity.ts';
import { advice, type Column, type Report, type Section, type Table } from '../../model/report.ts';
import { IDENTITY_COLUMNS, identifiedRows, NAME_COLUMN } from '../identity.ts';
import { describeMarks, type PrintedCode, peakOf, writeListing } from './listing-text.ts';

export interface DisasmView {
  /** Puts the source lines between the instructions. */
  source?: boolean;
  /** Every function is printed, for a search or a comparison, so each has its full name. */
  all?: boolean;
}

const SHOWN_CHOICES = 20;
const FILE_KINDS = ['vector', 'accumulation', 'scalar', 'predicate'] as const;
const HOME_MARKS = { memory: 0, lane: Mark.inLane, accumulator: Mark.inAccumulator };
const CSV_COLUMNS: Column[] = [
  'name',
  'target',
  'offset',
  'line',
  'label',
  'text',
  'loopDepth',
  ...FILE_KINDS,
  'note',
  'sourceFile',
  'sourceLine',
].map((key) => ({ key, label: key }));

/** The lines above a listing. */
export function introduction(
  identity: FunctionIdentity,
  { marks, live }: PrintedCode,
  { all }: DisasmView,
): Extract<Section, { text: string }>[] {
  const { target, origin } = identity;
  const name = titleOf(identity, all ? identity.name : undefined);
  let [spills, reloads, gaps] = [0, 0, 0];
  const curve = live[0]?.counts;
  for (let at = 0; at < marks.length; at++) {
    if (marks[at] & Mark.spill) spills++;
    if (marks[at] & Mark.reload) reloads++;
    if (marks[at] & GAP_MARKS) gaps++;
  }
  const figures = [
    plural(marks.length, 'instruction'),
    curve && `${peakOf(curve)} live at the peak`,
    spills + reloads > 0 && `${plural(spills, 'spill')}, ${plural(reloads, 'reload')}`,
  ];
  const incomplete = `Incomplete: ${plural(gaps, 'instruction')} not understood, so loops and live registers may be wrong.`;
  return [
    { kind: 'heading', text: target === undefined ? name : `${name} (${targetId(identity)})` },
    { kind: 'note', tone: 'quiet', text: `${describeOrigin(origin)}: ${figures.filter(Boolean).join(', ')}` },
    ...(gaps > 0 ? [{ kind: 'note', tone: 'bad', text: incomplete } as const] : []),
  ];
}

function marksOf({ unknown, lostBranch, spill }: DisassembledInstruction): number {
  const moves = spill ? Mark[spill.direction] | HOME_MARKS[spill.home] : 0;
  return moves | (unknown ? Mark.unknown : 0) | (lostBranch ? Mark.lostBranch : 0);
}

function codeOf({ instructions, registerFiles }: DisassembledFunction): PrintedCode {
  return {
    places: Int32Array.from(instructions, ({ offset, line = 0 }) => offset ?? line),
    hasOffsets: instructions[0]?.offset !== undefined,
    marks: Uint8Array.from(instructions, marksOf),
    loopDepth: Uint16Array.from(instructions, ({ loopDepth = 0 }) => loopDepth),
    live: registerFiles.map(({ kind, prefix }) => ({
      prefix,
      counts: Uint16Array.from(instructions, ({ live }) => live?.[kind] ?? 0),
    })),
    text: (at) => instructions[at].text,
    remark: (at) => instructions[at].remark,
    label: (at) => instructions[at].label,
    branchesTo: (at) => instructions[at].branchesTo,
    source: (at) => instructions[at].source,
    textAt: (source: NonNullable<DisassembledInstruction['source']>) => source.text,
  };
}

export function functionSections(described: DisassembledFunction, view: DisasmView): Section[] {
  const code = codeOf(described);
  const out = new MemorySink();
  writeListing(code, out, { source: view.source, show: (text) => text.replaceAll('\n', ' ') });
  return [
    ...introduction(described, code, view),
    { kind: 'code', id: 'listing', lines: out.toText().split('\n').slice(0, -1), verbatim: true },
  ];
}

export function instructionsTable(functions: readonly DisassembledFunction[]): Table {
  const rows = functions.flatMap((described) =>
    described.instructions.map((instruction) => {
      const { offset, line, label, text, loopDepth, live, source, remark } = instruction;
      const { name, target } = described;
      const note = [remark, describeMarks(marksOf(instruction))].filter(Boolean).join('; ');
      return {
        name,
        target,
        offset,
        line,
        label,
        text,
        loopDepth,
        ...live,
        note,
        sourceFile: source?.file,
        sourceLine: source?.line,
      };
    }),
  );
  return { kind: 'table', id: 'instructions', columns: CSV_COLUMNS, rows, csvOnly: true };
}

function choiceSections(choices: readonly FunctionSummary[]): Section[] {
  const functions = Array.from(groupBy(choices, ({ id }) => id).values(), (builds) => ({
    ...builds[0],
    codeBytes: builds.reduce<number | undefined>(
      (most, { codeBytes }) => (most && most > (codeBytes ?? 0) ? most : codeBytes),
      undefined,
    ),
    targets: [...new Set(builds.flatMap(({ target }) => target ?? []))].join(' '),
  })).sort((a, b) => (b.codeBytes ?? 0) - (a.codeBytes ?? 0));
  const columns: Column[] = [
    { key: 'codeBytes', label: 'Code', unit: 'bytes' },
    { key: 'targets', label: 'Targets', elastic: true },
    { ...NAME_COLUMN, label: 'Function' },
    ...IDENTITY_COLUMNS,
  ];
  const rows = identifiedRows(functions.slice(0, SHOWN_CHOICES), ({ codeBytes, targets }) => ({ codeBytes, targets }));
  const title = `${plural(functions.length, 'function')}${functions.length > SHOWN_CHOICES ? `, of which the ${SHOWN_CHOICES} largest` : ''}`;
  return [
    { kind: 'table', id: 'choices', title, columns, rows },
    advice('Choose with -k NAME and -t TARGET, or print everything with --all.'),
  ];
}

export function disasmReport({ functions, choices, diagnostics }: Disassembly, view: DisasmView = {}): Report {
  const sections = (): Section[] =>
    choices
      ? choiceSections(choices)
      : [...functions.flatMap((described) => functionSections(described, view)), instructionsTable(functions)];
  return { document: { functions, choices }, diagnostics, sections };
}
