import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildOf, spilling } from '../../../../test/support/builds.ts';
import { FUZZ } from '../../../../test/support/damage.ts';
import { dataPath } from '../../../../test/support/files.ts';
import { kernscope } from '../../../../test/support/programs.ts';
import { withoutBuildNoise } from '../../../model/build-noise.ts';
import { diffReport } from '../../../reports/diff.ts';
import { verdictOf } from '../../../reports/diff-verdict.ts';
import { diffBuilds } from './diff.ts';

const diff = async (old, now) => diffBuilds(await buildOf(...old), await buildOf(...now));
const nested = (...parts) => `_ZN${parts.map((part) => part.length + part).join('')}EPf`;
const LIBRARIES = ['before', 'after'].map((side) => dataPath(`amdgpu/libdemo-${side}.so`));

test('two real builds: one kernel grows, one goes and one comes, though those two have the same figures', () => {
  const { status, stdout } = kernscope(['diff', ...LIBRARIES, '--json']);
  const { added, removed, changed, renamed, totals } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect([added, removed].map((list) => list.map(({ name }) => name))).toEqual([
    ['demo::added(int*)', 'demo::added(int*)'],
    ['demo::removed(int*)', 'demo::removed(int*)'],
  ]);
  expect(renamed).toEqual([]);
  expect(changed.map(({ before, after }) => [after.target, before.vectorRegisters, after.vectorRegisters])).toEqual([
    ['gfx942', 44, 128],
    ['gfx1100', 46, 164],
  ]);
  expect(totals[0]).toEqual({ metric: 'spills', kernels: 8, before: 0, after: 25, helped: 0, hurt: 1 });
});

test('the verdict is one line, and a partial read gets none', () => {
  expect(kernscope(['diff', ...LIBRARIES]).stdout).toMatch(
    /^Worse: 2 of 8 kernels changed, 2 added, 2 removed; 1 with new spills/,
  );
  expect(kernscope(['diff', LIBRARIES[0], dataPath('amdgpu/libdemo.a')]).stdout).toBe('No change in 10 kernels.\n');
  expect(kernscope(['diff', LIBRARIES[0], 'absent.so'])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('No verdict'),
  });
});

test.each([
  [nested('cub', 'CUB_200101_750_800_NS', 'scan'), nested('cub', 'CUB_200802_SM_800_900_1000_NS', 'scan')],
  [nested('cub', 'CUB_200700_SM_800', 'scan'), nested('cub', 'CUB_200802_SM_800_900', 'scan')],
  [nested('cub', 'scan'), nested('cub', 'CUB_200802_SM_800_NS', 'scan')],
  [nested('cub', '_V_300001_SM_900', 'scan'), nested('cub', '_V_300102_SM_900_1000', 'scan')],
  [nested('_GLOBAL__N__1908dda2_7_file_cu_6e47b615', 'k'), nested('_GLOBAL__N__77aa00b1_7_file_cu_0badcafe', 'k')],
  [nested('_INTERNAL_1908dda2_7_file_cu_6e47b615', 'k'), nested('_INTERNAL_77aa00b1_7_file_cu_0badcafe', 'k')],
  ['_ZL1kPf.intern.1a2b3c4d5e6f', '_ZL1kPf.intern.ffee00112233'],
])('build noise in %s is not a change', async (before, after) => {
  const { renamed, changed, added } = await diff([{ symbol: before }], [{ symbol: after }]);
  expect([renamed.map(({ evidence }) => evidence), changed, added]).toEqual([['build-noise'], [], []]);
});

test.each([
  ['new-parameters', { symbol: '_Z4gemmPf' }, { symbol: '_Z4gemmPfi', vectorRegisters: 40 }],
  ['new-namespace', { symbol: nested('old', 'gemm') }, { symbol: nested('fresh', 'gemm'), vectorRegisters: 40 }],
  ['same-figures', { symbol: '_Z4gemmPf', codeBytes: 4000 }, { symbol: '_Z6matmulPf', codeBytes: 4000 }],
])('a rename is paired and says why: %s', async (evidence, before, after) => {
  expect((await diff([before], [after])).renamed).toMatchObject([{ evidence }]);
});

