import { describe, expect, test } from 'vitest';
import { dataBytes, dataPath, dataText } from '../../../../test/support/files.ts';
import { readBytes } from '../../../../test/support/read-kernels.ts';
import { openPaths } from '../../../node/paths.ts';
import { verdictOf } from '../../../reports/diff-verdict.ts';
import { filesFrom } from '../../../scan/files.ts';
import { readBuild } from '../build.ts';
import { baselineOf as baselineOfBuild, formatBaseline } from '../check/baseline-file.ts';
import { checkBuild } from '../check/check-build.ts';
import { codeChanges } from './code-changes.ts';
import { diffFiles } from './diff-files.ts';
import { isAboutCode } from './metrics.ts';

const REGRESSIONS = {
  gemm: 'matrix',
  spills: 'spillsInLoops',
  scale: 'fp64',
  calls: 'fp64',
  copy: 'globalLoadBytes',
  tile: 'sharedLoadBytes',
};

const inTheCode = ({ changed }, effect) =>
  Object.fromEntries(
    changed.flatMap((pair) => {
      const metrics = pair.changes.filter((change) => isAboutCode(change.metric) && change.effect === effect);
      return metrics.length > 0 && pair.effect === effect
        ? [[pair.after.symbol, `${metrics.map(({ metric }) => metric)}`]]
        : [];
    }),
  );

async function baselineOf(files) {
  const text = formatBaseline(baselineOfBuild(await readBuild(files, { mix: true })));
  return { path: 'b', read: () => text };
}

const outcome = ({ violations, diagnostics }) =>
  [...violations.map(({ rule, symbol }) => `${rule} ${symbol}`), ...diagnostics.map(({ code }) => code)].sort();

describe.each([
  ['gfx942', 'co'],
  ['sm_80', 'cubin'],
])('%s', (target, extension) => {
  const bytesOf = (variant = '') => dataBytes(`regressions/${target}${variant}.${extension}`);
  const files = (variant = '') => filesFrom({ kernels: bytesOf(variant) });
  const budget = async (variant, text) =>
    outcome(await checkBuild(files(variant), { budgets: [{ path: 'b', read: () => `budgets: [{${text}}]` }] }));

  test('each regression hurts, the gravest first, and its reverse helps', async () => {
    const diff = await diffFiles(files(), files('-worse'));
    expect(inTheCode(diff, 'hurt')).toEqual(REGRESSIONS);
    expect(diff.changed[0].after.symbol).toBe('gemm');
    expect(inTheCode(await diffFiles(files('-worse'), files()), 'helped')).toEqual(REGRESSIONS);
  });

  test('unrolling, and moving the matrix code into a callee, are neither', async () => {
    const { changed } = await diffFiles(files(), files('-unrolled'));
    expect(changed).toHaveLength(7);
    expect(changed.flatMap(({ changes }) => changes.filter(({ metric }) => isAboutCode(metric)))).toEqual([]);
  });

  test('equal code is not decoded, and nothing is without `code`', async () => {
    const { renamed, changed, undecoded } = await diffFiles(files(), files('-worse'), { code: false });
    expect([renamed, undecoded, changed.some(({ after }) => after.mix || after.code)]).toEqual([[], 0, false]);
    expect(verdictOf(await diffFiles(files(), files())).text).toBe('No change in 7 kernels.');
  });

  test('equal code pairs a renamed kernel', async () => {
    const renamed = Buffer.from(Buffer.from(bytesOf()).toString('latin1').replaceAll('gemm', 'mult'), 'latin1');
    expect((await diffFiles(files(), filesFrom({ kernels: renamed }))).renamed).toMatchObject([
      { before: { symbol: 'gemm', mix: undefined }, after: { symbol: 'mult', mix: undefined }, evidence: 'same-code' },
    ]);
  });

  test('a baseline fails each regression, and passes the near misses', async () => {
    const baseline = await baselineOf(files());
    expect(outcome(await checkBuild(files('-worse'), { baseline }))).toEqual([
      ...['fp64 calls', 'fp64 scale', 'loop-spills spills', 'matrix gemm', 'scratch spills', 'spills spills'],
      ...['width copy', 'width tile'],
    ]);
    expect(await checkBuild(files(), { baseline })).toMatchObject({ passed: true, notes: [] });
    const failOn = ['matrix', 'loop-spills', 'fp64', 'width'];
    expect(await checkBuild(files('-unrolled'), { baseline, failOn })).toMatchObject({ passed: true });
  });

  test.each([
    ['kernel: gemm, minMatrix: 1', 'matrix gemm'],
    ['kernel: calls, maxFp64: 0', 'fp64 calls'],
    ['kernel: copy, minLoadBytes: 16, minStoreBytes: 16', 'width copy'],
    ['maxSpillsInLoops: 0', 'loop-spills spills'],
  ])('a budget demands %s', async (text, violation) => {
    expect([await budget('-unrolled', text), await budget('-worse', text)]).toEqual([[], [violation]]);
  });

  test('code that can no longer be decoded is no pass, and code that never could be is a note', async () => {
    const bytes = new Uint8Array(bytesOf());
    const [{ code }] = (await readBytes(bytes)).kernels;
    const damaged = filesFrom({ kernels: bytes.fill(0xff, code.offset + 16, code.offset + 48) });
    expect(outcome(await checkBuild(damaged, { baseline: await baselineOf(files()) }))).toEqual(['unknown-value']);
    const { passed, notes } = await checkBuild(damaged, { baseline: await baselineOf(damaged) });
    expect([passed, notes]).toEqual([true, [expect.stringContaining('skipped 1 kernel whose code is unknown')]]);
    expect((await diffFiles(files(), damaged)).undecoded).toBe(1);
    const budgets = [{ path: 'b', read: () => 'budgets: [{maxFp64: 99}]' }];
    expect(outcome(await checkBuild(damaged, { budgets }))).toEqual(['unknown-value']);
  });
});

