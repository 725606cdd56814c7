// The kernels that an assembly file declares. Only its directives are read; `src/isa` reads the instructions.

import { alignUp } from '../../base/bytes/cursor.ts';
import type { ByteSink } from '../../base/bytes/sink.ts';
import { InputError, malformed } from '../../base/errors.ts';
import { lineCounter } from '../../base/text/text.ts';
import type { CodeFunction } from '../../model/code/listing.ts';
import { AMD_LIMITS } from '../../model/hardware/amd.ts';
import type { DeviceCode, KernelRecord } from '../../model/kernel.ts';
import type { CodeOptions, FunctionOptions, Input } from '../format.ts';
import { textHasher } from '../text-code-hash.ts';
import { doubtSpills, textCalls } from './calls.ts';
import { raiseMemory, vgprEncoding } from './descriptor.ts';
import { type MetadataDocument, writeMetadata } from './metadata.ts';
import { recordsOf } from './records.ts';
import { type AmdTarget, onlyTarget, statedTarget, targetOfId, targetOfVersion } from './target.ts';
import { yieldsToTwin } from './twins.ts';
import { parseYamlMetadata } from './yaml-metadata.ts';

const LONGEST_PREFIX = 200;

interface Block {
  /** What follows the opening directive on its line. */
  operand: string;
  body: string;
  /** The text since the block before, and up to the block after. */
  before: string;
  after: string;
  line(): number;
}

/** Each `.NAME ... .end_NAME`. */
function* blocks(text: string, name: string): Generator<Block> {
  const opening = new RegExp(String.raw`\.${name}\b(?<=^[ \t]*\.${name})[ \t]*(.*)`, 'gm');
  const lineAt = lineCounter(text);
  let previousEnd = 0;
  for (let match = opening.exec(text); match; ) {
    const { index, 1: operand } = match;
    const bodyStart = opening.lastIndex;
    const end = text.indexOf(`.end_${name}`, bodyStart);
    if (end < 0) throw malformed(`.end_${name}`, 'the end of the file', { line: lineAt(index) });
    opening.lastIndex = end;
    match = opening.exec(text);
    const [before, after] = [text.slice(previousEnd, index), text.slice(end, match?.index)];
    yield { operand, body: text.slice(bodyStart, end), before, after, line: () => lineAt(index) };
    previousEnd = end;
  }
}

/** LLVM prints a kernel's name as it is, even where an assembler would need quotes. */
function symbolIn(operand: string, known: ReadonlySet<string>): string {
  if (known.has(operand)) return operand;
  const [, quoted, bare] = /^(?:"([^"]*)"|([^\s;/]*))/.exec(operand) ?? [];
  return quoted ?? bare;
}

export function readMetadataBlocks(text: string): MetadataDocument[] {
  return ['amdgpu_metadata', 'amd_amdgpu_hsa_metadata'].flatMap((name) =>
    Array.from(blocks(text, name), ({ body, line }) => parseYamlMetadata(body, { line: line() })),
  );
}

function readTarget(text: string): AmdTarget | undefined {
  const versions = text.matchAll(/\.hsa_code_object_isa\s+(\d+),\s*(\d+),\s*(\d+)/g);
  const ids = text.matchAll(/\.amdgcn_target(?<=^[ \t]*\.amdgcn_target)\s+"(.*)"/gm);
  return onlyTarget([
    ...Array.from(versions, ([, major, minor, stepping]) => targetOfVersion(+major, +minor, +stepping)),
    ...Array.from(ids, ([, id]) => targetOfId(id)),
  ]);
}

/** A setting that is a plain number. One that is an expression over callees' use is unknown. */
function setting(text: string, name: string): number | undefined {
  const value = new RegExp(String.raw`\b${name}[ \t=:]+(0x[\da-f]+|\d+)[ \t]*(?:;|//|\r|$)`, 'im').exec(text)?.[1];
  return value === undefined ? undefined : Number(value);
}

