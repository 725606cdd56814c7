import { siblingPath } from '../../base/text/paths.ts';
import { describeOrigin } from '../../model/diagnostic.ts';
import type { Kernel } from '../../model/kernel.ts';
import type { InputFile } from '../../scan/files.ts';
import { type ExplainOptions, type Explanation, explainKernels } from './explain-kernels.ts';

/** `explainKernels` for a kernel that was found before. It reads only its code object and the listings beside it. */
export async function explainOne(
  files: readonly InputFile[],
  kernel: Kernel,
  options: ExplainOptions = {},
): Promise<Explanation> {
  const { origin, symbol, vendor } = kernel;
  const start = vendor === 'intel' ? siblingPath(origin.path, '') : origin.path.replace(/\.\w+$/, '.');
  const isBeside = ({ path }: InputFile): boolean => path.startsWith(start) && !path.includes('/', start.length);
  const near = files.filter((file) => file.path === origin.path || isBeside(file));
  const origins = near.map(({ path }) => (path === origin.path ? origin : { path, members: [] }));
  const { kernels, ...account } = await explainKernels(near, symbol, { ...options, origins });
  const isIt = (one: Kernel): boolean => one.symbol === symbol && describeOrigin(one.origin) === describeOrigin(origin);
  return { ...account, kernels: kernels.filter(isIt).slice(0, 1) };
}
