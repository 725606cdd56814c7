import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import type { Plugin, PluginContext } from 'rolldown';

const SUFFIX = '?bytes';
const PREFIX = '\0bytes:';
const require = createRequire(resolve('package.json'));

/** Gives the source of a module whose default export is the bytes of `file`. */
export type ModuleOfBytes = (file: string, context: PluginContext) => string;

/** This loads the same way in Node and a browser, and survives being bundled again. */
function inBase64(file: string): string {
  return `import { decodeBase64 } from ${JSON.stringify(resolve('src/base/text/text.ts'))};
    export default decodeBase64("${readFileSync(file, 'base64')}");`;
}

/** The file whose bytes a module holds, if it is one of this plugin's. */
export function embeddedFile(id: string): string | undefined {
  return id.startsWith(PREFIX) ? require.resolve(id.slice(PREFIX.length, -'.js'.length)) : undefined;
}

/** Resolves `file?bytes`, in a package or by a relative path, to the file's bytes. */
export function byteImports(moduleOf: ModuleOfBytes = inBase64): Plugin & { enforce: 'pre' } {
  return {
    name: 'byte-imports',
    enforce: 'pre',
    resolveId(id, importer = '') {
      if (!id.endsWith(SUFFIX)) return null;
      const file = id.slice(0, -SUFFIX.length);
      // An id shows in the bundle, so it holds no absolute path.
      return `${PREFIX}${file.startsWith('.') ? `./${relative('.', resolve(dirname(importer), file))}` : file}.js`;
    },
    load(id) {
      const file = embeddedFile(id);
      return file ? moduleOf(file, this) : null;
    },
  };
}
