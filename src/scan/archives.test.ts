import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { survivesDamage } from '../../test/support/damage.ts';
import { dataBytes, scratchFolder } from '../../test/support/files.ts';
import { codesOf, readBytes, readData } from '../../test/support/read-kernels.ts';
import { readBuild } from '../analysis/build.ts';
import { ByteSource } from '../bytes/source.ts';
import { readFatbins } from '../formats/nvidia/fatbin.ts';
import { openPaths } from '../node/paths.ts';

const PATH = `pkg/${'long-folder-name/'.repeat(7)}lib/kernels.fatbin`;
const fatbin = dataBytes('nvidia/variants.fatbin');
const tar = gunzipSync(dataBytes('archives/pax.tar.gz'));

function readFromDisk(bytes, name = 'input') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return readBuild(openPaths(path));
}

/** Sets a field in each entry of a zip's directory. */
function withDirectoryField(zip, offset, value) {
  const bytes = Buffer.from(zip);
  for (let at = bytes.indexOf('PK\x01\x02'); at >= 0; at = bytes.indexOf('PK\x01\x02', at + 1)) {
    bytes.writeUInt32LE(value, at + offset);
  }
  return bytes;
}

test.each(['zip64.whl', 'stored.zip', 'streamed.zip', 'gnu.tar.gz', 'pax.tar.gz', 'ustar.tar.gz'])(
  '%s gives the kernels of its member, under Node and in a browser',
  async (name) => {
    for (const build of [await readData(`archives/${name}`), await readBytes(dataBytes(`archives/${name}`))]) {
      expect([build.kernels.length, codesOf(build)]).toEqual([12, []]);
      expect(build.kernels[0].origin.members).toContain(PATH);
    }
  },
);

test('a zip member may be packed with zstd', async () => {
  const { payload, packing } = readFatbins({ source: ByteSource.of(fatbin) }).find(({ kind }) => kind === 2);
  const zip = zipSync({ a: payload.head(payload.size) }, { level: 0 });
  // The method, 93, and after it the time.
  const relabelled = withDirectoryField(withDirectoryField(zip, 10, 93), 24, packing.unpackedBytes);
  expect((await readBytes(relabelled)).kernels).toHaveLength(3);
});

describe('damage is an error', () => {
  test('a wrong checksum, which spares the other members', async () => {
    const zip = Buffer.from(zipSync({ a: fatbin, b: fatbin }));
    zip[zip.indexOf('PK\x01\x02') + 16] ^= 1;
    const build = await readFromDisk(zip);
    expect([build.kernels.length, codesOf(build)]).toEqual([12, ['error malformed']]);
  });

  test('a download that stopped early', async () => {
    expect(codesOf(await readBytes(dataBytes('archives/zip64.whl').subarray(0, -200)))).toEqual(['error truncated']);
    expect(codesOf(await readFromDisk(dataBytes('archives/gnu.tar.gz').subarray(0, -200)))).toEqual([
      'error malformed',
    ]);
    expect(codesOf(await readBytes(tar.subarray(0, 2048)))).toEqual(['error truncated']);
  });

  test('what cannot be unpacked', async () => {
    expect(codesOf(await readData('archives/encrypted.zip'))).toEqual(['error unsupported']);
    expect(codesOf(await readFromDisk('xz', 'rocm.tar.xz'))).toEqual(['error unsupported']);
    expect(codesOf(await readBytes(zipSync({ 'pkg.tar.zst': fatbin.subarray(9) })))).toEqual(['warning unsupported']);
  });

  test.each([
    ['zip64', dataBytes('archives/zip64.whl')],
    ['stored zip', dataBytes('archives/stored.zip')],
    ['tar.gz', dataBytes('archives/gnu.tar.gz')],
    ['tar', tar],
  ])('and never a crash: %s', (_, bytes) => survivesDamage(bytes, readBytes));
});

describe('limits', () => {
  test('nesting', async () => {
    const nested = (depth) => (depth === 0 ? fatbin : zipSync({ inner: nested(depth - 1) }));
    expect((await readBytes(nested(15))).kernels).toHaveLength(12);
    expect(codesOf(await readBytes(nested(16)))).toEqual(['error limit']);
  });

  test('the total is refused from the directory, before anything is unpacked', async () => {
    const zip = zipSync(Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`m${i}`, fatbin])));
    const build = await readBytes(withDirectoryField(zip, 24, 0xfffffff0));
    expect([build.kernels, codesOf(build)]).toEqual([[], ['error limit']]);
  });

  test('a member may not outgrow its stated size', async () => {
    expect(codesOf(await readFromDisk(withDirectoryField(zipSync({ a: fatbin }), 24, 100)))).toEqual(['error limit']);
  });

  test('members may not overlap', async () => {
    const zip = zipSync({ a: fatbin, b: new Uint8Array(1) }, { level: 0 });
    const overlapping = withDirectoryField(withDirectoryField(zip, 20, fatbin.length), 42, 0);
    expect(codesOf(await readBytes(overlapping))).toEqual(['error malformed']);
  });

  test('a large member that starts like nothing we read is not unpacked further', async () => {
    // Its checksum is wrong, which unpacking it would reveal.
    const zeros = gzipSync(new Uint8Array(80 * 2 ** 20));
    zeros[zeros.length - 8] ^= 1;
    expect(codesOf(await readFromDisk(zipSync({ 'weights.gz': zeros }, { level: 0 })))).toEqual([]);
  });
});
