import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LintFinding } from '../../../analysis/code/lint/result.ts';
import { groupBy } from '../../../base/collections/group.ts';
import { NO_OFFSET } from '../../../model/code/listing.ts';
import { textAt } from '../../../model/code/packed-text.ts';
import type { Row } from '../../../model/report.ts';
import { printable } from '../../../render/printable.ts';
import { describeMarks, peakOf } from '../../../reports/disasm/listing-text.ts';
import { SHARE } from '../../../reports/pipeline/samples.ts';
import { Meter } from '../../parts/cells.tsx';
import { SortedTable } from '../../parts/sorted-table.tsx';
import { CHARACTER_PIXELS, type GridColumn, PADDING_CHARACTERS } from '../../parts/table-columns.ts';
import type { KernelCode } from '../../worker/code.ts';
import { ArrowCell, arrowPixels } from './arrow-cell.tsx';
import { Arrows } from './arrows.ts';
import { type Cursor, rowOf } from './instruction.ts';

const MAX_LABEL_CHARACTERS = 12;

interface Props {
  code: KernelCode;
  cursor: Cursor;
  /** The source file on show. The lines of others are fainter. */
  path?: string;
  findings?: readonly LintFinding[];
  /** For a narrow pane, where the instructions need the room. */
  isBrief?: boolean;
  /** How many, from the selected one on, should be seen with it. */
  rowsInView?: number;
  classOf?(at: number): string | undefined;
}

const longest = (texts: Iterable<string>): number => [...texts].reduce((most, { length }) => Math.max(most, length), 0);

function column(key: string, label: string, characters: number, more: Partial<GridColumn> = {}): GridColumn {
  const width = Math.max(characters, label.length) + PADDING_CHARACTERS;
  return { key, label, width, weight: 0, isNumeric: false, isFixed: true, blank: '', ...more };
}

const quiet = (text: string): JSX.Element => <span class="quiet">{text}</span>;

function sampleColumns({ samples }: KernelCode): GridColumn[] {
  if (!samples) return [];
  const most = samples.instructions.reduce((top, { share }) => Math.max(top, share), 0);
  const draw = (text: string, { share = 0 }: Row): JSX.Element => (
    <span class="hot" style={{ backgroundSize: `${(100 * Number(share)) / (most || 1)}% 16px` }}>
      {text}
    </span>
  );
  const has = (key: 'hits' | 'stallClocks'): boolean => samples.instructions.some((one) => one[key] !== undefined);
  return [
    column('share', 'Share', 6, { ...SHARE, isNumeric: true, draw }),
    ...(has('hits') ? [column('hits', 'Hits', 4, { isNumeric: true, isFixed: false })] : []),
    ...(has('stallClocks') ? [column('stallClocks', 'Stall', 4, { isNumeric: true, isFixed: false })] : []),
  ];
}

/** Of the files that can limit a kernel. Registers has the others. */
function liveColumns({ live }: KernelCode): GridColumn[] {
  return live.flatMap(({ kind, prefix, counts }, file) => {
    const peak = peakOf(counts);
    if (file > 0 && (peak === 0 || (kind !== 'accumulation' && prefix !== 's'))) return [];
    const draw = (text: string, row: Row): JSX.Element => (
      <Meter share={Number(row[`live${file}`]) / (peak || 1)}>{text}</Meter>
    );
    return column(`live${file}`, file === 0 ? `Live ${prefix}` : prefix, 3, {
      isNumeric: true,
      givesWay: file > 0,
      draw,
    });
  });
}

function Instruction({ code, cursor, row }: Pick<Props, 'code' | 'cursor'> & { row: Row }): JSX.Element {
  const at = Number(row.at);
  const text = printable(textAt(code.text, at));
  const [, predicate, opcode, operands] = /^(@\S+\s+|\(\S+\)\s+)?(\S*)(.*)$/s.exec(text) ?? [];
  const follow = (event: Event): void => {
    event.stopPropagation();
    cursor.go(code.destination[at]);
  };
  return (
    <>
      <span class="quiet">{predicate}</span>
      <b>{opcode}</b>
      {operands}
      {code.destination[at] >= 0 && (
        <button type="button" class="link tag" tabIndex={-1} title="Go there (Enter)" onClick={follow}>
          {code.destination[at] > at ? '↓' : '↑'} {placeText(code, code.destination[at])}
        </button>
      )}
      {row.note && <span class="tag bad">{printable(`${row.note}`)}</span>}
      {row.rules && <span class="tag warning">{row.rules}</span>}
    </>
  );
}

