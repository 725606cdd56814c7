import { randomBytes } from 'node:crypto';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dataBytes, dataPath, scratchFolder } from '../../../test/support/files.ts';
import { kernscope } from '../../../test/support/programs.ts';
import { readBytes, readData } from '../../../test/support/read-kernels.ts';
import { sumOf } from '../../base/collections/group.ts';
import { openPaths } from '../../node/paths.ts';
import { filesFrom } from '../../scan/files.ts';
import { readBuild } from './build.ts';
import { analyseSize } from './size.ts';
import { readSize } from './size-read.ts';

const sizeOf = async (name, against?) =>
  (await readSize(openPaths(dataPath(name)), { against: against && openPaths(dataPath(against)) })).size;
const fatbin = dataBytes('nvidia/variants.fatbin');

test.each([
  'nvidia/libdemo.a',
  'nvidia/lto.o',
  'nvidia/concat.fatbin',
  'nvidia/sm_120.cubin',
  'nvidia/sm_90-relocatable.cubin',
  'nvidia/separate-linked.so',
  'intel/saxpy.fat.ar',
  'archives/zip64.whl',
  'archives/pax.tar.gz',
  'amdgpu/bundle-ccob3.hipfb',
])('the parts of %s add up to the whole', async (name) => {
  const size = await sizeOf(name);
  expect(size.totalBytes).toBe(statSync(dataPath(name)).size);
  expect(size.otherBytes).toBeGreaterThanOrEqual(0);
  for (const parts of [size.targets, size.contents, size.members, size.templates]) {
    expect(sumOf(parts, ({ packedBytes }) => packedBytes) + size.otherBytes).toBe(size.totalBytes);
    expect(sumOf(parts, ({ unpackedBytes }) => unpackedBytes)).toBe(size.deviceCode.unpackedBytes);
  }
});

// Summed from what readelf lists.
test.each([
  [
    'amdgpu/v6-gfx942.co',
    {
      "kernels' machine code": 10352,
      '(device functions)': 11008,
      '(metadata)': 5163,
      '(symbols and relocations)': 5057,
    },
  ],
  [
    'nvidia/callee-linked.cubin',
    { '(device functions)': 0x1800, '(debug information)': 0x4b0 + 0x48, '(constants)': 0x218 + 0x220 },
  ],
])('%s splits by content', async (name, expected) => {
  const { contents } = await sizeOf(name);
  expect(Object.fromEntries(contents.map((part) => [part.content, part.unpackedBytes]))).toMatchObject(expected);
});

test('cubins that linking left behind count as bytes, and not as kernels', async () => {
  const name = 'nvidia/separate-linked.so';
  const { deviceCode, contents } = await sizeOf(name);
  expect(deviceCode.kernels).toBe((await readData(name)).kernels.length);
  expect(contents.map(({ content }) => content)).toContain('(machine code that linking left behind)');
  expect(analyseSize(await readData(name, { includeSuperseded: true })).deviceCode).toEqual(deviceCode);
});

test('stubs are counted', async () => {
  expect((await sizeOf('nvidia/stubs.fatbin')).deviceCode).toMatchObject({ kernels: 20, stubs: 10 });
});

test('against an older build, the changes add up to the difference in size', async () => {
  const [old, fresh] = ['amdgpu/libdemo-before.so', 'amdgpu/libdemo-after.so'];
  const { against, otherBytes } = await sizeOf(fresh, old);
  const growth = statSync(dataPath(fresh)).size - statSync(dataPath(old)).size;
  for (const changes of [against.targets, against.contents, against.members, against.templates]) {
    expect(sumOf(changes, ({ change }) => change.packedBytes) + otherBytes - against.otherBytes).toBe(growth);
  }
  expect((await sizeOf(old, old)).against.templates).toEqual([]);
});

