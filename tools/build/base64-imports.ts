import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const SUFFIX = '?base64';
const PREFIX = '\0base64:';

/** Resolves `file?base64`, in a package or by a relative path, to the file's bytes as a string, which loads the same way in Node and a browser. */
export function base64Imports(): Plugin & { enforce: 'pre' } {
  const require = createRequire(resolve('package.json'));
  return {
    name: 'base64-imports',
    enforce: 'pre',
    resolveId(id, importer = '') {
      if (!id.endsWith(SUFFIX)) return null;
      const file = id.slice(0, -SUFFIX.length);
      // An id shows in the bundle, so it holds no absolute path.
      return `${PREFIX}${file.startsWith('.') ? `./${relative('.', resolve(dirname(importer), file))}` : file}.js`;
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      return `export default "${readFileSync(require.resolve(id.slice(PREFIX.length, -'.js'.length)), 'base64')}";`;
    },
  };
}
