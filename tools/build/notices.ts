import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { embeddedFile } from './byte-imports.ts';

const bundled = new Set<string>();

/** What is compiled into a package's WebAssembly, and missing from its own licence files. Each version is pinned. */
const COMPILED_IN: Record<string, string[] | undefined> = {
  'gecko-profiler-demangle': [
    'cpp_demangle 0.4.4, bitflags and the Rust standard library (MIT OR Apache-2.0), Copyright The Rust Project Developers',
    'msvc-demangler 0.11.0 (MIT OR NCSA), Copyright 2017-2018 Google, Mozilla',
    'rustc-demangle 0.1.26, dlmalloc 0.2.9, wasm-bindgen 0.2.100 and cfg-if (MIT OR Apache-2.0), Copyright (c) 2014 Alex Crichton',
    'once_cell 1.21.3 and itoa (MIT OR Apache-2.0)',
  ],
  'iced-x86': ['lazy_static 1.4.0, wasm-bindgen and the Rust standard library (MIT OR Apache-2.0)'],
  'xz-decompress': [
    'xzwasm (MIT), Copyright (c) Steve Sanderson',
    'XZ Embedded (public domain), by Lasse Collin and Igor Pavlov',
    'walloc (MIT), Copyright (c) 2020 Igalia, S.L.',
  ],
};

/** Notes each package whose code goes into a bundle. */
export function recordPackages(): Plugin {
  return {
    name: 'record-packages',
    moduleParsed({ id }) {
      const folder = /^[^\0]*[/\\]node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(embeddedFile(id) ?? id)?.[0];
      if (folder) bundled.add(folder);
    },
  };
}

/** Bundled code has to carry its licences. */
export function writeNotices(path: string): void {
  const notices = [...bundled].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder)
      .filter((file) => /^(licen[cs]e|notice)/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8').trim());
    const inside = COMPILED_IN[name]?.map((part) => `It holds ${part}`).join('\n') ?? [];
    return [`== ${name} ${version} (${license})`, inside, ...texts].flat().join('\n\n');
  });
  writeFileSync(path, `kernscope's bundles include these packages.\n\n${notices.join('\n\n')}\n`);
}
