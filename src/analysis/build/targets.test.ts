import { expect, test } from 'vitest';
import { dataBytes, dataPath } from '../../../test/support/files.ts';
import { kernscope } from '../../../test/support/programs.ts';
import { readData } from '../../../test/support/read-kernels.ts';
import { routeOf } from '../../model/hardware/compatibility.ts';
import { parseGpu } from '../../model/hardware/gpus.ts';
import { targetsReport } from '../../reports/targets.ts';
import { filesFrom } from '../../scan/files.ts';
import { scanKernels } from '../../scan/kernels.ts';
import { checkBudgets } from './check/budgets.ts';
import { loneBitcode } from './lone-bitcode.ts';
import { targetGrid } from './target-grid.ts';
import { surveyTargets } from './targets.ts';

test.each([
  ['sm_80', 'sm_89', 'native'],
  ['sm_86', 'sm_80', undefined],
  ['sm_80', 'sm_90', undefined],
  ['sm_80', 'sm_87', undefined],
  ['sm_87', 'sm_89', undefined],
  ['sm_90a', 'sm_90', 'native'],
  ['sm_100a', 'sm_103', undefined],
  ['sm_100f', 'sm_103', 'native'],
  ['sm_103f', 'sm_100', undefined],
  ['sm_100f', 'sm_120', undefined],
  ['compute_80', '12.0', 'ptx'],
  ['compute_90', 'SM89', undefined],
  ['compute_90a', 'sm_90a', 'ptx'],
  ['compute_90a', 'sm_100', undefined],
  ['compute_120f', 'sm_121', 'ptx'],
  ['compute_100f', 'sm_120', undefined],
  ['tile_100', 'sm_120', 'ir'],
  ['gfx11-generic', 'gfx1154', 'native'],
  ['gfx11-generic', 'gfx1170', undefined],
  ['gfx11-7-generic', 'gfx1172', 'native'],
  ['gfx1250', 'gfx1250-strict', undefined],
  ['lto_86', 'sm_86', undefined],
  ['gfx1100', 'gfx1101', undefined],
  ['gfx11-generic', 'gfx1151', 'native'],
  ['gfx9-generic', 'gfx90a', undefined],
  ['gfx9-4-generic:xnack+', 'gfx950:xnack-', undefined],
  ['gfx90a', 'gfx90a:sramecc+:xnack-', 'native'],
  ['gfx90a:xnack-', 'gfx90a:sramecc+:xnack-', 'native'],
  ['gfx90a:sramecc-', 'gfx90a:sramecc+:xnack-', undefined],
  ['gfx90a', 'sm_90', undefined],
])('code for %s on %s: %s', (id, gpu, route) => {
  const [target, ...features] = id.split(':');
  expect(routeOf({ vendor: id.startsWith('gfx') ? 'amd' : 'nvidia', target, features }, parseGpu(gpu)[0])).toBe(route);
});

test.each(['H1000', 'sm_', 'gfx', 'gfx90a:xnack'])('%s is not a GPU', (name) => {
  expect(() => parseGpu(name)).toThrow('unknown GPU');
});

test('machine code wins over PTX, and PTX over nothing', async () => {
  const { libraries, kernels } = surveyTargets(await readData('coff/cuda.dll'), ['sm_75', 'sm_89', 'sm_103', 'sm_120']);
  expect(libraries[0].targets.map(({ target }) => target)).toEqual(['compute_80', 'sm_80', 'sm_90a', 'sm_100f']);
  expect(kernels.filter(({ symbol }) => symbol === 'fill').map(({ runs, using }) => [runs, using])).toEqual([
    ['missing', undefined],
    ['native', 'sm_80'],
    ['native', 'sm_100f'],
    ['ptx', 'compute_80'],
  ]);
});

test('a Triton cache is one library, and each configuration in it is a kernel', async () => {
  const build = await readData('triton/cuda');
  expect(surveyTargets(build, ['sm_90']).coverage).toMatchObject([
    { library: `${dataPath('triton/cuda')}/`, native: 3 },
  ]);
  expect(targetGrid(build, 'library').rows).toMatchObject([{ kernels: 3, counts: [3] }]);
});

test('a missing configuration is named by its id and its settings', async () => {
  const { kernels } = await readData('triton/cuda');
  const lines = kernscope(['targets', dataPath('triton/cuda'), '--gpu', 'A100']).stdout.split('\n');
  expect(kernels).toHaveLength(3);
  for (const { id, config } of kernels)
    expect(lines.find((line) => line.includes(id))).toContain(`warps=${config.num_warps} `);
});

test('a setting that the caller left open is named', async () => {
  const { kernels } = surveyTargets(await readData('coff/hip.dll'), ['gfx90a', 'gfx90a:xnack+', 'gfx90a:xnack-']);
  expect(kernels.filter(({ symbol }) => symbol === 'fill').map(({ runs, needs }) => [runs, needs])).toEqual([
    ['native', ['xnack+']],
    ['native', undefined],
    ['missing', undefined],
  ]);
});

test.each([
  [['--gpu', 'sm_75'], 0],
  [['--gpu', 'sm_75', '--fail-on', 'missing'], 1],
  [['--gpu', 'sm_120', '--fail-on', 'missing'], 0],
  [['--gpu', 'sm_120', '--fail-on', 'ptx'], 1],
  [['--fail-on', 'ptx'], 2],
])('targets %j exits %i', (flags, status) => {
  expect(kernscope(['targets', dataPath('coff/cuda.dll'), ...flags]).status).toBe(status);
});

test('a GPU that is named twice counts once', async () => {
  expect(surveyTargets(await readData('coff/cuda.dll'), ['sm_89', '8.9']).coverage).toHaveLength(1);
});

