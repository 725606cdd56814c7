// What worker threads can do: every job of `analysis/jobs.ts`, and what only the command line needs.

import { jobServices } from '../analysis/jobs.ts';
import type { Services } from '../base/threads/serve.ts';
import { serveJob } from '../scan/parcel.ts';
import { openShared } from './file-source.ts';
import { nodeHost } from './host.ts';

export const SERVICES: Services = {
  ...jobServices(nodeHost, openShared),
  'disassembly-text': async () =>
    serveJob((await import('../render/disassembly.ts')).printingJob, nodeHost, openShared),
  'xz-blocks': async () => (await import('./xz-threads.ts')).unpackBlocks,
};
