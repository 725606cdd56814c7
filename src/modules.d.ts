// Kinds of import that tools/build resolves.

declare module '*?bytes' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  type Bits = (count: number | null) => number;
  const bzip2: {
    /** Reads a stream's header, and gives its level. */
    header(bits: Bits): number;
    /** Reads a block, and gives the stream's checksum so far; or reads the stream's end, and gives null. */
    decompress(
      bits: Bits,
      put: (byte: number) => void,
      work: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}
