// Builds the viewer as one HTML file: the page's script and style, and the worker's chunks, each compressed.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { CONNECT_POLICY, INPUTS_SLOT } from '../../src/render/viewer-page.ts';
import { byteImports } from './byte-imports.ts';
import { recordPackages } from './notices.ts';

const STYLES = 'src/viewer/styles';

async function script(input: string): Promise<string> {
  const { output } = await build({
    input,
    platform: 'browser',
    plugins: [recordPackages(), byteImports()],
    write: false,
    output: { format: 'iife', codeSplitting: false, minify: true },
  });
  return output[0].code;
}

/** By the path that the others require it by. `worker/launch.ts` loads them. */
async function packedChunks(input: string[]): Promise<Record<string, string>> {
  const { output } = await build({
    input,
    platform: 'browser',
    checks: { ineffectiveDynamicImport: false },
    plugins: [recordPackages(), byteImports()],
    write: false,
    output: { format: 'cjs', strict: true, dynamicImportInCjs: false, chunkFileNames: '[name].js', minify: true },
  });
  const chunks = output.filter((chunk) => chunk.type === 'chunk');
  return Object.fromEntries(
    chunks.map(({ fileName, code }) => [`./${fileName}`, gzipSync(code, { level: 4 }).toString('base64')]),
  );
}

function allowed(source: string): string {
  return `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
}

export async function buildViewer(path: string): Promise<void> {
  const [page, launch, chunks] = await Promise.all([
    script('src/viewer/main.tsx'),
    script('src/viewer/worker/launch.ts'),
    packedChunks(['src/viewer/worker/main.ts', 'src/viewer/worker/thread.ts']),
  ]);
  const style = readdirSync(STYLES)
    .map((name) => readFileSync(`${STYLES}/${name}`, 'utf8'))
    .join('');
  // Only the page's script and the blobs that it makes can run, and none can reach the network. `data:` is how the zstd decoder loads itself.
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(page)} blob: 'wasm-unsafe-eval'`,
    `style-src ${allowed(style)}`,
    'worker-src blob:',
    'img-src data:',
    CONNECT_POLICY,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const icon = encodeURIComponent(readFileSync('src/viewer/icon.svg', 'utf8'));
  writeFileSync(
    path,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>kernscope</title>
<link rel="icon" href="data:image/svg+xml,${icon}">
<style>${style}</style>
<body>
<noscript>kernscope's viewer needs JavaScript.</noscript>
<script type="application/json" id="inputs">${INPUTS_SLOT}</script>
<script type="text/plain" id="worker">${launch}</script>
<script type="application/json" id="chunks">${JSON.stringify(chunks)}</script>
<script>${page}</script>
</html>
`,
  );
}
