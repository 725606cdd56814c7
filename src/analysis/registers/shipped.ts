// When a kernel spills, Intel's compiler starts again with other settings, dumps both attempts, and ships one.

import { groupBy } from '../../model/group.ts';
import type { RegisterUse } from './register-use.ts';

export interface Attempt {
  use: RegisterUse;
  /** Shared by the attempts at one kernel. */
  key: string;
  number: number;
  /** Whether a binary in the same folder holds this kernel at this size. */
  inBinary(): boolean;
}

/** One result for each kernel: the attempt that is in the binary, else the one that spills least, else the last. */
export function shippedAttempts(attempts: readonly Attempt[]): RegisterUse[] {
  const spillBytes = ({ use }: Attempt): number | undefined => use.spills?.bytesPerThread;
  return Array.from(groupBy(attempts, ({ key }) => key).values(), (rivals) => {
    const [shipped, ...others] = rivals.toSorted(
      (a, b) =>
        Number(b.inBinary()) - Number(a.inBinary()) ||
        (spillBytes(a) ?? Number.NaN) - (spillBytes(b) ?? Number.NaN) ||
        b.number - a.number,
    );
    // The same attempt arrives twice when its `.asm` and its metadata are both named.
    const discarded = new Map(others.map((other) => [other.key + other.number, other]));
    discarded.delete(shipped.key + shipped.number);
    if (discarded.size === 0) return shipped.use;
    const discardedAttempts = Array.from(discarded.values(), (other) => ({
      origin: other.use.origin,
      spillBytesPerThread: spillBytes(other),
    }));
    return { ...shipped.use, discardedAttempts };
  });
}
