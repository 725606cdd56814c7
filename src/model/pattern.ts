// The patterns that select kernels and targets, in filters and budgets alike.

import { type CodeTarget, targetId, type Vendor } from './kernel.ts';
import { hasId } from './names/id.ts';

/** Whether the whole of `text` fits `pattern`, in which `*` stands for anything. Linear, unlike a regular expression. */
function matchesGlob(pattern: string, text: string): boolean {
  const parts = pattern.split('*');
  const last = parts.pop() ?? '';
  if (parts.length === 0) return text === last;
  if (!text.startsWith(parts[0])) return false;
  let position = 0;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.endsWith(last) && text.length - last.length >= position;
}

/** Any part of the demangled name or the symbol, with `*` for anything, or the whole id. */
export function matchesName(pattern: string, kernel: { name: string; symbol: string; id?: string }): boolean {
  const anywhere = `*${pattern}*`;
  return matchesGlob(anywhere, kernel.name) || matchesGlob(anywhere, kernel.symbol) || hasId(kernel, pattern);
}

/** As `matchesName`, except that letter case is ignored. */
export const matchesSearch: typeof matchesName = (text, { name, symbol, id }) =>
  matchesName(text.toLowerCase(), { name: name.toLowerCase(), symbol: symbol.toLowerCase(), id });

/** `gfx90a` selects every setting of its features, and `gfx90a:xnack-` only that one. Letter case is ignored. */
export function matchesTarget(pattern: string, code: Omit<CodeTarget, 'vendor'>): boolean {
  const [wantedName, ...wantedFeatures] = pattern.toLowerCase().split(':');
  const [name, ...features] = targetId(code).toLowerCase().split(':');
  return matchesGlob(wantedName, name) && wantedFeatures.every((feature) => features.includes(feature));
}

const withoutSuffix = (target: string): string => target.toLowerCase().replace(/(?<=^(sm|compute)_\d+)[af]$/, '');

/** Targets such as `sm_90a` that no pattern selects, though one selects the same GPU's plain target, which is there too. */
export function suffixedLeftOut(patterns: readonly string[], targets: readonly string[]): string[] {
  const isSelected = (target: string): boolean => patterns.some((pattern) => matchesTarget(pattern, { target }));
  return targets.filter(
    (target) => !isSelected(target) && targets.includes(withoutSuffix(target)) && isSelected(withoutSuffix(target)),
  );
}

/** For a pattern that matches nothing: `sm_90` does not select `sm_90a`, which may be all that there is. */
export function suffixHint(pattern: string, targets: Iterable<string>): string | undefined {
  const variants = [...new Set(targets)].filter((target) => withoutSuffix(target) === withoutSuffix(pattern));
  return variants.length > 0
    ? `there is ${variants.join(' and ')}, which '${withoutSuffix(pattern)}*' also selects`
    : undefined;
}

/** How these vendors' targets start. Intel's and CPUs' names share nothing. */
const TARGET_PREFIXES: Partial<Record<Vendor, string[]>> = {
  nvidia: ['sm_', 'compute_', 'lto', 'tile_'],
  amd: ['gfx', 'amdgcn'],
};

/** Whether a target pattern may select code of which only the vendor is known. */
export function mayMatchVendor(pattern: string, vendor: Vendor): boolean {
  const [start] = pattern.toLowerCase().split('*');
  const fits = (prefix: string): boolean => start.startsWith(prefix) || prefix.startsWith(start);
  const own = TARGET_PREFIXES[vendor];
  if (own) return own.some(fits) || fits('unknown');
  return start === '' || !Object.values(TARGET_PREFIXES).flat().some(fits);
}