test.each([
  [
    'other template arguments',
    [{ symbol: '_Z1kILi8EEvPf', codeBytes: 4000 }],
    [{ symbol: '_Z1kILi9EEvPf', codeBytes: 4000 }],
  ],
  ['another overload', [{ symbol: '_Z1kPf' }, { symbol: '_Z1kPi' }], [{ symbol: '_Z1kPf' }, { symbol: '_Z1kPd' }]],
  [
    'figures that two kernels share',
    [
      { symbol: 'a', codeBytes: 4000 },
      { symbol: 'b', codeBytes: 4000 },
    ],
    [
      { symbol: 'a', codeBytes: 4000 },
      { symbol: 'c', codeBytes: 4000 },
    ],
  ],
  [
    'another source file',
    [{ symbol: nested('_GLOBAL__N__1908dda2_4_a_cu_6e47b615', 'k') }],
    [{ symbol: nested('_GLOBAL__N__1908dda2_4_b_cu_6e47b615', 'k') }],
  ],
  [
    'one name in two namespaces, with other code',
    [{ symbol: nested('forward', 'kernel'), codeBytes: 1000 }],
    [{ symbol: nested('backward', 'kernel'), codeBytes: 3000 }],
  ],
  ['another target', [{ symbol: 'k' }], [{ symbol: 'k', target: 'gfx90a' }]],
])('%s is no evidence', async (_, old, now) => {
  const { renamed, added, removed } = await diff(old, now);
  expect([renamed.length, added.length, removed.length]).toEqual([0, 1, 1]);
});

test('a kernel dropped from one target is worse, and nothing against nothing is no verdict', async () => {
  const kept = [{ symbol: 'a' }, { symbol: 'a', target: 'gfx90a' }, { symbol: 'b' }];
  const verdict = async (old, now) => verdictOf(await diff(old, now)).text;
  expect(await verdict([...kept, { symbol: 'b', target: 'gfx90a' }], kept)).toBe(
    'Worse: 0 of 3 kernels changed, 1 removed; 1 dropped from a target.',
  );
  expect(await verdict([], [])).toMatch(/^No verdict/);
});

// A quadratic pattern would take minutes on these.
test.each([
  ['', '1'],
  ['CUB_', '1'],
  ['', '_V_1_SM'],
  ['cuda::', 'a'],
  ['', '__nv_static_1'],
])('a long name is not noise: %s%s...', (start, repeated) => {
  const name = start + repeated.repeat(5e5 / repeated.length);
  expect(withoutBuildNoise(name) === name).toBe(true);
});

test('settings of a target pair with their equals, and else with each other', async () => {
  const on = (...settings) =>
    settings.map((setting) => ({ symbol: 'k', target: `gfx90a${setting}`, vectorRegisters: 8 + setting.length }));
  expect(await diff(on(':xnack+', ':xnack-'), on(':xnack-', ':xnack+'))).toMatchObject({ paired: 2, changed: [] });
  expect(await diff(on(':xnack-'), on(''))).toMatchObject({ paired: 1, lostTargets: [], newTargets: ['gfx90a'] });
});

test('copies of one name pair with their equals first, and a guess is marked', async () => {
  const copies = (...counts) => counts.map((vectorRegisters) => ({ symbol: 'k', vectorRegisters }));
  const registers = ({ changed }) =>
    changed.map(({ before, after, ambiguous }) => [before.vectorRegisters, after.vectorRegisters, ambiguous]);
  expect(registers(await diff(copies(10, 20, 30), copies(30, 21, 10)))).toEqual([[20, 21, undefined]]);
  expect(registers(await diff(copies(10, 50), copies(52, 11)))).toEqual([
    [50, 52, true],
    [10, 11, true],
  ]);
});

test('new spills come first, then more spills, then lost occupancy', async () => {
  const old = [
    { symbol: 'grows' },
    { symbol: 'slower' },
    { symbol: 'more', ...spilling(5) },
    { symbol: 'starts' },
    { symbol: 'heals', ...spilling(9) },
  ];
  const now = [
    { symbol: 'grows', vectorRegisters: 60 },
    { symbol: 'slower', vectorRegisters: 200 },
    { symbol: 'more', ...spilling(500) },
    { symbol: 'starts', ...spilling(1) },
    { symbol: 'heals' },
  ];
  expect((await diff(old, now)).changed.map(({ after }) => after.symbol)).toEqual([
    'starts',
    'more',
    'slower',
    'grows',
    'heals',
  ]);
});

