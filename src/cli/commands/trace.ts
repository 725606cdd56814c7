import { type Command, InvalidArgumentError } from 'commander';
import { analyseRecordings } from '../../analysis/run/recordings.ts';
import { DEFAULT_TOLERANCE } from '../../analysis/run/tensor-log/compare.ts';
import { type CacheHierarchy, type CacheLevel, checkHierarchy, DEFAULT_CACHE } from '../../analysis/run/trace/cache.ts';
import { FINDING_KINDS } from '../../analysis/run/trace/findings.ts';
import type { FailOn } from '../../analysis/run/trace/gates.ts';
import { UsageError } from '../../base/errors.ts';
import { openPaths } from '../../node/paths.ts';
import { exportTrace } from '../../render/trace-export.ts';
import { recordingsReport } from '../../reports/trace/report.ts';
import { tuneForSmallInput } from '../optimiser.ts';
import {
  addExamples,
  addInputFlags,
  addReportFlags,
  byteCount,
  commaList,
  type InputFlags,
  namesAmong,
  positiveNumber,
  printReport,
  type ReportFlags,
  readOptions,
} from '../options.ts';
import { tellDiagnostics, withOutput } from '../terminal.ts';
import { addTraceFilterFlags, type TraceFilterFlags, traceFilter } from '../trace-filter-flags.ts';

interface Flags extends InputFlags, TraceFilterFlags, ReportFlags<'jsonl' | 'perfetto' | 'sarif'> {
  against?: string;
  failOn?: FailOn;
  cache?: boolean;
  cacheLevels?: CacheLevel[];
  cacheLine?: number;
  source?: boolean;
  records?: boolean;
  tolerance: number;
  absTolerance: number;
}

const DEFAULT_WAYS = 8;

const HOW_TO_TRACE = String.raw`
Making a trace (CPU only; pip install iree-base-compiler iree-base-runtime):
  iree-compile model.mlir --compile-to=hal --iree-hal-target-device=local \
      --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host \
      --iree-hal-instrument-dispatches=16mib --iree-llvmcpu-instrument-memory-accesses=true |
    awk '/^  util.initializer/ && !n++ {hold=1} hold {ring=ring $0 ORS} !hold
         /^  }/ {hold=0; if (n==2) {printf "%s", ring; n++}}' |
    iree-compile - --compile-from=hal -o model.vmfb
  iree-run-module --device=local-task --module=model.vmfb --function=main \
      --input=4xf32=1 --instrument_file=trace.bin
  IREE allocates the trace buffer before it has a device, and fails; awk swaps those two steps.

Making a tensor log (any backend):
  compile with --iree-flow-trace-dispatch-tensors, then: iree-run-module ... 2> tensors.log`;

function cacheLevels(text: string): CacheLevel[] {
  return commaList(text).map((level) => {
    const match = /^([^:]+)(?::(\d+))?(:shared)?$/i.exec(level);
    if (!match)
      throw new InvalidArgumentError('Expected SIZE[:WAYS][:shared] for each level, such as 32k:8,1m:16:shared.');
    return {
      sizeBytes: byteCount(match[1]),
      ways: match[2] ? positiveNumber(match[2]) : DEFAULT_WAYS,
      shared: match[3] ? true : undefined,
    };
  });
}

function tolerance(text: string): number {
  if (text.trim() === '' || !(Number(text) >= 0))
    throw new InvalidArgumentError('Expected a number of at least 0, such as 1e-3.');
  return Number(text);
}

function hierarchy({ cache, cacheLevels, cacheLine }: Flags): CacheHierarchy | undefined {
  if (!cache && !cacheLevels && cacheLine === undefined) return undefined;
  const chosen = { lineBytes: cacheLine ?? DEFAULT_CACHE.lineBytes, levels: cacheLevels ?? DEFAULT_CACHE.levels };
  checkHierarchy(chosen);
  return chosen;
}

async function exportRecords(paths: string[], flags: Flags): Promise<void> {
  const { format, output } = flags;
  if (flags.against ?? flags.failOn ?? flags.source ?? hierarchy(flags)) {
    throw new UsageError('an export takes filters, but not --against, --fail-on, --source or caches');
  }
  if (format === 'markdown' || format === 'sarif') throw new UsageError('records come as --format csv or jsonl');
  if (format === 'perfetto' && output === undefined && process.stdout.isTTY) {
    throw new UsageError('a Perfetto trace is binary: name a file with -o');
  }
  const syntax = format === 'perfetto' ? format : format.startsWith('json') ? 'jsonl' : 'csv';
  const options = { ...readOptions(flags), format: syntax, filter: traceFilter(flags) } as const;
  tellDiagnostics(await exportTrace(openPaths(paths), (write) => withOutput(output, write), options));
}

async function trace(paths: string[], flags: Flags): Promise<void> {
  const { format, against } = flags;
  if (flags.records || format === 'jsonl' || format === 'perfetto') return exportRecords(paths, flags);
  if (flags.failOn?.includes('difference') && against === undefined)
    throw new UsageError('--fail-on difference needs --against');
  const files = openPaths(paths);
  await tuneForSmallInput(files);
  const result = await analyseRecordings(files, {
    ...readOptions(flags),
    against: against === undefined ? undefined : openPaths(against),
    filter: traceFilter(flags),
    cache: hierarchy(flags),
    source: flags.source,
    failOn: flags.failOn,
    tolerance: { relative: flags.tolerance, absolute: flags.absTolerance },
  });
  await printReport(recordingsReport(result), { ...flags, format });
}

export function define(command: Command): void {
  addTraceFilterFlags(command.argument('<paths...>', 'IREE instrument files or tensor logs; - is standard input'))
    .option('--source', "show each site's MLIR")
    .option('--cache', 'simulate caches, and measure reuse distances')
    .option('--cache-levels <levels>', '--cache with these levels instead of 32k:8,1m:16,32m:16:shared', cacheLevels)
    .option('--cache-line <bytes>', '--cache with this line size instead of 64', byteCount)
    .option('--against <path>', 'compare with this earlier trace, or trusted tensor log')
    .option('--tolerance <relative>', 'how far tensor elements may differ', tolerance, DEFAULT_TOLERANCE.relative)
    .option('--abs-tolerance <absolute>', 'added to the relative tolerance', tolerance, DEFAULT_TOLERANCE.absolute)
    .option(
      '--fail-on <kinds>',
      `exit 1 on a finding: ${FINDING_KINDS.join(', ')} or any`,
      namesAmong([...FINDING_KINDS, 'any']),
    )
    .option('--records', 'print the records, as CSV or with --format jsonl');
  addReportFlags(addInputFlags(command), ['jsonl', 'perfetto', 'sarif']).addHelpText('after', HOW_TO_TRACE);
  addExamples(command, [
    ['kernscope trace trace.bin', 'findings, and what each dispatch site read and wrote'],
    ['kernscope trace trace.bin --site 2 --source --cache', 'one site, with its MLIR and miss rates'],
    ['kernscope trace tiled.bin --against naive.bin', 'what a tiling change did'],
    ['kernscope trace trace.bin --fail-on race', 'a gate for CI'],
    ['kernscope trace trace.bin --records --kind store --workgroup 3', "one workgroup's stores as CSV"],
    ['kernscope trace trace.bin --format perfetto -o trace.pftrace', 'a timeline for ui.perfetto.dev'],
    ['kernscope trace tensors.log', 'the dispatch that made the first NaN'],
    ['kernscope trace gpu.log --against cpu.log --tolerance 1e-3', 'the first dispatch whose output differs'],
  ]);
  command.action(trace);
}
