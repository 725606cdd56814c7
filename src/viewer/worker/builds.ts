import { readBuild } from '../../analysis/build/build.ts';
import type { Kernel } from '../../model/kernel.ts';
import { BUILD_READS, type BuildRead } from '../../render/viewer-build.ts';
import type { InputFile } from '../../scan/files.ts';
import type { Build } from '../../scan/kernels.ts';
import { isSameKernel, type KernelAddress } from '../kernel-address.ts';
import { filesWith, onProgress, sessionFile } from './inputs.ts';
import { remember } from './remember.ts';
import { servedBuild } from './sources.ts';
import { backgroundPool } from './threads.ts';

/** Explaining a kernel of this size takes about 50 ms. */
const LARGE_KERNEL_BYTES = 2 ** 17;

async function read(files: InputFile[], how: BuildRead): Promise<Build> {
  return (await servedBuild(files.map(sessionFile), how)) ?? readBuild(files, { ...BUILD_READS[how], onProgress });
}

/** One root, to be compared with another. */
export const buildOf = remember((root: string) => read(filesWith('kernels', root), 'side'), Number.POSITIVE_INFINITY);

/** All the roots as one build, as when they are given to one command. */
export const wholeBuild = remember(() => read(filesWith('kernels'), 'whole'));

export async function kernelOf({ origin, symbol }: KernelAddress): Promise<Kernel | undefined> {
  return (await wholeBuild()).kernels.find((one) => isSameKernel(one, { origin, symbol }));
}

/** For work on a kernel that nobody has asked for yet. A large one's is done on another thread, so a click need not wait. */
export function inBackground(files: InputFile[], { codeBytes = 0 }: Pick<Kernel, 'codeBytes'> = {}): InputFile[] {
  if (codeBytes < LARGE_KERNEL_BYTES) return files;
  return files.map((file) => ({ ...file, host: { ...file.host, startPool: backgroundPool } }));
}
