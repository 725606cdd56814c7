// The gate as a user runs it: it passes only what it has compared, and loses nothing that was stored.

import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { buildOf } from '../../../../test/support/builds.ts';
import { dataPath, dataText, scratchFolder } from '../../../../test/support/files.ts';
import { CLI, kernscope } from '../../../../test/support/programs.ts';
import { openPaths } from '../../../node/paths.ts';
import { checkBaseline } from './baseline.ts';
import { parseBaseline } from './baseline-file.ts';
import { parseBudgets } from './budget-file.ts';
import { checkBuild } from './check-build.ts';

const [GOOD, BAD] = ['before', 'after'].map((side) => dataPath(`amdgpu/libdemo-${side}.so`));
const fileOf = (text) => ({ path: 'rules', read: () => text });

async function record(paths, options = {}, current = undefined) {
  let written: string | undefined;
  const update = (text) => {
    written = text();
  };
  await checkBuild(openPaths(paths), { baseline: fileOf(current), update, ...options });
  return written;
}

async function check(paths, baseline, options = {}) {
  const result = await checkBuild(openPaths(paths), { baseline: fileOf(baseline), ...options });
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
  return { ...result, found: [...result.violations.map(({ rule }) => rule), ...errors.map(({ code }) => code)] };
}

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, source] of Object.entries(files)) cpSync(source, join(folder, name), { recursive: true });
  return folder;
}

describe('a baseline passes only what it compared', () => {
  test('no kernel in common is an error', async () => {
    const input = await record(dataPath('amdgpu/v6-gfx942.co'));
    const { status, stderr } = kernscope(['check', GOOD, '-t', 'gfx942', '--baseline', '-'], { input });
    expect([status, stderr]).toEqual([2, expect.stringContaining('none in common')]);
  });

  test('so is a rule that is unknown for every kernel', async () => {
    const ptx = dataPath('nvidia/ptx-only.fatbin');
    expect((await check(ptx, await record(ptx))).found).toEqual(Array(3).fill('unknown-value'));
  });

  test('spills that are unknown are in doubt where scratch is new, unless that fails the kernel itself', async () => {
    const [baseline, paths] = [await record(GOOD), [GOOD, dataPath('amdgpu/callee-gfx942.co')]];
    expect((await check(paths, baseline, { failOn: ['spills'] })).found).toEqual(['unknown-value']);
    expect((await check(paths, baseline)).found).toEqual(['scratch', 'scratch']);
    const smaller = (await record(paths)).replace('"scratchBytes":256', '"scratchBytes":8');
    expect((await check(paths, smaller, { failOn: ['spills'] })).found).toEqual(['unknown-value']);
    expect((await check(paths, smaller)).found).toEqual(['scratch']);
  });

  test('new kernels that a rule cannot judge are counted', async () => {
    const { notes } = await check([GOOD, dataPath('nvidia/small.ptx')], await record(GOOD));
    expect(notes).toContain("Rules 'spills', 'scratch', 'occupancy' skipped 3 kernels with no such figure.");
  });

  test('new bitcode is an error until the baseline has it, and then a note', async () => {
    const paths = [GOOD, dataPath('nvidia/lto.o')];
    expect((await check(paths, await record(GOOD))).found).toEqual(['unknown-value']);
    const accepted = await record(GOOD, { targets: ['gfx942'] }, await record(paths));
    for (const baseline of [accepted, dataText('check/baseline-v1.json')]) {
      const notes = expect.arrayContaining([expect.stringContaining('1 bitcode module')]);
      expect(await check(paths, baseline)).toMatchObject({ passed: true, notes });
    }
  });

  test("Intel's register budget answers for occupancy", async () => {
    const program = dataPath('intel/spill.pvc/program.zebin');
    const baseline = await record(program);
    expect((await check(program, baseline)).passed).toBe(true);
    expect((await check(program, baseline.replace(/"registerBudget":\d+/, '"registerBudget":64'))).found).toEqual([
      'occupancy',
    ]);
  });

  test('the verdict counts what was paired, added and removed', async () => {
    const { stdout } = kernscope(['check', BAD, '--baseline', '-', '--fail-on', 'targets'], {
      input: await record(GOOD),
    });
    expect(stdout).toBe('Passed: 10 kernels checked; 8 paired, 2 added, 2 removed.\n');
  });

  test('two libraries that swap a regression fail, whatever their versions', async () => {
    const baseline = await record(folderOf({ 'fast.so.1.0': GOOD, 'slow.so.1.0': BAD }));
    const { violations } = await check(folderOf({ 'fast.so.1.1': BAD, 'slow.so.1.1': GOOD }), baseline);
    expect(violations.map(({ rule, library }) => `${rule} ${library}`)).toContain('spills fast.so');
  });

  test('a library whose kernels are all gone fails, unless it is set aside', async () => {
    const folder = folderOf({ 'a.so': GOOD, 'b.so.2': GOOD });
    const baseline = await record(folder);
    expect((await check(folder, baseline, { exclude: ['b.so.2'] })).found).toEqual([]);
    rmSync(join(folder, 'b.so.2'));
    expect((await check(folder, baseline)).found).toEqual(['libraries']);
  });

  test('more dynamic shared memory is more shared memory', async () => {
    const folder = folderOf({ cache: dataPath('triton/hip') });
    const baseline = await record(folder);
    const json = join(folder, 'cache/row_sum.json');
    writeFileSync(json, JSON.stringify({ ...JSON.parse(readFileSync(json, 'utf8')), shared: 64 }));
    expect((await check(folder, baseline, { failOn: ['shared'] })).violations).toMatchObject([
      { limit: 32, value: 64 },
    ]);
  });
});

