import type { JSX } from 'preact';
import { placeCell, placeLabel } from '../../../model/code/place.ts';
import { plural } from '../../../model/quantity.ts';
import { printable } from '../../../render/printable.ts';
import { sourceText } from '../../../reports/registers/places.ts';
import type { Value } from '../../worker/registers.ts';
import { type Cursor, type Places, placeOf } from '../code/instruction.ts';
import { valueName } from './register-map.tsx';

export function ValueCard({ value, places, cursor }: { value: Value; places: Places; cursor: Cursor }): JSX.Element {
  const { definitions, uses, lifetime, source } = value;
  const unit = placeLabel(placeOf(places, 0)).toLowerCase();
  const link = (at: number): JSX.Element => (
    <button key={at} type="button" class="link" onClick={() => cursor.go(at)}>
      {placeCell(placeOf(places, at))}
    </button>
  );
  return (
    <section class="card" aria-label="Value">
      <h4>{printable([valueName(value), sourceText(source)].filter(Boolean).join(', from '))}</h4>
      <dl class="facts">
        <dt>Live for</dt>
        <dd>{plural(lifetime, 'instruction')}</dd>
        <dt>Written at {unit}</dt>
        <dd>{definitions.length > 0 ? definitions.map(link) : 'on entry'}</dd>
        <dt>Read at {unit}</dt>
        <dd>{uses.length > 0 ? uses.map(link) : 'never'}</dd>
      </dl>
    </section>
  );
}
