// Each form of metadata as the common model. The kernel descriptor fills in what a form does not state.

import type { KernelArgument, KernelRecord, Spills } from '../../model/kernel.ts';
import { kernelOfDescriptor } from './descriptor.ts';
import { Fields } from './fields.ts';
import type { AmdgpuMetadata } from './metadata.ts';
import {
  ACCESSES,
  ADDRESS_SPACES,
  ARGUMENT_KINDS,
  LANGUAGES,
  type StreamArgument,
  type StreamKernel,
} from './stream-2016.ts';

type WantsDetails = (symbol: string) => boolean;
type Attribute = string | number | boolean | readonly number[] | undefined;

/** Later metadata's spelling of earlier names: `GlobalBuffer` is `global_buffer`. */
function snakeCase(name: string | undefined): string | undefined {
  return name?.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
}

function spillsOf(vectorRegisters: number | undefined, scalarRegisters: number | undefined): Spills | undefined {
  const any = Boolean(vectorRegisters || scalarRegisters);
  return any || vectorRegisters !== undefined ? { any, vectorRegisters, scalarRegisters } : undefined;
}

function attributesOf(stated: Record<string, Attribute>): KernelRecord['attributes'] {
  const attributes: KernelRecord['attributes'] = {};
  for (const [label, value] of Object.entries(stated)) {
    if (value !== undefined) attributes[label] = typeof value === 'object' ? value.join(' x ') : value;
  }
  return attributes;
}

function languageOf(name: string | undefined, version: readonly number[] | undefined): string | undefined {
  return name && version ? `${name} ${version.join('.')}` : name;
}

function qualifiersOf(has: (qualifier: 'Const' | 'Restrict' | 'Volatile' | 'Pipe') => boolean | undefined): string[] {
  return (['Const', 'Restrict', 'Volatile', 'Pipe'] as const).filter(has).map((name) => name.toLowerCase());
}

function toArgument(stated: KernelArgument): KernelArgument {
  const { kind, access, qualifiers } = stated;
  return {
    ...stated,
    access: access === 'none' || access === 'default' ? undefined : access,
    qualifiers: qualifiers?.length ? qualifiers : undefined,
    hidden: kind?.startsWith('hidden_') || undefined,
  };
}

function v3Details(kernel: Fields): Partial<KernelRecord> {
  return {
    arguments: kernel.maps('.args').map((argument) =>
      toArgument({
        name: argument.text('.name'),
        typeName: argument.text('.type_name'),
        kind: argument.requiredText('.value_kind'),
        addressSpace: argument.text('.address_space'),
        access: argument.text('.actual_access') ?? argument.text('.access'),
        qualifiers: qualifiersOf((name) => argument.flag(`.is_${name.toLowerCase()}`)),
        offsetBytes: argument.requiredCount('.offset'),
        sizeBytes: argument.requiredCount('.size'),
      }),
    ),
    attributes: attributesOf({
      Language: languageOf(kernel.text('.language'), kernel.counts('.language_version')),
      'Argument bytes': kernel.count('.kernarg_segment_size'),
      'Block size hint': kernel.counts('.workgroup_size_hint'),
      'Vector type hint': kernel.text('.vec_type_hint'),
      'Uniform block size': kernel.flag('.uniform_work_group_size'),
      'Cluster size': kernel.counts('.cluster_dims'),
      Kind: kernel.text('.kind'),
    }),
  };
}

/** The keys that `v3Record` reads without details, and those that lead to them. */
export const V3_LISTING_KEYS = [
  ...['amdhsa.kernels', 'amdhsa.target', '.symbol', '.vgpr_count', '.agpr_count', '.sgpr_count', '.vgpr_spill_count'],
  ...['.sgpr_spill_count', '.group_segment_fixed_size', '.private_segment_fixed_size', '.uses_dynamic_stack'],
  ...['.wavefront_size', '.max_flat_workgroup_size', '.reqd_workgroup_size', '.workgroup_processor_mode'],
];

function v3Record(kernel: Fields, wantsDetails: WantsDetails): KernelRecord {
  const descriptorName = kernel.requiredText('.symbol');
  const record: KernelRecord = {
    symbol: kernelOfDescriptor(descriptorName) ?? descriptorName,
    vectorRegisters: kernel.requiredCount('.vgpr_count'),
    accumulationRegisters: kernel.count('.agpr_count'),
    allocatedVectorRegisters: undefined,
    scalarRegisters: kernel.requiredCount('.sgpr_count'),
    sharedBytes: kernel.requiredCount('.group_segment_fixed_size'),
    scratchBytes: kernel.requiredCount('.private_segment_fixed_size'),
    dynamicStack: kernel.flag('.uses_dynamic_stack'),
    spills: spillsOf(kernel.count('.vgpr_spill_count'), kernel.count('.sgpr_spill_count')),
    codeBytes: undefined,
    stub: undefined,
    waveSize: kernel.requiredCount('.wavefront_size'),
    maxBlockSize: kernel.requiredCount('.max_flat_workgroup_size'),
    requiredBlockSize: kernel.counts('.reqd_workgroup_size'),
    workgroupProcessorMode: kernel.flag('.workgroup_processor_mode'),
  };
  return wantsDetails(record.symbol) ? { ...record, ...v3Details(kernel) } : record;
}