/** What the descriptor blocks state, by kernel. */
function readDescriptors(
  text: string,
  target: string | undefined,
  known: ReadonlySet<string>,
): Map<string, Omit<KernelRecord, 'symbol'>> {
  const limits = AMD_LIMITS.get(target);
  const descriptors = new Map<string, Omit<KernelRecord, 'symbol'>>();
  const allocated = (vgprs: number | undefined, waveSize: number): number | undefined => {
    const unit = vgprEncoding(target, waveSize);
    return unit && vgprs !== undefined ? alignUp(Math.max(1, vgprs), unit) : undefined;
  };
  for (const { operand, body, after } of blocks(text, 'amdhsa_kernel')) {
    // The compiler's comments follow the block, and hold the values of expressions.
    const comments = /; Kernel info:[^.]*/.exec(after)?.[0] ?? '';
    const waveSize = (setting(body, 'amdhsa_wavefront_size32') ?? (limits?.sgprSteps ? 0 : 1)) ? 32 : 64;
    descriptors.set(symbolIn(operand, known), {
      allocatedVectorRegisters: allocated(
        setting(body, 'amdhsa_next_free_vgpr') ?? setting(comments, 'NumVGPRsForWavesPerEU'),
        waveSize,
      ),
      sharedBytes: setting(body, 'amdhsa_group_segment_fixed_size'),
      scratchBytes: setting(body, 'amdhsa_private_segment_fixed_size'),
      codeBytes: setting(comments, 'codeLenInByte'),
      waveSize,
      workgroupProcessorMode: limits?.hasWorkgroupProcessors
        ? setting(body, 'amdhsa_workgroup_processor_mode') !== 0
        : undefined,
    });
  }
  for (const { body, before, line } of blocks(text, 'amd_kernel_code_t')) {
    const declaration = before.slice(before.lastIndexOf('.amdgpu_hsa_kernel'));
    const symbol = symbolIn(/^\.amdgpu_hsa_kernel\s+(.*)/.exec(declaration)?.[1] ?? '', known);
    if (!symbol) throw malformed('.amdgpu_hsa_kernel before .amd_kernel_code_t', 'none', { line: line() });
    const waveSize = setting(body, 'wavefront_size') === 5 ? 32 : 64;
    const granules = setting(body, 'granulated_workitem_vgpr_count');
    const unit = vgprEncoding(target, waveSize);
    descriptors.set(symbol, {
      vectorRegisters: setting(body, 'workitem_vgpr_count'),
      allocatedVectorRegisters: unit && granules !== undefined ? (granules + 1) * unit : undefined,
      scalarRegisters: setting(body, 'wavefront_sgpr_count'),
      sharedBytes: setting(body, 'workgroup_group_segment_byte_size'),
      scratchBytes: setting(body, 'workitem_private_segment_byte_size'),
      waveSize,
    });
  }
  return descriptors;
}

/** The text of each function and variable, from its label to its size or to the next that is declared. */
function bodiesOf(text: string): Map<string, string> {
  const bare = text.replace(/;.*/g, '');
  const declared = new Set(Array.from(bare.matchAll(/^[ \t]*\.type\s+([\w$.]+)/gm), ([, name]) => name));
  const labels = [...bare.matchAll(/^[ \t]*([\w$.]+):/gm)].filter(([, name]) => declared.has(name));
  return new Map(
    labels.map(({ 1: name, index }, i) => {
      const body = bare.slice(index, labels[i + 1]?.index);
      return [name, body.split(/^[ \t]*\.(?:size|section|rodata|amdgpu_metadata)\b/m, 1)[0]];
    }),
  );
}

