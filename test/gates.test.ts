// Whatever is done to an input that fails a gate, the gate must not pass, unless the format cannot reveal the change.
// Each input lies in a folder beside one that passes, so that losing it would look like success.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBuild } from '../src/analysis/build/build.ts';
import { baselineOf, formatBaseline } from '../src/analysis/build/check/baseline-file.ts';
import { checkBuild } from '../src/analysis/build/check/check-build.ts';
import { diffBuilds } from '../src/analysis/build/diff/diff.ts';
import { readTargets } from '../src/analysis/build/target-verdict.ts';
import { lint } from '../src/analysis/code/lint/lint.ts';
import { baseName } from '../src/base/text/paths.ts';
import { isWhole } from '../src/model/account.ts';
import { checkReport } from '../src/reports/check.ts';
import { verdictOf } from '../src/reports/diff-verdict.ts';
import { lintReport } from '../src/reports/lint.ts';
import { targetsReport } from '../src/reports/targets.ts';
import { traceReport } from '../src/reports/trace/report.ts';
import { filesFrom } from '../src/scan/files.ts';
import { CONTAINERS, PACKING_PROGRAMS, type Packed, wrap } from './support/containers.ts';
import { damaged, FUZZ } from './support/damage.ts';
import { dataBytes, ROOT } from './support/files.ts';
import { needs } from './support/programs.ts';
import { SAVED_FORMS } from './support/saved-forms.ts';

const load = (path): Packed => ({ name: baseName(path), bytes: dataBytes(path) });
const folder = (...files: Packed[]) =>
  filesFrom(Object.fromEntries(files.map(({ name, bytes }) => [`d/${name}`, bytes])));
const exitsZero = ({ failed, diagnostics }) => !failed && isWhole(diagnostics);
const ruleFile = (text) => ({ path: 'rules', read: () => text });

const GOOD_CODE = load('nvidia/add.cubin');
const goodBuild = await readBuild(folder(GOOD_CODE));
const check = (options) => async (file) => exitsZero(checkReport(await checkBuild(folder(GOOD_CODE, file), options)));
const readBeside = (file) => readBuild(folder(GOOD_CODE, file));
const linted = async (file) => exitsZero(lintReport(await lint(folder(GOOD_CODE, file), { failOn: ['error'] })));
const trace = (good, kind) => async (file) => exitsZero(await traceReport(folder(good, file), { failOn: [kind] }));

/** Each says whether it passes. */
const CODE_GATES = {
  budget: check({ budgets: [ruleFile('budgets: [{maxRegisters: 16}]')] }),
  baseline: check({ baseline: ruleFile(formatBaseline(baselineOf(goodBuild))) }),
  targets: async (file) =>
    exitsZero(targetsReport(await readBeside(file), { gpus: [`${goodBuild.kernels[0].target}`], failOn: 'missing' })),
  diff: async (file) => verdictOf(diffBuilds(goodBuild, await readBeside(file))).text.startsWith('No change'),
};

const CODE = [
  'amdgpu/libdemo-after.so',
  'amdgpu/libdemo.a',
  'amdgpu/v6-gfx942.co',
  'amdgpu/v2-gfx803.co',
  'amdgpu/v6-gfx942.s',
  'amdgpu/bundle.hipfb',
  'amdgpu/bundle-ccob3.hipfb',
  'amdgpu/offload.bin',
  'amdgpu/omp-relocatable.so',
  'nvidia/libdemo.a',
  'nvidia/sm_120.cubin',
  'nvidia/zstd.fatbin',
  'nvidia/lz4.fatbin',
  'nvidia/concat.fatbin',
  'nvidia/small.ptx',
  'coff/hip.dll',
  'coff/cuda.obj',
  'intel/spill.pvc/program.zebin',
  'intel/saxpy.fat.ar',
  'sycl/libtwo.so',
  'sycl/libpacked.so',
  'genc/spill.skl.genc',
  'iree/modules/attention.hip.vmfb',
];

const INPUTS = [
  ...CODE.map((path) => ({ path, file: load(path), gates: Object.values(CODE_GATES), isCode: true })),
  ...['lint/gfx90a.co', 'lint/sm_80.cubin'].map((path) => ({ path, file: load(path), gates: [linted], isCode: true })),
  {
    path: 'a tensor log',
    file: load('iree/logs/non-finite.log'),
    gates: [trace(load('iree/logs/finite.log'), 'non-finite')],
  },
  {
    path: 'a trace',
    file: { name: 'scatter.bin', bytes: readFileSync(join(ROOT, 'examples/scatter.trace.bin')) },
    gates: [trace(load('iree/traces/matmul.task.bin.gz'), 'race')],
  },
];

const NAMES = ['data', 'x.bin', 'notes.txt', 'README', 'x.png', 'x.so', 'x.tar', '._x', 'X.WHL'];
/** An archive's text members with such names are not opened. */
const SOURCE_NAMES = ['x.py', 'x.md', 'x.json'];
const CHECKED = Object.keys(CONTAINERS).filter((name) => CONTAINERS[name].isChecked);
const runs = (share) => ({ ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns * share), endOnFailure: true });

