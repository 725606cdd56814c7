import type { JSX } from 'preact';
import { type Diagnostic, describeDiagnostic } from '../../model/diagnostic.ts';
import { formatNumber } from '../../model/quantity.ts';
import { printable } from '../../render/printable.ts';
import type { Result } from '../state/use-query.ts';

const MAX_SHOWN = 200;

interface Props {
  messages?: readonly string[];
  diagnostics?: readonly Diagnostic[];
  onDismiss?(): void;
}

/** The command line's messages, errors first. */
export function Problems({ messages = [], diagnostics = [], onDismiss }: Props): JSX.Element | null {
  const isWarning = (line: string): boolean => line.startsWith('warning');
  const lines = [...messages, ...diagnostics.map(describeDiagnostic)].sort((a, b) => +isWarning(a) - +isWarning(b));
  if (lines.length === 0) return null;
  return (
    <div class="problems">
      <ul role="alert">
        {lines.slice(0, MAX_SHOWN).map((line) => (
          <li key={line} class={isWarning(line) ? 'warning' : 'bad'}>
            {printable(line)}
          </li>
        ))}
        {lines.length > MAX_SHOWN && <li>and {formatNumber(lines.length - MAX_SHOWN)} more</li>}
      </ul>
      {onDismiss && (
        <button type="button" onClick={onDismiss}>
          Dismiss
        </button>
      )}
    </div>
  );
}

/** What stands in for an answer that has not come, or has failed. */
export function Pending({ error }: Result<unknown>): JSX.Element {
  return error ? <Problems messages={[error]} /> : <p class="empty pending">Reading…</p>;
}
