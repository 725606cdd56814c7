import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'rolldown';

const SUFFIX = '?base64';
const PREFIX = '\0base64:';

/** Resolves `package/file?base64` to the file's bytes as a string, which loads the same way in Node and a browser. */
export function base64Imports(): Plugin & { enforce: 'pre' } {
  const require = createRequire(import.meta.url);
  return {
    name: 'base64-imports',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith(SUFFIX) ? `${PREFIX}${id.slice(0, -SUFFIX.length)}.js` : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      return `export default "${readFileSync(require.resolve(id.slice(PREFIX.length, -'.js'.length)), 'base64')}";`;
    },
  };
}
