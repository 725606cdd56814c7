import { groupBy } from '../model/group.ts';
import { targetId } from '../model/kernel.ts';
import type { Build } from '../scan/kernels.ts';
import { analyseSize, type SizePart } from './size.ts';

export interface SizeNode extends SizePart {
  name: string;
  /** Largest first. They add up to their parent. */
  children: SizeNode[];
}

/** A build's device code by target or by member, and each of those by template: what a treemap draws. */
export function sizeTree(build: Build, by: 'target' | 'member'): SizeNode[] {
  const groups = groupBy(build.codeObjects, (code) => (by === 'target' ? targetId(code) : code.file));
  return Array.from(groups, ([name, codeObjects]) => {
    const { deviceCode, templates } = analyseSize({ ...build, codeObjects });
    const children = templates.map(({ template, ...part }) => ({ name: template, ...part, children: [] }));
    return { name, ...deviceCode, children };
  }).sort((a, b) => b.packedBytes - a.packedBytes);
}
