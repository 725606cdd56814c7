import { Selection } from '../analysis/run/trace/selection.ts';
import type { ByteSink } from '../base/bytes/sink.ts';
import { UsageError } from '../base/errors.ts';
import type { Awaitable } from '../base/threads/pool.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { TraceFilter } from '../model/trace-filter.ts';
import type { InputFile } from '../scan/files.ts';
import { type Recording, visitRecordings } from '../scan/traces.ts';
import type { ReadOptions } from '../scan/walk.ts';

export interface TraceExportOptions extends ReadOptions {
  format: 'csv' | 'jsonl' | 'perfetto';
  filter?: TraceFilter;
}

/** Writes the records of one trace. `withOutput` is called only once there is a trace, so a failure leaves no file. */
export function exportTrace(
  files: readonly InputFile[],
  withOutput: (write: (out: ByteSink) => Awaitable<void>) => Awaitable<void>,
  { format, filter, ...options }: TraceExportOptions,
): Promise<Diagnostic[]> {
  let exported = 0;
  const write = async (recording: Recording): Promise<void> => {
    if (recording.kind !== 'trace') throw new UsageError('a tensor log has no records to export');
    if (exported++ > 0) throw new UsageError('an export takes one trace');
    const selection = new Selection(recording.trace, filter);
    if (format === 'perfetto') {
      const { writeTracePerfetto } = await import('./trace-perfetto.ts');
      await withOutput((out) => writeTracePerfetto(selection, out, recording.onProgress));
    } else {
      const { writeTraceRecords } = await import('./trace-records.ts');
      await withOutput((out) => writeTraceRecords(selection, format, out, recording.onProgress));
    }
    selection.requireMatches();
  };
  return visitRecordings(files, write, options);
}
