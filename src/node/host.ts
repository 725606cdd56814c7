import { type Host, portableHost } from '../bytes/host.ts';

/** Starting workers takes about as long as unpacking this much. */
const WORKERS_AFTER_BYTES = 16 * 2 ** 20;

let unpackedSoFar = 0;

export const nodeHost: Host = {
  md5: async (source) => (await import('./md5.ts')).md5(source),
  inflate: async (packed, wrapper, maxBytes) => (await import('./inflate.ts')).inflate(packed, wrapper, maxBytes),

  async unpack(packed, codec, size) {
    unpackedSoFar += size;
    if (unpackedSoFar < WORKERS_AFTER_BYTES) return portableHost.unpack(packed, codec, size);
    return (await import('./unpack-pool.ts')).unpackOnWorker(packed, codec, size);
  },
};
