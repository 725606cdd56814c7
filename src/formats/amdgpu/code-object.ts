// AMDGPU code objects from 2016 to version 6: metadata joined with kernel descriptors.

import type { ByteSink } from '../../base/bytes/sink.ts';
import type { ByteSource } from '../../base/bytes/source.ts';
import { InputError, malformed } from '../../base/errors.ts';
import { hex } from '../../base/text/text.ts';
import type { CodeFunction } from '../../model/code/listing.ts';
import type { DeviceCode, KernelRecord } from '../../model/kernel.ts';
import { ElfFile } from '../elf/file.ts';
import type { CodeOptions, FunctionOptions, Input } from '../format.ts';
import { codeCalls, doubtSpills } from './calls.ts';
import { applyDescriptor, contradicts } from './descriptor.ts';
import { EM_AMDGPU } from './identity.ts';
import { type KernelSymbol, readKernelSymbols } from './kernel-symbols.ts';
import { type AmdgpuMetadata, writeMetadata } from './metadata.ts';
import { hasAmdNotes, readMetadata, targetOfNotes } from './notes.ts';
import { recordsOf } from './records.ts';
import { type AmdTarget, statedTarget, targetOfFlags } from './target.ts';
import { yieldsToTwin } from './twins.ts';

const ELFOSABI_AMDGPU_PAL = 65;

export function openCodeObject(source: ByteSource): ElfFile {
  const elf = new ElfFile(source);
  if (elf.e_machine !== EM_AMDGPU && !hasAmdNotes(elf))
    throw malformed(`machine ${EM_AMDGPU} (AMDGPU)`, elf.e_machine, 18);
  if (elf.osAbi === ELFOSABI_AMDGPU_PAL) {
    throw new InputError('unsupported', 'expected a compute (HSA) code object, found a graphics (PAL) one', {
      offset: 7,
    });
  }
  return elf;
}

function readTarget({ warn }: Input, elf: ElfFile, metadata: readonly AmdgpuMetadata[]): AmdTarget | undefined {
  const [flagged, stated] = [targetOfFlags(elf), statedTarget(metadata)];
  if (flagged && stated && flagged.target !== stated.target) {
    warn('inconsistent', `its header is for ${flagged.target}, and its metadata for ${stated.target}`, { offset: 48 });
  }
  const target = flagged ?? stated ?? targetOfNotes(elf);
  if (!target) warn('unknown-target', `the target ${hex(elf.e_flags & 0xff)} is not one that kernscope knows`);
  return target;
}

/** The first fault of each kind. */
interface Mismatch {
  lack?: InputError;
  contradicted?: string;
}

/** Completes each kernel from its descriptor, and adds those that have only a descriptor. */
function joinDescriptors(elf: ElfFile, kernels: KernelRecord[], target: string | undefined): Mismatch {
  const symbols = readKernelSymbols(elf);
  const mismatch: Mismatch = {};
  const describe = (kernel: KernelRecord, found: KernelSymbol): void => {
    found.isListed = true;
    applyDescriptor(kernel, found.descriptor, target);
    kernel.codeBytes = found.codeBytes;
    kernel.stub = found.stub;
    doubtSpills(kernel, () => codeCalls(elf, found));
    if (contradicts(found.descriptor, kernel)) mismatch.contradicted ??= kernel.symbol;
  };
  for (const kernel of kernels) {
    const found = symbols.get(kernel.symbol);
    if (found) describe(kernel, found);
    else mismatch.lack ??= malformed(`a descriptor for kernel ${kernel.symbol}`, 'only its metadata', {});
  }
  for (const found of symbols.values()) {
    if (found.isListed) continue;
    const kernel = { symbol: found.symbol };
    mismatch.lack ??= malformed(`metadata for kernel ${kernel.symbol}`, 'only its descriptor', {});
    describe(kernel, found);
    kernels.push(kernel);
  }
  return mismatch;
}

export async function deviceCode(input: Input, { wantsDetails, hash }: CodeOptions): Promise<DeviceCode> {
  const elf = openCodeObject(input.source);
  let damaged = false;
  const fail = (error: InputError): void => {
    damaged = true;
    input.fail(error);
  };
  const metadata = await readMetadata(elf, { brief: true, fail });
  let kernels: KernelRecord[] = metadata.flatMap((piece) => recordsOf(piece));
  if (wantsDetails && kernels.some(({ symbol }) => wantsDetails(symbol))) {
    kernels = (await readMetadata(elf, { fail: () => {} })).flatMap((piece) => recordsOf(piece, wantsDetails));
  }
  const target = readTarget(input, elf, metadata);

  // Before code object v2, real files have kernels that only one of the two lists.
  const needsBoth = elf.abiVersion >= 1 || metadata.some(({ form }) => form === 'v2');
  const { lack, contradicted } = joinDescriptors(elf, kernels, target?.target);
  if (lack && needsBoth && !damaged) input.fail(lack);
  // Not an error, because kernels written by hand do this, and run.
  if (contradicted) {
    input.warn(
      'inconsistent',
      `the descriptor of ${contradicted} contradicts its metadata; the larger figure is shown`,
    );
  }
  if (hash) (await import('./code-hash.ts')).addCodeRanges(elf, kernels, hash);
  return { kind: 'native', vendor: 'amd', ...target, kernels };
}

export async function functions(input: Input, options: FunctionOptions): Promise<CodeFunction[]> {
  if (await yieldsToTwin(input, 'binary', options)) return [];
  const { functionsOf } = await import('./functions.ts');
  return functionsOf(openCodeObject(input.source), options.declared ?? (await deviceCode(input, {})), input);
}

export async function dump(input: Input, out: ByteSink): Promise<void> {
  let failed = false;
  const fail = (error: InputError): void => {
    failed = true;
    input.fail(error);
  };
  const metadata = await readMetadata(openCodeObject(input.source), { fail });
  if (metadata.length === 0 && !failed) throw new InputError('no-metadata', 'expected a metadata note, found none');
  for (const piece of metadata) {
    await writeMetadata(piece, out);
    // Checks the fields, so that a damaged document does not pass as sound.
    recordsOf(piece);
  }
}
