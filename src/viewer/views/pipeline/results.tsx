import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { compareTargets } from '../../../model/kernel.ts';
import type { Column, Table } from '../../../model/report.ts';
import { named, Segments, Select } from '../../parts/controls.tsx';
import { DataTable } from '../../parts/data-table.tsx';
import { LaunchFields } from '../../parts/launch.tsx';
import { Divider, Pane } from '../../parts/panes.tsx';
import { Sections } from '../../parts/sections.tsx';
import { withFirst } from '../../parts/table-columns.ts';
import { useSize } from '../../parts/use-size.ts';
import { choiceParam } from '../../state/url.ts';
import type { PipelineAnswer } from '../../worker/pipeline.ts';
import { Bounds } from './bounds.tsx';
import { PressureMap } from './pressure-map.tsx';
import { Timeline } from './timeline.tsx';

export const WITHIN_LOOP = { cycles: undefined, issued: undefined, at: undefined };
const RANKING_ROWS = 6;
/** With less, two pictures would both be too small to read, so they take turns. */
const ROOM_FOR_BOTH_PIXELS = 600;

export const isAboutCpu = ({ code }: { code: string }): boolean => code === 'assumed-cpu';

export function CpuChoice({ answer }: { answer?: PipelineAnswer }): JSX.Element | null {
  if (!answer?.cpu) return null;
  const { cpu } = answer;
  const { gpu, modelChecked } = answer.loop?.estimate ?? {};
  const label = answer.cpus.some((name) => /^(gfx|sm_)/.test(name)) ? 'GPU' : 'CPU';
  // LLVM also knows AMD's oldest targets by other names.
  const amd = answer.cpus.filter((name) => name.startsWith('gfx')).sort(compareTargets);
  // A ranking's list is for its first loop, and another may be of a target that is not in it.
  const names = [amd, answer.cpus].find((list) => list.includes(cpu)) ?? [cpu];
  return (
    <>
      {answer.cpus.length > 0 && <Select {...{ label }} name="cpu" value={cpu} options={named(names)} />}
      {gpu && <LaunchFields />}
      {modelChecked !== undefined && <span class="quiet">{!modelChecked && 'not '}checked against hardware</span>}
      {answer.diagnostics.some(isAboutCpu) && <span class="warning">{cpu} is assumed: the code names none</span>}
    </>
  );
}

interface Props {
  answer?: PipelineAnswer;
  onLoop(index: number): void;
  onOpen?(index: number): void;
  /** Shows a line of the loop in the code. */
  onLine(line: number): void;
  /** The pane with the code. */
  children: ComponentChildren;
  /** Stands in for the results. */
  placeholder?: JSX.Element;
}

const LATE_COLUMNS = [
  'wavesPerSimd',
  'matrixBusy',
  'matrixBusyUnverified',
  'depth',
  'instructions',
  'calls',
  'source',
  'file',
  'id',
];

/** What all the loops share is in the toolbar, and the times and the bottleneck come before the rest. */
function figuresFirst(ranking: Table): Table {
  const isShared = (key: string): boolean => new Set(ranking.rows.map((row) => row[key])).size === 1;
  const place = ({ key }: Column): number => LATE_COLUMNS.indexOf(key);
  const columns = ranking.columns.filter(({ key }) => key !== 'rank' && !(key === 'config' && isShared(key)));
  return withFirst({ ...ranking, columns: columns.toSorted((a, b) => place(a) - place(b)) }, 'function');
}

function Loops({ answer, onLoop, onOpen }: Pick<Props, 'onLoop' | 'onOpen'> & { answer: PipelineAnswer }): JSX.Element {
  const { ranking, chosen } = answer;
  const isSampled = ranking.columns.some(({ key }) => key === 'share');
  // An answer about another loop has the same ranking, which must then stay where it was scrolled to.
  const table = useMemo(
    () => figuresFirst(ranking),
    [JSON.stringify([ranking.rows.length, ranking.rows.slice(0, 1000)])],
  );
  const rows = Math.min(RANKING_ROWS, table.rows.length);
  return (
    <Pane title={`Loops, ${isSampled ? 'hottest' : 'slowest'} first`} flex={`0 0 min(${66 + 22 * rows}px, 27%)`}>
      {/* Another ranking opens on the loop that is explained below it. */}
      <DataTable
        key={table.rows.length}
        label="Loops"
        table={table}
        selected={chosen}
        onSelect={onLoop}
        onOpen={onOpen}
      />
    </Pane>
  );
}

function Pictures({ answer, onLine }: Pick<Props, 'onLine'> & { answer: PipelineAnswer }): JSX.Element {
  const { loop, facts, caveats, elsewhere } = answer;
  const box = useRef<HTMLDivElement>(null);
  const { estimate, timeline, details = [] } = loop ?? {};
  const hasRoom = useSize(box).height >= ROOM_FOR_BOTH_PIXELS && !estimate?.gpu;
  const pictures = Object.entries({
    Bounds: estimate?.gpu && <Bounds gpu={estimate.gpu} body={estimate.body} {...{ details, onLine }} />,
    Pressure: loop && <PressureMap {...loop} {...{ onLine }} fits={hasRoom} />,
    Timeline: estimate && timeline && <Timeline {...{ estimate, timeline, onLine }} />,
  }).filter(([, picture]) => picture);
  const names = pictures.map(([name]) => name);
  const turn = choiceParam('picture', names) ?? names[0];
  const shown = pictures.filter(([name]) => hasRoom || name === turn).map(([, picture]) => picture);
  return (
    <div class="down" ref={box} style={{ flex: 1.6 }}>
      <div class="limits">
        <div>
          <Sections sections={facts} />
        </div>
        {!hasRoom && names.length > 1 && (
          <Segments label="Picture" name="picture" value={turn} options={named(names)} />
        )}
      </div>
      <div class="down">
        {shown[0]}
        {shown.length > 1 && <Divider name="pictures" />}
        {shown.slice(1)}
      </div>
      {[elsewhere, caveats].map(
        ([first, ...rest], index) =>
          first && (
            <details key={index} class="caveats">
              <summary>{first.kind === 'note' ? first.text : 'title' in first && first.title}</summary>
              <Sections sections={first.kind === 'table' ? [{ ...first, title: undefined }, ...rest] : rest} />
            </details>
          ),
      )}
    </div>
  );
}

/** The ranking, the code, and what limits the chosen loop. */
export function Results({ answer, onLoop, onOpen, onLine, children, placeholder }: Props): JSX.Element {
  const isRanked = answer && answer.places.length > 1 && !placeholder;
  return (
    <div class="down">
      {isRanked && <Loops {...{ answer, onLoop, onOpen }} />}
      {isRanked && <Divider name="loops" />}
      <div class="across" key="bench">
        {children}
        <Divider name="pipeline" />
        {answer && !placeholder ? (
          <Pictures {...{ answer, onLine }} />
        ) : (
          <div class="down" style={{ flex: 1.6 }}>
            {placeholder}
          </div>
        )}
      </div>
    </div>
  );
}
