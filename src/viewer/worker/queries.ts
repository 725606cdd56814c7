import * as code from './code.ts';
import * as diff from './diff.ts';
import { openExample } from './examples.ts';
import { firstRead } from './first-read.ts';
import { open } from './inputs.ts';
import * as kernels from './kernels.ts';
import * as lint from './lint.ts';
import * as pipeline from './pipeline.ts';
import * as profile from './profile.ts';
import * as registers from './registers.ts';
import { sourceText } from './source-code.ts';
import * as trace from './trace.ts';

/** Everything that the page can ask. Arguments and answers are plain data. */
export const QUERIES = {
  open,
  openExample,
  firstRead,
  sourceText,
  ...kernels,
  ...diff,
  ...code,
  ...lint,
  ...registers,
  ...pipeline,
  ...trace,
  ...profile,
};
