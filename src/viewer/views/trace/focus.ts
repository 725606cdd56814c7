import { showing } from '../../plot/axis.ts';
import { navigate, type Params } from '../../state/url.ts';
import { ask } from '../../state/use-query.ts';
import type { AccessFocus } from '../../worker/trace.ts';

export const NO_FOCUS = { site: '', launch: '', workgroup: '', finding: '', records: '', addresses: '' };

/** Selects part of a trace, or nothing, and zooms to its accesses. */
export async function focusOn(index: number, focus?: AccessFocus, more: Params = {}): Promise<void> {
  const { span, ...selected } = focus ?? {};
  // A trace too long to draw has no bounds, and its plot says so.
  const bounds = focus && (await ask('boundsOf', index, focus).catch(() => undefined));
  const window = bounds && {
    ...showing('records', [bounds.fromRecord, bounds.toRecord], 0.04),
    ...showing('addresses', [bounds.fromPosition, bounds.toPosition], span ? 1.5 : 0.08),
  };
  navigate({ ...NO_FOCUS, ...selected, ...window, ...more });
}
