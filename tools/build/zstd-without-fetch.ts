import type { Plugin } from 'rolldown';

const PREFERS_FETCH = 'typeof fetch !== "undefined"';

/** zstddec fetches its WebAssembly from a data: URL wherever it can. On Node that costs 25 ms and 15 MB a thread. */
export function zstdWithoutFetch(): Plugin {
  return {
    name: 'zstd-without-fetch',
    transform: {
      filter: { id: /zstddec\.mjs$/ },
      handler(code) {
        if (!code.includes(PREFERS_FETCH)) this.error('zstddec has changed how it loads its WebAssembly');
        return code.replace(PREFERS_FETCH, 'typeof Buffer === "undefined"');
      },
    },
  };
}
