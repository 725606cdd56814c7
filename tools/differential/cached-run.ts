import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

export interface ProgramResult {
  succeeded: boolean;
  stdout: string;
  stderr: string;
}

export function digest(...parts: string[]): string {
  return createHash('sha1').update(parts.join('\0')).digest('hex');
}

/** Runs a program, or recalls what it printed the last time that it had these arguments and this input file. */
export function cachedRun(cacheFolder: string, command: string[], inputPath: string): ProgramResult {
  const entry = join(cacheFolder, digest(...command, inputPath, readFileSync(inputPath, 'latin1')));
  if (existsSync(entry)) return JSON.parse(gunzipSync(readFileSync(entry)).toString());

  const [program = '', ...flags] = command;
  const run = spawnSync(program, [...flags, inputPath], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (run.error) throw run.error;
  const result = { succeeded: run.status === 0, stdout: run.stdout, stderr: run.stderr };
  // Renaming keeps a second runner from reading half an entry.
  mkdirSync(cacheFolder, { recursive: true });
  writeFileSync(`${entry}.${process.pid}`, gzipSync(JSON.stringify(result)));
  renameSync(`${entry}.${process.pid}`, entry);
  return result;
}
