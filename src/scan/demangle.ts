// Names for display, from the demangler of the Firefox Profiler. Its WebAssembly is called directly, since
// the package's wrapper cannot use a shared memory. It omits return types, and spells lambdas unlike LLVM.

import { withMemoryLimit } from '../base/codecs/wasm-memory.ts';
import { decodeText, encodeText } from '../base/text/text.ts';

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

interface Exports {
  memory: WebAssembly.Memory;
  demangle_any(start: number, length: number): [start: number, length: number];
  __wbindgen_malloc(length: number, alignment: number): number;
  __wbindgen_free(start: number, length: number, alignment: number): void;
}

let compiled: Promise<WebAssembly.Module> | undefined;
let started: Promise<(symbol: string) => string> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const binary = await import('gecko-profiler-demangle/index_bg.wasm?bytes');
  return WebAssembly.compile(withMemoryLimit(binary.default, HEAP_PAGES));
}

async function start(): Promise<(symbol: string) => string> {
  compiled ??= compile();
  // Its one import serves a start-up function that it has no need of.
  const imports = { './index_bg.js': { __wbindgen_init_externref_table(): void {} } };
  const wasm = (await WebAssembly.instantiate(await compiled, imports)).exports as unknown as Exports;
  return (symbol) => {
    try {
      const bytes = encodeText(symbol);
      const given = wasm.__wbindgen_malloc(bytes.length, 1);
      new Uint8Array(wasm.memory.buffer).set(bytes, given);
      const [start, length] = wasm.demangle_any(given, bytes.length);
      const name = decodeText(new Uint8Array(wasm.memory.buffer, start, length).slice());
      wasm.__wbindgen_free(start, length, 1);
      return name;
    } catch {
      // A name that exhausts the memory leaves it unusable.
      started = undefined;
      return symbol;
    }
  };
}

/** `256u` for `(unsigned int)256`, as other tools print it, so that their names work as patterns. */
function withLiteralSuffixes(name: string): string {
  return name.replace(CAST_LITERAL, (_, type: string, digits: string) => digits + LITERAL_SUFFIXES[type]);
}

/** With separate compilation, nvcc puts `__nv_static_N_`, N characters about the file and `_` before a local symbol. */
function withoutStaticPrefix(symbol: string): string {
  const prefix = /^__nv_static_(\d+)_/.exec(symbol);
  return prefix ? symbol.slice(prefix[0].length + Number(prefix[1]) + 1) : symbol;
}

async function demangle(symbol: string): Promise<string> {
  started ??= start();
  const name = (await started)(symbol.replace(UNIQUE_SUFFIX, ''));
  // For a symbol that it refuses, it gives the same without the underscore.
  if (symbol.startsWith(name, 1)) return symbol.startsWith('_ZTSN') ? demangleClass(symbol) : symbol;
  // SYCL names a kernel as C++ names the type information of its class.
  return withLiteralSuffixes(name.replace(/^typeinfo name for /, ''));
}

/** CUTLASS's SYCL kernels can nest just past the demangler's fixed limit. Read as a plain name, a class is shallower. */
async function demangleClass(typeName: string): Promise<string> {
  const name = await demangle(typeName.replace('_ZTS', '_Z'));
  return name.startsWith('_Z') ? typeName : name;
}

export interface KernelName {
  symbol: string;
  name: string;
}

/** A library repeats a symbol for every target, so each is demangled once. */
export class Demangler {
  private readonly known = new Map<string, string>();

  constructor(named: Iterable<KernelName> = []) {
    for (const { symbol, name } of named) this.known.set(symbol, name);
  }

  async namesOf(symbols: readonly string[]): Promise<string[]> {
    const names: string[] = [];
    for (const symbol of symbols) names.push(this.known.get(symbol) ?? (await this.add(symbol)));
    return names;
  }

  private async add(symbol: string): Promise<string> {
    const mangled = withoutStaticPrefix(symbol);
    const name = /^_[ZR]/.test(mangled) ? await demangle(mangled) : symbol;
    this.known.set(symbol, name);
    return name;
  }
}