test.each([
  ['sycl/halve.ar', 'tgllp', 'native'],
  ['sycl/halve.ar', 'bmg', 'ir'],
  ['sycl/libjit.so', 'B580', 'ir'],
  ['sycl/libjit.so', 'hsw', 'missing'],
  ['intel/spill.pvc/program.zebin', 'bmg', 'ir'],
  ['intel/saxpy.fat.ar', 'acm-g11', 'missing'],
  ['intel/saxpy.fat.ar', 'acm-g10', 'native'],
  ['intel/saxpy.fat.ar', 'bmg-g21', 'missing'],
  ['intel/saxpy.patchtokens.bin', 'tgllp', 'native'],
  ['intel/saxpy.patchtokens.bin', 'adl-s', 'native'],
  ['intel/saxpy.patchtokens.bin', 'dg2', 'ir'],
  ['genc/saxpy.notarget.genc', 'hsw', 'unknown'],
  ['genc/saxpy.notarget.genc', 'sm_90', 'missing'],
])('%s on %s: %s', async (name, gpu, runs) => {
  expect(surveyTargets(await readData(name), [gpu]).kernels).toMatchObject([{ runs }]);
});

test('PTX comes with its version and the oldest driver that loads it', async () => {
  const ptx = (version) => `.version ${version}\n.target sm_80\n.visible .entry k()\n{\nret;\n}\n`;
  const survey = async (version) =>
    surveyTargets(await scanKernels(filesFrom({ 'k.ptx': Buffer.from(ptx(version)) })), ['DGX Spark']);
  const needs = { ptxVersion: '8.8', oldestDriver: { cuda: '12.9', branch: 'R575' } };
  expect(await survey('8.8')).toMatchObject({
    libraries: [{ targets: [needs] }],
    coverage: [{ gpu: 'sm_121', ptx: 1, ...needs }],
    kernels: [needs],
  });
  expect((await survey('99.0')).kernels).toMatchObject([{ ptxVersion: '99.0', oldestDriver: undefined }]);
});

test('stubs are counted apart, and only one that is compiled out is a gap', async () => {
  const build = await readData('amdgpu/stubs-gfx942.co');
  const { libraries, coverage } = surveyTargets(build, ['MI300X']);
  expect(libraries[0].targets).toMatchObject([{ kernels: build.kernels.length, stubs: 2 }]);
  expect(coverage).toMatchObject([{ native: build.kernels.length - 2, stub: 2 }]);
  const fails = (failOn) => targetsReport(build, { gpus: ['MI300X'], failOn }).failed;
  expect(fails('stub')).toBe(false);

  const kernels = build.kernels.map((kernel) => ({ ...kernel, stub: undefined }));
  build.codeObjects.push({ ...build.codeObjects[0], target: 'gfx950', kernels });
  expect([fails('stub'), fails('missing')]).toEqual([true, false]);
  expect(targetGrid(build, 'library').rows[0].counts).toEqual([kernels.length - 2, kernels.length]);
});

test.each([
  ['damaged', () => dataBytes('coff/cuda.dll').subarray(0, 2000)],
  ['link-time IR', () => dataBytes('nvidia/lto.o')],
])('--fail-on does not pass beside a file that is %s', async (_, bytes) => {
  const good = { 'good.dll': dataBytes('coff/cuda.dll') };
  const report = async (files) =>
    targetsReport(await scanKernels(filesFrom(files)), { gpus: ['sm_120'], failOn: 'missing' });
  expect((await report(good)).failed).toBe(false);
  expect(await report({ ...good, 'other.o': bytes() })).toMatchObject({
    failed: true,
    diagnostics: expect.arrayContaining([expect.objectContaining({ severity: 'error' })]),
  });
});

test("link-time IR is not answered for by another fatbin's cubins", async () => {
  const object = Buffer.from(dataBytes('nvidia/lto.o'));
  const start = object.indexOf('50ed55ba01001000', 0, 'hex');
  const ir = object.subarray(start, start + 16 + object.readUInt32LE(start + 8));
  const cubins = Buffer.from(dataBytes('nvidia/barriers.fatbin'));
  const merged = Buffer.concat([cubins, ir.subarray(16)]);
  merged.writeUInt32LE(merged.length - 16, 8);
  const lone = async (bytes) => loneBitcode(await scanKernels(filesFrom({ 'a.fatbin': bytes }))).length;
  expect([await lone(Buffer.concat([cubins, ir])), await lone(merged)]).toEqual([1, 0]);
});

test("another vendor's library is told from a gap, unless the build has nothing for the GPU's vendor", async () => {
  const files = {
    'libcuda.so': dataBytes('nvidia/libdemo-before.so'),
    'libhip.so': dataBytes('amdgpu/libdemo-after.so'),
  };
  const { kernels } = surveyTargets(await scanKernels(filesFrom(files)), ['RTX 5090', 'B580']);
  const marked = kernels.filter(({ otherVendor }) => otherVendor);
  expect(new Set(marked.map(({ gpu, library, runs }) => `${gpu} ${library} ${runs}`))).toEqual(
    new Set(['sm_120 libhip.so missing']),
  );
});

test('sm_90a is pointed out to whoever asks for sm_90', async () => {
  const hint = "there is sm_90a, which 'sm_90*' also selects";
  const both = [dataPath('coff/cuda.dll'), dataPath('nvidia/occ.sm_90.cubin')];
  expect(kernscope(['kernels', both[0], '-t', 'sm_90'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(hint),
  });
  expect(kernscope(['kernels', ...both, '-t', 'sm_90'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('sm_90a is left out'),
  });
  const { violations } = checkBudgets(await readData('coff/cuda.dll'), [{ requireTargets: ['sm_90'] }], 'budget.yaml');
  expect(violations).toMatchObject([{ message: `not built for sm_90; ${hint}` }]);
});