test('every kernel is accounted for once, and a build in any order equals itself', async () => {
  const kernel = fc.record({
    symbol: fc.constantFrom('a', 'b', '_Z1kPf', '_Z1kPi', nested('n', 'k')),
    vectorRegisters: fc.integer({ min: 1, max: 3 }),
    codeBytes: fc.constantFrom(64, 4000),
  });
  const property = fc.asyncProperty(fc.array(kernel), fc.array(kernel), async (old, now) => {
    const { paired, added, removed } = await diff(old, now);
    expect([paired + removed.length, paired + added.length]).toEqual([old.length, now.length]);
    expect(await diff(old, old.toReversed())).toMatchObject({ paired: old.length, changed: [], renamed: [] });
  });
  await fc.assert(property, FUZZ);
});

test('a kernel that stops spilling is listed as helped, though its code grew', async () => {
  const result = await diff([{ symbol: 'k', ...spilling(9) }], [{ symbol: 'k', codeBytes: 300 }]);
  const titles = diffReport(result)
    .sections()
    .map(({ title }) => title);
  expect(titles).toEqual(expect.arrayContaining(['Hurt, worst first (0)', 'Helped (1)']));
});

test("trading spills for Intel's larger register budget is mixed", async () => {
  const kernel = { symbol: 'k', vendor: 'intel', target: 'pvc' };
  const result = await diff(
    [{ ...kernel, allocatedVectorRegisters: 128, spills: { any: true, bytesPerLane: 70 } }],
    [{ ...kernel, allocatedVectorRegisters: 256, spills: { any: false, bytesPerLane: 0 } }],
  );
  expect(verdictOf(result).text).toBe(
    'Mixed: 1 of 1 kernel changed; 1 with a larger register budget; 1 with fewer spills.',
  );
});

test('growth in code or registers alone is changed, and not hurt', async () => {
  const result = await diff([{ symbol: 'k' }], [{ symbol: 'k', vectorRegisters: 20, codeBytes: 300 }]);
  const [verdict, ...tables] = diffReport(result).sections();
  expect(verdict.text).toMatch(/^Changed/);
  expect(tables.map(({ title }) => title)).toEqual(expect.arrayContaining(['Hurt, worst first (0)', 'Changed (1)']));
});

test('dynamic shared memory is compared, and a launch that no longer fits comes first', async () => {
  const using = (dynamicSharedBytes) => ({ symbol: 'k', launch: { dynamicSharedBytes } });
  const result = await diff([{ symbol: 'j' }, using(1024)], [{ symbol: 'j', ...spilling(1) }, using(70_000)]);
  expect(result.changed[0].changes).toContainEqual({
    metric: 'sharedBytes',
    before: 1024,
    after: 70_000,
    effect: 'hurt',
  });
  expect(verdictOf(result).text).toMatch(/changed; 1 that cannot launch, 1 with new spills/);
});

test('builds with no kernel in common get no verdict', async () => {
  expect(verdictOf(await diff([{ symbol: 'a' }], [{ symbol: 'b' }])).text).toBe(
    'No verdict: no kernel in common; 1 added, 1 removed.',
  );
});

test('bitcode may hide a change', async () => {
  const build = await buildOf({ symbol: 'k', code: { offset: 0, hash: 'same' } });
  expect(verdictOf(diffBuilds(build, build)).text).toBe('No change in 1 kernel.');
  const bitcode = { kind: 'bitcode', target: 'gfx942', origin: { path: 'b.o', members: ['ir'] }, kernels: [] };
  expect(verdictOf(diffBuilds(build, { ...build, codeObjects: [...build.codeObjects, bitcode] })).text).toBe(
    'Same figures: 1 kernel paired, but 1 bitcode module could not be compared.',
  );
});

test('a stack that can now grow is more scratch, as it is for check', async () => {
  const [fixed, growing] = [
    [{ symbol: 'k', scratchBytes: 16 }],
    [{ symbol: 'k', scratchBytes: 0, dynamicStack: true }],
  ];
  expect(verdictOf(await diff(fixed, growing)).text).toMatch(/^Worse: .* 1 with more scratch/);
  expect(verdictOf(await diff(growing, fixed)).text).toMatch(/^Better: .* 1 with less scratch/);
});
