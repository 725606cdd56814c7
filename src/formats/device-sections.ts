// The sections in which compilers embed device code in host files. ELF and COFF share this list.

import type { ByteSource } from '../bytes/source.ts';
import type { Member } from './format.ts';

const DEVICE_SECTIONS =
  /^(\.hip_fatbin|\.llvm\.offloading|\.nv_fatbin|__nv_relfatbin|__CLANG_OFFLOAD_BUNDLE__(?!host-).*)$/;

export function isDeviceSection(name: string): boolean {
  return DEVICE_SECTIONS.test(name);
}

export function sectionMember(name: string, storedBytes: number, open: () => ByteSource): Member {
  return { name, storedBytes, required: true, open };
}
