import type { JSX } from 'preact';
import type { OccupancyCurve } from '../../../analysis/build/occupancy/curves.ts';
import type { Launch } from '../../../model/kernel.ts';
import { formatBytes, formatNumber, formatPercent, plural } from '../../../model/quantity.ts';
import type { Section } from '../../../model/report.ts';
import { Pending } from '../../parts/problems.tsx';
import { Sections } from '../../parts/sections.tsx';
import { binaryTicks, PERCENT, type Range } from '../../plot/axis.ts';
import { drawArea, drawDot, type Frame, type Pen } from '../../plot/frame.ts';
import { Plot } from '../../plot/plot.tsx';
import { type KernelAddress, openCode } from '../../state/selection.ts';
import { colours } from '../../state/theme.ts';
import { useLateQuery, useQuery } from '../../state/use-query.ts';

const AXES: Record<OccupancyCurve['over'], { label: string; tick(at: number): string; text(at: number): string }> = {
  vectorRegisters: { label: 'registers per thread', tick: formatNumber, text: (at) => plural(at, 'register') },
  sharedBytes: { label: 'shared memory per block (KiB)', tick: (at) => formatNumber(at / 1024), text: formatBytes },
  blockSize: { label: 'threads per block', tick: formatNumber, text: (at) => plural(at, 'thread') },
};

function Curve({ curve }: { curve: OccupancyCurve }): JSX.Element {
  const { over, amounts, fractions, amount, fraction } = curve;
  const { label, tick, text } = AXES[over];
  const most = Math.max(amount, amounts[amounts.length - 1]);
  const draw = (pen: Pen, frame: Frame): void => {
    const corners = fractions.flatMap((level, at) =>
      [amounts[at - 1] ?? 0, amounts[at]].map((edge): Range => [frame.x(edge), frame.y(level)]),
    );
    drawArea(pen, frame, corners);
    drawDot(pen, frame.x(amount), frame.y(fraction), colours.value.panel, 5.5);
    drawDot(pen, frame.x(amount), frame.y(fraction), colours.value.orange, 4);
  };
  return (
    <div class="curve">
      <Plot
        label={`Occupancy by ${label}`}
        x={{ label, extent: [-most / 60, most * (1 + 1 / 60)], ticks: (range) => binaryTicks(tick)(range, 9) }}
        y={{ label: 'occupancy', ...PERCENT }}
        draw={draw}
        tip={({ x }) => {
          const at = amounts.findIndex((edge) => edge >= x);
          const now = `this kernel: ${formatPercent(fraction)} at ${text(amount)}`;
          return at < 0 ? [] : [`${formatPercent(fractions[at])} at ${text(amounts[at])}`, now];
        }}
      />
    </div>
  );
}

/** Long lists go behind the figures, since the panel is short. */
const answersFirst = (sections: readonly Section[]): Section[] =>
  sections.toSorted((a, b) => Number(a.id === 'arguments') - Number(b.id === 'arguments'));

/** The kernel's own figures come at once, and what only its code tells comes after. */
export function KernelDetail({ address, launch }: { address: KernelAddress; launch: Launch }): JSX.Element {
  const { value, error } = useQuery('kernelDetail', address, launch);
  const shown = useLateQuery('kernelShown', address, launch);
  if (!value) return <Pending error={error} />;
  const [heading, facts, ...rest] = answersFirst(shown.value ?? value.sections);
  return (
    <>
      <Sections sections={[heading]} />
      <button type="button" class="primary" title="Enter, or a double click" onClick={() => openCode(address)}>
        Open its code
      </button>
      <Sections sections={[facts]} />
      {shown.value ? <Sections sections={rest} /> : <Pending error={shown.error} />}
      {value.curves.length > 0 && <h4>Occupancy, if one thing changed</h4>}
      {value.curves.map((curve) => (
        <Curve key={curve.over} curve={curve} />
      ))}
    </>
  );
}
