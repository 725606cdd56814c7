// Names for display, from the demangler of the Firefox Profiler. The package expects a bundler to start its
// WebAssembly, so that is done here. It omits return types, and spells lambdas unlike LLVM.

import { decodeBase64 } from '../bytes/text.ts';
import { withMemoryLimit } from '../bytes/wasm-memory.ts';

/** Clang's hash on a kernel that is local to its file. The demangler takes it, unpredictably, for a clone. */
const UNIQUE_SUFFIX = /(\.(intern|static|llvm|__uniq)\.|__(intern|static)__)[\da-f]+$/;

const LITERAL_SUFFIXES: Record<string, string> = {
  'unsigned int': 'u',
  long: 'l',
  'unsigned long': 'ul',
  'long long': 'll',
  'unsigned long long': 'ull',
};
const CAST_LITERAL = new RegExp(String.raw`\((${Object.keys(LITERAL_SUFFIXES).join('|')})\)(-?\d+)`, 'g');

/** A symbol can refer to its own earlier parts, so 300 bytes can stand for a name of gigabytes. This gives 1 MiB. */
const HEAP_PAGES = 16;

let compiled: Promise<WebAssembly.Module> | undefined;
let started: Promise<(symbol: string) => string> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const binary = await import('gecko-profiler-demangle/index_bg.wasm?base64');
  return WebAssembly.compile(withMemoryLimit(decodeBase64(binary.default), HEAP_PAGES));
}

async function start(): Promise<(symbol: string) => string> {
  compiled ??= compile();
  const glue = await import('gecko-profiler-demangle/index_bg.js');
  const { exports } = await WebAssembly.instantiate(await compiled, {
    './index_bg.js': { __wbindgen_init_externref_table: glue.__wbindgen_init_externref_table },
  });
  glue.__wbg_set_wasm(exports);
  return (symbol) => {
    try {
      return glue.demangle_any(symbol);
    } catch {
      // A name that exhausts the memory leaves it unusable. Growing detaches it, so the package drops its view.
      (exports.memory as WebAssembly.Memory).grow(0);
      started = undefined;
      return symbol;
    }
  };
}

/** `256u` for `(unsigned int)256`, as other tools print it, so that their names work as patterns. */
function withLiteralSuffixes(name: string): string {
  return name.replace(CAST_LITERAL, (_, type: string, digits: string) => digits + LITERAL_SUFFIXES[type]);
}

export interface KernelName {
  symbol: string;
  name: string;
}

/** A library repeats a symbol for every target, so each is demangled once, and its kernels share one copy of it. */
export class Demangler {
  private readonly known = new Map<string, KernelName>();

  async namesOf(symbols: readonly string[]): Promise<string[]> {
    return (await this.identify(symbols)).map(({ name }) => name);
  }

  async identify(symbols: readonly string[]): Promise<KernelName[]> {
    const names: KernelName[] = [];
    for (const symbol of symbols) names.push(this.known.get(symbol) ?? (await this.learn(symbol)));
    return names;
  }

  private async learn(symbol: string): Promise<KernelName> {
    const learnt = { symbol, name: symbol };
    if (symbol.startsWith('_Z')) {
      started ??= start();
      learnt.name = withLiteralSuffixes((await started)(symbol.replace(UNIQUE_SUFFIX, '')));
    }
    this.known.set(symbol, learnt);
    return learnt;
  }
}
