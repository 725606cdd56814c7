// The selected instruction. The address holds its offset or line, which every view and finding agrees on.

import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { lowerBound } from '../../../base/collections/sorted-column.ts';
import { type Columns, NO_OFFSET, offsetOf } from '../../../model/code/listing.ts';
import type { Position } from '../../../model/code/place.ts';
import { type InstructionPlace, placeParam } from '../../state/selection.ts';
import { type Params, param, setParams } from '../../state/url.ts';

export type Places = Pick<Columns, 'offset' | 'line'>;

export interface Cursor {
  at: number;
  /** Changes with every `go`, so that going to the selected row brings it back into view. */
  moves: number;
  go(row: number, more?: Params): void;
}

export function placeOf(places: Places, at: number): Position {
  return { offset: offsetOf(places, at), line: places.line[at] };
}

/** -1 if the code has no such place. */
export function rowOf({ offset, line }: Places, place: InstructionPlace): number {
  if (place.offset === undefined || offset[0] === NO_OFFSET) return line.indexOf(place.line ?? -1);
  return lowerBound(offset, place.offset + 1) - 1;
}

/** A line may hold several instructions, and `12.1` is its second. */
function paramOf(places: Places, at: number): string | undefined {
  const place = placeOf(places, at);
  const later = place.offset === undefined ? at - rowOf(places, place) : 0;
  return later > 0 ? `${place.line}.${later}` : placeParam(place);
}

function rowOfParam(places: Places, text = ''): number | undefined {
  const [place, later = 0] = text.split('.').map(Number);
  const row = rowOf(places, text.startsWith('0x') ? { offset: place } : { line: place });
  return row >= 0 && row + later < places.line.length ? row + later : undefined;
}

export function useCursor(places: Places, otherwise: number): Cursor {
  const moves = useSignal(0);
  const text = param('at');
  return {
    at: useMemo(() => rowOfParam(places, text), [places, text]) ?? otherwise,
    moves: moves.value,
    go(row, more) {
      setParams({ ...more, at: paramOf(places, row) });
      moves.value++;
    },
  };
}
