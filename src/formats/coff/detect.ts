import type { Format } from '../format.ts';
import { coffKind } from './identity.ts';

export const coff: Format = {
  id: 'coff',
  title: 'a Windows DLL, program or object file',
  command: 'kernels',
  magic: ({ head }) => coffKind(head) !== undefined,
  extensions: ['.dll', '.pyd'],
  load: () => import('./members.ts'),
};
