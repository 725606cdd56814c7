import type { DeviceCode } from '../../model/kernel.ts';
import type { Input } from '../format.ts';

/** Bitcode is not parsed: it has no registers yet. Loose bitcode in a folder or archive is usually host code. */
export function deviceCode({ named, member, warn }: Input): DeviceCode | undefined {
  if (!named && !member?.required) return undefined;
  warn('bitcode-only', 'holds only LLVM bitcode, whose kernels have no registers until it is linked');
  const [target, ...features] = member?.target?.split(':') ?? [];
  if (target === undefined) return undefined;
  return { kind: 'bitcode', vendor: target.startsWith('gfx') ? 'amd' : 'nvidia', target, features, kernels: [] };
}
