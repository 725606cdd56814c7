import type { CodeSplittingGroup } from 'rolldown';

/**
 * Left alone, the bundler makes a chunk of each set of modules that the same entries share, and a command loads up to
 * 90. Opening one takes as long as compiling 15 kB, so modules that mostly load together are kept together.
 * A chunk also takes what these modules import, unless an earlier one has it.
 */
const CHUNKS: Record<string, string[]> = {
  base: [
    'cli/program',
    'node/paths',
    'cli/optimiser',
    'base/text/nearest-names',
    'base/collections/remembered',
    'base/bytes/bits',
  ],
  walk: ['scan/walk', 'render/text', 'model/names/short-names', 'model/report', 'base/collections/key-index'],
  jobs: [
    'scan/(job|kernels-job)',
    'model/code/operation',
    'model/mix',
    'cli/build-options',
    'analysis/build/require-matches',
    'model/names/config',
  ],
  build: [
    'analysis/build/build',
    'analysis/build/add-mixes',
    'analysis/build/lone-bitcode',
    'analysis/build/kernel-name',
    'reports/kernel-table',
    'reports/mix-table',
    'reports/no-device-code',
  ],
  elf: [
    'formats/elf/(host|pieces|relocations|code-hash|notes)',
    'formats/code-graph',
    'formats/embedded/search',
    'base/codecs/zstd',
  ],
  code: [
    'analysis/code/(functions|loop-source|mix/tally)',
    'flow/loops',
    'model/code/(builder|blame|computation|place|registers|census|source-paths)',
    'base/collections/shared-strings',
  ],
  assembly: [
    'isa/(assemble|target|effects|lazy-table|load-front-end|load-instruction-set)',
    'isa/source/(syntax|statement-cache)',
  ],
  simulator: ['timing/llvm-mca/(machine|lower|simulate)'],
};

export const CHUNK_GROUPS: CodeSplittingGroup[] = Object.entries(CHUNKS).map(([name, modules]) => ({
  name,
  test: new RegExp(`/src/(${modules.join('|')})\\.ts$`.replaceAll('/', String.raw`[/\\]`)),
}));
