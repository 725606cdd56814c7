// Bundles the package into dist/. Dependencies are bundled too, so that start-up resolves no packages.

import { chmodSync, rmSync } from 'node:fs';
import { build } from 'rolldown';
import { base64Imports } from './base64-imports.ts';
import { zstdWithoutFetch } from './zstd-without-fetch.ts';

/** Built apart, so that the command line's chunks are not shaped by what the library exports. */
const BUNDLES: Record<string, Record<string, string>> = {
  library: { index: 'src/index.ts', node: 'src/node/index.ts' },
  cli: { cli: 'src/cli/main.ts' },
  worker: { 'unpack-worker': 'src/node/unpack-worker.ts' },
};

rmSync('dist', { recursive: true, force: true });
for (const [name, input] of Object.entries(BUNDLES)) {
  await build({
    input,
    platform: name === 'cli' ? 'node' : 'neutral',
    external: /^node:/,
    resolve: { mainFields: ['module', 'main'] },
    plugins: [base64Imports(), zstdWithoutFetch()],
    output: { dir: 'dist', format: 'esm', chunkFileNames: `${name}/[name].js` },
  });
}
chmodSync('dist/cli.js', 0o755);
