// `kernscope`: the public library. Everything here runs in a browser too.

// Input, output and errors
export { InputError, UsageError } from './bytes/errors.ts';
export { ByteSink, MemorySink } from './bytes/sink.ts';
export { ByteSource } from './bytes/source.ts';
export { type Diagnostic, describeDiagnostic, type Origin } from './model/diagnostic.ts';
export type { Report, Section } from './model/report.ts';
export { type OutputFormat, renderReport } from './render/report.ts';
export { dump } from './scan/dump.ts';
export { filesFrom, type InputFile } from './scan/files.ts';
export type { Progress, ReadOptions } from './scan/walk.ts';
