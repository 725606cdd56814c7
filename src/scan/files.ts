import { ByteSource } from '../base/bytes/source.ts';
import { UsageError } from '../base/errors.ts';
import { type Host, portableHost } from '../base/host.ts';
import { baseName, siblingPath } from '../base/text/paths.ts';
import type { Origin } from '../model/diagnostic.ts';
import type { KeptContainers } from './kept-containers.ts';

/** A file to read. `kernscope/node` makes these from paths. */
export interface InputFile {
  path: string;
  sizeBytes: number;
  /** The caller named this file, so it is an error if no format recognises it. One found in a folder is skipped. */
  named: boolean;
  /** The folder that the caller named, for a file that was found in it at any depth. */
  foundIn?: string;
  host: Host;
  /** Given by a caller that will read the file again and again. */
  kept?: KeptContainers;
  open(): ByteSource;
  /** Opens another file of the same folder, if there is one. */
  sibling(name: string): ByteSource | undefined;
}

/** JavaScript has no types to stop a caller who passes a path or bytes. */
export function requireFiles(files: readonly InputFile[]): void {
  if (Array.isArray(files) && files.every((file) => typeof file?.open === 'function')) return;
  throw new UsageError(
    "expected files: pass paths through openPaths from 'kernscope/node', or bytes through filesFrom",
  );
}

/** Files that are already at hand, by path. Those with a folder in their path count as found in that folder. */
export function filesFrom(contents: Record<string, Uint8Array | ByteSource>): InputFile[] {
  const sources = new Map(
    Object.entries(contents).map(([path, data]) => [path, data instanceof ByteSource ? data : ByteSource.of(data)]),
  );
  return Array.from(sources, ([path, source]) => ({
    path,
    sizeBytes: source.size,
    named: path === baseName(path),
    host: portableHost,
    open: () => source,
    sibling: (name) => sources.get(siblingPath(path, name)),
  }));
}

/** The files that an earlier result found these things in. */
export function filesHolding(files: readonly InputFile[], found: readonly { origin: Origin }[]): InputFile[] {
  const paths = new Set(found.map(({ origin }) => origin.path));
  return files.filter(({ path }) => paths.has(path));
}

/** Where to report what concerns all the input. For a folder that is the folder, not the first file in it. */
export function firstNamedPath([first]: readonly InputFile[]): string {
  return first?.foundIn ?? first?.path ?? '';
}