test('libraries pair up across folders and versions', async () => {
  const [cubin, other] = [dataBytes('nvidia/sm_80.cubin'), dataBytes('nvidia/sm_120.cubin')];
  const against = filesFrom({ 'old/lib/liba.so.1': cubin, 'old/lib/libb.so': fatbin, 'old/gone.cubin': cubin });
  const { size } = await readSize(
    filesFrom({ 'b/lib/liba.so.2': other, 'b/lib/libb.so': fatbin, 'b/x': new Uint8Array(1) }),
    { against },
  );
  expect(size.against.members.map(({ member, change }) => [member, change.packedBytes]).sort()).toEqual([
    ['b/lib/liba.so.2', other.length - cubin.length],
    ['old/gone.cubin', -cubin.length],
  ]);
});

test("all of a fatbin but its 16-byte header is some target's", async () => {
  const size = analyseSize(await readBytes(fatbin));
  expect(size).toMatchObject({ otherBytes: 16, packedIsEstimate: false, duplicates: [] });
  expect(size.templates.find(({ template }) => template === 'stage').kernels).toBe(6);
});

test("a static library's members are its objects", async () => {
  const { members } = analyseSize(await readData('nvidia/libdemo.a'));
  expect(members.map(({ member }) => /\.a > \w+\.o$/.test(member))).toEqual([true, true]);
});

test('a kernel linked in twice is a duplicate', async () => {
  const { kernels } = await readBytes(fatbin);
  const { duplicates } = analyseSize(await readBytes(Buffer.concat([fatbin, fatbin])));
  expect(duplicates.map(({ copies }) => copies)).toEqual(Array(9).fill(2));
  expect(sumOf(duplicates, ({ wastedBytes }) => wastedBytes)).toBe(sumOf(kernels, ({ codeBytes = 0 }) => codeBytes));
});

test('in a wheel, packed and plain entries of one fatbin do not come to more than the file', async () => {
  const entry = (kind, flags, payload, unpackedBytes = 0) => {
    const header = Buffer.alloc(64);
    const fields = {
      0: 0x01010000 + kind,
      4: 64,
      8: payload.length,
      16: payload.length,
      28: 80,
      40: flags,
      56: unpackedBytes,
    };
    for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
    return Buffer.concat([header, payload]);
  };
  // One run of LZ4 literals, which deflate shrinks to almost nothing, beside IR that it cannot shrink.
  const ptx = Buffer.from('.version 8.0\n.target sm_80\n'.padEnd(15 + 255 * 2 ** 14));
  const lz4 = Buffer.concat([Buffer.of(0xf0), Buffer.alloc(2 ** 14, 255), Buffer.of(0), ptx]);
  const entries = Buffer.concat([entry(1, 0x2000, lz4, ptx.length), entry(8, 0, randomBytes(2 ** 22))]);
  const header = Buffer.from(fatbin.subarray(0, 16));
  header.writeUInt32LE(entries.length, 8);
  const path = join(scratchFolder(), 'mixed.whl');
  writeFileSync(path, zipSync({ 'a.fatbin': Buffer.concat([header, entries]) }, { level: 1 }));
  const { size, diagnostics } = await readSize(openPaths(path));
  expect([size.targets.map(({ target }) => target), diagnostics]).toEqual([['lto_80', 'compute_80'], []]);
  expect(size.otherBytes).toBeGreaterThanOrEqual(0);
});

test('in a wheel, code that does not shrink is not credited with the shrinking of the rest', async () => {
  const cubin = Buffer.concat([dataBytes('nvidia/sm_80.cubin'), randomBytes(4 * 2 ** 20)]);
  const library = zipSync({ 'a.cubin': cubin, zeros: new Uint8Array(12 * 2 ** 20) }, { level: 0 });
  const path = join(scratchFolder(), 'demo.whl');
  writeFileSync(path, zipSync({ library }, { level: 1 }));
  const size = analyseSize(await readBuild(openPaths(path)));
  expect(size.packedIsEstimate).toBe(true);
  expect(size.deviceCode.packedBytes / size.totalBytes).toBeGreaterThan(0.9);
});

test('the table of duplicates says so when it is empty', () => {
  const { stdout } = kernscope(['size', dataPath('triton'), '--by', 'duplicates']);
  expect(stdout).toContain('No library holds a kernel twice.');
});
