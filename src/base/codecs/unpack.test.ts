import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FUZZ } from '../../../test/support/damage.ts';
import { ByteSource } from '../bytes/source.ts';
import { unlz4InPlace } from './lz4.ts';
import { unpack } from './unpack.ts';

const unzstd = (packed, size) => unpack(packed, 'zstd', size);
const unlz4 = (packed, size) => unlz4InPlace(ByteSource.of(packed), size).copy();

describe('zstd', () => {
  /** A frame that repeats the byte 7, in blocks of 128 KiB. */
  function runFrame(blocks) {
    const block = (_, i) => [2 + Number(i === blocks - 1), 0x00, 0x10, 7];
    return Uint8Array.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, ...Array.from({ length: blocks }, block).flat()]);
  }

  test("unpacks as the decoder's memory grows", async () => {
    for (let blocks = 120; blocks < 136; blocks++) {
      expect((await unzstd(runFrame(blocks), blocks << 17)).at(-1)).toBe(7);
    }
  });

  test.each([
    [runFrame(1), 100, 'found more'],
    [runFrame(1), 200_000, 'found 131072'],
    [runFrame(2).subarray(0, -2), 2 << 17, 'cut short'],
    [runFrame(1).subarray(1), 1 << 17, 'no zstd frame'],
    [runFrame(1), 2 ** 40, 'at most'],
  ])('refuses what is not as stated (%#)', (packed, size, message) =>
    expect(unzstd(packed, size)).rejects.toThrow(message),
  );
});

describe('LZ4', () => {
  const extraLength = (n) => (n < 15 ? [] : [...Array(Math.floor((n - 15) / 255)).fill(255), (n - 15) % 255]);
  const sequence = fc.record({
    literals: fc.uint8Array({ minLength: 1, maxLength: 300, size: 'large' }),
    back: fc.oneof(fc.nat(9), fc.nat(2000)),
    length: fc.integer({ min: 4, max: 600 }),
  });

  test('equals a byte-by-byte expansion', () => {
    const property = fc.property(fc.array(sequence), (sequences) => {
      const [packed, plain] = [[], []];
      for (const { literals, back, length } of sequences) {
        plain.push(...literals);
        const distance = 1 + (back % plain.length);
        for (let i = 0; i < length; i++) plain.push(plain.at(-distance));
        packed.push((Math.min(15, literals.length) << 4) | Math.min(15, length - 4), ...extraLength(literals.length));
        packed.push(...literals, distance & 255, distance >> 8, ...extraLength(length - 4));
      }
      expect(unlz4(Uint8Array.from([...packed, 0x10, 9]), plain.length + 1)).toEqual(Uint8Array.from([...plain, 9]));
    });
    fc.assert(property, FUZZ);
  });

  test('keeps bytes that would be a NaN as a double', () => {
    const signalling = [1, 2, 3, 4, 5, 6, 0xf1, 0xff];
    const packed = Uint8Array.from([0x8c, ...signalling, 8, 0, 0x10, 9]);
    expect([...unlz4(packed, 25)]).toEqual([...signalling, ...signalling, ...signalling, 9]);
  });

  test.each([
    [[0x10, 1, 2, 0], 5, 'out of range'],
    [[0x10, 1, 0, 0], 5, 'out of range'],
    [[0x30, 1], 3, 'past the end'],
    [[0x10, 1], 2, 'found 1'],
    [[0x10, 1], 2 ** 30, 'only 2 packed bytes'],
  ])('refuses %j', (packed, size, message) => expect(() => unlz4(Uint8Array.from(packed), size)).toThrow(message));
});
