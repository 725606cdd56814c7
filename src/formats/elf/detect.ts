import type { Candidate, Format } from '../format.ts';
import { ELF_MAGIC, elfMachine } from './identity.ts';

/**
 * Named like ELF, with a magic that is cut, zeroed or one byte off. Skipping that in a folder or archive would make a
 * partial read look whole. The name alone is not enough: linker scripts and Mach-O files have it too.
 */
function hasSpoiltMagic({ name, head }: Candidate): boolean {
  if (!/\.(co|o|so(\.\d+)*)$/.test(name)) return false;
  // Build systems leave empty objects.
  if (head.length === 0) return !name.endsWith('.o');
  const magic = head.subarray(0, ELF_MAGIC.length);
  const wrong = magic.filter((byte, i) => byte !== ELF_MAGIC.charCodeAt(i));
  return wrong.length <= magic.length >> 2 || wrong.every((byte) => byte === 0);
}

export const hostElf: Format = {
  id: 'elf',
  title: 'a host ELF file',
  command: 'kernels',
  magic: (candidate) => elfMachine(candidate.head) !== undefined || hasSpoiltMagic(candidate),
  load: () => import('./host.ts'),
};
