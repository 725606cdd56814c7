import { expect, test } from 'vitest';
import { identifyCpu } from './host-cpu.ts';

test.each([
  ['vendor_id\t: AuthenticAMD\ncpu family\t: 25\nmodel\t\t: 1\n', 'znver3'],
  ['cpu family\t: 25\nmodel\t\t: 97\n', 'znver4'],
  ['cpu family\t: 6\nmodel\t\t: 85\nflags\t\t: fpu avx512f avx512_vnni\n', 'cascadelake'],
  ['Intel64 Family 6 Model 158 Stepping 10, GenuineIntel', 'skylake'],
  ['CPU implementer\t: 0x41\nCPU architecture: 8\nCPU variant\t: 0x0\nCPU part\t: 0xd4f\n', 'neoverse-v2'],
  ['Apple M2 Pro', 'apple-m2'],
  ['cpu family\t: 6\nmodel\t\t: 255\n', undefined],
])('%j is %s', (description, name) => {
  expect(identifyCpu(description)?.name).toBe(name);
});
