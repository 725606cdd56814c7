// How the build and the launcher both compile a chunk of the bundled command line.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export function bytecodePath(chunkPath: string): string {
  return `${chunkPath}.${process.version}-${process.platform}-${process.arch}`;
}

export function compileChunk(path: string, bytecode?: Uint8Array): Script {
  const source = `(function (exports, require, __filename) {${readFileSync(path, 'utf8')}\n})`;
  return new Script(source, { filename: path, cachedData: bytecode });
}
