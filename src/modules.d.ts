// Kinds of import that tools/build resolves.

declare module '*.wasm?base64' {
  const base64: string;
  export default base64;
}
