// Fatbins: one source file's cubins and PTX, for each target. NVIDIA publishes no specification; the layout was
// worked out from the output of CUDA 11.8 to 13.5. A host file's section holds one fatbin after another, with
// up to 24 zero bytes between them.

import { Cursor } from '../../base/bytes/cursor.ts';
import type { ByteSource } from '../../base/bytes/source.ts';
import type { Codec } from '../../base/codecs/unpack.ts';
import { InputError, malformed } from '../../base/errors.ts';
import { hex } from '../../base/text/text.ts';
import type { Input, Member, MemberFacts } from '../format.ts';
import { readSequence } from '../offload/sequence.ts';
import { packedMember } from '../packing.ts';
import { ENTRY_VERSION, FATBIN_MAGIC } from './identity.ts';

const HEADER_BYTES = 16;
const ENTRY_HEADER_BYTES = 64;
const ALIGNMENT = 8;

const FLAG_LZ4 = 0x2000;
const FLAG_ZSTD = 0x8000;
const FLAG_ARCHITECTURE_SPECIFIC = 0x100000;
const FLAG_FAMILY_SPECIFIC = 0x200000;

const KIND_PTX = 1;
const KIND_CUBIN = 2;
const KIND_LINK_TIME_IR = 8;
const KIND_TILE_IR = 128;
/** `fatbinary --concat` compresses like entries together, as one entry whose header lists them. */
const KIND_GROUP = 256;
/** By entry kind. The prefixes follow nvcc's `-gencode`. */
const KINDS: Record<number, { format: string; prefix: string; extension: string } | undefined> = {
  [KIND_PTX]: { format: 'ptx', prefix: 'compute', extension: 'ptx' },
  [KIND_CUBIN]: { format: 'cubin', prefix: 'sm', extension: 'cubin' },
  [KIND_LINK_TIME_IR]: { format: 'nvidia-lto', prefix: 'lto', extension: 'ltoir' },
  [KIND_TILE_IR]: { format: 'tile-ir', prefix: 'tile', extension: 'tilebc' },
};

interface Code {
  kind: number;
  /** The SM number and its suffix, as in `90a`. */
  architecture: string;
}

/** Its `offset` is in the group's unpacked payload. */
interface GroupedEntry extends Code {
  offset: number;
  bytes: number;
}

export interface FatbinEntry extends Code {
  /** Which fatbin of the input this belongs to, from 1. */
  fatbin: number;
  offset: number;
  /** With the entry's header and padding. */
  storedBytes: number;
  payload: ByteSource;
  packing?: { codec: Codec; unpackedBytes: number };
  grouped?: GroupedEntry[];
}

type Label = Pick<Member, 'name' | 'target' | 'format' | 'superseded'>;

/** A group as a member. Its unpacked bytes do not say where one entry ends, so it carries that along. */
interface Group extends MemberFacts {
  parts: (GroupedEntry & { label: Label })[];
}

function codeOf(header: Cursor, start = 0): Code {
  const kind = header.seek(start).u16('the kind');
  const smNumber = header.seek(start + 28).u32('the SM number');
  const flags = header.seek(start + 40).u32('the flags');
  const suffix = flags & FLAG_ARCHITECTURE_SPECIFIC ? 'a' : flags & FLAG_FAMILY_SPECIFIC ? 'f' : '';
  return { kind, architecture: `${smNumber}${suffix}` };
}

/** These headers have an offset where others state their own size, so each is known by following on from the last. */
function readGroup(header: Cursor): GroupedEntry[] {
  const count = header.seek(ENTRY_HEADER_BYTES).count(ENTRY_HEADER_BYTES, 'the number of grouped entries');
  if (count === 0) throw malformed('at least one grouped entry', count, header.offset - 4);
  const entries: GroupedEntry[] = [];
  for (let start = ENTRY_HEADER_BYTES + ALIGNMENT, next = 0; entries.length < count; ) {
    const version = header.seek(start + 2).u16("a grouped entry's header");
    const offset = header.u32("a grouped entry's offset");
    const bytes = header.u64("a grouped entry's size");
    const follows = version === ENTRY_VERSION && offset === next;
    if (follows) {
      entries.push({ ...codeOf(header, start), offset, bytes });
      next += bytes;
    }
    start += follows ? ENTRY_HEADER_BYTES : ALIGNMENT;
  }
  return entries;
}

