import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RangeCache } from './range-cache.ts';

const FILE = Buffer.from(Uint32Array.from({ length: 2 ** 19 }, (_, index) => index).buffer);
const ranges = fc.array(fc.tuple(fc.nat(FILE.length), fc.oneof(fc.nat(100), fc.nat(2 ** 20))), { maxLength: 20 });

test('gives the bytes of the file in any order of reading, and fetches none twice while it has room', () => {
  const property = fc.property(ranges, fc.constantFrom(0, 2 ** 19, FILE.length), (reads, keptBytes) => {
    let fetchedBytes = 0;
    const fetch = (offset, length) => {
      fetchedBytes += length;
      return FILE.subarray(offset, offset + length);
    };
    const cache = new RangeCache(fetch, FILE.length, keptBytes);
    for (const [offset, length] of reads) {
      const expected = FILE.subarray(offset, offset + length);
      expect(expected.equals(cache.read(offset, expected.length))).toBe(true);
    }
    if (keptBytes === FILE.length) expect(fetchedBytes).toBeLessThanOrEqual(FILE.length);
  });
  fc.assert(property, { seed: 1 });
});
