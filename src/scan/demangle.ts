// Names for display, from the demangler of the Firefox Profiler. The package expects a bundler to start its
// WebAssembly, so that is done here. It omits return types, and spells lambdas unlike LLVM.

import { decodeBase64 } from '../bytes/text.ts';

let started: Promise<(symbol: string) => string> | undefined;

async function start(): Promise<(symbol: string) => string> {
  const [glue, binary] = await Promise.all([
    import('gecko-profiler-demangle/index_bg.js'),
    import('gecko-profiler-demangle/index_bg.wasm?base64'),
  ]);
  const { instance } = await WebAssembly.instantiate(decodeBase64(binary.default), {
    './index_bg.js': { __wbindgen_init_externref_table: glue.__wbindgen_init_externref_table },
  });
  glue.__wbg_set_wasm(instance.exports);
  return (symbol) => {
    try {
      return glue.demangle_any(symbol);
    } catch {
      // A name that exhausts the demangler leaves its memory unusable.
      started = undefined;
      return symbol;
    }
  };
}

/** The name of each symbol. A library repeats a symbol for every target, so each is demangled once. */
export class Demangler {
  private readonly names = new Map<string, string>();

  async namesOf(symbols: readonly string[]): Promise<string[]> {
    const names: string[] = [];
    for (const symbol of symbols) {
      let name = symbol.startsWith('_Z') ? this.names.get(symbol) : symbol;
      if (name === undefined) {
        started ??= start();
        name = (await started)(symbol);
        this.names.set(symbol, name);
      }
      names.push(name);
    }
    return names;
  }
}
