#!/usr/bin/env node
// Starts the command line, which is bundled as CommonJS chunks. Each is loaded with the bytecode that the build saved
// for it, because compiling takes a third of a short run. Another Node finds no bytecode and compiles as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytecodePath, compileChunk } from './chunk.ts';

const loaded = new Map<string, object>();

function load(specifier: string): object {
  if (!specifier.startsWith('./')) return require(specifier);
  const path = join(__dirname, 'cli', specifier);
  let exported = loaded.get(path);
  if (exported === undefined) {
    exported = {};
    loaded.set(path, exported);
    const bytecode = existsSync(bytecodePath(path)) ? readFileSync(bytecodePath(path)) : undefined;
    compileChunk(path, bytecode).runInThisContext()(exported, load, path);
  }
  return exported;
}

load('./main.cjs');
