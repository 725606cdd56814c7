import { peekDeflated } from '../../bytes/host.ts';
import { MAX_MEMBER_BYTES } from '../../bytes/unpacked-size.ts';
import type { Input, Member } from '../format.ts';

/** Deflate can unpack to a thousand times its size. */
const WORTH_PEEKING_BYTES = 64 * 2 ** 10;

export function members({ name, source, host, named }: Input): Member[] {
  return [
    {
      name: name.replace(/\.tgz$/i, '.tar').replace(/\.gz$/i, ''),
      storedBytes: source.size,
      required: named,
      peek: source.size >= WORTH_PEEKING_BYTES ? () => peekDeflated(source, 'gzip') : undefined,
      open: () => host.inflate(source, 'gzip', MAX_MEMBER_BYTES),
    },
  ];
}
