import type { DeviceCode, KernelArgument, KernelRecord } from '../../model/kernel.ts';
import type { CodeOptions, Input } from '../format.ts';
import { type GencArgument, type GencKernel, isInstrumented, parseGenc, profilingBindingIndex } from './program.ts';

const KINDS = ['value', 'global pointer', 'constant pointer', 'local pointer', 'image', 'sampler', 'pipe'];
const ADDRESS_SPACES = ['private', 'global', 'constant', 'local'];
/** The compiler keeps the first word of local memory to itself, so that no pointer into it is null. */
const RESERVED_SLM_BYTES = 4;

function toArgument({ name, typeName, type, addrSpace, accessQual, typeQual, size }: GencArgument): KernelArgument {
  return {
    name,
    typeName,
    kind: KINDS[type],
    addressSpace: ADDRESS_SPACES[addrSpace],
    access: accessQual === 'none' ? undefined : accessQual,
    qualifiers: typeQual ? typeQual.trim().split(' ') : undefined,
    // A local pointer's size is set at launch.
    sizeBytes: size || undefined,
  };
}

function attributesOf(kernel: GencKernel): KernelRecord['attributes'] {
  return {
    'Instrumented for profiling': isInstrumented(kernel),
    ...(isInstrumented(kernel) && { 'Profiling binding index': profilingBindingIndex(kernel) }),
    ...(kernel.oclVersion !== undefined && { 'OpenCL version': (kernel.oclVersion / 100).toFixed(1) }),
    'Constant buffer (curbe) bytes': kernel.curbeSize,
    'Stack bytes per lane': kernel.stackSize,
    'Spill space bytes per thread': kernel.scratchSize,
    'Local memory bytes, with padding': kernel.slmSize,
  };
}

function toRecord(kernel: GencKernel, detailed: boolean | undefined): KernelRecord {
  const spillBytes = kernel.scratchSize / kernel.simdWidth;
  const groupSize = kernel.compileWgSize;
  return {
    symbol: kernel.name,
    sharedBytes: Math.max(0, kernel.slmSize - RESERVED_SLM_BYTES),
    scratchBytes: kernel.stackSize + spillBytes,
    spills: { any: spillBytes > 0, bytesPerLane: spillBytes },
    codeBytes: kernel.codeSize,
    waveSize: kernel.simdWidth,
    requiredBlockSize: groupSize[0] > 0 ? groupSize : undefined,
    ...(detailed && { arguments: kernel.args.map(toArgument), attributes: attributesOf(kernel) }),
  };
}

export function deviceCode({ source }: Input, options: CodeOptions): DeviceCode {
  const { target, kernels } = parseGenc(source.head(source.size));
  return {
    vendor: 'intel',
    target: target?.toLowerCase(),
    kind: 'native',
    kernels: kernels.map((kernel) => toRecord(kernel, options.wantsDetails?.(kernel.name))),
  };
}
