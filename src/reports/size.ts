import { analyseSize, type SizeAnalysis, type SizePart } from '../analysis/build/size.ts';
import type { SizeChange, SizeComparison } from '../analysis/build/size-change.ts';
import { NOT_KERNEL_CODE } from '../analysis/build/size-contents.ts';
import type { SizedBuild } from '../analysis/build/size-read.ts';
import { sumOf } from '../base/collections/group.ts';
import { UsageError } from '../base/errors.ts';
import { claim, isWhole, unreadOf } from '../model/account.ts';
import { formatBytes, formatPercent } from '../model/quantity.ts';
import type { Column, Report, Row, Section, Table } from '../model/report.ts';
import type { Build } from '../scan/kernels.ts';
import { NAME_COLUMN } from './identity.ts';
import { noDeviceCode } from './no-device-code.ts';

export const SIZE_VIEWS = ['target', 'content', 'member', 'template', 'duplicates'] as const;
export type SizeView = (typeof SIZE_VIEWS)[number];
type Breakdown = Exclude<SizeView, 'duplicates'>;

export interface SizeOptions {
  /** One table at length, instead of the start of each. */
  by?: SizeView;
}

const OVERVIEW_ROWS = { target: 20, content: 16, member: 6, template: 8, duplicates: 3 };
const SCREEN_ROWS = 40;
const LABELS = { target: 'Target', content: 'Content', member: 'Device code in', template: 'Template' };
const HOLDS: Partial<Record<Breakdown, Column['holds']>> = { member: 'path', template: 'name' };

const SIZE_COLUMNS: Column[] = [
  { key: 'packedBytes', label: 'Packed', unit: 'bytes' },
  { key: 'share', label: 'Of total', unit: 'fraction', decimals: 1 },
  { key: 'unpackedBytes', label: 'Unpacked', unit: 'bytes' },
  { key: 'kernels', label: 'Kernels' },
  { key: 'stubs', label: 'Empty stubs', blank: '' },
];

const CHANGE_COLUMNS: Column[] = [
  { key: 'packedChange', label: 'Change', unit: 'bytes', signed: true },
  { key: 'oldPackedBytes', label: 'Old', unit: 'bytes', blank: 'none' },
  { key: 'newPackedBytes', label: 'New', unit: 'bytes', blank: 'none' },
  { key: 'unpackedChange', label: '± Unpacked', unit: 'bytes', signed: true },
  { key: 'kernelsChange', label: '± Kernels', signed: true },
  { key: 'stubsChange', label: '± Stubs', signed: true, blank: '' },
];

/** What does not differ between the tables of one report. */
interface Layout {
  size: SizeAnalysis;
  against?: SizeComparison;
  /** The name of the row for what is not device code, with which the packed column adds up to the files' size. */
  rest: string;
}

function partRows(view: Breakdown, { size, rest }: Layout): Row[] {
  const parts: SizePart[] = size[`${view}s`];
  const other = size.otherBytes === 0 ? [] : [{ [view]: rest, packedBytes: size.otherBytes, tone: 'quiet' as const }];
  return [...parts.map((part) => ({ ...part, stubs: part.stubs || undefined })), ...other]
    .sort((a, b) => b.packedBytes - a.packedBytes)
    .map((part) => ({ ...part, share: part.packedBytes / size.totalBytes }));
}

function changeRows(view: Breakdown, { size, rest }: Layout, against: SizeComparison): Row[] {
  const changes: SizeChange[] = against[`${view}s`];
  const rows = changes.map(({ old, new: fresh, change, ...name }) => ({
    ...name,
    packedChange: change.packedBytes,
    oldPackedBytes: old?.packedBytes,
    newPackedBytes: fresh?.packedBytes,
    unpackedChange: change.unpackedBytes,
    kernelsChange: change.kernels,
    stubsChange: change.stubs || undefined,
  }));
  const other = {
    [view]: rest,
    packedChange: size.otherBytes - against.otherBytes,
    oldPackedBytes: against.otherBytes,
    newPackedBytes: size.otherBytes,
    tone: 'quiet' as const,
  };
  return [...rows, ...(other.packedChange === 0 ? [] : [other])].sort(
    (a, b) => Math.abs(b.packedChange) - Math.abs(a.packedChange),
  );
}

function breakdownTable(view: Breakdown, layout: Layout): Table {
  const { against } = layout;
  return {
    kind: 'table',
    id: `by-${view}`,
    title: `By ${view}${view === 'target' && !against ? ' (dropping one saves its packed bytes)' : ''}`,
    columns: [
      ...(against ? CHANGE_COLUMNS : SIZE_COLUMNS),
      { key: view, label: LABELS[view], elastic: true, holds: HOLDS[view] },
    ],
    rows: against ? changeRows(view, layout, against) : partRows(view, layout),
  };
}