function v2Record(kernel: Fields): KernelRecord {
  const attributes = kernel.map('Attrs');
  const code = kernel.map('CodeProps');
  // Where the properties are written at all, counts of zero are left out.
  const count = (key: string): number | undefined =>
    'CodeProps' in kernel.values ? (code.count(key) ?? 0) : undefined;
  return {
    symbol: kernel.requiredText('Name'),
    vectorRegisters: code.count('NumVGPRs'),
    scalarRegisters: code.count('NumSGPRs'),
    sharedBytes: code.count('GroupSegmentFixedSize'),
    scratchBytes: code.count('PrivateSegmentFixedSize'),
    dynamicStack: code.flag('IsDynamicCallStack'),
    spills: spillsOf(count('NumSpilledVGPRs'), count('NumSpilledSGPRs')),
    waveSize: code.count('WavefrontSize'),
    maxBlockSize: code.count('MaxFlatWorkGroupSize'),
    requiredBlockSize: attributes.counts('ReqdWorkGroupSize'),
    arguments: kernel.maps('Args').map((argument) =>
      toArgument({
        name: argument.text('Name'),
        typeName: argument.text('TypeName'),
        kind: snakeCase(argument.text('ValueKind')),
        addressSpace: snakeCase(argument.text('AddrSpaceQual')),
        access: snakeCase(argument.text('ActualAccQual') ?? argument.text('AccQual')),
        qualifiers: qualifiersOf((name) => argument.flag(`Is${name}`)),
        sizeBytes: argument.count('Size'),
      }),
    ),
    attributes: attributesOf({
      Language: languageOf(kernel.text('Language'), kernel.counts('LanguageVersion')),
      'Argument bytes': code.count('KernargSegmentSize'),
      'Block size hint': attributes.counts('WorkGroupSizeHint'),
      'Vector type hint': attributes.text('VecTypeHint'),
    }),
  };
}

function streamArgument(argument: StreamArgument): KernelArgument {
  return toArgument({
    name: argument.name,
    typeName: argument.typeName,
    kind: snakeCase(ARGUMENT_KINDS[argument.kind ?? -1]),
    addressSpace: ADDRESS_SPACES[argument.addressSpace ?? -1],
    access: snakeCase(ACCESSES[argument.actualAccess ?? argument.access ?? -1]),
    qualifiers: qualifiersOf((name) => argument[`is${name}`]),
    sizeBytes: argument.sizeBytes,
  });
}

function streamRecord(kernel: StreamKernel): KernelRecord {
  const { languageVersion } = kernel;
  const version = languageVersion
    ? [Math.floor(languageVersion / 100), Math.floor(languageVersion / 10) % 10]
    : undefined;
  return {
    symbol: kernel.name,
    vectorRegisters: kernel.vgprs,
    scalarRegisters: kernel.sgprs,
    maxBlockSize: kernel.flatWorkgroupSizes?.[1],
    requiredBlockSize: kernel.requiredWorkgroupSize,
    arguments: kernel.arguments.map(streamArgument),
    attributes: attributesOf({
      Language: languageOf(LANGUAGES[kernel.language ?? -1], version),
      'Block size hint': kernel.workgroupSizeHint,
      'Vector type hint': kernel.vectorTypeHint,
      'Kernel index': kernel.index,
      'Min waves per SIMD': kernel.minWavesPerSimd,
      'Max waves per SIMD': kernel.maxWavesPerSimd,
      'Uniform block size': kernel.noPartialWorkgroups,
    }),
  };
}

/** LLVM 4's YAML has revision B's numbers under named keys. */
function llvm4Record(kernel: Fields): KernelRecord {
  return {
    symbol: kernel.requiredText('amd.KernelName'),
    requiredBlockSize: kernel.counts('amd.ReqdWorkGroupSize'),
    arguments: kernel.maps('amd.Args').map((argument) =>
      streamArgument({
        name: argument.text('amd.ArgName'),
        typeName: argument.text('amd.ArgTypeName'),
        kind: argument.count('amd.ArgKind'),
        addressSpace: argument.count('amd.ArgAddrQual'),
        access: argument.count('amd.ArgAccQual'),
        isConst: argument.flag('amd.ArgIsConst'),
        isRestrict: argument.flag('amd.ArgIsRestrict'),
        isVolatile: argument.flag('amd.ArgIsVolatile'),
        isPipe: argument.flag('amd.ArgIsPipe'),
        sizeBytes: argument.count('amd.ArgSize'),
      }),
    ),
    attributes: attributesOf({
      Language: languageOf(kernel.text('amd.Language'), kernel.counts('amd.LanguageVersion')),
      'Block size hint': kernel.counts('amd.WorkGroupSizeHint'),
      'Vector type hint': kernel.text('amd.VecTypeHint'),
    }),
  };
}

export function recordsOf(metadata: AmdgpuMetadata, wantsDetails: WantsDetails = () => false): KernelRecord[] {
  const trim = (record: KernelRecord): KernelRecord =>
    wantsDetails(record.symbol) ? record : { ...record, arguments: undefined, attributes: undefined };
  if (metadata.form === '2016') return metadata.stream.kernels.map(streamRecord).map(trim);
  const root = new Fields(metadata.document, metadata.position);
  if (metadata.form === 'llvm4') return root.maps('amd.Kernels').map(llvm4Record).map(trim);
  if (metadata.form === 'v2') return root.maps('Kernels').map(v2Record).map(trim);
  if (!('amdhsa.kernels' in root.values)) root.refuse('amdhsa.kernels', 'a list');
  return root.maps('amdhsa.kernels').map((kernel) => v3Record(kernel, wantsDetails));
}
