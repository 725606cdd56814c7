/**
 * Zstandard, through the WebAssembly build of the reference decoder that zstddec ships. The package's own
 * `decode` drops zstd's error codes and copies every result, so this module calls the exports directly.
 */

interface ZstdExports {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
  ZSTD_decompress(output: number, outputSize: number, input: number, inputSize: number): number;
  ZSTD_isError(result: number): number;
}

/** The values of `ZSTD_ErrorCode` that damaged input produces. */
const REASONS: Record<number, string> = {
  10: 'it does not start with a zstd frame',
  22: 'its checksum is wrong',
  70: 'it unpacks to more than that',
  72: 'it is cut short or has bytes left over',
};

let decoder: Promise<ZstdExports> | undefined;

async function startDecoder(): Promise<ZstdExports> {
  const { ZSTDDecoder } = await import('zstddec');
  return new Promise((resolve, reject) => {
    const loader = new ZSTDDecoder();
    const initialise = loader._init;
    loader._init = (result): void => {
      initialise(result);
      resolve(result.instance.exports as unknown as ZstdExports);
    };
    loader.init().catch(reject);
  });
}

/** Unpacks zstd frames that must hold exactly `size` bytes. */
export async function unzstd(packed: Uint8Array, size: number): Promise<Uint8Array> {
  decoder ??= startDecoder();
  const zstd = await decoder;
  const output = size + packed.length < 2 ** 31 ? zstd.malloc(size + packed.length) : 0;
  if (output === 0) throw new Error(`zstd data of ${size} bytes is past the decoder's limit of 2 GiB`);
  try {
    new Uint8Array(zstd.memory.buffer).set(packed, output + size);
    const result = zstd.ZSTD_decompress(output, size, output + size, packed.length);
    if (result !== size) {
      const reason = zstd.ZSTD_isError(result) ? (REASONS[-result] ?? 'it is damaged') : `it holds ${result}`;
      throw new Error(`expected zstd data that unpacks to ${size} bytes, but ${reason}`);
    }
    return new Uint8Array(zstd.memory.buffer).slice(output, output + size);
  } finally {
    zstd.free(output);
  }
}
