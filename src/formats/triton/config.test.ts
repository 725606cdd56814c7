import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { survivesDamage, TEXT_EDITS } from '../../../test/support/damage.ts';
import { dataBytes } from '../../../test/support/files.ts';
import { codesOf, readBytes } from '../../../test/support/read-kernels.ts';
import { checkBaseline } from '../../analysis/build/check/baseline.ts';
import { baselineOf, formatBaseline, parseBaseline } from '../../analysis/build/check/baseline-file.ts';
import { diffBuilds, diffReport, explainRegisters, filesFrom, listKernels, readBuild } from '../../index.ts';
import { configLabels, describeConfig } from '../../model/names/config.ts';
import { kernelsReport } from '../../reports/kernels.ts';
import { readIr } from './ir.ts';

const text = (value: string) => Buffer.from(value);
const ttir = (m: number, type = 'f16') => `module {
  tt.func public @matmul(%a: !tt.ptr<${type}> {tt.divisibility = 16 : i32} loc("a"(#loc)), %K: i32 loc("K"(#loc))) {
    %x = tt.load %p : tensor<${m}x32x!tt.ptr<${type}>> loc(#loc52)
    %c = tt.dot %x, %y, %acc, inputPrecision = tf32 : tensor<${m}x32x${type}> * tensor<32x64x${type}> -> tensor<${m}x64xf32>
  }
}`;

/** Synthetic configurations, around the real binaries: JDZZ and RM6I have other figures than C5FJ. */
function entry(folder: string, m: number, options = {}, binary = 'C5FJ', type = 'f16') {
  const metadata = {
    ...JSON.parse(`${Buffer.from(dataBytes('triton/cuda/C5FJ/matmul.json'))}`),
    hash: folder,
    ...options,
  };
  return {
    [`${folder}/matmul.cubin`]: dataBytes(`triton/cuda/${binary}/matmul.cubin`),
    [`${folder}/matmul.json`]: text(JSON.stringify(metadata)),
    [`${folder}/matmul.ttir`]: text(ttir(m, type)),
  };
}
const cache = (...entries: object[]) => filesFrom(Object.assign({}, ...entries));
const labels = async (...entries: object[]) => configLabels((await readBuild(cache(...entries))).kernels);

describe('a configuration', () => {
  test('has the tile and the signature from the IR', () => {
    expect(readIr(ttir(128))).toEqual({ tile: '128x64x32', signature: { a: '*f16:16', K: 'i32' } });
    const accesses = 'tt.load %a : tensor<1x64x!tt.ptr<f32>>\ntt.store %b, %c : tensor<8x64x!tt.ptr<f32>>';
    expect(readIr(accesses)).toEqual({ tile: '8x64' });
    expect(readIr('')).toEqual({});
  });

  test('survives damage to the IR', () =>
    survivesDamage(text(ttir(64)), (bytes) => labels({ ...entry('A', 64), 'A/matmul.ttir': bytes }, entry('B', 128)), {
      edits: TEXT_EDITS,
      numRuns: 20,
    }));

  test('is labelled with what was set, and with what else differs', async () => {
    expect(await labels(entry('A', 64, { maxnreg: 96 }))).toEqual(['64x64x32 warps=4 stages=3 maxnreg=96']);
    expect(await labels(entry('A', 64), entry('B', 128, { debug: true }))).toEqual([
      '64x64x32 warps=4 stages=3',
      '128x64x32 warps=4 stages=3',
    ]);
    expect(await labels(entry('A', 64), entry('B', 64, {}, 'C5FJ', 'bf16'))).toEqual([
      '64x64x32 warps=4 stages=3 a=*f16:16',
      '64x64x32 warps=4 stages=3 a=*bf16:16',
    ]);
  });

  test('is labelled with what its IR alone has, where the settings are alike', async () => {
    const withBody = (folder: string, group: number, more = '') => ({
      ...entry(folder, 64),
      [`${folder}/matmul.ttir`]: text(
        `${ttir(64)}\n %c = arith.constant ${group} : i32\n %per = arith.muli %n, %c : i32 loc(#loc4)\n${more}`,
      ),
    });
    const eps = ' %cst = arith.constant dense<9.99999974E-6> : tensor<4xf32>\n %y = arith.addf %x, %cst : f32';
    const all = [
      withBody('A', 4),
      withBody('B', 8),
      withBody('C', 8, ' %e = math.exp %x : f32'),
      withBody('D', 8, eps),
    ];
    expect(
      (await labels(...all, withBody('E', 4, ' %z = tt.load %p'))).map((label) => label?.split(' ir=')[1]),
    ).toEqual(['4,load×1', '8,load×1', '8,exp,load×1', '0.00001,load×1', '4,load×2']);
    expect(formatBaseline(baselineOf(await readBuild(cache(...all))))).not.toContain('irCounts');
  });

  test('keeps a constexpr that has the name of a setting', async () => {
    const given = (tile: number) => entry(`F${tile}`, 64, { constexprs: { tile, num_warps: 4 } });
    expect(await labels(given(1), given(2))).toEqual([1, 2].map((n) => `constexpr.tile=${n} warps=4 stages=3`));
  });

  test('is labelled with the constexprs that differ, where they are given', async () => {
    const given = (M: number) => entry(`F${M}`, M, { constexprs: { M, ACT: 'relu' } });
    expect(await labels(given(64), given(128))).toEqual(['M=64 warps=4 stages=3', 'M=128 warps=4 stages=3']);
    const [before, after] = [
      await readBuild(cache(given(32))),
      await readBuild(cache(given(32), given(64), given(128))),
    ];
    const added = diffReport(diffBuilds(before, after))
      .sections()
      .find(({ id }) => id === 'added');
    expect(added.rows.map(({ config }) => config).sort()).toEqual(
      [128, 64].map((M) => `M=${M} ACT=relu warps=4 stages=3`),
    );
  });

  test('has an id that selects it alone, among kernels and in code', async () => {
    const files = cache(entry('A', 64), entry('B', 128));
    const [, { id }] = (await readBuild(files)).kernels;
    expect((await listKernels(files, { names: [id] })).listed).toMatchObject([{ config: { tile: '128x64x32' } }]);
    expect((await explainRegisters(files, { kernel: id })).kernels).toMatchObject([{ id, config: { num_warps: 4 } }]);
  });
});

