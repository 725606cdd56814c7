// The patterns that select kernels and targets, in filters and budgets alike.

import { type CodeTarget, targetId } from './kernel.ts';

/** Whether the whole of `text` fits `pattern`, in which `*` stands for anything. Linear, unlike a regular expression. */
export function matchesGlob(pattern: string, text: string): boolean {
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

/** Any part of the demangled name or the symbol, with `*` for anything. */
export function matchesName(pattern: string, { name, symbol }: { name: string; symbol: string }): boolean {
  const anywhere = `*${pattern}*`;
  return matchesGlob(anywhere, name) || matchesGlob(anywhere, symbol);
}

/** `gfx90a` selects every setting of its features, and `gfx90a:xnack-` only that one. Letter case is ignored. */
export function matchesTarget(pattern: string, code: Omit<CodeTarget, 'vendor'>): boolean {
  const [wantedName, ...wantedFeatures] = pattern.toLowerCase().split(':');
  const [name, ...features] = targetId(code).toLowerCase().split(':');
  return matchesGlob(wantedName, name) && wantedFeatures.every((feature) => features.includes(feature));
}
