import { type Command, Option } from 'commander';
import { readTargets, TARGET_GATES, type TargetsOptions } from '../../analysis/build/target-verdict.ts';
import { UsageError } from '../../base/errors.ts';
import { openPaths } from '../../node/paths.ts';
import { targetsReport } from '../../reports/targets.ts';
import {
  addExamples,
  addInputFlags,
  addReportFlags,
  commaList,
  type InputFlags,
  printReport,
  type ReportFlags,
  readOptions,
} from '../options.ts';

type Flags = InputFlags & ReportFlags & Pick<TargetsOptions, 'failOn'> & { gpu?: string[] };

export function define(command: Command): void {
  const failOn = new Option(
    '--fail-on <verdict>',
    'with --gpu, exit 1 if a kernel is missing; stub also fails on an empty kernel, and ptx on one that is compiled at load',
  );
  command
    .argument('<paths...>', 'binaries, libraries, wheels or folders; - is standard input')
    .option('--gpu <names>', 'say which kernels these GPUs run, such as H100, "RX 7900 XTX" or sm_89', commaList)
    .addOption(failOn.choices(TARGET_GATES));
  addReportFlags(addInputFlags(command));
  addExamples(command, [
    ['kernscope targets torch.whl', 'which targets each library holds'],
    ['kernscope targets torch.whl --gpu "RTX 4090"', 'whether it will run on that GPU'],
    ['kernscope targets dist/ --gpu gfx942,gfx1100 --fail-on missing', 'a release check'],
  ]);
  command.action(async (paths: string[], flags: Flags) => {
    if (flags.failOn && !flags.gpu) throw new UsageError('--fail-on needs --gpu');
    const options = { ...readOptions(flags), gpus: flags.gpu, failOn: flags.failOn };
    await printReport(targetsReport(await readTargets(openPaths(paths), options)), flags);
  });
}
