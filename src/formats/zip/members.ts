import { viewOf } from '../../bytes/cursor.ts';
import { InputError, malformed } from '../../bytes/errors.ts';
import { peekDeflated } from '../../bytes/host.ts';
import { ByteSource } from '../../bytes/source.ts';
import { MAX_MEMBER_BYTES, unpackedTooLarge } from '../../bytes/unpacked-size.ts';
import { mayHoldKernels } from '../archive-files.ts';
import type { Awaitable, Input, Member } from '../format.ts';
import { packedContents, readZipDirectory, type ZipEntry } from './directory.ts';

const STORED = 0;
const DEFLATE = 8;
const ZSTD = 93;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATE, 0, 0, 0, 0, 0, 0, 0);
const WORTH_PEEKING_BYTES = 64 * 2 ** 20;

/** A gzip trailer holds the same checksum and length as a zip entry, so in this dress zlib verifies both. */
function asGzip(deflated: ByteSource, { crc32, unpackedBytes }: ZipEntry): ByteSource {
  const trailer = new Uint8Array(8);
  viewOf(trailer).setUint32(0, crc32, true);
  viewOf(trailer).setUint32(4, unpackedBytes % 2 ** 32, true);
  return ByteSource.joined([ByteSource.of(GZIP_HEADER), deflated, ByteSource.of(trailer)]);
}

function open({ source, host }: Input, entry: ZipEntry): Awaitable<ByteSource> {
  const { method, unpackedBytes } = entry;
  if (entry.encrypted) throw new InputError('unsupported', 'expected a plain zip member, found an encrypted one');
  const packed = packedContents(source, entry);
  if (method === STORED) return packed;
  if (unpackedBytes > MAX_MEMBER_BYTES) throw unpackedTooLarge(MAX_MEMBER_BYTES, unpackedBytes);
  if (method === DEFLATE) return host.inflate(asGzip(packed, entry), 'gzip', unpackedBytes);
  if (method === ZSTD) return host.unpack(packed, 'zstd', unpackedBytes);
  throw new InputError('unsupported', `expected a stored, deflated or zstd zip member, found method ${method}`);
}

export function* members(input: Input): Iterable<Member> {
  const { source } = input;
  let storedBytes = 0;
  for (const entry of readZipDirectory(source)) {
    storedBytes += entry.packedBytes;
    // Overlapping members let a small archive unpack to any size.
    if (storedBytes > source.size) {
      throw malformed(`members of at most ${source.size} bytes in all`, storedBytes, entry.localHeaderOffset);
    }
    const { name, method, encrypted, packedBytes, unpackedBytes } = entry;
    if (entry.isLink || !mayHoldKernels(name)) continue;
    const peekable = method === DEFLATE && !encrypted && unpackedBytes >= WORTH_PEEKING_BYTES;
    yield {
      name,
      storedBytes: packedBytes,
      unpackedBytes,
      spooled: method === DEFLATE,
      peek:
        peekable && unpackedBytes <= MAX_MEMBER_BYTES
          ? () => peekDeflated(packedContents(source, entry), 'raw')
          : undefined,
      open: () => open(input, entry),
    };
  }
}
