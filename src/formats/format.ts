// The contract between a format and the walker. A format is one folder, and one line in list.ts.

import type { ByteSink } from '../base/bytes/sink.ts';
import type { ByteSource } from '../base/bytes/source.ts';
import type { OnUnpacked } from '../base/codecs/deflate.ts';
import type { InputError, Position } from '../base/errors.ts';
import type { Hash } from '../base/hash.ts';
import type { Host } from '../base/host.ts';
import type { Awaitable } from '../base/threads/pool.ts';
import type { Isa } from '../model/code/instruction.ts';
import type { CodeFunction } from '../model/code/listing.ts';
import type { Samples } from '../model/code/samples.ts';
import type { Origin } from '../model/diagnostic.ts';
import type { DeviceCode, Launch, Vendor } from '../model/kernel.ts';
import type { ProfiledLaunch } from '../model/profile.ts';
import type { TensorLog } from '../model/tensor-log.ts';
import type { Trace, TraceProgress } from '../model/trace.ts';
import type { TraceFilter } from '../model/trace-filter.ts';
import type { Packing } from './packing.ts';

export type { Awaitable };

/** What detection sees of a file or member. */
export interface Candidate {
  /** The last part of its path. */
  name: string;
  /** Its first 4 KiB. */
  head: Uint8Array;
  source: ByteSource;
}

/** How a format is recognised. This part is always loaded, so it imports no parser. */
export interface Format {
  /** The name that `--input-format` takes. */
  id: string;
  /** For messages, with its article: "an IREE instrument file". */
  title: string;
  /** The command that `kernscope PATH` runs on it. */
  command: 'kernels' | 'registers' | 'pipeline' | 'trace' | 'profile';
  /** Whose code it holds, if only one vendor's. Damage to it then does not block a gate on another's targets. */
  vendor?: Vendor;
  /** Its members are files in their own right, which may be logs as well as code. */
  holdsFiles?: boolean;
  /** The extension for `extract`, where it is not the first of `extensions`. `false` if no tool takes such a file. */
  savedAs?: string | false;
  /** It is text that an assembler would take, so it can be edited. */
  isAssembly?: boolean;
  /** For a binary whose machine code is not decoded: how to get the compiler's listing of it. */
  needsDump?: string;
  magic?(candidate: Candidate): boolean;
  /** In lower case, with the dot. A file with one of these that fails to parse is an error, even in a folder. */
  extensions?: readonly string[];
  /** The last resort, for formats with no magic. It is tried on every stray file, so it must reject quickly. */
  structure?(candidate: Candidate): Awaitable<boolean>;
  load(): Promise<Reader>;
}

/** A recognised file or member. */
export interface Input {
  name: string;
  origin: Origin;
  format: Format;
  source: ByteSource;
  host: Host;
  /** The caller named this file, rather than a folder or archive that holds it. */
  named: boolean;
  /** The container, and its entry for this member. */
  parent?: Container;
  member?: MemberFacts;
  /** The bytes that it takes up in the outermost file, which is an estimate if it was compressed with other data. */
  footprint: { bytes: number; isEstimate: boolean; holdsEstimates: boolean };
  /** Opens another file of the same folder or container, if there is one. The caller closes it. */
  sibling(name: string): Promise<ByteSource | undefined>;
  /** A caveat about something that was read whole. */
  warn(code: string, message: string, position?: Position): void;
  /** Records what the reader steps over, damaged or unsupported, as unread. To give up on the input, throw instead. */
  fail(error: InputError, part?: UnreadPart): void;
}

/** What a member knows of its container, whose `source` may be on another thread. */
export type Container = Pick<Input, 'name' | 'origin' | 'format' | 'named' | 'parent' | 'member' | 'footprint'> &
  Partial<Pick<Input, 'source'>>;

/** What is known of something that was not read. It blocks only gates whose targets it may be for. */
export interface UnreadPart {
  bytes?: number;
  vendor?: Vendor;
  target?: string;
}