describe('version 1', () => {
  const CORRECTED = [
    'nvidia/function-pointer.cubin',
    'nvidia/barriers.fatbin',
    'nvidia/sm_80.cubin',
    'amdgpu/understated.co',
  ];

  test('an unchanged build passes, although its figures are now counted better', async () => {
    const failOn = ['spills', 'scratch', 'occupancy', 'registers', 'shared', 'code', 'removed'];
    const result = await check(CORRECTED.map(dataPath), dataText('check/baseline-v1-corrected.json'), { failOn });
    expect(result).toMatchObject({ found: [], paired: 17 });
  });

  test("AMD's occupancy is compared by the rule that it was written under", async () => {
    const build = await buildOf(
      { symbol: 'sgprs', target: 'gfx900', scalarRegisters: 78 },
      { symbol: 'lds', target: 'gfx900', sharedBytes: 13_000 },
    );
    const stored = (symbol, occupancy) => ({ symbol, spills: 0, scratchBytes: 0, occupancy });
    const baseline = { launch: {}, targets: { gfx900: [stored('sgprs', 1), stored('lds', 0.5)] } };
    expect(build.kernels.map(({ occupancy }) => occupancy.fraction)).toEqual([0.8, 0.4]);
    expect(await checkBaseline(build, baseline, { path: 'b' })).toMatchObject({ violations: [], diagnostics: [] });
  });

  test.each([
    ['baseline-v1.json', 'amdgpu/libdemo-before.so', 'libraries'],
    ['baseline-v1-triton.json', 'triton/cuda', 'shared'],
    ['baseline-v1-intel.json', 'intel/spill.pvc/program.zebin', 'occupancy'],
  ])('%s passes with a note, and refuses a rule that it cannot answer', async (name, build, rule) => {
    const baseline = dataText(`check/${name}`);
    expect(await check(dataPath(build), baseline)).toMatchObject({
      passed: true,
      notes: expect.arrayContaining([expect.stringContaining("Skipped rule 'libraries'")]),
    });
    expect((await check(dataPath(build), baseline, { failOn: [rule] })).found).toEqual(['old-baseline']);
  });

  test('updating one target leaves the others as they were, and both still gate', async () => {
    const old = dataText('check/baseline-v1.json');
    const mixed = await record(GOOD, { targets: ['gfx942'] }, old);
    expect(parseBaseline(mixed).targets.gfx1100).toEqual(parseBaseline(old).targets.gfx1100);
    expect(await check(GOOD, mixed)).toMatchObject({ passed: true, paired: 10 });
    expect((await check(BAD, mixed)).found).toEqual(['spills', 'scratch', 'occupancy', 'occupancy']);
  });
});

