// A cubin is an ELF file whose facts about each function are in `.nv.info` records. NVIDIA publishes no
// specification; this was worked out from ptxas 11.8 to 13.2 and checked against cuobjdump. ABI version 7 is
// CUDA 12 up to sm_90; version 8 is everything later.

import type { ByteSource } from '../../base/bytes/source.ts';
import { groupBy } from '../../base/collections/group.ts';
import { InputError, malformed } from '../../base/errors.ts';
import { decodeText, hasMagic } from '../../base/text/text.ts';
import { ElfFile, type ElfSection, ET_REL } from '../elf/file.ts';
import { type ElfSymbol, readSymbols, STT_FUNC } from '../elf/symbols.ts';
import { spillOffsets } from './code-notes.ts';
import { readCallGraph, sharedVariables } from './cubin-references.ts';
import { EM_CUDA } from './identity.ts';
import * as info from './info-records.ts';
import { InfoRecords } from './info-records.ts';

/** Made with `--extensible-whole-program`: complete but for calls into the device runtime, and so still to be linked. */
const ET_EXTENSIBLE = 0xff00;
const SHT_CUDA_INFO = 0x70000000;
const SHT_CUDA_CALLGRAPH = 0x70000001;
const STO_CUDA_ENTRY = 0x10;
/** Where `e_flags` keeps the SM number and the `a` suffix, by ABI version. */
const FLAG_LAYOUTS: Record<number, { smShift: number; architectureSpecific: number } | undefined> = {
  7: { smShift: 0, architectureSpecific: 0x800 },
  8: { smShift: 8, architectureSpecific: 0x8 },
};
/** Before it, the same flag meant something else. */
const FIRST_SM_WITH_SUFFIX = 90;
const COMPAT_ARCHITECTURE_SPECIFIC = 9;
/** ptxas 12.5 marks no spill instructions, and 12.6 marks them all. */
const FIRST_TOOLKIT_TO_MARK_SPILLS = 126;
/** Up to CUDA 12 a function's barriers are in its section's flags, and later in a record. */
const BARRIER_FLAGS = { shift: 20, mask: 0x1f };
/** Hand-scheduled kernels, such as cuBLAS's, state their registers only in the top byte of their section's `sh_info`. */
const REGISTERS_SHIFT = 24;
/** Functions that the driver provides. */
const SYSTEM_CALL = /^(?:vprintf|malloc|free|__assertfail|__cuda_syscall\w*|cnp\w+)$/;

export interface CubinParameter {
  ordinal: number;
  offsetBytes: number;
  sizeBytes: number;
}

/** A kernel or device function, as the file states it. */
export interface CubinFunction {
  symbol: ElfSymbol;
  isKernel: boolean;
  codeBytes: number;
  /** The size of `.nv.shared.NAME`, which may include what the system reserves. */
  sharedSectionBytes: number;
  /** How many instructions are marked as a spill or refill. */
  spillMarks: number;
  registers?: number;
  frameBytes?: number;
  /** With callees. 0xffffffff if ptxas found no bound. */
  stackBytes?: number;
  maxThreads?: number[];
  requiredThreads?: number[];
  clusterBlocks?: number[];
  maxRegisters?: number;
  barriers?: number;
  parameterBytes?: number;
  /** 130 is CUDA 13.0. */
  toolkit?: number;
  /** Its `.nv.info.NAME`, for `readParameters`. */
  infoSection?: ElfSection;
  /** Functions that were compiled apart from this one. Others are part of its own code and figures. */
  callees?: CubinFunction[];
  /** Those that it may call through a pointer: each of the right type whose address is taken. */
  indirectCallees?: CubinFunction[];
  /** It calls code that is not in this file. */
  callsElsewhere?: boolean;
  /** In a relocatable cubin, the variables it uses that are not in its shared section yet, such as a template's. */
  unplacedShared?: Set<ElfSymbol>;
}

export interface Cubin {
  elf: ElfFile;
  symbols: ElfSymbol[];
  smNumber: number;
  /** `a` runs on this SM number only; `f` on the later members of its family too. */
  suffix: '' | 'a' | 'f';
  relocatable: boolean;
  functions: CubinFunction[];
}

/** Apart from the rest, because they are most of the records and a listing has no use for them. */
export function readParameters({ infoSection }: CubinFunction): CubinParameter[] {
  const parameters: CubinParameter[] = [];
  for (const record = infoSection && new InfoRecords(infoSection); record?.next(); ) {
    const { attribute } = record;
    if (attribute !== info.KPARAM_INFO && attribute !== info.KPARAM_INFO_V2) continue;
    const sizeBytes = attribute === info.KPARAM_INFO ? record.word(2) >>> 18 : record.word(2) & 0xffff;
    parameters.push({ ordinal: record.word(1) & 0xffff, offsetBytes: record.word(1) >>> 16, sizeBytes });
  }
  return parameters.sort((a, b) => a.ordinal - b.ordinal);
}

