import type { ByteSource } from '../../base/bytes/source.ts';
import type { Format } from '../format.ts';

/** Weights, tables, media and git's packs, which may be far larger than the build beside them. */
const NEVER_CODE = /\.(safetensors|gguf|npy|h5|hdf5|parquet|arrow|png|jpe?g|gif|mp[34]|mkv|wav|pdf|pack)$/i;
/** In a text file, PTX is a quotation. */
const TEXT_SAMPLE_BYTES = 4096;

/** Such as a TensorRT engine, or a program's own cache. It has no magic: see `holdsImages`. */
export const dataFile: Format = {
  id: 'data',
  title: 'a data file that holds device code',
  command: 'kernels',
  load: () => import('./members.ts'),
};

export function isWorthSearching(name: string): boolean {
  return !NEVER_CODE.test(name);
}

/** The last resort for a file that no format recognises. It reads all of a file that holds nothing. */
export async function holdsImages(name: string, source: ByteSource): Promise<boolean> {
  if (!isWorthSearching(name)) return false;
  const isText = !source.head(TEXT_SAMPLE_BYTES).includes(0);
  for await (const { format } of (await import('./search.ts')).findImages(source)) {
    if (!isText || format.id !== 'ptx') return true;
  }
  return false;
}
