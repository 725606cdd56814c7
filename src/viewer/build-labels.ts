/** A version, or a word, is kept whole. */
const PARTS = /\d+(?:\.\d+)*|[a-z]+|./gis;

/** What tells the builds apart: `0.45.5` of `bitsandbytes-0.45.5-py3-none.whl`. */
export function buildLabels(roots: readonly string[]): Map<string, string> {
  const all = roots.map((root) => root.match(PARTS) ?? []);
  const isShared = (end: 0 | -1): boolean => all.every((parts) => parts.length > 1 && parts.at(end) === all[0].at(end));
  while (all.length > 1 && isShared(0)) for (const parts of all) parts.shift();
  while (all.length > 1 && isShared(-1)) for (const parts of all) parts.pop();
  return new Map(roots.map((root, at) => [root, all[at].join('')]));
}