function readEntry(source: ByteSource, offset: number, end: number, fatbin: number): FatbinEntry {
  // Entries lie far apart, so a cached block around each would be wasted.
  const header = new Cursor(source.slice(offset, ENTRY_HEADER_BYTES, "a fatbin entry's header").copy(), offset);
  const { kind, architecture } = codeOf(header);
  const headerBytes = header.seek(4).u32('the header size');
  const paddedBytes = header.u64('the payload size');
  const packedBytes = header.u32('the compressed size');
  const flags = header.seek(40).u32('the flags');
  const unpackedBytes = header.seek(56).u64('the unpacked size');

  const storedBytes = headerBytes + paddedBytes;
  if (headerBytes < ENTRY_HEADER_BYTES) throw malformed('an entry header of 64 bytes or more', headerBytes, offset + 4);
  if (storedBytes > end - offset) throw malformed(`an entry of at most ${end - offset} bytes`, storedBytes, offset + 8);
  const codec = flags & FLAG_ZSTD ? 'zstd' : flags & FLAG_LZ4 ? 'lz4' : undefined;
  if (codec && packedBytes > paddedBytes) {
    throw malformed(`a compressed size of at most ${paddedBytes}`, packedBytes, offset + 16);
  }
  return {
    fatbin,
    offset,
    kind,
    architecture,
    storedBytes,
    payload: source.slice(offset + headerBytes, codec ? packedBytes : paddedBytes, "a fatbin entry's payload"),
    packing: codec && { codec, unpackedBytes },
    grouped: kind === KIND_GROUP ? readGroup(source.cursor(offset, headerBytes, "a group's header")) : undefined,
  };
}

/** The entries of every fatbin in the input, including those that come before damage. Nothing is unpacked. */
export function readFatbins(input: Input): FatbinEntry[] {
  const { source } = input;
  const entries: FatbinEntry[] = [];
  let fatbin = 0;
  const readAt = (start: number): { end: number } => {
    fatbin++;
    const header = source.cursor(start, HEADER_BYTES, "a fatbin's header");
    header.magic(FATBIN_MAGIC, 'the fatbin magic');
    const version = header.u16('the version');
    if (version !== 1) throw malformed('fatbin version 1', version, start + 4);
    const headerBytes = header.u16('the header size');
    if (headerBytes < HEADER_BYTES) throw malformed('a fatbin header of 16 bytes or more', headerBytes, start + 6);
    const end = start + headerBytes + header.u64('the size of the entries');
    for (let offset = start + headerBytes; offset < end; ) {
      const entry = readEntry(source, offset, end, fatbin);
      entries.push(entry);
      offset += entry.storedBytes;
    }
    source.slice(start, end - start, 'the fatbin');
    return { end };
  };
  readSequence(input, readAt, { alignment: ALIGNMENT, magics: [`${FATBIN_MAGIC}\x01\0`] });
  return entries;
}

/** Linking leaves the relocatable cubins beside the linked ones. Their PTX still counts: the driver can link it. */
async function isLeftFromLinking({ name, sibling }: Input): Promise<boolean> {
  const linked = name === '__nv_relfatbin' ? await sibling('.nv_fatbin') : undefined;
  linked?.close();
  return linked !== undefined;
}

export async function* members(input: Input): AsyncIterable<Member> {
  const { source, host, warn, fail } = input;
  const isLeftOver = await isLeftFromLinking(input);
  const onlyLinkTimeIr = new Map<number, boolean>();

  /** Nothing for a kind that is not known, which is reported. */
  const describe = ({ kind, architecture }: Code, { fatbin, offset }: FatbinEntry, bytes: number): Label[] => {
    const known = KINDS[kind];
    if (!known) {
      const message = `expected a cubin, PTX or IR, found a fatbin entry of kind ${kind}`;
      fail(new InputError('unsupported', message, { offset }), { bytes });
      return [];
    }
    onlyLinkTimeIr.set(fatbin, kind === KIND_LINK_TIME_IR && (onlyLinkTimeIr.get(fatbin) ?? true));
    const target = `${known.prefix}_${architecture}`;
    const superseded = isLeftOver && (kind === KIND_CUBIN || kind === KIND_LINK_TIME_IR);
    return [{ name: `${fatbin}.${target}.${known.extension}`, target, format: known.format, superseded }];
  };

  for (const entry of readFatbins(input)) {
    const { offset, storedBytes, payload, grouped } = entry;
    // Link-time IR is obfuscated, so it stays as it is stored.
    const packed = entry.kind === KIND_LINK_TIME_IR ? undefined : entry.packing;
    const contents = {
      storedBytes,
      stored: source.slice(offset, Math.min(storedBytes, source.size - offset), 'the entry'),
      ...(packed ? packedMember({ payload, ...packed }, host) : { unpackedBytes: payload.size, open: () => payload }),
    };
    if (!grouped) {
      for (const label of describe(entry, entry, storedBytes)) yield { ...label, ...contents };
      continue;
    }
    const parts = grouped.flatMap((part) => describe(part, entry, part.bytes).map((label) => ({ label, ...part })));
    const name = `${entry.fatbin}.group+${hex(offset)}`;
    yield { name, format: 'fatbin-group', ...contents, parts } satisfies Group & Member as Member;
  }
  if (!isLeftOver && [...onlyLinkTimeIr.values()].includes(true)) {
    warn('bitcode-only', 'holds link-time IR with no cubin or PTX beside it; its kernels appear once it is linked');
  }
}

export function groupMembers({ member, source }: Input): Member[] {
  if (!member) throw malformed('a group inside a fatbin', 'a file on its own', 0);
  return (member as Group).parts.map(({ label, offset, bytes }) => ({
    ...label,
    storedBytes: bytes,
    open: () => source.slice(offset, bytes, 'a grouped entry'),
  }));
}
