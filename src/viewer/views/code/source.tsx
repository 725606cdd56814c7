import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SourceLine } from '../../../analysis/code/disasm/columns.ts';
import type { SourceUse } from '../../../analysis/code/registers/register-use.ts';
import { sumOf } from '../../../base/collections/group.ts';
import { baseName, joinPath } from '../../../base/text/paths.ts';
import { Mark } from '../../../model/code/listing.ts';
import type { Column, Row } from '../../../model/report.ts';
import { printable } from '../../../render/printable.ts';
import { SHARE } from '../../../reports/pipeline/samples.ts';
import { Heat } from '../../parts/cells.tsx';
import { Select } from '../../parts/controls.tsx';
import { Pane } from '../../parts/panes.tsx';
import { Problems } from '../../parts/problems.tsx';
import { SortedTable } from '../../parts/sorted-table.tsx';
import { gridColumns } from '../../parts/table-columns.ts';
import { pick } from '../../shell/user-files.ts';
import { useQuery } from '../../state/use-query.ts';
import type { KernelCode } from '../../worker/code.ts';
import { type Cursor, rowOf } from './instruction.ts';

/** Generated code has far longer lines than anyone reads. */
const MAX_LINE_CHARACTERS = 300;

const COLUMNS: Column[] = [
  { key: 'line', label: 'Line', alignRight: true },
  SHARE,
  { key: 'instructions', label: 'Instr.' },
  { key: 'liveAtPeak', label: 'At peak' },
  { key: 'spills', label: 'Spills', alignRight: true },
  { key: 'text', label: 'Text' },
].map((column) => ({ ...column, blank: '' }));

interface Props {
  code: KernelCode;
  cursor: Cursor;
  /** As the code states it. */
  path: string;
  bySource?: readonly SourceUse[];
}

/** Every line of the file or, where that is not open, those that have code. */
function linesOf(
  { code, path, bySource = [] }: Props,
  text: readonly string[] = [],
): { row: Row; code?: SourceLine }[] {
  const withCode = new Map(code.sourceLines.filter((one) => one.path === path).map((one) => [one.line, one]));
  const shares = new Map(code.samples?.instructions.map((one) => [rowOf(code, one), one.share]));
  const inFile = bySource.filter(({ directory, file }) => joinPath(directory, file) === path);
  const live = new Map(inFile.map(({ line, liveAtPeak }) => [line, liveAtPeak]));
  const numbers = [...new Set([...text.map((_, at) => at + 1), ...withCode.keys()])].sort((a, b) => a - b);
  return numbers.map((line) => {
    const own = withCode.get(line);
    const row = {
      line: `${line}`,
      share: sumOf(own?.rows ?? [], (at) => shares.get(at) ?? 0) || undefined,
      instructions: own?.rows.length,
      liveAtPeak: live.get(line) || undefined,
      spills:
        [own?.spills && `${own.spills}▼`, own?.reloads && `${own.reloads}▲`].filter(Boolean).join(' ') || undefined,
      text: text[line - 1]?.replaceAll('\t', '    ').slice(0, MAX_LINE_CHARACTERS),
    };
    return { row, code: own };
  });
}

/** A line's first spill or else its start, and after that each further stretch of its code in turn. */
function nextRowOf({ rows }: SourceLine, { marks }: KernelCode, at: number): number {
  if (!rows.includes(at)) return rows.find((row) => marks[row] & (Mark.spill | Mark.reload)) ?? rows[0];
  return rows.find((row, index) => row > at && rows[index - 1] !== row - 1) ?? rows[0];
}

function Lines(props: Props & { text?: readonly string[] }): JSX.Element {
  const { code, cursor, path, bySource, text } = props;
  const lines = useMemo(() => linesOf(props, text), [code, path, bySource, text]);
  const columns = useMemo(() => {
    const rows = lines.map(({ row }) => row);
    const heat = (key: string) => {
      const most = rows.reduce((top, row) => Math.max(top, Number(row[key] ?? 0)), 0);
      return (cell: string, row: Row) => <Heat share={Number(row[key] ?? 0) / most}>{cell}</Heat>;
    };
    const bad = (cell: string): JSX.Element => <b class="bad">{cell}</b>;
    return gridColumns(
      { kind: 'table', columns: COLUMNS, rows },
      { share: heat('share'), liveAtPeak: heat('liveAtPeak'), spills: bad },
    ).map((column) =>
      column.key === 'text' ? { ...column, width: 20, weight: 1 } : { ...column, width: column.width - 0.5 },
    );
  }, [lines]);
  const current = code.sourceLines[code.sourceLine[cursor.at]];
  const selected = current ? lines.findIndex((one) => one.code === current) : -1;
  const select = (index: number): void => {
    // A line without code passes the selection on, in the direction in which it moved.
    const onward = index < selected ? lines.slice(0, index + 1).reverse() : lines.slice(index);
    const line = onward.find((one) => one.code)?.code;
    if (line) cursor.go(nextRowOf(line, code, cursor.at));
  };
  return (
    <SortedTable
      label="Source"
      {...{ columns, selected }}
      count={lines.length}
      cellsKey={lines}
      rowAt={(index) => lines[index].row}
      revealKey={`${cursor.moves} ${lines.length}`}
      onSelect={select}
      classOf={(index) => (lines[index].code ? undefined : 'quiet')}
    />
  );
}

/** One source file, with what each of its lines became. */
export function Source(props: Props): JSX.Element {
  const { code, cursor, path } = props;
  const paths = useMemo(() => [...new Set(code.sourceLines.map((one) => one.path))], [code]);
  const { value, error } = useQuery('sourceText', path, code.origin);
  const file = value?.stated === path ? value : undefined;
  const inlined = code.inlined.get(cursor.at)?.map((frame) => `${baseName(frame.file)}:${frame.line}`);
  const aside = (
    <>
      {file && !file.lines && (
        <button type="button" class="link" title={printable(path)} onClick={() => pick('files', true)}>
          Add the file
        </button>
      )}
      {paths.length > 1 ? (
        <Select label="File" name="source" value={path} options={paths.map((one) => [one, baseName(one)])} />
      ) : (
        <span class="quiet" title={printable(file?.path ?? path)}>
          {printable(baseName(path))}
        </span>
      )}
    </>
  );
  return (
    <Pane title="Source" flex="2" aside={aside}>
      <Problems messages={error ? [error] : []} />
      <Lines key={path} {...props} text={file?.lines} />
      <p class="hint quiet">
        {inlined ? printable(`Inlined from ${inlined.join(', then ')}`) : 'Click a line again for more of its code.'}
      </p>
    </Pane>
  );
}