function duplicatesTable({ duplicates }: SizeAnalysis): Table {
  const wasted = formatBytes(sumOf(duplicates, ({ wastedBytes }) => wastedBytes));
  return {
    kind: 'table',
    id: 'duplicates',
    title: `Duplicates (${wasted} of machine code, unpacked, repeats within a library)`,
    columns: [
      { key: 'wastedBytes', label: 'Wasted', unit: 'bytes' },
      { key: 'copies', label: 'Copies' },
      { key: 'target', label: 'Target' },
      NAME_COLUMN,
      { key: 'symbol', label: 'Symbol', detail: true },
      { key: 'library', label: 'Library', detail: true },
      { key: 'id', label: 'Id' },
    ],
    rows: duplicates.map((duplicate) => ({ ...duplicate })),
  };
}

function tableOf(view: SizeView, layout: Layout): Table {
  return view === 'duplicates' ? duplicatesTable(layout.size) : breakdownTable(view, layout);
}

/** The start of each table that has something to say. The rows in brackets are left to the table by content. */
function overview(layout: Layout): Table[] {
  const { size, against, rest } = layout;
  // A template's packed share also moves when only its neighbours change.
  const isTemplate = ({ template, unpackedChange, kernelsChange }: Row): boolean =>
    template !== rest && !NOT_KERNEL_CODE.has(String(template)) && (unpackedChange !== 0 || kernelsChange !== 0);
  const isDull = { member: (against ?? size).members.length <= 1 && size.members.length <= 1, duplicates: against };
  return SIZE_VIEWS.filter((view) => !isDull[view as keyof typeof isDull])
    .map((view): Table => {
      const table = { ...tableOf(view, layout), textRows: OVERVIEW_ROWS[view] };
      if (view !== 'template') return table;
      return { ...table, title: "Kernels' code by template", rows: table.rows.filter(isTemplate) };
    })
    .filter(({ rows }, index) => index === 0 || rows.length > 0);
}

function headline({ totalBytes, deviceCode }: SizeAnalysis, against?: SizeComparison): string {
  const { packedBytes, unpackedBytes } = deviceCode;
  if (against) {
    const since = (now: number, bytes: number): string =>
      `${formatBytes(now)} (${bytes === 0 ? 'as before' : `${formatBytes(Math.abs(bytes))} ${bytes > 0 ? 'more' : 'less'}`})`;
    const code = since(packedBytes, against.deviceCode.change.packedBytes);
    return `${since(totalBytes, totalBytes - against.totalBytes)} in all; ${code} is device code.`;
  }
  const packed = `${formatBytes(packedBytes)} (${formatPercent(packedBytes / totalBytes)})`;
  const unpacked = unpackedBytes > packedBytes ? `, which unpacks to ${formatBytes(unpackedBytes)}` : '';
  return `${formatBytes(totalBytes)} in all; ${packed} is device code${unpacked}.`;
}

export function sizeReport(build: Build | SizedBuild, { by }: SizeOptions = {}): Report {
  const size: SizedBuild['size'] = 'size' in build ? build.size : analyseSize(build);
  const { diagnostics } = build;
  const { against } = size;
  if (against && by === 'duplicates') throw new UsageError('duplicates are not compared; choose another table');
  const unread = unreadOf(diagnostics).length > 0 ? '; what could not be read' : '';
  const layout = { size, against, rest: `(host code, headers and other files${unread})` };
  const sections = (): Section[] => {
    const tables = by ? [{ ...tableOf(by, layout), textRows: SCREEN_ROWS }] : overview(layout);
    if (size.targets.length === 0 && !against) return [...noDeviceCode(build), { ...tables[0], csvOnly: true }];
    const lead: Section = { kind: 'heading', text: headline(size, isWhole(diagnostics) ? against : undefined) };
    if (against && tables.every(({ rows }) => rows.length === 0)) {
      return [lead, ...claim(diagnostics, 'No change in size.'), { ...tables[0], csvOnly: true }];
    }
    if (by === 'duplicates' && size.duplicates.length === 0) {
      return [lead, ...claim(diagnostics, 'No library holds a kernel twice.'), { ...tables[0], csvOnly: true }];
    }
    const text = 'Code that is compressed together with other data is given its share of the packed size, by estimate.';
    const isEstimate = size.packedIsEstimate || against?.packedIsEstimate;
    return [lead, ...tables, ...(isEstimate ? [{ kind: 'note', tone: 'quiet', text } as const] : [])];
  };
  return { document: size, diagnostics, sections };
}