test('a kernel that wants more tensor memory than there is cannot launch', async () => {
  const { kernels } = await readBuild(cache(entry('A', 64, { tmem_size: 512 }), entry('B', 64, { tmem_size: 640 })));
  expect(kernels.map(({ occupancy }) => occupancy?.limiter === 'tensor-memory' && occupancy.fraction)).toEqual([
    false,
    0,
  ]);
});

describe('pairing', () => {
  const old = () => readBuild(cache(entry('A', 64), entry('B', 128, {}, 'JDZZ'), entry('C', 256, {}, 'RM6I')));
  // Two have swapped their code, which pairing by figures would hide. Another Triton states a further option.
  const now = () =>
    readBuild(cache(entry('D', 64, { novel: 1 }, 'JDZZ'), entry('E', 128, { novel: 1 }), entry('F', 32, {}, 'RM6I')));

  test('goes by configuration, and does not pair one that left with one that joined', async () => {
    const { changed, added, removed } = diffBuilds(await old(), await now());
    const tiles = changed.map(({ before, after }) => [before.config?.tile, after.config?.tile]);
    expect(tiles.sort()).toEqual([
      ['128x64x32', '128x64x32'],
      ['64x64x32', '64x64x32'],
    ]);
    expect([added, removed]).toMatchObject([[{ config: { tile: '32x64x32' } }], [{ config: { tile: '256x64x32' } }]]);
  });

  test('does so through a baseline, whose violations name the configuration', async () => {
    const baseline = parseBaseline(formatBaseline(baselineOf(await old())));
    const { violations, compared } = await checkBaseline(await now(), baseline, { path: 'b', rules: ['registers'] });
    expect(compared).toEqual({ paired: 2, added: 1, removed: 1 });
    expect(violations.map(({ config }) => config && describeConfig(config))).toEqual([
      expect.stringMatching(/x64x32 warps=4/),
    ]);
  });

  test('follows a lone kernel to its new configuration', async () => {
    const [before, after] = [entry('A', 64), entry('B', 64, { num_warps: 8 })].map((one) => readBuild(cache(one)));
    expect(diffBuilds(await before, await after)).toMatchObject({ paired: 1, added: [], removed: [] });
  });
});

describe("Inductor's cache", () => {
  const short = (value: string) => Buffer.from([0x8c, value.length, ...text(value), 0x94]);
  const long = (bytes: Uint8Array) =>
    Buffer.concat([text('B'), Buffer.from(Uint32Array.of(bytes.length).buffer), bytes]);
  const files = entry('HASH', 64);
  /** Synthetic, with the opcodes that Python's pickler gives a graph. Keys after the first come from the memo. */
  const graph = Buffer.concat([
    Buffer.from([0x80, 4, 0x95, 0, 0, 0, 0, 0, 0, 0, 0]),
    ...['torch._inductor.output_code', 'filename', 'payload', 'kernel_hash', 'HASH'].map(short),
    ...Object.entries(files).flatMap(([path, bytes]) => [
      text('h\x01'),
      short(path.slice(5)),
      text('h\x02'),
      long(bytes),
    ]),
    text('.'),
  ]);
  const bundle = { 'c/fxgraph/ab/fab12/xyz': graph };
  const loose = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`c/triton/0/${path}`, bytes]));

  test('gives each kernel once, in a folder or an archive', async () => {
    for (const build of [await readBuild(cache(bundle, loose)), await readBytes(zipSync({ ...bundle, ...loose }))]) {
      expect(build.kernels).toMatchObject([{ config: { tile: '64x64x32' } }]);
      expect(codesOf(build)).toEqual([]);
    }
  });

  test('survives damage to a graph', () =>
    survivesDamage(graph, (bytes) => readBuild(cache({ 'c/fxgraph/ab/fab12/xyz': bytes }, loose)), { numRuns: 20 }));

  test('reads a graph whose kernels are nowhere else, and reports one that is cut short', async () => {
    expect((await readBuild(cache(bundle))).kernels).toMatchObject([{ config: { tile: '64x64x32' } }]);
    const cut = { 'c/fxgraph/ab/fab12/xyz': graph.subarray(0, 500) };
    expect(codesOf(await readBuild(cache(cut, loose)))).toEqual(['error truncated']);
  });
});

test("a cache's table is in order of configuration, not of hash", async () => {
  const build = await readBuild(filesFrom({ ...entry('c/A', 128), ...entry('c/B', 256), ...entry('c/C', 64) }));
  const { rows } = kernelsReport(build).sections()[1];
  expect(rows.map(({ config }) => config.split('x')[0])).toEqual(['64', '128', '256']);
});
