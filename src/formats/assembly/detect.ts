import { leadingText } from '../../base/text/text-file.ts';
import type { Format } from '../format.ts';
import { looksLikeAssembly } from './signs.ts';

export const assembly: Format = {
  id: 'assembly',
  title: 'assembly text',
  command: 'pipeline',
  isAssembly: true,
  extensions: ['.s', '.asm', '.cod'],
  structure: ({ head }) => looksLikeAssembly(leadingText(head)),
  load: () => import('./reader.ts'),
};

export function isAmdgpuAssembly(text: string): boolean {
  return /^[ \t]*(?:[\w.]+:[ \t]*)?[sv]_[a-z]\w+(?:\s|$)/im.test(text);
}
