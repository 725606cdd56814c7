// Kinds of import that tools/build resolves.

declare module '*?base64' {
  const base64: string;
  export default base64;
}

declare module 'gecko-profiler-demangle/index_bg.js' {
  export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
  export function __wbindgen_init_externref_table(): void;
  export function demangle_any(symbol: string): string;
}
