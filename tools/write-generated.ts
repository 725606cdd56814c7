import { mkdirSync, writeFileSync } from 'node:fs';

const HEADER = `// Generated from LLVM 22 by \`npm run tables\`. Do not edit.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception (see LICENSE-LLVM)
`;

/** Writes a TypeScript module at a path relative to the repository's root. */
export function writeGenerated(path: string, body: string): void {
  const file = new URL(`../${path}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, `${HEADER}${body}\n`);
}
