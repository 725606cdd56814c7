import { decodeText } from '../../bytes/text.ts';
import { elfMachine } from '../elf/identity.ts';
import type { Format } from '../format.ts';

const EM_AMDGPU = 224;

export const amdgpuCodeObject: Format = {
  id: 'amdgpu',
  title: 'an AMDGPU code object',
  command: 'kernels',
  // Some files of 2017 have machine 0, and are known by the vendor's name in their first note.
  magic: ({ head }) =>
    elfMachine(head) === EM_AMDGPU || (elfMachine(head) === 0 && decodeText(head).includes('AMD\0AMDGPU')),
  extensions: ['.hsaco'],
  load: () => import('./code-object.ts'),
};

export const amdgpuAssembly: Format = {
  id: 'amdgpu-asm',
  title: 'AMDGPU assembly',
  command: 'kernels',
  magic: ({ head, name }) =>
    // Source code and documentation quote these directives too.
    !/\.(c|cc|cpp|h|hpp|inc|py|ll|md|rst|ts|js|json|html)$/i.test(name) &&
    !head.includes(0) &&
    /^[ \t]*\.(amdgcn_target|hsa_code_object_(version|isa)|amdhsa_code_object_version|amdhsa_kernel)\s/m.test(
      decodeText(head),
    ),
  extensions: ['.amdgcn', '.rocmasm'],
  load: () => import('./assembly.ts'),
};

export const amdgpuMetadata: Format = {
  id: 'amdgpu-metadata',
  title: 'AMDGPU runtime metadata',
  command: 'kernels',
  // The 2016 stream opens with its version, 1.0, and goes on with a language, a kernel or a printf format.
  structure: ({ head }) =>
    (head[0] === 1 && head[1] === 0 && head[2] === 1 && [undefined, 2, 3, 4, 30].includes(head[3])) ||
    /^\s*---\s+(\{ amd\.MDVersion|amdhsa\.\w+:|Version: +\[ 1, 0 \])/.test(decodeText(head.subarray(0, 64))),
  load: () => import('./bare-metadata.ts'),
};
