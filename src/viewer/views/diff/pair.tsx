import type { JSX } from 'preact';
import type { CodeLine } from '../../../analysis/code/diff/result.ts';
import { targetId } from '../../../model/kernel.ts';
import { shortNames } from '../../../model/names/short-names.ts';
import { printable } from '../../../render/printable.ts';
import type { KernelAddress } from '../../kernel-address.ts';
import { numbered, Select } from '../../parts/controls.tsx';
import { Side } from '../../parts/panes.tsx';
import { Pending } from '../../parts/problems.tsx';
import { Sections } from '../../parts/sections.tsx';
import { openCode } from '../../state/selection.ts';
import { indexParam, navigate } from '../../state/url.ts';
import { useQuery } from '../../state/use-query.ts';
import type { PairAnswer } from '../../worker/diff.ts';
import { Aligned } from './aligned.tsx';
import type { Sides } from './changes.tsx';

/** From 1, which is the kernel itself. */
const shownFunction = ({ listings = [] }: PairAnswer): number =>
  Math.max(1, indexParam('pair', listings.length + 1) ?? 1);

function Controls({ pair }: { pair: PairAnswer }): JSX.Element {
  const { before, after, listings = [] } = pair;
  const [was, is, ...functions] = shortNames([before.name, after.name, ...listings.map(({ name }) => name)]);
  return (
    <>
      <code class="pair-name" title={printable(after.name)}>
        {printable(was === is ? is : `${was} → ${is}`)} <span class="quiet">{printable(targetId(after))}</span>
      </code>
      {listings.length > 1 && (
        <Select
          label="Function"
          name="pair"
          value={shownFunction(pair)}
          options={numbered(functions).map(([at, name]) => [at + 1, name])}
        />
      )}
      <button type="button" class="link" onClick={() => openCode(before)}>
        Code before
      </button>
      <button type="button" class="link" onClick={() => openCode(after)}>
        Code after
      </button>
    </>
  );
}

function Compared({ pair }: { pair: PairAnswer }): JSX.Element {
  const index = shownFunction(pair) - 1;
  const listing = pair.listings?.[index];
  // A callee's offsets are not the kernel's.
  const onOpen = (side: 'before' | 'after', line: CodeLine): void => openCode(pair[side], index === 0 ? line : {});
  return (
    <div class="across">
      {listing ? (
        <Aligned key={index} {...{ listing, onOpen }} />
      ) : (
        <p class="empty">
          {printable(`Its instructions cannot be compared${pair.undecoded ? `: ${pair.undecoded}` : ''}.`)}
        </p>
      )}
      <Side width={300} mostShare={0.23}>
        <Sections sections={pair.sections} />
      </Side>
    </div>
  );
}

/** One kernel of both builds: its figures, its mix and its listings. */
export function Pair({ before, after, selected }: Sides & { selected: KernelAddress }): JSX.Element {
  const { value: pair, error } = useQuery('diffPair', before, after, selected);
  return (
    <>
      <div class="toolbar">
        <button type="button" class="link" onClick={() => navigate({ pair: undefined })}>
          ← All changes
        </button>
        {pair && <Controls pair={pair} />}
      </div>
      {pair ? <Compared pair={pair} /> : <Pending error={error} />}
    </>
  );
}
