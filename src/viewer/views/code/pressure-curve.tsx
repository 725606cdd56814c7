import type { JSX } from 'preact';
import type { LoopUse } from '../../../analysis/code/registers/register-use.ts';
import { formatPercent } from '../../../model/quantity.ts';
import { peakOf } from '../../../reports/disasm/listing-text.ts';
import { Legend, Pane, type Swatch } from '../../parts/panes.tsx';
import { binaryTicks } from '../../plot/axis.ts';
import { drawFitted, drawLevels, drawTriangle, type Frame, fillBox, type Pen } from '../../plot/frame.ts';
import { Plot } from '../../plot/plot.tsx';
import { colours } from '../../state/theme.ts';
import { codeAxis, drawCursor, GUTTER_PIXELS } from './code-axis.ts';
import type { Cursor } from './instruction.ts';

/** There is room above the curve for the loops' labels, and below it for spills. */
const HEADROOM = 1.25;
const FOOTROOM = 0.35;
const LABEL_PIXELS = 13;

export type Limit = readonly [registers: number, text: string];

interface Props {
  title: string;
  flex: string;
  count: number;
  cursor: Cursor;
  loops?: readonly LoopUse[];
  /** By instruction: the registers that are live, and its share of the samples. */
  live?: Uint16Array;
  shares?: Float32Array;
  /** The highest first. */
  limits?: readonly Limit[];
  spills: readonly number[];
  reloads: readonly number[];
  marked?: readonly number[];
  describe(at: number): [place: string, text: string];
}

function drawLoops(pen: Pen, frame: Frame, loops: readonly LoopUse[]): void {
  const { ink, quiet } = colours.value;
  for (const [index, { firstInstruction, lastInstruction, label, depth }] of loops.entries()) {
    const [left, right] = [Math.max(0, frame.x(firstInstruction)), frame.x(lastInstruction + 1)];
    pen.fillStyle = `${ink}0d`;
    pen.fillRect(left, 0, right - left, frame.height);
    pen.fillStyle = quiet;
    pen.fillRect(left, 3 * (depth - 1), right - left, 1);
    const isInnermost = loops[index + 1]?.parent !== index;
    if (isInnermost) drawFitted(pen, `loop ${label ?? ''}`, left + 4, 3 * depth + 5, right - left - 6);
  }
}

function drawLimits(pen: Pen, frame: Frame, limits: readonly Limit[]): void {
  const { paper, quiet } = colours.value;
  for (const [index, [level, text]] of limits.entries()) {
    if (index > 0 && frame.y(level) - frame.y(limits[index - 1][0]) <= LABEL_PIXELS) continue;
    // At the right, since a loop's label is at its left.
    const [y, { width }] = [Math.round(frame.y(level)), pen.measureText(text)];
    pen.fillStyle = paper;
    pen.fillRect(frame.width - width - 8, y - LABEL_PIXELS, width + 8, LABEL_PIXELS);
    pen.fillStyle = quiet;
    for (let x = 0; x < frame.width; x += 7) pen.fillRect(x, y, 4, 1);
    pen.fillText(text, frame.width - width - 4, y - 6);
  }
}

/** Thousands of rows may fall on one pixel. */
function pixelsOf(frame: Frame, rows: readonly number[]): Set<number> {
  return new Set(rows.map((at) => Math.round(frame.x(at + 0.5))).filter((x) => x >= 0 && x <= frame.width));
}

/** A whole function from left to right: its live registers, samples, loops and spills. */
export function PressureCurve(props: Props): JSX.Element | null {
  const { title, flex, count, cursor, live, shares, spills, reloads, loops = [], limits = [], marked = [] } = props;
  const { accent, bad, ink, orange } = colours.value;
  if (!live && !shares) return null;
  const x = codeAxis(count);
  const mostShare = shares?.reduce((top, share) => Math.max(top, share), 0) || 1;
  const most = live ? Math.max(1, limits[0]?.[0] ?? 0, peakOf(live)) : mostShare;
  const hasSpills = spills.length + reloads.length > 0;
  const draw = (pen: Pen, frame: Frame): void => {
    drawLoops(pen, frame, loops);
    if (live) drawLevels(pen, frame, live, x.extent);
    pen.fillStyle = orange;
    shares?.forEach((share, at) => {
      if (share > 0) fillBox(pen, frame, [at, at + 1], [0, (most * share) / mostShare]);
    });
    drawLimits(pen, frame, limits);
    pen.fillStyle = shares ? accent : orange;
    const rowPixels = Math.max(2, frame.x(1) - frame.x(0));
    for (const left of pixelsOf(frame, marked)) pen.fillRect(left - rowPixels / 2, frame.y(0) - 4, rowPixels, 4);
    for (const left of pixelsOf(frame, spills)) drawTriangle(pen, left, frame.y(0) + 5, -3, bad);
    for (const left of pixelsOf(frame, reloads)) drawTriangle(pen, left, frame.y(0) + 12, 3, ink);
    drawCursor(pen, frame, cursor.at);
  };
  const legend = [
    shares && [orange, 'samples'],
    hasSpills && [bad, 'spill', '▼'],
    hasSpills && [ink, 'reload', '▲'],
    marked.length > 0 && [shares ? accent : orange, 'marked in the listing', '▮'],
  ].filter(Boolean) as unknown as Swatch[];
  return (
    <Pane {...{ title, flex }} aside={<Legend items={legend} />}>
      <Plot
        label="Pressure curve"
        x={x}
        y={{
          label: live ? 'live' : 'share',
          extent: [hasSpills ? -most * FOOTROOM : 0, most * HEADROOM],
          ticks: live
            ? ([, top], ticks) => binaryTicks()([0, top], ticks)
            : () => [0, most].map((at) => ({ at, text: formatPercent(at, 0) })),
        }}
        left={GUTTER_PIXELS}
        draw={draw}
        tip={(point) => {
          const at = Math.floor(point.x);
          const [place, text] = props.describe(at);
          const figures = [live && `${live[at]} live`, shares && `${formatPercent(shares[at], 1)} of the samples`];
          return [`${figures.filter(Boolean).join(', ')} at ${place}`, text];
        }}
        onPick={(point) => cursor.go(Math.floor(point.x))}
      />
    </Pane>
  );
}
