// How each kind of device image is told from stray magic, such as the constants in a compiler that writes the format.
// A recogniser asks for enough of a header to rule out chance, and no more, so that a damaged image is still found
// and its reader says what is wrong.

import type { Cursor } from '../../base/bytes/cursor.ts';
import type { ByteSource } from '../../base/bytes/source.ts';
import { peekPacked } from '../../base/codecs/stream.ts';
import { readZstdFrame, ZSTD_MAGIC } from '../../base/codecs/zstd-frame.ts';
import { InputError } from '../../base/errors.ts';
import { decodeText, hasMagic } from '../../base/text/text.ts';
import { amdgpuCodeObject } from '../amdgpu/detect.ts';
import { ElfFile } from '../elf/file.ts';
import { ELF_MAGIC } from '../elf/identity.ts';
import type { Awaitable, Format } from '../format.ts';
import { intelIr, patchTokens, zebin } from '../intel/detect.ts';
import { PATCH_TOKEN_MAGIC } from '../intel/names.ts';
import { readPatchTokens } from '../intel/patch-token-layout.ts';
import { cubin, fatbin, ptx } from '../nvidia/detect.ts';
import { ENTRY_VERSION, FATBIN_MAGIC } from '../nvidia/identity.ts';
import { readPlainBundle } from '../offload/bundle.ts';
import { offloadBinary, offloadBundle } from '../offload/detect.ts';
import { BUNDLE_MAGIC, COMPRESSED_BUNDLE_MAGIC, OFFLOAD_BINARY_MAGIC } from '../offload/magic.ts';
import { SPIRV_MAGIC, spirv } from '../spirv/detect.ts';
import { spirvLength, startsModule } from '../spirv/instructions.ts';
import { findPtxString } from './ptx-string.ts';

/** An image in the bytes that were searched. */
export interface Image {
  start: number;
  /** Absent if the image is too damaged to say, or does not. */
  bytes?: number;
  format: Format;
  /** It is a zstd frame that unpacks to the format. */
  packed?: { unpackedBytes?: number };
}

export interface Signature {
  /** At least four bytes. */
  magic: string;
  /** Gives nothing for stray magic, and may throw if `source` ends within the header. */
  recognise(source: ByteSource, at: number): Awaitable<Image | undefined>;
}

const DEVICE_ELF_FORMATS = [cubin, amdgpuCodeObject, zebin, patchTokens, intelIr];
const PACKED_FORMATS = [...DEVICE_ELF_FORMATS, fatbin, offloadBundle, offloadBinary, spirv, ptx];
const HEAD_BYTES = 4096;
const SMALLEST_FATBIN_BYTES = 256;
const MAX_BUNDLE_ENTRIES = 4096;
/** By version. */
const COMPRESSED_BUNDLE_HEADER_BYTES = [undefined, 20, 24, 32];
const ZLIB_MAGIC = '\x78';

