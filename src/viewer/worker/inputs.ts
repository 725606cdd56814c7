import { sumOf } from '../../base/collections/group.ts';
import { siblingPath } from '../../base/text/paths.ts';
import { isSourcePath } from '../../model/code/source-paths.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { View } from '../../render/viewer-page.ts';
import { type Content, type FileContents, surveyContents } from '../../scan/contents.ts';
import type { InputFile } from '../../scan/files.ts';
import { KeptContainers } from '../../scan/kept-containers.ts';
import { PREFERENCE } from '../../scan/summary-command.ts';
import type { Progress } from '../../scan/walk.ts';
import type { Response, SessionFile } from '../protocol.ts';
import { browserHost } from './browser-host.ts';
import { remember } from './remember.ts';
import { sourceOf } from './sources.ts';
import { sharingPool } from './threads.ts';

const PROGRESS_EVERY_MS = 80;
/** Of a machine of 8 GiB, that is enough for the libraries of two builds of PyTorch, and the wheels that hold them. */
const KEPT_SHARE_OF_MEMORY = 3 / 8;
const MAX_COUNTED_GIB = 8;

export interface Opened {
  files: SessionFile[];
  /** The views that have something to show, the most fitting first. */
  views: View[];
  /** The roots that may hold kernels. */
  builds: string[];
  diagnostics: Diagnostic[];
}

const sharingHost = { ...browserHost, startPool: sharingPool };

let byPath = new Map<string, SessionFile>();
let readable: FileContents[] = [];
let kept: KeptContainers | undefined;
let nextProgressMs = 0;

export function onProgress(progress: Progress): void {
  if (performance.now() < nextProgressMs) return;
  nextProgressMs = performance.now() + PROGRESS_EVERY_MS;
  postMessage({ progress } satisfies Response);
}

export const sessionFile = ({ path }: { path: string }): SessionFile => byPath.get(path) as SessionFile;

/** The latest file keeps what has been read of it, for the next question. */
const latestSource = remember((path: string) => sourceOf(sessionFile({ path })));

function inputFile(file: SessionFile): InputFile {
  const { path, sizeBytes, role } = file;
  const sibling: InputFile['sibling'] = (name) => {
    const other = byPath.get(siblingPath(path, name));
    return other && sourceOf(other);
  };
  return {
    path,
    sizeBytes,
    named: role === 'named',
    host: sharingHost,
    kept,
    open: () => latestSource(path),
    sibling,
  };
}

export function filesWith(content: Content, root?: string): InputFile[] {
  return readable
    .filter(
      ({ contents, isDecodable }) =>
        contents.has(content) || (isDecodable && (content === 'registers' || content === 'code')),
    )
    .filter(({ file }) => (root ?? rootOf(file)) === rootOf(file))
    .map(({ file }) => file);
}

/** Those of a dropped folder too, which no format reads. */
export function sourceFiles(): InputFile[] {
  return [...byPath.values()].filter(({ path }) => isSourcePath(path)).map(inputFile);
}

/** Text that holds registers, such as assembly or a shader dump, and is quick to rank. */
export function listingFiles(): InputFile[] {
  return readable.filter(({ contents }) => contents.has('registers')).map(({ file }) => file);
}

export function rootOf({ path }: { path: string }): string | undefined {
  return byPath.get(path)?.root;
}

export function rootBytes(root: string): number {
  const files = [...byPath.values()].filter((file) => file.root === root);
  return files[0].folderBytes ?? sumOf(files, ({ role, sizeBytes }) => (role === 'companion' ? 0 : sizeBytes));
}

export function buildRoots(): string[] {
  return [...new Set(filesWith('kernels').flatMap((file) => rootOf(file) ?? []))];
}

/** Only Chromium tells how much memory there is. */
function roomToKeep(): number {
  const { deviceMemory = MAX_COUNTED_GIB } = (globalThis.navigator ?? {}) as { deviceMemory?: number };
  return KEPT_SHARE_OF_MEMORY * Math.min(deviceMemory, MAX_COUNTED_GIB) * 2 ** 30;
}

/** Shares are of one run, so they cannot be added up. */
function unusedSamples(): Diagnostic[] {
  const [used, ...others] = filesWith('samples');
  return others.map(({ path }) => ({
    severity: 'warning',
    code: 'ambiguous',
    origin: { path, members: [] },
    message: `its samples are not shown, only those of ${used.path}; open one file of samples at a time`,
  }));
}

/** A worker that `readsOnce` never goes back to a library, and so keeps none. */
export async function open(files: SessionFile[], readsOnce = false): Promise<Opened> {
  byPath = new Map(files.map((file) => [file.path, file]));
  kept = readsOnce ? undefined : new KeptContainers(roomToKeep());
  const survey = await surveyContents(files.filter(({ role }) => role !== 'companion').map(inputFile));
  readable = survey.readable;
  // A build opens on its kernels, even if listings lie beside them.
  const isBuild = readable.some(({ isDecodable }) => isDecodable);
  const views: View[] = PREFERENCE.filter(
    (content) => readable.some(({ contents }) => contents.has(content)) && !(isBuild && content === 'registers'),
  );
  if (!views.includes('registers') && filesWith('registers').length > 0) views.push('registers');
  // A build with no kernels may still have a CPU's code.
  if (filesWith('code').length > 0 || readable.some(({ hasHostCode }) => hasHostCode)) {
    // Source is opened to see it beside the code.
    views.splice(filesWith('source').length > 0 ? 0 : views.length, 0, 'code');
    if (!views.includes('pipeline')) views.push('pipeline');
  }
  if (views.includes('registers')) views.push('lint');
  const builds = buildRoots();
  const diagnostics = [...survey.diagnostics, ...unusedSamples()];
  return { files, views: builds.length > 1 ? [...views, 'diff'] : views, builds, diagnostics };
}
