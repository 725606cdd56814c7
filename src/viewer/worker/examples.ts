import type { View } from '../../render/viewer-page.ts';
import type { SessionFile } from '../protocol.ts';
import { type Opened, open } from './inputs.ts';

type Example = () => Promise<{ default: Uint8Array<ArrayBuffer> }>;

const after: Example = () => import('../../../examples/amdgpu/libdemo-after.so?bytes');
const before: Example = () => import('../../../examples/amdgpu/libdemo-before.so?bytes');
const tileSource: Example = () => import('../../../examples/amdgpu/tile.hip?bytes');
const tile: Example = () => import('../../../examples/amdgpu/tile.s?bytes');
const loops: Example = () => import('../../../examples/pipeline/skylake.s?bytes');
const rowSums: Example = () => import('../../../examples/probe/row_sums.ksprobe?bytes');
const scatter: Example = () => import('../../../examples/scatter.trace.bin?bytes');

const EXAMPLES: Record<View, Record<string, Example>> = {
  kernels: { 'libdemo-after.so': after },
  diff: { 'libdemo-before.so': before, 'libdemo-after.so': after },
  code: { 'tile.s': tile, 'tile.hip': tileSource },
  registers: { 'tile.s': tile },
  pipeline: { 'skylake.s': loops },
  lint: { 'libdemo-after.so': after },
  trace: { 'scatter.trace.bin': scatter },
  profile: { 'row_sums.ksprobe': rowSums },
};

export async function openExample(view: View): Promise<Opened> {
  const files = Object.entries(EXAMPLES[view]).map(async ([path, load]): Promise<SessionFile> => {
    const data = new Blob([(await load()).default]);
    return { path, root: path, role: 'named', sizeBytes: data.size, data };
  });
  return open(await Promise.all(files));
}
