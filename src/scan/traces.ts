import type { Awaitable } from '../formats/format.ts';
import { isWhole } from '../model/account.ts';
import { type Diagnostic, nothingFound, type Origin } from '../model/diagnostic.ts';
import type { TensorLog } from '../model/tensor-log.ts';
import { partOf, type Trace, type TraceProgress } from '../model/trace.ts';
import { firstNamedPath, type InputFile } from './files.ts';
import { passOver, type ReadOptions, walk } from './walk.ts';

/** A record of one run. `onProgress` is for the rest of the work on it. */
export type Recording = { origin: Origin; onProgress?: TraceProgress } & (
  | { kind: 'trace'; trace: Trace }
  | { kind: 'tensor-log'; log: TensorLog }
);

/** The part of the whole job that it usually takes to index a trace. */
const INDEX_SHARE = 0.15;
/** IREE writes an empty file in that case, and says nothing. */
const NOT_INSTRUMENTED =
  'If it should be an IREE trace, its module was not instrumented: compile with ' +
  '--iree-hal-instrument-dispatches=16mib --iree-llvmcpu-instrument-memory-accesses=true, ' +
  "then run iree-run-module with --instrument_file; 'kernscope trace --help' has the commands";

/** Calls `use` with each instrument file and tensor log. Both read from their file, which is open only during the call. */
export async function visitRecordings(
  files: readonly InputFile[],
  use: (recording: Recording) => Awaitable<void>,
  options: ReadOptions = {},
): Promise<Diagnostic[]> {
  let found = false;
  const diagnostics = await walk(
    files,
    {
      seeksLogs: true,
      async visit(input, reader) {
        if (!reader.trace && !reader.tensorLog)
          return reader.members ? undefined : passOver(input, 'an IREE trace or tensor log');
        found = true;
        const { origin } = input;
        const progress: TraceProgress = (fraction) => options.onProgress?.({ fraction, label: input.name });
        const trace = reader.trace?.(input, partOf(progress, 0, INDEX_SHARE));
        if (trace) await use({ kind: 'trace', origin, trace, onProgress: partOf(progress, INDEX_SHARE, 1) });
        const log = reader.tensorLog?.(input, progress);
        if (log) await use({ kind: 'tensor-log', origin, log, onProgress: progress });
      },
    },
    options,
  );
  if (!found && isWhole(diagnostics) && files.length > 0) {
    diagnostics.push(nothingFound(firstNamedPath(files), 'found no IREE trace or tensor log'));
  }
  return diagnostics.map((one) =>
    one.code === 'empty' ? { ...one, message: `${one.message}. ${NOT_INSTRUMENTED}` } : one,
  );
}