/** A name, or a container to put the file in. */
const step = (names) =>
  fc.oneof(
    fc.constantFrom(...names).map((name) => ({ name })),
    fc.constantFrom(...Object.keys(CONTAINERS)).map((container) => ({ container })),
  );
const apply = (file, { name, container }) => (name ? { ...file, name } : wrap(file, container));
const atMostOne = (containers) => fc.array(fc.constantFrom(...containers), { maxLength: 1 });

test('lint passes the good code alone', async () => {
  expect(await linted({ ...GOOD_CODE, name: 'again.cubin' })).toBe(true);
});

test.each(['tar', 'a'] as const)(
  'a damaged .%s, which has no checksum of its own, never loses a checked file',
  async (container) => {
    const { name, bytes } = wrap(wrap(load('amdgpu/libdemo-after.so'), 'gz'), container);
    // An `ar` archive that is cut to its magic is a sound, empty one.
    const spoilt = damaged(bytes).filter(({ length }) => length !== '!<arch>\n'.length);
    const property = fc.asyncProperty(fc.constantFrom(...Object.values(CODE_GATES)), spoilt, async (gate, bytes) => {
      expect(await gate({ name, bytes })).toBe(false);
    });
    await fc.assert(property, runs(1 / 2));
  },
);

describe.each(INPUTS)('$path', async ({ file, gates: all, isCode }) => {
  const passes = await Promise.all(all.map((gate) => gate(file)));
  const gates = fc.constantFrom(...all.filter((_, index) => !passes[index]));
  const isText = !file.bytes.includes(0);

  test('is never passed once wrapped, renamed or saved in another form', async (context) => {
    needs(context, ...PACKING_PROGRAMS);
    const forms = isText ? SAVED_FORMS.map(([, save]) => Buffer.from(save(Buffer.from(file.bytes).toString()))) : [];
    const steps = fc.array(step(isText && isCode ? NAMES : [...NAMES, ...SOURCE_NAMES]), { maxLength: 4 });
    const property = fc.asyncProperty(gates, fc.nat(forms.length), steps, async (gate, form, changes) => {
      expect(await gate(changes.reduce(apply, { ...file, bytes: forms[form] ?? file.bytes }))).toBe(false);
    });
    await fc.assert(property, runs(isText ? 1 / 4 : 1 / 20));
  });

  test('is never passed once a container with a checksum is damaged, at any depth', async (context) => {
    needs(context, ...PACKING_PROGRAMS);
    // What is named as a static library is taken to hold no log.
    const wraps = atMostOne(Object.keys(CONTAINERS).filter((name) => isCode || name !== 'a'));
    const spoilt = fc.tuple(wraps, fc.constantFrom(...CHECKED)).chain(([inner, container]) => {
      const { name, bytes } = [...inner, container].reduce(wrap, file);
      return damaged(bytes).map((bytes) => ({ name, bytes }));
    });
    const property = fc.asyncProperty(gates, spoilt, wraps, async (gate, inner, outer) => {
      expect(await gate(outer.reduce(wrap, inner))).toBe(false);
    });
    await fc.assert(property, runs(1 / 20));
  });

  // With no checksum a changed figure cannot be seen, but a code object that has gone nearly always can.
  test.runIf(isCode)('loses no code object in silence when it is damaged itself', async () => {
    const count = async (one) => {
      const { codeObjects, diagnostics } = await readBuild(folder(one), { hashCode: false, includeSuperseded: true });
      return isWhole(diagnostics) ? codeObjects.filter(({ kernels }) => kernels.length > 0).length : Infinity;
    };
    const whole = await count(file);
    // Once its magic is gone, only a name can tell a file from other data.
    const name = file.name.replace(/\.bin$/, '.o').replace(/\.ar$/, '.a');
    // Text has no stated length, build systems leave empty objects, and an archive's magic alone is an empty one.
    const spoilt = damaged(file.bytes).filter(({ length }) => length > (isText ? file.bytes.length - 64 : 8));
    const property = fc.asyncProperty(spoilt, async (bytes) => {
      expect(await count({ name, bytes })).toBeGreaterThanOrEqual(whole);
    });
    await fc.assert(property, runs(1 / 4));
  });
});

test.each([
  ['check', () => check({ baseline: ruleFile(formatBaseline(baselineOf(goodBuild))), failOn: ['spill'] })(GOOD_CODE)],
  [
    'check, with none',
    () => check({ baseline: ruleFile(formatBaseline(baselineOf(goodBuild))), failOn: [] })(GOOD_CODE),
  ],
  ['targets', () => readTargets(folder(GOOD_CODE), { gpus: ['sm_120'], failOn: JSON.parse('["ptx"]') })],
  ['trace', () => trace(GOOD_CODE, 'races')(GOOD_CODE)],
])('the library refuses a condition that could never fail: %s', async (_, gate) => {
  await expect(gate()).rejects.toMatchObject({ name: 'UsageError' });
});
