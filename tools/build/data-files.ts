// The command line keeps its tables and WebAssembly in files beside its chunks. Reading one takes a quarter of the time
// that V8 needs to scan the same as a string literal.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin, PluginContext } from 'rolldown';
import type { ModuleOfBytes } from './byte-imports.ts';

const SHORTEST_TABLE = 16_000;

/** Writes `source` beside the chunks, and returns an expression that reads it from one of them. */
function reading(context: PluginContext, name: string, source: string | Uint8Array): string {
  const path = JSON.stringify(`/${basename(context.getFileName(context.emitFile({ type: 'asset', name, source })))}`);
  return `require("node:fs").readFileSync(__dirname + ${path}${typeof source === 'string' ? ', "utf8"' : ''})`;
}

export const bytesInFile: ModuleOfBytes = (file, context) =>
  `export default ${reading(context, basename(file), readFileSync(file))};`;

/** Moves each long string that a chunk declares at its top level. */
export function tablesInFiles(): Plugin {
  return {
    name: 'tables-in-files',
    renderChunk(code, { name, moduleIds }) {
      if (!moduleIds.some((id) => id.includes('generated'))) return null;
      const values = this.parse(code)
        .body.flatMap((statement) => (statement.type === 'VariableDeclaration' ? statement.declarations : []))
        .flatMap(({ init }) => init ?? []);
      return values.reduceRight((rest, value) => {
        const isPlainTemplate = value.type === 'TemplateLiteral' && value.quasis.length === 1;
        const text = isPlainTemplate ? value.quasis[0].value.cooked : value.type === 'Literal' && value.value;
        if (typeof text !== 'string' || text.length < SHORTEST_TABLE) return rest;
        return rest.slice(0, value.start) + reading(this, `${name}.txt`, text) + rest.slice(value.end);
      }, code);
    },
  };
}
