import type { Command } from 'commander';
import type { DumpOptions } from '../../formats/format.ts';
import { openPaths } from '../../node/paths.ts';
import { dump } from '../../scan/dump.ts';
import { addDeviceFlag } from '../device-flag.ts';
import { addExamples, addInputFlags, addOutputFlag, type InputFlags } from '../options.ts';
import { tellDiagnostics, withOutput } from '../terminal.ts';
import { addTraceFilterFlags, type TraceFilterFlags, traceFilter } from '../trace-filter-flags.ts';

type Flags = InputFlags & TraceFilterFlags & DumpOptions & { output?: string };

export function define(command: Command): void {
  command.argument('<paths...>', 'files or folders; - is standard input');
  addInputFlags(addOutputFlag(addTraceFilterFlags(addDeviceFlag(command))));
  addExamples(command, [
    ['kernscope dump kernel.co', 'AMDGPU metadata, as llvm-readelf --notes prints it'],
    ['kernscope dump buffer.bin --device hsw', 'a raw profiling buffer, as Beignet prints it'],
    ['kernscope dump trace.bin --site 2 --kind store', "an IREE site's stores, as iree-dump-instruments prints them"],
  ]);
  command.action(async (paths: string[], flags: Flags) => {
    const options = { ...flags, traceFilter: traceFilter(flags) };
    tellDiagnostics(await withOutput(flags.output, (out) => dump(openPaths(paths), out, options)));
  });
}