export async function unlessDamaged<T>(read: () => Awaitable<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const rest = (source: ByteSource, at: number): ByteSource => source.slice(at, source.size - at, 'an image');
const headerOf = (source: ByteSource, at: number): Cursor =>
  source.cursor(at, Math.min(128, source.size - at), 'a header');

function formatAmong(formats: readonly Format[], source: ByteSource): Format | undefined {
  const candidate = { name: '', source, head: source.head(HEAD_BYTES) };
  return formats.find((format) => format.magic?.(candidate));
}

/** A header that a program fills in as it writes such files has no section table yet. */
async function deviceElf(source: ByteSource, start: number): Promise<Image | undefined> {
  const header = headerOf(source, start).seek(4);
  const is64Bit = header.u8('EI_CLASS') === 2;
  const [headerBytes, sectionBytes] = is64Bit ? [64, 64] : [52, 40];
  const hasTable = header.seek(is64Bit ? 40 : 32).u32('e_shoff') >= headerBytes;
  const statesItsSize = header.seek(headerBytes - 12).u16('e_ehsize') === headerBytes;
  const statesSectionSize = header.seek(headerBytes - 6).u16('e_shentsize') === sectionBytes;
  const isElf = header.seek(5).u16('EI_DATA') === 0x0101 && hasTable && (statesItsSize || statesSectionSize);
  const format = isElf ? formatAmong(DEVICE_ELF_FORMATS, rest(source, start)) : undefined;
  const measure = (): number => new ElfFile(rest(source, start))[format === cubin ? 'tablesEnd' : 'length'];
  return format && { start, format, bytes: await unlessDamaged(measure) };
}

function fatbinAt(source: ByteSource, start: number): Image | undefined {
  const header = headerOf(source, start);
  const bytes = 16 + header.seek(8).u64('the size of the entries');
  const hasEntry = header.seek(18).u16("an entry's version") === ENTRY_VERSION && header.u32('its header') < 2 ** 20;
  const hasSize = bytes >= SMALLEST_FATBIN_BYTES && bytes % 8 === 0 && bytes <= source.size - start;
  return hasEntry || hasSize ? { start, format: fatbin, bytes: bytes > 16 ? bytes : undefined } : undefined;
}

async function bundleAt(source: ByteSource, start: number): Promise<Image | undefined> {
  const header = headerOf(source, start).seek(BUNDLE_MAGIC.length);
  const count = header.u64('the entry count');
  const firstOffset = header.u64("an entry's offset");
  const hasTable = count > 0 && count <= MAX_BUNDLE_ENTRIES && firstOffset > header.position && firstOffset < 2 ** 32;
  const hasId = /^(host|hip|hipv4|openmp|sycl)-/.test(decodeText(header.bytes.subarray(header.position + 16)));
  if (!hasTable && !(hasId && header.seek(52).u32("an id's length") === 0)) return undefined;
  return { start, format: offloadBundle, bytes: await unlessDamaged(() => readPlainBundle(source, start).end - start) };
}

async function compressedBundleAt(source: ByteSource, start: number): Promise<Image | undefined> {
  const header = headerOf(source, start).seek(COMPRESSED_BUNDLE_MAGIC.length);
  const version = header.u16('the version');
  const dataMagic = [ZLIB_MAGIC, ZSTD_MAGIC][header.u16('the compression method')];
  const headerBytes = COMPRESSED_BUNDLE_HEADER_BYTES[version];
  if (!headerBytes || !dataMagic) return undefined;
  const size = (): number => (version === 3 ? header.u64('a size') : header.u32('a size'));
  const bytes = version === 1 ? undefined : size();
  const hasSizes = bytes !== undefined && bytes > headerBytes && bytes <= source.size - start && size() >= bytes;
  if (!hasSizes && !hasMagic(header.bytes, dataMagic, headerBytes)) return undefined;
  const frameEnd = (): number => headerBytes + readZstdFrame(source, start + headerBytes).packedBytes;
  const measured = dataMagic === ZSTD_MAGIC && !bytes ? await unlessDamaged(frameEnd) : undefined;
  return { start, format: offloadBundle, bytes: bytes || measured };
}

function offloadBinaryAt(source: ByteSource, start: number): Image | undefined {
  const header = headerOf(source, start).seek(OFFLOAD_BINARY_MAGIC.length);
  const version = header.u32('the version');
  const bytes = header.u64('the total size');
  const entryFollows = header.u64("the entry's offset") === 32;
  return version > 0 && version < 256 && entryFollows ? { start, format: offloadBinary, bytes } : undefined;
}

function spirvAt(source: ByteSource, start: number): Image | undefined {
  return startsModule(source, start) ? { start, format: spirv, bytes: spirvLength(source, start) } : undefined;
}

/** Intel's drivers keep their own kernels so. Their versions are a little over 1000. */
async function patchTokensAt(source: ByteSource, start: number): Promise<Image | undefined> {
  const header = headerOf(source, start).seek(PATCH_TOKEN_MAGIC.length);
  const isVersion = Math.floor(header.u32('Version') / 1000) === 1;
  if (!isVersion || ![4, 8].includes(header.seek(12).u32('GPUPointerSizeInBytes'))) return undefined;
  return { start, format: patchTokens, bytes: await unlessDamaged(() => readPatchTokens(rest(source, start)).bytes) };
}

/** cuBLAS keeps its newest kernels so, as one frame for each cubin. */
async function zstdFrameAt(source: ByteSource, start: number): Promise<Image | undefined> {
  const { packedBytes, unpackedBytes } = (await unlessDamaged(() => readZstdFrame(source, start))) ?? {};
  const frame = source.slice(start, Math.min(packedBytes ?? source.size, source.size - start), 'a zstd frame');
  const format = formatAmong(PACKED_FORMATS, await peekPacked(frame, 'zstd'));
  return format && { start, format, bytes: packedBytes, packed: { unpackedBytes } };
}

function ptxAt(source: ByteSource, at: number): Image | undefined {
  const found = findPtxString(source, at);
  return found && { ...found, format: ptx };
}

export const SIGNATURES: readonly Signature[] = [
  { magic: ELF_MAGIC, recognise: deviceElf },
  // With its version and the size of its header
  { magic: `${FATBIN_MAGIC}\x01\0\x10\0`, recognise: fatbinAt },
  { magic: BUNDLE_MAGIC, recognise: bundleAt },
  { magic: COMPRESSED_BUNDLE_MAGIC, recognise: compressedBundleAt },
  { magic: OFFLOAD_BINARY_MAGIC, recognise: offloadBinaryAt },
  { magic: SPIRV_MAGIC, recognise: spirvAt },
  { magic: PATCH_TOKEN_MAGIC, recognise: patchTokensAt },
  { magic: ZSTD_MAGIC, recognise: zstdFrameAt },
  { magic: '.version ', recognise: ptxAt },
];

/** The image whose magic is at `start`, if there is one. */
export function imageAt(source: ByteSource, start: number): Awaitable<Image | undefined> {
  const { bytes } = headerOf(source, start);
  return SIGNATURES.find(({ magic }) => hasMagic(bytes, magic))?.recognise(source, start);
}
