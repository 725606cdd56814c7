// The jobs that other threads can do. A new one is one line here, under the `name` that it states.

import type { Host } from '../base/host.ts';
import type { AnyService, Services } from '../base/threads/serve.ts';
import type { Job } from '../scan/job.ts';
import { type OpenShared, serveJob } from '../scan/parcel.ts';

export function jobServices(host: Host, openShared: OpenShared): Services {
  const served = <Request, Result>(job: Job<Request, Result>): AnyService => serveJob(job, host, openShared);
  return {
    kernels: async () => served((await import('../scan/kernels-job.ts')).kernelsJob),
    mix: async () => served((await import('./code/mix/job.ts')).mixJob),
    registers: async () => served((await import('./code/registers/job.ts')).registersJob),
    pipeline: async () => served((await import('./code/pipeline/job.ts')).pipelineJob),
    lint: async () => served((await import('./code/lint/job.ts')).lintJob),
    functions: async () => served((await import('./code/disasm/disassemble.ts')).functionsJob),
    disassembly: async () => served((await import('./code/disasm/disassemble.ts')).disassemblyJob),
    columns: async () => served((await import('./code/disasm/columns.ts')).columnsJob),
    assembly: async () => served((await import('./code/disasm/assembly.ts')).assemblyJob),
    'source-lines': async () => served((await import('./build/check/source-lines.ts')).sourceLinesJob),
  };
}
