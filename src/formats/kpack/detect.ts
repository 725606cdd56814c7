import { hasMagic } from '../../bytes/text.ts';
import type { Format } from '../format.ts';
import { KPACK_STUB_MAGIC } from './identity.ts';

export const kpackStub: Format = {
  id: 'kpack-stub',
  title: 'a reference to a ROCm .kpack archive',
  command: 'kernels',
  magic: ({ head }) => hasMagic(head, KPACK_STUB_MAGIC),
  load: () => import('./stub.ts'),
};
