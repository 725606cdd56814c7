import type { Command } from 'commander';
import type { DumpOptions } from '../../formats/format.ts';
import { openPaths } from '../../node/paths.ts';
import { dump } from '../../scan/dump.ts';
import { addDeviceFlag } from '../device-flag.ts';
import { addExamples, addInputFlags, addOutputFlag, type InputFlags } from '../options.ts';
import { tellDiagnostics, withOutput } from '../terminal.ts';

type Flags = InputFlags & DumpOptions & { output?: string };

export function define(command: Command): void {
  command.argument('<paths...>', 'files or folders; - is standard input');
  addInputFlags(addOutputFlag(addDeviceFlag(command)));
  addExamples(command, [
    ['kernscope dump kernel.co', 'AMDGPU metadata, as llvm-readelf --notes prints it'],
    ['kernscope dump buffer.bin --device hsw', 'a raw profiling buffer, as Beignet prints it'],
  ]);
  command.action(async (paths: string[], flags: Flags) => {
    tellDiagnostics(await withOutput(flags.output, (out) => dump(openPaths(paths), out, flags)));
  });
}
