import type { JSX } from 'preact';
import { formatNumber } from '../../../model/quantity.ts';
import { Pane } from '../../parts/panes.tsx';
import { rangeOf, showing } from '../../plot/axis.ts';
import { drawLevels, fillBox } from '../../plot/frame.ts';
import { Plot } from '../../plot/plot.tsx';
import { colours } from '../../state/theme.ts';
import { setParams } from '../../state/url.ts';
import type { LaunchPicture } from '../../worker/profile.ts';
import { timeAxis } from './time-axis.ts';

/** The whole launch, with the part that the timeline shows shaded. A click moves that part. */
export function InFlight({ launch }: { launch: LaunchPicture }): JSX.Element {
  const { inFlight, terms, spanTicks = 0 } = launch;
  const x = timeAxis(launch);
  const [from, to] = rangeOf({ ...x, param: 'time' });
  const { orange } = colours.value;
  return (
    <Pane title="In flight">
      <Plot
        label="Threads in flight"
        x={x}
        y={{ label: `${terms.thread}s`, extent: [0, 1.1 * Math.max(1, ...inFlight)] }}
        draw={(pen, frame) => {
          drawLevels(pen, frame, inFlight, [0, spanTicks || 1]);
          pen.fillStyle = `${orange}66`;
          if (to - from < x.extent[1]) fillBox(pen, frame, [from, to], frame.yRange);
        }}
        tip={(point) => [
          `${formatNumber(inFlight[Math.floor((point.x / spanTicks) * inFlight.length)] ?? 0, 0)} running`,
        ]}
        onPick={(point) => setParams(showing('time', [point.x - (to - from) / 2, point.x + (to - from) / 2]))}
      />
    </Pane>
  );
}
