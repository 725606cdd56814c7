// The kernels that an assembly file declares. Only its directives are read; `src/asm` reads the instructions.

import { alignUp } from '../../bytes/cursor.ts';
import { malformed } from '../../bytes/errors.ts';
import type { ByteSink } from '../../bytes/sink.ts';
import { AMD_LIMITS } from '../../model/hardware/amd.ts';
import type { DeviceCode, KernelRecord } from '../../model/kernel.ts';
import type { AllocatedCode } from '../../model/listing.ts';
import type { CodeOptions, Input, ListingOptions } from '../format.ts';
import { vgprEncoding } from './descriptor.ts';
import { type MetadataDocument, writeMetadata } from './metadata.ts';
import { recordsOf } from './records.ts';
import { type AmdTarget, statedTarget, targetOfId, targetOfVersion } from './target.ts';
import { parseYamlMetadata } from './yaml-metadata.ts';

interface Block {
  /** What follows the opening directive on its line. */
  operand: string;
  body: string;
  start: number;
  end: number;
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

/** Each `.NAME ... .end_NAME`. */
function* blocks(text: string, name: string): Generator<Block> {
  const opening = new RegExp(String.raw`\.${name}\b(?<=^[ \t]*\.${name})[ \t]*("[^"\n]*"|[^\s;/]*).*`, 'gm');
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = text.indexOf(`.end_${name}`, opening.lastIndex);
    if (end < 0) throw malformed(`.end_${name}`, 'the end of the file', { line: lineAt(text, match.index) });
    yield { operand: match[1].replaceAll('"', ''), body: text.slice(opening.lastIndex, end), start: match.index, end };
    opening.lastIndex = end;
  }
}

export function readMetadataBlocks(text: string): MetadataDocument[] {
  return ['amdgpu_metadata', 'amd_amdgpu_hsa_metadata']
    .flatMap((name) => Array.from(blocks(text, name)))
    .map(({ body, start }) => parseYamlMetadata(body, { line: lineAt(text, start) }));
}

function readTarget(text: string): AmdTarget | undefined {
  const version = /\.hsa_code_object_isa\s+(\d+),\s*(\d+),\s*(\d+)/.exec(text);
  if (version) return targetOfVersion(Number(version[1]), Number(version[2]), Number(version[3]));
  return targetOfId(/\.amdgcn_target\s+"(.*)"/.exec(text)?.[1]);
}

/** A setting that is a plain number. One that is an expression over callees' use is unknown. */
function setting(text: string, name: string): number | undefined {
  const value = new RegExp(String.raw`\b${name}[ \t=:]+(0x[\da-f]+|\d+)[ \t]*(?:;|//|\r|$)`, 'im').exec(text)?.[1];
  return value === undefined ? undefined : Number(value);
}

/** What the descriptor blocks state, by kernel. */
function readDescriptors(text: string, target: string | undefined): Map<string, Omit<KernelRecord, 'symbol'>> {
  const limits = AMD_LIMITS.get(target);
  const descriptors = new Map<string, Omit<KernelRecord, 'symbol'>>();
  const allocated = (vgprs: number | undefined, waveSize: number): number | undefined => {
    const unit = vgprEncoding(target, waveSize);
    return unit && vgprs !== undefined ? alignUp(Math.max(1, vgprs), unit) : undefined;
  };
  for (const { operand, body, end } of blocks(text, 'amdhsa_kernel')) {
    // The compiler's comments follow the block, and hold the values of expressions.
    const comments = /; Kernel info:[^.]*/.exec(text.slice(end, end + 2 ** 16).split('.amdhsa_kernel ')[0])?.[0] ?? '';
    const waveSize = (setting(body, 'amdhsa_wavefront_size32') ?? (limits?.sgprSteps ? 0 : 1)) ? 32 : 64;
    descriptors.set(operand, {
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
  for (const { body, start } of blocks(text, 'amd_kernel_code_t')) {
    const declaration = text.slice(text.lastIndexOf('.amdgpu_hsa_kernel', start), start);
    const symbol = /^\.amdgpu_hsa_kernel\s+(\S+)/.exec(declaration)?.[1];
    if (!symbol) throw malformed('.amdgpu_hsa_kernel before .amd_kernel_code_t', 'none', { line: lineAt(text, start) });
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

/** The target and kernels of AMDGPU assembly text. */
export function readAssemblyKernels(text: string, { wantsDetails }: CodeOptions = {}): DeviceCode {
  const metadata = readMetadataBlocks(text);
  const target = readTarget(text) ?? statedTarget(metadata);
  const records = metadata.flatMap((piece) => recordsOf(piece, wantsDetails));
  const kernels = new Map(records.map((record) => [record.symbol, record]));
  for (const [symbol, descriptor] of readDescriptors(text, target?.target)) {
    const stated = Object.entries(kernels.get(symbol) ?? {}).filter(([, value]) => value !== undefined);
    kernels.set(symbol, { symbol, ...descriptor, ...Object.fromEntries(stated) });
  }
  return { kind: 'native', vendor: 'amd', ...target, kernels: [...kernels.values()] };
}

export function deviceCode({ source, warn }: Input, options: CodeOptions): DeviceCode {
  const code = readAssemblyKernels(source.text(), options);
  if (code.kernels.some(({ vectorRegisters }) => vectorRegisters === undefined)) {
    warn('no-metadata', 'has kernels without metadata, so their register counts are unknown; is the file cut short?');
  }
  return code;
}

export async function dump({ source }: Input, out: ByteSink): Promise<void> {
  const metadata = readMetadataBlocks(source.text());
  if (metadata.length === 0) throw malformed('an .amdgpu_metadata block', 'none', {});
  for (const piece of metadata) await writeMetadata(piece, out);
}

export async function* allocatedCode(input: Input, options: ListingOptions): AsyncGenerator<AllocatedCode> {
  const text = input.source.text();
  yield* (await import('./allocated-code.ts')).functionsOf(text, readAssemblyKernels(text), input, options);
}

export const assemblyText = ({ source }: Input): string => source.text();