export function placeText({ offset, line }: KernelCode, at: number): string {
  return offset[at] === NO_OFFSET ? `${line[at]}` : offset[at].toString(16).padStart(4, '0');
}

/** The instructions, with where control goes, what is live, and what is wrong with each. */
export function Listing({ code, cursor, path, findings, isBrief, rowsInView, classOf }: Props): JSX.Element {
  const { text, destination, loopDepth, sourceLines, sourceLine } = code;
  const arrows = useMemo(() => new Arrows(destination), [code]);
  const samples = useMemo(() => new Map(code.samples?.instructions.map((one) => [rowOf(code, one), one])), [code]);
  const found = useMemo(
    () => groupBy(findings?.filter((one) => one.instructions > 0) ?? [], (one) => rowOf(code, one)),
    [code, findings],
  );
  const drawSource = (line: string, { at }: Row): JSX.Element => {
    const own = sourceLines[sourceLine[Number(at)]]?.path;
    return (
      <span class={own === path ? 'quiet' : 'elsewhere'} title={own && printable(`${own}:${line}`)}>
        {line}
      </span>
    );
  };
  const rowAt = (at: number): Row => {
    const note = [code.remarks.get(at), describeMarks(code.marks[at])].filter(Boolean).join('; ');
    const rules = [...new Set(found.get(at)?.map(({ rule }) => rule))].join(', ');
    return {
      ...samples.get(at),
      ...Object.fromEntries(code.live.map(({ counts }, file) => [`live${file}`, counts[at]])),
      ...{
        at,
        loop: loopDepth?.[at],
        note,
        rules,
        place: placeText(code, at),
        label: code.labels.get(at),
        source: sourceLines[sourceLine[at]]?.line.toString(),
      },
      // The column is as wide as this.
      text: [
        textAt(text, at),
        destination[at] >= 0 && `  ↓ ${placeText(code, destination[at])}`,
        note && `  ${note}`,
        rules && `  ${rules}`,
      ]
        .filter(Boolean)
        .join(' '),
    };
  };

  const figures = useMemo(() => {
    const hasOffsets = code.offset[0] !== NO_OFFSET;
    const depth = code.loops.reduce((most, loop) => Math.max(most, loop.depth), 0);
    const sourceWidth = longest(sourceLines.map(({ line }) => `${line}`));
    const labelWidth = hasOffsets ? 0 : Math.min(MAX_LABEL_CHARACTERS, longest(code.labels.values()));
    const bars = (_: string, { at }: Row): JSX.Element => (
      <span class="loop-bars" style={{ width: `${5 * (loopDepth?.[Number(at)] ?? 0)}px` }} />
    );
    return [
      column('place', hasOffsets ? 'Offset' : 'Line', placeText(code, code.line.length - 1).length, {
        isNumeric: true,
        sortsBy: 'at',
        draw: quiet,
      }),
      sourceWidth > 0 && !isBrief && column('source', 'Source', sourceWidth, { isNumeric: true, draw: drawSource }),
      ...sampleColumns(code),
      ...(isBrief ? [] : liveColumns(code)),
      depth > 0 && !isBrief && column('loop', 'Loop', (5 * depth) / CHARACTER_PIXELS, { givesWay: true, draw: bars }),
      labelWidth > 0 && column('label', 'Label', labelWidth, { givesWay: true }),
    ].filter((one) => one !== false);
  }, [code, path]);
  const chosen = arrows.to(destination[cursor.at]) ?? arrows.to(cursor.at);
  const flow = column('flow', '', 0, {
    width: arrowPixels(arrows) / CHARACTER_PIXELS + 0.5,
    needsOwnOrder: true,
    draw: (_, { at }) => <ArrowCell {...{ arrows, chosen }} row={Number(at)} destination={destination[Number(at)]} />,
  });
  const instruction = column('text', 'Instruction', 20, {
    weight: 1,
    isFixed: false,
    draw: (_, row) => <Instruction {...{ code, cursor, row }} />,
  });
  return (
    <SortedTable
      label="Listing"
      columns={[...figures, ...(arrows.laneCount > 0 ? [flow] : []), instruction]}
      count={code.line.length}
      cellsKey={code}
      rowAt={rowAt}
      selected={cursor.at}
      revealKey={cursor.moves}
      onSelect={(at) => cursor.go(at, { source: undefined })}
      onOpen={(at) => destination[at] >= 0 && cursor.go(destination[at])}
      {...{ classOf, rowsInView }}
    />
  );
}
