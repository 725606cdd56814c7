import { readdirSync } from 'node:fs';
import { dataBytes, dataPath } from './files.ts';

/** The one file of a sample dump that has this ending. */
export function dumpFile(sample, ending) {
  const name = readdirSync(dataPath(`intel/${sample}`)).find((file) => file.endsWith(ending));
  return { name, bytes: dataBytes(`intel/${sample}/${name}`) };
}
