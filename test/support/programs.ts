import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './files.ts';

export const CLI = join(ROOT, 'dist/cli.cjs');

/** Runs the built command line. `options` are those of `spawnSync`, such as `input`, `cwd` and `encoding`. */
export function kernscope(args, options = {}) {
  const settings = { cwd: ROOT, encoding: 'utf8', maxBuffer: 2 ** 28, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], settings);
  return { status, stdout, stderr };
}

export function findProgram(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Skips the test whose context is given if a program is missing. In CI, where all are installed, fails it. */
export function needs(context, ...programs) {
  skipWithout(context, programs.filter((name) => !findProgram(name)).join(', '));
}

/** The same for anything else that can be missing, such as a driver. `missing` names it, or is empty. */
export function skipWithout(context, missing) {
  if (missing && process.env.CI) throw new Error(`${missing} must be installed when CI is set`);
  if (!missing) return;
  // The default reporter counts skipped tests, but does not say why.
  process.stdout.write(`skipped, because ${missing} is not installed: ${context.task.name}\n`);
  context.skip();
}
