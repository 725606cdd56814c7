import { type Host, portableHost } from '../bytes/host.ts';

/** Starting workers takes about as long as unpacking this much. */
const WORKERS_AFTER_BYTES = 16 * 2 ** 20;

let unpackedSoFar = 0;

export const nodeHost: Host = {
  md5: async (source) => (await import('./checksums.ts')).md5(source),
  crc32: async (source) => (await import('./checksums.ts')).crc32(source),
  inflate: async (...request) => (await import('./inflate.ts')).inflate(...request),

  async unpack(packed, codec, size) {
    unpackedSoFar += size;
    if (unpackedSoFar < WORKERS_AFTER_BYTES) return portableHost.unpack(packed, codec, size);
    return (await import('./unpack-pool.ts')).unpackOnWorker(packed, codec, size);
  },
};
