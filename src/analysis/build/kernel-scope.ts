import { type Kernel, targetId } from '../../model/kernel.ts';
import { qualifiedTemplateOf } from '../../model/names/short-names.ts';
import { matchesSearch } from '../../model/pattern.ts';
import type { Build, CodeObject } from '../../scan/kernels.ts';
import { oncePer } from './kernel-query.ts';
import { piecesOf } from './size-contents.ts';
import { exactTarget } from './targets.ts';

/**
 * The names that `size` and `targets` count kernels under. Each must match in full.
 * A `piece` is `size`'s template, which for a kernel of unknown size is the row in brackets that holds its bytes.
 */
export const SCOPE_KEYS = ['library', 'member', 'target', 'template', 'piece', 'symbol'] as const;
export type KernelScope = Partial<Record<(typeof SCOPE_KEYS)[number], string>>;

const symbolOf = ({ symbol }: Kernel): string => symbol;

/** The kernels behind one figure of those commands. */
export function kernelsIn(
  { codeObjects }: Build,
  { library, member, target, template, piece, symbol }: KernelScope,
): Kernel[] {
  const isInside = (code: CodeObject): boolean =>
    (library ?? code.library) === code.library &&
    (member ?? code.file) === code.file &&
    (target === undefined || target === targetId(code) || target === exactTarget(code));
  const kernelsOf = (code: CodeObject): readonly Kernel[] =>
    piece === undefined
      ? code.kernels
      : piecesOf(code, ({ name }) => qualifiedTemplateOf(name)).flatMap((one) =>
          one.name === piece ? one.kernels : [],
        );
  const kernels = codeObjects.filter(isInside).flatMap(kernelsOf);
  if (symbol !== undefined) return kernels.filter((kernel) => kernel.symbol === symbol);
  if (template === undefined) return kernels;
  return kernels.filter(oncePer(symbolOf, ({ name }) => qualifiedTemplateOf(name) === template));
}

/** As `-k`, except that letter case is ignored. */
export function searchKernels(kernels: readonly Kernel[], text: string): Kernel[] {
  const pattern = text.toLowerCase();
  const hasName = oncePer(symbolOf, ({ name, symbol }) => matchesSearch(text, { id: '', name, symbol }));
  return kernels.filter((kernel) => hasName(kernel) || kernel.id === pattern);
}
