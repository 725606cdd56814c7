import type { Host } from '../bytes/host.ts';

export const nodeHost: Host = {
  inflate: async (packed, wrapper, maxBytes) => (await import('./inflate.ts')).inflate(packed, wrapper, maxBytes),
};