describe('--update', () => {
  test('says what it wrote, and not that anything passed', () => {
    const { stdout } = kernscope(['check', BAD, '--baseline', 'b.json', '--update'], { cwd: scratchFolder() });
    expect(stdout).toBe('Wrote 10 kernels to b.json.\n');
  });

  test('keeps the libraries that it set aside, and so their launch', async () => {
    const folder = folderOf({ 'a.so': GOOD, 'b.so': BAD });
    const whole = await record(folder);
    expect(await record(folder, { include: ['a.so'] }, whole)).toBe(whole);
    await expect(record(folder, { exclude: ['b.so'], blockSize: 64 }, whole)).rejects.toThrow(/another launch/);
  });

  test('runs at once on different targets both take effect', async () => {
    const folder = scratchFolder();
    const path = join(folder, 'baseline.json');
    writeFileSync(path, await record(GOOD));
    const update = (target) =>
      promisify(execFile)(process.execPath, [CLI, 'check', BAD, '--baseline', path, '--update', '-t', target]);
    await Promise.all(['gfx942', 'gfx1100'].map(update));
    expect(readFileSync(path, 'utf8').match(/added/g)).toHaveLength(2);
    expect(readdirSync(folder)).toEqual(['baseline.json']);
  });

  test('a run is refused if another has changed the same target since it began', async () => {
    const first = await record(GOOD);
    const meanwhile = (target) => {
      const texts = [first, first.replace(new RegExp(`("${target}"[^\\]]*?"codeBytes":)`), '$19')];
      return record(BAD, { targets: ['gfx942'], baseline: { path: 'b', read: () => texts.shift() } });
    };
    await expect(meanwhile('gfx942')).rejects.toThrow(/another run/);
    expect(await meanwhile('gfx1100')).toContain('"codeBytes":91116');
  });

  test("a damaged baseline's launch is kept, and one in doubt is not guessed", async () => {
    const stored = await record(GOOD, { blockSize: 64 });
    expect(await record(GOOD, {}, stored.replace('  "targets"', '<<<<<<< HEAD\n$&'))).toBe(stored);
    const twoLaunches = stored.replace('  "launch"', '<<<<<<< HEAD\n  "launch": {},\n=======\n$&');
    expect(await record(GOOD, {}, twoLaunches)).toBeUndefined();
    expect(await record(GOOD, { blockSize: 64 }, twoLaunches)).toBe(stored);
  });
});

describe('budget files', () => {
  test('all apply, in any order', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'strict.yaml'), 'budgets: [{maxSpills: 0}]');
    writeFileSync(join(cwd, 'lax.yaml'), 'budgets: [{maxRegisters: 999}]');
    const status = (...names) =>
      kernscope(['check', BAD, ...names.flatMap((name) => ['--budget', name])], { cwd }).status;
    expect([status('strict.yaml', 'lax.yaml'), status('lax.yaml', 'strict.yaml')]).toEqual([1, 1]);
  });

  test.each([
    'defaults: &strict\n  maxSpills: 0\n  maxRegisters: 64\nbudgets:\n  - <<: *strict\n    maxRegisters: 128\n',
    'budgets:\n  - &strict {maxSpills: 0, maxRegisters: 64}\n  - {maxRegisters: 128, <<: [*strict]}\n',
  ])('merge keys work: %j', (text) => {
    expect(parseBudgets(text).at(-1)).toMatchObject({ maxSpills: 0, maxRegisters: 128 });
  });

  test('an exception that matches nothing is a warning', async () => {
    const budgets = [fileOf('budgets: [{except: tunde, maxSpills: 0}]')];
    expect((await checkBuild(openPaths(GOOD), { budgets })).diagnostics).toMatchObject([{ severity: 'warning' }]);
  });

  test('a misspelt key is found in what is merged too', () => {
    expect(() => parseBudgets('base: &b {maxSpils: 0}\nbudgets:\n  - <<: *b\n')).toThrow(/did you mean 'maxSpills'/);
  });
});

test('a budget takes targets with commas, as -t does, and leaves those in a name', () => {
  const text = 'budgets:\n  - kernel: f<1, 2>\n    target: sm_86, gfx90a\n    requireTargets: sm_80,sm_90';
  expect(parseBudgets(text)).toMatchObject([
    { kernel: ['f<1, 2>'], target: ['sm_86', 'gfx90a'], requireTargets: ['sm_80', 'sm_90'] },
  ]);
});

test('an update that is refused does not ask for an update', async () => {
  const refusal = async (text, options) =>
    (await check(GOOD, text, { update() {}, ...options })).diagnostics[0].message;
  expect(await refusal('budgets: []', {})).toBe('this is no baseline, so it is not replaced');
  expect(await refusal((await record(GOOD)).slice(0, -9), { targets: ['gfx942'] })).toContain('without -t');
});

test('a doubt says which side lacks the figure', async () => {
  const { diagnostics } = await check(BAD, (await record(BAD)).replace('"spills":25,', ''));
  expect(diagnostics[0].message).toContain('on gfx942, which the baseline does not state');
});
