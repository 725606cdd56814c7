import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LintFinding } from '../../../analysis/code/lint/result.ts';
import { Mark, rowsMarked } from '../../../model/code/listing.ts';
import { textAt } from '../../../model/code/packed-text.ts';
import { describeOrigin } from '../../../model/diagnostic.ts';
import { formatNumber, formatPercent, plural } from '../../../model/quantity.ts';
import { printable } from '../../../render/printable.ts';
import { peakOf } from '../../../reports/disasm/listing-text.ts';
import { addressOf } from '../../kernel-address.ts';
import { Divider, Pane } from '../../parts/panes.tsx';
import { Pending, Problems } from '../../parts/problems.tsx';
import { Sections } from '../../parts/sections.tsx';
import type { Answer } from '../../protocol.ts';
import { selectedKernel } from '../../state/selection.ts';
import { param, setParams } from '../../state/url.ts';
import { useQuery } from '../../state/use-query.ts';
import type { KernelCode } from '../../worker/code.ts';
import { type Cursor, rowOf, useCursor } from './instruction.ts';
import { KernelPicker } from './kernel-picker.tsx';
import { Listing, placeText } from './listing.tsx';
import { PressureCurve } from './pressure-curve.tsx';
import { Source } from './source.tsx';

const MAX_LISTED_LOOPS = 200;

interface Props {
  code: KernelCode;
  cursor: Cursor;
}

/** The hottest instruction, or else the costliest spill, the peak of the registers, or the deepest loop. */
function mostTelling(code: KernelCode): number {
  const { samples, loopDepth, live, loops } = code;
  const [hottest] = samples?.instructions.toSorted((a, b) => b.share - a.share) ?? [];
  if (hottest) return rowOf(code, hottest);
  const isCheap = (at: number): number => Math.sign(code.marks[at] & (Mark.inLane | Mark.inAccumulator));
  const depthOf = (at: number): number => loopDepth?.[at] ?? 0;
  const [spill] = rowsMarked(code, Mark.spill | Mark.reload).sort(
    (a, b) => isCheap(a) - isCheap(b) || depthOf(b) - depthOf(a),
  );
  const peak = live[0]?.counts.indexOf(peakOf(live[0].counts));
  return spill ?? peak ?? loops.toSorted((a, b) => b.depth - a.depth)[0]?.instruction ?? 0;
}

function Find({ matches, cursor }: { matches: readonly number[]; cursor: Cursor }): JSX.Element {
  const onKeyDown = ({ key, shiftKey }: KeyboardEvent): void => {
    if (key !== 'Enter' || matches.length === 0) return;
    const next = shiftKey ? matches.findLast((row) => row < cursor.at) : matches.find((row) => row > cursor.at);
    cursor.go(next ?? matches.at(shiftKey ? -1 : 0) ?? 0);
  };
  return (
    <>
      {param('find') && <span class="quiet">{formatNumber(matches.length)} found</span>}
      <input
        type="search"
        aria-label="Find"
        placeholder="Find; Enter for the next"
        spellcheck={false}
        value={param('find') ?? ''}
        onInput={({ currentTarget }) => setParams({ find: currentTarget.value })}
        onKeyDown={onKeyDown}
      />
    </>
  );
}

