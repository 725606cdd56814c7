import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { printable } from '../../render/printable.ts';

const OFFSET_PIXELS = 14;

export interface Tip {
  /** In the window. */
  clientX: number;
  clientY: number;
  lines: readonly string[];
}

/** Beside the pointer, on the side that has more room. */
export function Tooltip({ tip }: { tip: Signal<Tip | undefined> }): JSX.Element | null {
  if (!tip.value?.lines.length) return null;
  const { clientX, clientY, lines } = tip.value;
  const shift = (flips: boolean): string => (flips ? `calc(-100% - ${OFFSET_PIXELS}px)` : `${OFFSET_PIXELS}px`);
  const translate = `${shift(clientX > innerWidth * 0.6)} ${shift(clientY > innerHeight * 0.6)}`;
  return (
    <div role="tooltip" style={{ left: `${clientX}px`, top: `${clientY}px`, translate }}>
      {lines.map(printable).join('\n')}
    </div>
  );
}