test('a kernel with scratch and no spill marks is skipped by loop-spills alone', async () => {
  const files = openPaths(dataPath('nvidia/sm_90-cuda12.cubin'));
  const baseline = await baselineOf(files);
  const { notes } = await checkBuild(files, { baseline });
  expect(notes.filter((note) => note.includes('whose code'))).toEqual([
    expect.stringMatching(/^Rule 'loop-spills' skipped \d kernels? whose code does not show which accesses are spills/),
  ]);
  const withMatrix = { ...baseline, read: () => baseline.read().replaceAll('"matrix":0', '"matrix":1') };
  const { violations, kernels } = await checkBuild(files, { baseline: withMatrix, failOn: ['matrix'] });
  expect(violations).toHaveLength(kernels);
});

test('a build with no code that is decoded passes by default, but not a rule about code that is named', async () => {
  const zebin = openPaths(dataPath('intel/spill.pvc/program.zebin'));
  const baseline = await baselineOf(zebin);
  expect((await checkBuild(zebin, { baseline })).passed).toBe(true);
  expect(outcome(await checkBuild(zebin, { baseline, failOn: ['matrix'] }))).toEqual(['unknown-value']);
});

test('a version 1 baseline skips the rules about code', async () => {
  const baseline = { path: 'b', read: () => dataText('check/baseline-v1.json') };
  const files = openPaths(dataPath('amdgpu/libdemo-before.so'));
  expect(await checkBuild(files, { baseline })).toMatchObject({ passed: true });
  expect(outcome(await checkBuild(files, { baseline, failOn: ['fp64'] }))).toEqual(['old-baseline']);
});

const spilling = (spillDepth, loopDepth) => ({ spillsInLoops: 4 * spillDepth, spillDepth, loopDepth });

test.each([
  ['spills move from an outer loop to an inner one', spilling(1, 2), spilling(2, 2), ['spillDepth hurt']],
  ['a loop that spills is unrolled completely', spilling(1, 1), spilling(0, 0), []],
  ['so is an inner one', spilling(2, 2), spilling(1, 1), []],
  ['spills are unknown', { spillsInLoops: undefined }, spilling(1, 1), []],
  ['some matrix instructions are left', { matrix: 8 }, { matrix: 1 }, []],
  ['an access is gone', { sharedLoadBytes: 16 }, {}, []],
  ['the body is compiled out', { matrix: 8, fp64: 2 }, { stub: true }, ['matrix hurt']],
  ['the body is compiled in', { stub: true }, { fp64: 2 }, []],
])('%s', (_, before, after, expected) => {
  const [old, now] = [before, after].map((counts) => ({ matrix: 0, fp64: 0, spillsInLoops: 0, ...counts }));
  expect(codeChanges(old, now).map(({ metric, effect }) => `${metric} ${effect}`)).toEqual(expected);
});
