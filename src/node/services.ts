// What worker threads can do. A new job is one line here, under the `name` that it states.

import type { AnyService, Services } from '../base/threads/serve.ts';
import type { Job } from '../scan/job.ts';
import { serveJob } from '../scan/parcel.ts';
import { openShared } from './file-source.ts';
import { nodeHost } from './host.ts';

const served = <Request, Result>(job: Job<Request, Result>): AnyService => serveJob(job, nodeHost, openShared);

export const SERVICES: Services = {
  kernels: async () => served((await import('../scan/kernels-job.ts')).kernelsJob),
  mix: async () => served((await import('../analysis/code/mix/job.ts')).mixJob),
  registers: async () => served((await import('../analysis/code/registers/job.ts')).registersJob),
  pipeline: async () => served((await import('../analysis/code/pipeline/job.ts')).pipelineJob),
  lint: async () => served((await import('../analysis/code/lint/job.ts')).lintJob),
  functions: async () => served((await import('../analysis/code/disasm/disassemble.ts')).functionsJob),
  disassembly: async () => served((await import('../analysis/code/disasm/disassemble.ts')).disassemblyJob),
  columns: async () => served((await import('../analysis/code/disasm/columns.ts')).columnsJob),
  assembly: async () => served((await import('../analysis/code/disasm/assembly.ts')).assemblyJob),
  'source-lines': async () => served((await import('../analysis/build/check/source-lines.ts')).sourceLinesJob),
  'disassembly-text': async () => served((await import('../render/disassembly.ts')).printingJob),
  names: async () => (await import('../scan/kernel-names.ts')).demangleBatches,
  'xz-blocks': async () => (await import('./xz-threads.ts')).unpackBlocks,
};