export function marksSpills({ toolkit = 0, spillMarks }: CubinFunction): boolean {
  return spillMarks > 0 || toolkit >= FIRST_TOOLKIT_TO_MARK_SPILLS;
}

function readFunctionInfo(section: ElfSection, owner: CubinFunction): void {
  owner.infoSection = section;
  for (const record = new InfoRecords(section); record.next(); ) {
    const { attribute, value } = record;
    if (attribute === info.ANNOTATIONS) owner.spillMarks += spillOffsets(record).length;
    else if (attribute === info.MAX_THREADS) owner.maxThreads = record.dimensions();
    else if (attribute === info.REQNTID) owner.requiredThreads = record.dimensions();
    else if (attribute === info.CTA_PER_CLUSTER) owner.clusterBlocks = record.dimensions();
    else if (attribute === info.MAXREG_COUNT) owner.maxRegisters = value;
    else if (attribute === info.NUM_BARRIERS) owner.barriers = value;
    else if (attribute === info.CBANK_PARAM_SIZE) owner.parameterBytes = value;
    else if (attribute === info.CUDA_API_VERSION) owner.toolkit = record.word(0);
  }
}

const MODULE_FIELDS: Record<number, 'registers' | 'frameBytes' | 'stackBytes' | undefined> = {
  [info.REGCOUNT]: 'registers',
  [info.FRAME_SIZE]: 'frameBytes',
  [info.MIN_STACK_SIZE]: 'stackBytes',
};

function readModuleInfo(section: ElfSection, bySymbol: ReadonlyMap<number, CubinFunction>): void {
  for (const record = new InfoRecords(section); record.next(); ) {
    const field = MODULE_FIELDS[record.attribute];
    const owner = field && bySymbol.get(record.word(0));
    if (owner) owner[field] = record.word(1);
  }
}

/** Compares bytes: decoding thousands of section names that each repeat a long symbol would dominate the parse. */
export function nameStarts(elf: ElfFile, section: ElfSection, prefix: string): boolean {
  return hasMagic(elf.sectionNames.bytes, prefix, section.sh_name);
}

function linkCalls(section: ElfSection, bySymbol: ReadonlyMap<number, CubinFunction>, symbols: ElfSymbol[]): void {
  const { direct, addressTaken, indirect } = readCallGraph(section);
  for (const [callerIndex, calleeIndex] of direct) {
    const [caller, callee] = [bySymbol.get(callerIndex), bySymbol.get(calleeIndex)];
    if (!caller) continue;
    caller.callees ??= [];
    if (callee) caller.callees.push(callee);
    else if (symbols[calleeIndex]?.st_shndx === 0 && !SYSTEM_CALL.test(symbols[calleeIndex].name))
      caller.callsElsewhere = true;
  }
  const byPrototype = groupBy(addressTaken, ([, prototype]) => prototype);
  for (const [callerIndex, prototype] of indirect) {
    const caller = bySymbol.get(callerIndex);
    if (!caller) continue;
    const callees = (byPrototype.get(prototype) ?? []).flatMap(([index]) => bySymbol.get(index) ?? []);
    caller.indirectCallees = [...(caller.indirectCallees ?? []), ...callees];
    if (callees.length === 0) caller.callsElsewhere = true;
  }
}

/** A function and all that it may call, by default through pointers too. */
export function withCallees(root: CubinFunction, followsPointers = true): Set<CubinFunction> {
  const reached = new Set([root]);
  for (const { callees = [], indirectCallees = [] } of reached) {
    for (const callee of followsPointers ? [...callees, ...indirectCallees] : callees) reached.add(callee);
  }
  return reached;
}

function findUnplacedShared(elf: ElfFile, section: ElfSection, symbols: ElfSymbol[], owner: CubinFunction): void {
  for (const variable of sharedVariables(section, symbols)) {
    if (elf.sectionAt(variable.st_shndx, section.sh_offset).sh_info === section.sh_info) continue;
    owner.unplacedShared ??= new Set();
    owner.unplacedShared.add(variable);
  }
}

const isEntry = ({ st_other }: ElfSymbol): boolean => (st_other & STO_CUDA_ENTRY) !== 0;

