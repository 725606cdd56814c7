import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { viewOf } from '../../src/base/bytes/cursor.ts';
import { ByteSource } from '../../src/base/bytes/source.ts';
import { STT_FUNC } from '../../src/formats/elf/symbols.ts';
import { readCubin } from '../../src/formats/nvidia/cubin.ts';

/** Code of NVIDIA's own libraries that open-source packages link in. Its licence bars disassembling it. */
const CLOSED_SOURCE =
  /nccl|nvshmem|nvjpeg|culj92|nvcomp|\dnpp|Npp\d|cutensor|gen_(?:sequenced|quasi|mtgp)|generate_seed_|mt19937_|cublas|cusparse|cusolver|cudnn|cufft|xmma|cask_|cutlass_\d+_|^(?:volta|turing|ampere|hopper)_\w*gemm|fmha_v2|fmhaSm1|cudaCDP|cudaCG|cudaLaunchDevice|mem(?:cpy|set)_3d_device|__nv_static_/i;
/** A wheel may bundle one whole, and `extract` names each cubin after the library that held it. */
const CLOSED_LIBRARY = /^(?:lib)?(?:nccl|nv[a-z]|npp|cu(?:blas|dnn|dss|fft|rand|solver|sparse|statevec|tensor))/i;
const OLD_ABI_VERSION = 7;

export interface CodeSection {
  /** Of the symbol by which nvdisasm finds it. */
  symbolIndex: number;
  code: DataView;
}

export interface CubinCode {
  path: string;
  smNumber: number;
  /** The ELF layout that CUDA 13 replaced. Only CUDA 12's nvdisasm finds life ranges in it. */
  hasOldLayout: boolean;
  sections: CodeSection[];
}

export function filesUnder(paths: readonly string[], suffix: string): string[] {
  return paths.flatMap((path) => {
    if (!statSync(path).isDirectory()) return [path];
    const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
    return names.flatMap((name) => (name.endsWith(suffix) ? [join(path, name)] : [])).sort();
  });
}

/** A cubin from a closed library, or with any symbol of one, has no sections to offer. */
export function readCodeSections(path: string): CubinCode {
  const { elf, symbols, smNumber } = readCubin(ByteSource.of(readFileSync(path)));
  const cubin = { path, smNumber, hasOldLayout: elf.abiVersion <= OLD_ABI_VERSION };
  if (CLOSED_LIBRARY.test(basename(path))) return { ...cubin, sections: [] };
  const sections = new Map<number, CodeSection>();
  for (const [symbolIndex, symbol] of symbols.entries()) {
    if (symbol.type !== STT_FUNC || symbol.st_shndx === 0 || sections.has(symbol.st_shndx)) continue;
    if (CLOSED_SOURCE.test(symbol.name)) return { ...cubin, sections: [] };
    if (symbol.st_value !== 0) continue;
    sections.set(symbol.st_shndx, { symbolIndex, code: viewOf(elf.sectionAt(symbol.st_shndx, 0).cursor().bytes) });
  }
  return { ...cubin, sections: [...sections.values()] };
}