function Findings({ code, cursor, findings }: Props & { findings: readonly LintFinding[] }): JSX.Element {
  return (
    <ul class="remarks" aria-label="Findings">
      {findings.map((finding, index) => (
        <li key={index}>
          <button type="button" onClick={() => cursor.go(Math.max(0, rowOf(code, finding)), { source: undefined })}>
            {finding.instructions > 0 && <code>{placeText(code, Math.max(0, rowOf(code, finding)))} </code>}
            <b class={finding.severity === 'error' ? 'bad' : 'warning'}>{finding.rule}</b> {printable(finding.message)}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Loops({ code, cursor }: Props): JSX.Element | null {
  const { loops } = code;
  const listed = loops.filter(({ spills = 0, reloads = 0 }, at) => at < MAX_LISTED_LOOPS || spills + reloads > 0);
  if (loops.length === 0) return null;
  return (
    <>
      <h4>
        {plural(loops.length, 'loop')}
        {listed.length < loops.length && `: the first ${MAX_LISTED_LOOPS}, and all that spill`}
      </h4>
      <ul class="remarks" aria-label="Loops">
        {listed.map(({ instruction, depth, instructionCount, spills = 0, reloads = 0 }) => (
          <li key={instruction} style={{ paddingLeft: `${Math.min(depth - 1, 8) * 12}px` }}>
            <button type="button" onClick={() => cursor.go(instruction, { source: undefined })}>
              <code>{placeText(code, instruction)}</code> {plural(instructionCount, 'instruction')}
              {spills + reloads > 0 && (
                <span class="bad">{`, ${plural(spills, 'spill')}, ${plural(reloads, 'reload')}`}</span>
              )}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Summary({
  code,
  cursor,
  notes,
  error,
}: Props & { notes?: Answer<'kernelNotes'>; error?: string }): JSX.Element {
  const facts = [
    { label: 'File', value: describeOrigin(code.origin) },
    { label: 'Code', value: plural(code.line.length, 'instruction') },
  ];
  return (
    <section class="summary" aria-label="Summary">
      <Problems messages={error ? [error] : []} />
      {notes && <Findings {...{ code, cursor }} findings={notes.findings} />}
      <Sections sections={notes?.facts ?? [{ kind: 'facts', facts }]} />
      {code.samples && (
        <p class="note">
          {printable(`${formatPercent(code.samples.share, 1)} of all ${code.samples.event} fell in this function.`)}
        </p>
      )}
      {code.sourceLines.length === 0 && (
        <p class="note quiet">It has no source lines. Build with -g or -lineinfo for those.</p>
      )}
      <Loops {...{ code, cursor }} />
    </section>
  );
}

function Kernel({ code }: { code: KernelCode }): JSX.Element {
  const { text, sourceLines, sourceLine } = code;
  const count = code.line.length;
  const cursor = useCursor(
    code,
    useMemo(() => mostTelling(code), [code]),
  );
  // Asked only now, since it takes longer than the listing.
  const { value: notes, error } = useQuery('kernelNotes', addressOf(code));
  const current = sourceLines[sourceLine[cursor.at]];
  const path = (sourceLines.find((one) => one.path === param('source')) ?? current ?? sourceLines.at(0))?.path;
  const wanted = param('find')?.toLowerCase();
  const searched = useMemo(
    () => Array.from({ length: wanted ? count : 0 }, (_, at) => textAt(text, at).toLowerCase()),
    [code, !wanted],
  );
  const matches = useMemo(
    () => searched.flatMap((one, at) => (one.includes(wanted ?? '') ? at : [])),
    [searched, wanted],
  );
  const matched = useMemo(() => new Set(matches), [matches]);
  const curve = useMemo(() => {
    const shares = code.samples && new Float32Array(count);
    for (const one of code.samples?.instructions ?? []) shares?.fill(one.share, rowOf(code, one), rowOf(code, one) + 1);
    return {
      live: code.live[0]?.counts,
      shares,
      spills: rowsMarked(code, Mark.spill),
      reloads: rowsMarked(code, Mark.reload),
    };
  }, [code]);
  const classOf = (at: number): string | undefined =>
    matched.has(at) ? 'uses' : current && sourceLine[at] === sourceLine[cursor.at] ? 'defines' : undefined;
  return (
    <div class="down">
      <PressureCurve
        {...{ ...curve, cursor, count }}
        title="Overview"
        flex="0 0 clamp(116px, 17%, 150px)"
        loops={code.loops}
        marked={wanted ? matches : current?.rows}
        describe={(at) => [placeText(code, at), textAt(text, at)]}
      />
      <div class="across code">
        <Pane title="Listing" aside={<Find {...{ matches, cursor }} />}>
          <Listing {...{ code, cursor, path, classOf }} findings={notes?.findings} />
        </Pane>
        <Divider name="code" />
        <div class="down" style={{ flex: path && code.hasSource ? 1 : 0.55 }}>
          {path && <Source {...{ code, cursor, path }} bySource={notes?.bySource} />}
          {path && <Divider name="source" />}
          <Summary {...{ code, cursor, notes, error }} />
        </div>
      </div>
    </div>
  );
}

export function CodeView(): JSX.Element {
  const { value: code, error } = useQuery('kernelCode', selectedKernel());
  return (
    <>
      <div class="toolbar">
        <KernelPicker shown={code} />
      </div>
      <Problems diagnostics={code?.diagnostics} />
      {code ? (
        <Kernel key={`${describeOrigin(code.origin)} ${code.symbol} ${code.target}`} code={code} />
      ) : (
        <Pending error={error} />
      )}
    </>
  );
}
