import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { RolldownOutput } from 'rolldown';
import { bytecodePath, compileChunk } from '../../src/cli/chunk.ts';

/** Saves the bytecode of each chunk, for src/cli/launch.ts. Tables are left out: theirs would only repeat them. */
export function saveBytecode(folder: string, { output }: RolldownOutput): void {
  for (const chunk of output) {
    if (chunk.type !== 'chunk' || chunk.moduleIds.every((id) => /[/\\]generated[/\\]/.test(id))) continue;
    const path = join(folder, chunk.fileName);
    // V8 otherwise compiles a function when it is first called. The flag is restored because the bytecode records it.
    setFlagsFromString('--no-lazy');
    const script = compileChunk(path);
    setFlagsFromString('--lazy');
    writeFileSync(bytecodePath(path), script.createCachedData());
  }
}