/** A kernel behind an unknown prefix, or in upper case, would otherwise be missed in silence. */
function refuseHiddenKernels(text: string): void {
  for (const { index, 0: directive } of text.matchAll(/\.amdhsa_kernel[ \t]/gi)) {
    const before = /[^\r\n]*$/.exec(text.slice(Math.max(0, index - LONGEST_PREFIX), index))?.[0] ?? '';
    if (/[;#*"]|\/\//.test(before) || (before.trim() === '' && directive === directive.toLowerCase())) continue;
    const found = `'${(before + directive).trim()}'`;
    throw malformed('.amdhsa_kernel in lower case, with nothing before it', found, { line: lineCounter(text)(index) });
  }
}

/** The target and kernels of AMDGPU assembly text. */
function readAssemblyKernels(text: string, { wantsDetails, hash }: CodeOptions = {}): DeviceCode {
  refuseHiddenKernels(text);
  const metadata = readMetadataBlocks(text);
  const target = readTarget(text) ?? statedTarget(metadata);
  const records = metadata.flatMap((piece) => recordsOf(piece, wantsDetails));
  const kernels = new Map(records.map((record) => [record.symbol, record]));
  // As in a dump of several compilations, where the last would hide the others.
  const repeated = records.find((record) => kernels.get(record.symbol) !== record);
  if (repeated) throw malformed('each kernel once', `${repeated.symbol} again; give a file for each compilation`, {});
  for (const [symbol, descriptor] of readDescriptors(text, target?.target, new Set(kernels.keys()))) {
    const stated = Object.entries(kernels.get(symbol) ?? {}).filter(([, value]) => value !== undefined);
    const kernel = { symbol, ...descriptor, ...Object.fromEntries(stated) };
    for (const key of ['sharedBytes', 'scratchBytes'] as const) raiseMemory(kernel, key, descriptor[key]);
    kernels.set(symbol, kernel);
  }
  const hasCalls = textCalls(text);
  const bodies = hash || hasCalls ? bodiesOf(text) : new Map<string, string>();
  for (const kernel of kernels.values()) doubtSpills(kernel, () => hasCalls && textCalls(bodies.get(kernel.symbol)));
  if (hash) {
    const hashOf = textHasher(hash, bodies);
    for (const kernel of kernels.values()) if (bodies.has(kernel.symbol)) kernel.code = { hash: hashOf(kernel.symbol) };
  }
  return { kind: 'native', vendor: 'amd', ...target, kernels: [...kernels.values()] };
}

/** LLVM ends every file for HSA with its metadata. Only assembly written by hand can lack it and be whole. */
function isCutShort(text: string): boolean {
  const lastFunction = text.lastIndexOf('; -- Begin function');
  if (lastFunction < 0 || !/\.amdgcn_target\s+"[^"\n]*amdhsa|\.hsa_code_object_isa/.test(text)) return false;
  return !/\.end_(?:amdgpu|amd_amdgpu_hsa)_metadata/.test(text.slice(lastFunction));
}

export function deviceCode({ source, warn, fail }: Input, options: CodeOptions): DeviceCode {
  const text = source.text();
  const code = readAssemblyKernels(text, options);
  if (isCutShort(text)) {
    const message = "expected the metadata that ends a compiler's output, found the end of the file";
    fail(new InputError('truncated', message, { line: lineCounter(text)(text.length - 1) }));
  } else if (code.kernels.some(({ vectorRegisters }) => vectorRegisters === undefined)) {
    warn('no-metadata', 'has kernels without metadata, so their register counts are unknown');
  }
  return code;
}

export async function dump({ source }: Input, out: ByteSink): Promise<void> {
  const metadata = readMetadataBlocks(source.text());
  if (metadata.length === 0) throw malformed('an .amdgpu_metadata block', 'none', {});
  for (const piece of metadata) await writeMetadata(piece, out);
}

export async function functions(input: Input, options: FunctionOptions): Promise<CodeFunction[]> {
  if (await yieldsToTwin(input, 'assembly', options)) return [];
  const text = input.source.text();
  return (await import('./assembly-functions.ts')).functionsOf(text, readAssemblyKernels(text), input);
}
