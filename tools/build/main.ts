// Bundles the package into dist/. Dependencies are bundled too, so that start-up resolves no packages.

import { chmodSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type OutputOptions, type Plugin } from 'rolldown';
import { byteImports } from './byte-imports.ts';
import { CHUNK_GROUPS } from './chunks.ts';
import { bytesInFile, tablesInFiles } from './data-files.ts';
import { recordPackages, writeNotices } from './notices.ts';
import { buildViewer } from './viewer.ts';
import { xzWithoutNodeStreams } from './xz-without-node-streams.ts';
import { zstdWithoutFetch } from './zstd-without-fetch.ts';

/** This build of the decoder stands on the platform's own TextDecoder. The other brings tables that slow start-up. */
const PLATFORM_DECODER = {
  '@exodus/bytes/encoding-browser.js': resolve('node_modules/@exodus/bytes/encoding-browser.browser.js'),
};

async function bundle(
  input: Record<string, string>,
  platform: 'node' | 'neutral',
  output: OutputOptions,
  dataPlugins: Plugin[],
): Promise<void> {
  await build({
    input,
    platform,
    external: /^node:/,
    // What one entry loads lazily, another may export outright.
    checks: { ineffectiveDynamicImport: false },
    resolve: { mainFields: ['module', 'main'], alias: PLATFORM_DECODER },
    plugins: [...dataPlugins, xzWithoutNodeStreams(), zstdWithoutFetch(), recordPackages()],
    output: { dir: 'dist', ...output },
  });
}

// Built apart, so that the command line's chunks are not shaped by what the library exports.
rmSync('dist', { recursive: true, force: true });
const library = { index: 'src/index.ts', node: 'src/node/index.ts', worker: 'src/node/worker.ts' };
await bundle(library, 'neutral', { chunkFileNames: 'library/[name].js' }, [byteImports()]);

// CommonJS, because Node loads it several times faster than ES modules.
const commonJs: OutputOptions = {
  format: 'cjs',
  strict: true,
  comments: false,
  exports: 'named',
  dynamicImportInCjs: false,
  entryFileNames: '[name].cjs',
  chunkFileNames: 'cli/[name].cjs',
  assetFileNames: 'cli/[name][extname]',
  codeSplitting: { groups: CHUNK_GROUPS },
  // From Node 22, which checks each file's text against a hash. It must come before the first chunk is loaded.
  intro: ({ isEntry }) => (isEntry ? 'require("node:module").enableCompileCache?.();' : ''),
};
await bundle({ cli: 'src/cli/main.ts' }, 'node', commonJs, [byteImports(bytesInFile), tablesInFiles()]);
chmodSync('dist/cli.cjs', 0o755);
await buildViewer('dist/viewer.html');
writeNotices('dist/THIRD-PARTY-NOTICES.txt');
