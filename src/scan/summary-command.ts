import type { Format } from '../formats/format.ts';
import { detect, formatById } from './detect.ts';
import type { InputFile } from './files.ts';
import { baseName } from './files.ts';

/** Where inputs are mixed, as in a build folder, the first of these that applies answers for them. */
export const PREFERENCE: readonly Format['command'][] = ['registers', 'kernels', 'trace', 'profile', 'pipeline'];

async function commandOf(file: InputFile): Promise<Format['command'] | undefined> {
  const source = file.open();
  try {
    return (await detect(baseName(file.path), source))?.command;
  } finally {
    source.close();
  }
}

/** The commands that have something to say about these files, the most fitting first. */
export async function commandsFor(files: readonly InputFile[], inputFormat?: string): Promise<Format['command'][]> {
  if (inputFormat !== undefined) return [formatById(inputFormat).command];
  const found = new Set<Format['command'] | undefined>();
  // A file that cannot be opened is reported by the command that runs next.
  for (const file of files) found.add(await commandOf(file).catch(() => undefined));
  return PREFERENCE.filter((command) => found.has(command));
}
