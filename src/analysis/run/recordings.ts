// The whole of `kernscope trace`: instrument files and tensor logs, alone or against an earlier one.

import { UsageError } from '../../base/errors.ts';
import { type Unread, unreadOf } from '../../model/account.ts';
import type { Diagnostic, Origin } from '../../model/diagnostic.ts';
import { requireAmong } from '../../model/filters.ts';
import type { InputFile } from '../../scan/files.ts';
import { type Recording, visitRecordings } from '../../scan/traces.ts';
import type { ReadOptions } from '../../scan/walk.ts';
import { analyseTensorLog, type TensorLogAnalysis } from './tensor-log/analyse.ts';
import { compareTensorLogs, type TensorLogComparison, type Tolerance } from './tensor-log/compare.ts';
import { findNonFinite } from './tensor-log/non-finite.ts';
import { analyseTrace, type SiteAnalysis, type TraceAnalysis, type TraceOptions } from './trace/analyse.ts';
import { FINDING_KINDS } from './trace/findings.ts';
import { comparisonGaps, type FailOn, failsOn, tensorLogGaps, traceGaps } from './trace/gates.ts';
import { pairByName } from './trace/pair-by-name.ts';

export interface RecordingOptions extends ReadOptions, TraceOptions {
  /** The earlier trace, or the trusted tensor log. */
  against?: readonly InputFile[];
  /** Findings of these kinds make the result fail. */
  failOn?: FailOn;
  tolerance?: Tolerance;
  /** Hears of each recording before it is analysed. */
  onRecording?(recording: Recording): void;
}

export interface TraceComparison {
  origin: Origin;
  analysis: TraceAnalysis;
  pairs: ReturnType<typeof pairByName<SiteAnalysis>>;
}

export type AnalysedRecording = { origin: Origin } & (
  | { kind: 'trace'; analysis: TraceAnalysis; against?: TraceComparison }
  | { kind: 'tensor-log'; analysis: TensorLogAnalysis }
  | { kind: 'tensor-comparison'; analysis: TensorLogComparison }
);

export interface RecordingsResult extends Pick<TraceOptions, 'filter'> {
  recordings: AnalysedRecording[];
  failed: boolean;
  unread: Unread[];
  diagnostics: Diagnostic[];
}

/** With what a gate could not check in it. */
type Answer = [recording: AnalysedRecording, gaps: Diagnostic[]];

function refuseTraceOptions({ filter = {}, cache, source }: RecordingOptions): void {
  if (cache || source || Object.values(filter).some(Boolean)) {
    throw new UsageError('filters, caches and sources apply to an instrument file, not to a tensor log');
  }
}

function summarise(recording: Recording, options: RecordingOptions): Answer {
  const { origin, onProgress } = recording;
  const { failOn = [], filter } = options;
  if (recording.kind === 'trace') {
    const analysis = analyseTrace(recording.trace, options, onProgress);
    return [{ kind: 'trace', origin, analysis }, traceGaps(analysis, origin, failOn, filter)];
  }
  refuseTraceOptions(options);
  const analysis = analyseTensorLog(recording.log);
  return [{ kind: 'tensor-log', origin, analysis }, tensorLogGaps(recording.log, origin, failOn, false)];
}

function compare(recording: Recording, other: Recording, options: RecordingOptions): Answer {
  const { origin, onProgress } = recording;
  const { failOn = [], filter } = options;
  if (recording.kind === 'trace' && other.kind === 'trace') {
    const before = analyseTrace(other.trace, options, other.onProgress);
    const analysis = analyseTrace(recording.trace, options, onProgress);
    const against = { origin: other.origin, analysis: before, pairs: pairByName(before.sites, analysis.sites) };
    return [{ kind: 'trace', origin, analysis, against }, traceGaps(analysis, origin, failOn, filter)];
  }
  if (recording.kind === 'trace' || other.kind === 'trace')
    throw new UsageError('cannot compare an instrument file with a tensor log');
  refuseTraceOptions(options);
  const analysis = compareTensorLogs(recording.log, other.log, options.tolerance, onProgress);
  analysis.findings.push(...findNonFinite(recording.log));
  const gaps = [
    ...comparisonGaps(analysis, origin, other.origin, failOn),
    ...tensorLogGaps(recording.log, origin, failOn, true),
  ];
  return [{ kind: 'tensor-comparison', origin, analysis }, gaps];
}

export async function analyseRecordings(
  files: readonly InputFile[],
  options: RecordingOptions = {},
): Promise<RecordingsResult> {
  const { against, failOn = [], filter } = options;
  requireAmong('failOn', failOn, [...FINDING_KINDS, 'any']);
  const answers: Answer[] = [];
  const ofOther: Diagnostic[] = [];
  const analyse = async (recording: Recording): Promise<void> => {
    options.onRecording?.(recording);
    if (!against) return void answers.push(summarise(recording, options));
    const use = (other: Recording): void => {
      if (answers.length > 0) throw new UsageError('a comparison takes one trace on each side');
      answers.push(compare(recording, other, options));
    };
    for (const diagnostic of await visitRecordings(against, use, options)) ofOther.push(diagnostic);
  };
  // A summary can live with records that may be missing, and a gate cannot.
  const read = [...(await visitRecordings(files, analyse, options)), ...ofOther].map((one) =>
    failOn.length > 0 && one.code === 'data-after-head' ? { ...one, severity: 'error' as const } : one,
  );
  const diagnostics = [...read, ...answers.flatMap(([, gaps]) => gaps)];
  const recordings = answers.map(([recording]) => recording);
  const failed = recordings.some(({ analysis }) => analysis.findings.some(({ kind }) => failsOn(failOn, kind)));
  return { recordings, filter, failed, unread: unreadOf(diagnostics), diagnostics };
}
