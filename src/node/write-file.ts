import { closeSync, openSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { ByteSink } from '../base/bytes/sink.ts';
import type { ByteSource } from '../base/bytes/source.ts';
import { UsageError } from '../base/errors.ts';
import type { Awaitable } from '../formats/format.ts';
import { writeAll } from './blocking-io.ts';
import { systemReason } from './file-source.ts';
import { Spool } from './spool.ts';
import { uninterrupted } from './uninterrupted.ts';

function copyTo(path: string, contents: ByteSource, mode?: number): void {
  const descriptor = openSync(path, 'w', mode);
  try {
    for (const chunk of contents.chunks()) writeAll(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

export function replaceFile(path: string, contents: ByteSource): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    copyTo(path, contents);
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    copyTo(temporary, contents, existing?.mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Puts `contents` at `path` whole or not at all. An interrupt takes effect once the file is in place. */
async function saveFile(path: string, contents: ByteSource): Promise<void> {
  try {
    await uninterrupted(() => replaceFile(path, contents));
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${systemReason(error)}`);
  }
}

/** Saves what `produce` writes. If it throws or is interrupted, the path is left as it was. */
export async function writeFile<T>(path: string, produce: (out: ByteSink) => Awaitable<T>): Promise<T> {
  const spool = new Spool();
  try {
    const out = new ByteSink((bytes) => spool.write(bytes));
    const result = await produce(out);
    out.flush();
    await saveFile(path, spool.finish());
    return result;
  } finally {
    spool.discard();
  }
}
