import { createHash } from 'node:crypto';
import type { ByteSource } from '../bytes/source.ts';

export function md5(source: ByteSource): Uint8Array {
  const hash = createHash('md5');
  for (const chunk of source.chunks()) hash.update(chunk);
  return hash.digest();
}
