import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squarify } from './squarify.ts';

test('boxes have areas in proportion, stay inside the whole and do not overlap', () => {
  const property = fc.property(fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 12 }), (sizes) => {
    const total = sizes.sort((a, b) => b - a).reduce((sum, size) => sum + size);
    const boxes = squarify(sizes, { x: 0, y: 0, width: 600, height: 400 });
    const shared = (a, b, start, length) =>
      Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start]);
    for (const [index, box] of boxes.entries()) {
      expect(box.width * box.height).toBeCloseTo((240_000 * sizes[index]) / total, 3);
      expect(Math.max(box.x + box.width - 600, box.y + box.height - 400)).toBeLessThan(1e-3);
      for (const other of boxes.slice(0, index)) {
        expect(Math.min(shared(box, other, 'x', 'width'), shared(box, other, 'y', 'height'))).toBeLessThan(1e-3);
      }
    }
  });
  fc.assert(property, { seed: 1 });
});