/** Spelt out, so that all functions have one shape whichever records they turn out to have. */
function functionOf(symbol: ElfSymbol, text: ElfSection): CubinFunction {
  return {
    symbol,
    isKernel: isEntry(symbol),
    codeBytes: text.sh_size,
    sharedSectionBytes: 0,
    spillMarks: 0,
    registers: text.sh_info >>> REGISTERS_SHIFT || undefined,
    frameBytes: undefined,
    stackBytes: undefined,
    maxThreads: undefined,
    requiredThreads: undefined,
    clusterBlocks: undefined,
    maxRegisters: undefined,
    barriers: (text.sh_flags >>> BARRIER_FLAGS.shift) & BARRIER_FLAGS.mask || undefined,
    parameterBytes: undefined,
    toolkit: undefined,
    infoSection: undefined,
    callees: undefined,
    indirectCallees: undefined,
    callsElsewhere: undefined,
    unplacedShared: undefined,
  };
}

function readFunctions(elf: ElfFile, symbols: ElfSymbol[]): CubinFunction[] {
  const bySymbol = new Map<number, CubinFunction>();
  const byTextSection = new Map<number, CubinFunction>();
  if (symbols.length === 0) throw malformed('a symbol table', 'none', 0);
  symbols.forEach((symbol, index) => {
    if (symbol.type !== STT_FUNC || symbol.st_shndx === 0) return;
    // A function that shares a kernel's section, at an offset, is counted in that kernel's figures. A hand-scheduled
    // kernel for sm_5x or sm_6x is at an offset too, after its first control word.
    if (symbol.st_value !== 0 && !isEntry(symbol)) return;
    const text = elf.sectionAt(symbol.st_shndx, 0);
    const found = functionOf(symbol, text);
    bySymbol.set(index, found);
    if (found.isKernel || !byTextSection.has(text.index)) byTextSection.set(text.index, found);
  });
  const orphan = bySymbol.size === 0 && elf.sections.find((section) => nameStarts(elf, section, '.text.'));
  if (orphan) throw malformed(`a function's symbol for ${orphan.name}`, 'none', orphan.sh_offset);
  // A function's other sections point at its code through `sh_info`.
  for (const section of elf.sections) {
    const owner = byTextSection.get(section.sh_info);
    if (section.sh_type === SHT_CUDA_INFO && owner) readFunctionInfo(section, owner);
    else if (nameStarts(elf, section, '.nv.info\0')) readModuleInfo(section, bySymbol);
    else if (section.sh_type === SHT_CUDA_CALLGRAPH) linkCalls(section, bySymbol, symbols);
    else if (owner && nameStarts(elf, section, '.nv.shared.')) owner.sharedSectionBytes = section.sh_size;
    else if (owner && elf.e_type === ET_REL) findUnplacedShared(elf, section, symbols, owner);
  }
  return [...bySymbol.values()];
}

/** CUDA 13 moved `a` from the flags to `.nv.compat`; `f` shows only in the ptxas options that the file quotes. */
function suffixFromSections(elf: ElfFile): Cubin['suffix'] {
  const named = (name: string): ElfSection | undefined =>
    elf.sections.find((section) => nameStarts(elf, section, name));
  const compat = named('.nv.compat\0');
  for (const record = compat && new InfoRecords(compat); record?.next(); ) {
    if (record.attribute === COMPAT_ARCHITECTURE_SPECIFIC && record.value === 1) return 'a';
  }
  const toolkitNote = named('.note.nv.tkinfo\0');
  return toolkitNote && /-arch[ =]sm_\d+f/.test(decodeText(toolkitNote.cursor().bytes)) ? 'f' : '';
}

export function readCubin(source: ByteSource): Cubin {
  const elf = new ElfFile(source);
  if (elf.e_machine !== EM_CUDA) throw malformed(`ELF machine ${EM_CUDA}, a cubin`, elf.e_machine, 18);
  const layout = FLAG_LAYOUTS[elf.abiVersion];
  if (!layout) {
    throw new InputError('unsupported', `expected cubin ABI version 7 or 8, found ${elf.abiVersion}`, { offset: 8 });
  }
  const symbols = readSymbols(elf);
  const smNumber = (elf.e_flags >> layout.smShift) & 0xff;
  const isSpecific = smNumber >= FIRST_SM_WITH_SUFFIX && elf.e_flags & layout.architectureSpecific;
  return {
    elf,
    symbols,
    smNumber,
    suffix: isSpecific ? 'a' : suffixFromSections(elf),
    relocatable: elf.e_type === ET_REL || elf.e_type === ET_EXTENSIBLE,
    functions: readFunctions(elf, symbols),
  };
}