/** What a container says about a member. It is plain data, since the member may be read on another thread. */
export interface MemberFacts {
  name: string;
  /** What it takes up in its container. */
  storedBytes: number;
  /** Its size once it is opened, if the container says. The walker may then open it ahead of its turn. */
  unpackedBytes?: number;
  /** It is opened through `Host.inflate`, so it takes little memory however large it is. */
  spooled?: boolean;
  /** Source code or a document, by its name and its first bytes. Any device code in it is a quotation. */
  isSource?: boolean;
  /** Whose code the container says that this is. */
  vendor?: Vendor;
  /** The target that the container states, so that a filter can skip the member without unpacking it. */
  target?: string;
  /** The file also holds the finished form of this code, so it takes up room but never runs. */
  superseded?: boolean;
  /** Another name for a member that is listed too. It is not read again, but can be found as a sibling. */
  isLink?: boolean;
  /** The library that this code belongs to, which keeps it apart, in one file or more for each target. */
  movedFrom?: string;
  /** The container says that this is device code, so it is an error if no format recognises it. */
  required?: boolean;
  /** The format's id, where the container knows it and the bytes would not tell. */
  format?: string;
  /** The launch that the container states, for each kernel by its symbol or else for all. */
  launches?: ReadonlyMap<string, Launch | undefined>;
  launch?: Launch;
}

export interface Member extends MemberFacts {
  /** The `storedBytes` of a packed member, so that its share of a compressed container can be found. */
  stored?: ByteSource;
  /** All that `open` does, for another thread to do instead. */
  packing?(): Packing;
  /** The start of a member that is costly to open. If no format recognises that, the rest is never unpacked. */
  peek?(): Promise<ByteSource>;
  /** A packed member that states no `unpackedBytes` reports them as they come. */
  open(onUnpacked?: OnUnpacked): Awaitable<ByteSource>;
}

export interface CodeOptions {
  /** Whether to read a kernel's arguments and attributes, which a listing does not need. */
  wantsDetails?(symbol: string): boolean;
  /** Given if each kernel's `code` is wanted, which takes reading all of it. */
  hash?: Hash;
}

export interface FunctionOptions {
  /** The instruction set that the caller expects, which settles text that could be of two. */
  isa?: Isa;
  /** The caller wants this very input, even if a file beside it holds the same code. */
  isChosen?: boolean;
  /** Where the same code is there as assembly too, the caller wants the offsets that only the binary has. */
  prefersBinary?: boolean;
  /** What `deviceCode` gave for this input, which saves reading it again. */
  declared?: DeviceCode;
  /** The caller takes the CPU code of a binary, and has chosen these targets. `elf/host.ts` says when it gets it. */
  takesHostCode?: boolean | 'always';
  targets?: readonly string[];
}

/** Options of `dump`. Each format takes the ones that apply to it. */
export interface DumpOptions {
  /** Beignet: the Intel generation, which chooses the hardware-id line. */
  device?: string;
  /** IREE: which records to print. */
  traceFilter?: TraceFilter;
}

export interface LaunchOptions extends Pick<DumpOptions, 'device'> {
  /** How much of this input has been read, from 0 to 1. */
  onFraction?(fraction: number): void;
}

export interface SampleOptions {
  /** Which of perf's events to take. */
  event?: string;
}

/** The lazily loaded half of a format: a module that exports whichever of these apply. */
export interface Reader {
  /** A container's members. If listing fails part-way, those already yielded are still read. */
  members?(input: Input): Iterable<Member> | AsyncIterable<Member>;
  /** The kernels, or nothing where another file already accounts for them. */
  deviceCode?(input: Input, options: CodeOptions): Awaitable<DeviceCode | undefined>;
  /** In-kernel timings. If reading fails part-way, the launches already yielded are kept. */
  launches?(input: Input, options: LaunchOptions): Iterable<ProfiledLaunch>;
  /** The trace reads from the input's source, so it lasts only while that is open. */
  trace?(input: Input, onProgress?: TraceProgress): Trace | undefined;
  /** The one way to hand over code. Listing the functions is cheap; each is read when its `listing` is asked for. */
  functions?(input: Input, options: FunctionOptions): Promise<CodeFunction[]>;
  /** Whether `functions` would find CPU code that it can decode. */
  hasHostCode?(input: Input): boolean;
  /** What a profiler measured at each instruction. */
  samples?(input: Input, options: SampleOptions): Awaitable<Samples | undefined>;
  tensorLog?(input: Input, onProgress?: TraceProgress): TensorLog;
  /** The text that the format's original tool prints. */
  dump?(input: Input, out: ByteSink, options: DumpOptions): Awaitable<void>;
}
