import { FIRST_SM } from '../../isa/sass/decode/first-sm.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { compareTargets } from '../../model/kernel.ts';

/** Most wheels hold code for GPUs that are too old to decode, and only `-t` gets a whole answer for the rest. */
export function targetAdvice(targets: ReadonlySet<string>, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const refusal = diagnostics.find(({ severity, code }) => severity === 'error' && code === 'unsupported');
  const rest = [...targets].filter((target) => !(Number(/^sm_(\d+)/.exec(target)?.[1]) < FIRST_SM));
  if (!refusal || rest.length === 0 || rest.length === targets.size) return [];
  const message = `to leave out the code from before sm_${FIRST_SM}, use -t ${rest.sort(compareTargets).join()}`;
  return [{ severity: 'warning', code: 'old-targets', origin: { path: refusal.origin.path, members: [] }, message }];
}
