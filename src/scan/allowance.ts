import { InputError } from '../bytes/errors.ts';

/** A PyTorch wheel has 13,000 files and, with its cubins, unpacks to 7 GB. */
export const MAX_MEMBERS = 1_000_000;
export const MAX_UNPACKED_BYTES = 128 * 2 ** 30;

/** What one file may still unpack to, at every depth together. It is what stops archives that multiply. */
export class Allowance {
  private members = 0;
  private unpackedBytes = 0;

  get isSpent(): boolean {
    return this.members > MAX_MEMBERS || this.unpackedBytes > MAX_UNPACKED_BYTES;
  }

  spend(members: number, unpackedBytes: number): void {
    this.members += members;
    this.unpackedBytes += unpackedBytes;
    if (!this.isSpent) return;
    const limit = this.members > MAX_MEMBERS ? `${MAX_MEMBERS} members` : `${MAX_UNPACKED_BYTES} bytes`;
    throw new InputError('limit', `expected one file to unpack to at most ${limit} in all, found more`);
  }
}
