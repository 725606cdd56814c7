import type { Input } from '../format.ts';

/** ROCm ships SPIR-V beside native code, for the driver to compile. Loose SPIR-V is usually a shader. */
export function deviceCode({ named, member, warn }: Input): undefined {
  if (named || member?.required)
    warn('spirv-only', 'holds SPIR-V, whose kernels have no registers until it is compiled');
}
