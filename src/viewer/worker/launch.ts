// What a worker starts as. Its first message holds the rest of its code, as compressed CommonJS chunks, and each of
// those is unpacked only when it is first required.

import { gunzipSync } from 'fflate';
import { decodeBase64 } from '../../base/text/text.ts';
import type { WorkerCode } from '../launch-worker.ts';

declare function importScripts(url: string): void;

type Definition = (module: { exports: object }, exports: object, require: (path: string) => object) => void;

const scope = globalThis as { definition?: Definition; workerCode?: WorkerCode };
const modules = new Map<string, { exports: object }>();
let chunks: Record<string, string> = {};

function load(path: string): object {
  const known = modules.get(path);
  if (known) return known.exports;
  const module = { exports: {} };
  modules.set(path, module);
  const parts = ['definition=function(module,exports,require){', gunzipSync(decodeBase64(chunks[path])), '\n}'];
  const url = URL.createObjectURL(new Blob(parts as BlobPart[], { type: 'text/javascript' }));
  importScripts(url);
  URL.revokeObjectURL(url);
  scope.definition?.(module, module.exports, load);
  return module.exports;
}

addEventListener(
  'message',
  ({ data }) => {
    scope.workerCode = data.code;
    chunks = JSON.parse(data.code.chunks);
    load(`./${data.entry}.js`);
  },
  { once: true },
);
