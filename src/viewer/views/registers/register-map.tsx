import type { JSX } from 'preact';
import { plural } from '../../../model/quantity.ts';
import { sourceText } from '../../../reports/registers/places.ts';
import { Legend, Pane } from '../../parts/panes.tsx';
import { binaryTicks } from '../../plot/axis.ts';
import { drawDot, drawFitted, type Frame, fillBox, type Pen } from '../../plot/frame.ts';
import { Plot, type Point } from '../../plot/plot.tsx';
import { colours } from '../../state/theme.ts';
import type { KernelRegisters, Value } from '../../worker/registers.ts';
import { codeAxis, drawCursor, GUTTER_PIXELS } from '../code/code-axis.ts';
import type { Cursor } from '../code/instruction.ts';

/** A value is shaded by the share of the kernel for which it lives: up to each of these, and then beyond. */
const SHARES = [0.05, 0.25];
const OPACITIES = ['55', '99', 'dd'];
const LABELLED_ROW_PIXELS = 13;

interface Props {
  kernel: KernelRegisters;
  cursor: Cursor;
  valueIndex?: number;
}

export function valueName({ registers, variable }: Value): string {
  return variable ? `${variable} in ${registers}` : registers;
}

export function RegisterMap({ kernel: { use, maps, values, fileIndex }, cursor, valueIndex }: Props): JSX.Element {
  const { value, from, to, first, last } = maps[fileIndex];
  const { accent, orange, ink, paper } = colours.value;
  const registers = Math.ceil(to.reduce((most, edge) => Math.max(most, edge), 1));
  const shadeOf = ({ lifetime }: Value): string =>
    accent + OPACITIES[SHARES.filter((share) => lifetime > share * use.instructionCount).length];

  const draw = (pen: Pen, frame: Frame): void => {
    const isLabelled = frame.y(0) - frame.y(1) >= LABELLED_ROW_PIXELS;
    const chosen: number[] = [];
    for (let box = 0; box < value.length; box++) {
      if (last[box] + 1 < frame.xRange[0] || first[box] > frame.xRange[1]) continue;
      const its = values[value[box]];
      if (value[box] === valueIndex) chosen.push(box);
      pen.fillStyle = value[box] === valueIndex ? orange : shadeOf(its);
      fillBox(pen, frame, [first[box], last[box] + 1], [from[box], to[box]], 1);
      if (!isLabelled || to[box] - from[box] < 1) continue;
      const left = Math.max(0, frame.x(first[box]));
      pen.fillStyle = ink;
      drawFitted(
        pen,
        its.variable ?? sourceText(its.source) ?? '',
        left + 3,
        frame.y(from[box] + 0.5),
        frame.x(last[box] + 1) - left - 6,
      );
    }
    drawCursor(pen, frame, cursor.at);
    if (chosen.length === 0) return;
    const { definitions, uses } = values[value[chosen[0]]];
    const y = frame.y((from[chosen[0]] + to[chosen[0]]) / 2);
    for (const one of [...uses, ...definitions]) drawDot(pen, frame.x(one + 0.5), y, ink, 4);
    for (const one of uses) if (!definitions.includes(one)) drawDot(pen, frame.x(one + 0.5), y, paper, 2.5);
  };

  const valueAt = ({ x, y }: Point): number | undefined =>
    value.find((_, box) => first[box] <= x && x < last[box] + 1 && from[box] <= y && y < to[box]);

  const legend = [
    [accent + OPACITIES[0], 'short-lived'],
    [accent + OPACITIES[2], 'long-lived'],
    [orange, 'selected'],
    [ink, 'written', '●'],
    [ink, 'read', '○'],
  ] as const;
  const { prefix } = use.files[fileIndex];
  return (
    <Pane title="Register file" flex="1.35" aside={<Legend items={legend} />}>
      <Plot
        label="Register file"
        x={{ ...codeAxis(use.instructionCount), label: 'instruction' }}
        y={{
          label: 'register',
          extent: [0, registers],
          param: 'registers',
          minSpan: 8,
          ticks: binaryTicks((number) => prefix + number),
        }}
        left={GUTTER_PIXELS}
        draw={draw}
        tip={(point) => {
          const its = values[valueAt(point) ?? -1];
          return its
            ? [valueName(its), `live for ${plural(its.lifetime, 'instruction')}`, sourceText(its.source) ?? '']
            : [];
        }}
        onPick={(point) => {
          const picked = valueAt(point);
          cursor.go(values[picked ?? -1]?.definitions[0] ?? Math.floor(point.x), { value: picked });
        }}
      />
    </Pane>
  );
}
