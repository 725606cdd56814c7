import { closeSync, lstatSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { SaveCode } from '../analysis/extract.ts';
import { InputError, UsageError } from '../bytes/errors.ts';
import type { ByteSource } from '../bytes/source.ts';
import { writeAll } from './blocking-io.ts';
import { systemReason } from './file-source.ts';

/** Creating exclusively neither overwrites nor follows a link that might lead out of the folder. */
function createFile(path: string, contents: ByteSource): void {
  const descriptor = openSync(path, 'wx');
  try {
    for (const chunk of contents.chunks()) writeAll(descriptor, chunk);
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** For `extractCode`: saves into `folder`, which is made when the first file arrives. */
export function saveInto(folder: string, { overwrite = false } = {}): SaveCode {
  const writing = (path: string, step: () => void): void => {
    try {
      step();
    } catch (error) {
      throw error instanceof InputError ? error : new UsageError(`cannot write ${path}: ${systemReason(error)}`);
    }
  };
  return (name, contents) => {
    const path = join(folder, name);
    writing(folder, () => mkdirSync(folder, { recursive: true }));
    writing(path, () => {
      if (overwrite) rmSync(path, { force: true });
      else if (lstatSync(path, { throwIfNoEntry: false })) {
        throw new InputError('exists', `${path} exists and was left as it is; --force replaces it`);
      }
      createFile(path, contents);
    });
  };
}
