import { colours, SANS } from '../state/theme.ts';
import { type Axis, type Range, type Tick, wholeTicks } from './axis.ts';

/** A plot's area in CSS pixels, from its top left, and what it shows. */
export interface Frame {
  width: number;
  height: number;
  xRange: Range;
  yRange: Range;
  x(value: number): number;
  y(value: number): number;
  xAt(pixel: number): number;
  yAt(pixel: number): number;
}

export type Pen = CanvasRenderingContext2D;

export const FONT = `11px ${SANS}`;
const PIXELS_PER_TICK = { x: 90, y: 30 };

export function frameOf(width: number, height: number, xRange: Range, yRange: Range, downward = false): Frame {
  const [left, right] = xRange;
  const [top, bottom] = downward ? yRange : yRange.toReversed();
  return {
    ...{ width, height, xRange, yRange },
    x: (value) => ((value - left) / (right - left)) * width,
    y: (value) => ((value - top) / (bottom - top)) * height,
    xAt: (pixel) => left + (pixel / width) * (right - left),
    yAt: (pixel) => top + (pixel / height) * (bottom - top),
  };
}

/** Fills the rectangle between two corners, given as values. It is never thinner than a pixel. */
export function fillBox(pen: Pen, frame: Frame, [x0, x1]: Range, [y0, y1]: Range, gap = 0): void {
  const [left, top] = [Math.round(frame.x(x0)), Math.round(Math.min(frame.y(y0), frame.y(y1)))];
  const [right, bottom] = [Math.round(frame.x(x1)), Math.round(Math.max(frame.y(y0), frame.y(y1)))];
  const size = (pixels: number): number => (pixels > 3 ? pixels - gap : Math.max(1, pixels));
  pen.fillRect(left, top, size(right - left), size(bottom - top));
}

/** Values at even steps across `extent`, as steps over a shaded area. Each pixel shows the most that it covers. */
export function drawLevels(pen: Pen, frame: Frame, values: ArrayLike<number>, extent: Range): void {
  const indexAt = (pixel: number): number => ((frame.xAt(pixel) - extent[0]) / (extent[1] - extent[0])) * values.length;
  const points: [number, number][] = [];
  for (let pixel = 0; pixel < frame.width; pixel++) {
    const first = Math.floor(indexAt(pixel));
    let most = values[first] ?? 0;
    for (let at = first + 1; at < indexAt(pixel + 1) - 1; at++) most = Math.max(most, values[at] ?? 0);
    points.push([pixel, frame.y(most)], [pixel + 1, frame.y(most)]);
  }
  drawArea(pen, frame, points);
}

/** A line through points, given in pixels, with the area under it shaded. */
export function drawArea(pen: Pen, frame: Frame, points: readonly Range[]): void {
  if (points.length === 0) return;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.strokeStyle = colours.value.accent;
  pen.lineWidth = 1.5;
  pen.stroke();
  pen.lineTo(points[points.length - 1][0], frame.y(0));
  pen.lineTo(points[0][0], frame.y(0));
  pen.fillStyle = `${colours.value.accent}26`;
  pen.fill();
}

export function drawDot(pen: Pen, x: number, y: number, colour: string, radius = 3.5): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Points up for a positive `size`, and down for a negative one. */
export function drawTriangle(pen: Pen, x: number, y: number, size: number, colour: string): void {
  pen.beginPath();
  pen.moveTo(x, y - size);
  pen.lineTo(x - size, y + size);
  pen.lineTo(x + size, y + size);
  pen.fillStyle = colour;
  pen.fill();
}

/** Draws text cut to a width, or nothing if too little of it would show. */
export function drawFitted(pen: Pen, text: string, x: number, y: number, width: number): void {
  const length = Math.floor((text.length * width) / pen.measureText(text).width);
  if (length >= text.length) pen.fillText(text, x, y);
  else if (length > 5) pen.fillText(`${text.slice(0, length - 2)}…`, x, y);
}

function ticksOf({ ticks = wholeTicks }: Axis, range: Range, count: number): Tick[] {
  return ticks(range, Math.max(2, count)).filter(({ at }) => at >= range[0] && at <= range[1] * (1 + 1e-9));
}

/** Room for a y axis. It comes from the whole extent, so that zooming does not move the plot. */
export function gutterOf(axis: Axis): number {
  return 32 + 7 * Math.max(3, ...ticksOf(axis, axis.extent, 10).map(({ text }) => text.length));
}

/** Draws the grid inside the frame, and the ticks and labels around it. `left` is the room for the y axis. */
export function drawAxes(pen: Pen, frame: Frame, x: Axis, y: Axis, left: number): void {
  const { width, height } = frame;
  const { grid, rule, quiet } = colours.value;
  const mark = (colour: string, ...box: Parameters<Pen['fillRect']>): void => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
    pen.fillStyle = quiet;
  };
  pen.textAlign = 'right';
  for (const { at, text } of y.label ? ticksOf(y, frame.yRange, height / PIXELS_PER_TICK.y) : []) {
    mark(grid, 0, Math.round(frame.y(at)), width, 1);
    pen.fillText(text, -6, Math.max(2, frame.y(at)));
  }
  pen.textAlign = 'center';
  for (const { at, text } of x.ticks || x.label ? ticksOf(x, frame.xRange, width / PIXELS_PER_TICK.x) : []) {
    mark(grid, Math.round(frame.x(at)), 0, 1, height);
    if (x.label) pen.fillText(text, Math.min(frame.x(at), width + 10 - pen.measureText(text).width / 2), height + 11);
  }
  if (x.label) {
    mark(rule, 0, height, width, 1);
    pen.fillText(x.label, width / 2, height + 26);
  }
  if (y.label) {
    mark(rule, -1, 0, 1, height + 1);
    pen.rotate(-Math.PI / 2);
    pen.fillText(y.label, -height / 2, 13 - left);
    pen.rotate(Math.PI / 2);
  }
  pen.textAlign = 'left';
}
