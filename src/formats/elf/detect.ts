import type { Format } from '../format.ts';
import { elfMachine } from './identity.ts';

export const hostElf: Format = {
  id: 'elf',
  title: 'a host ELF file',
  command: 'kernels',
  magic: ({ head }) => elfMachine(head) !== undefined,
  load: () => import('./host.ts'),
};
