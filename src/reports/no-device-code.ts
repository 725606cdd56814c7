import type { Section } from '../model/report.ts';
import type { Build } from '../scan/kernels.ts';

/** What to say of a build with no code objects. */
export function noDeviceCode({ diagnostics }: Build, targets?: readonly string[]): Section[] {
  // A diagnostic says why, and "no device code" might contradict it.
  if (diagnostics.length > 0) return [];
  return [{ kind: 'note', text: targets ? `No device code for ${targets.join(' or ')}.` : 'No device code.' }];
}
