import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyIndex } from './key-index.ts';

test('keys are visited in order of their parts, last first, each with its number', () => {
  const part = fc.oneof(fc.nat(2), fc.nat(5000), fc.integer());
  const property = fc.property(fc.uniqueArray(fc.tuple(part, part, part), { selector: String }), (keys) => {
    const index = new KeyIndex();
    const numbered = keys.map((key) => [index.add(...key), ...key]);
    const visited = [];
    index.forEachInOrder((...entry) => visited.push(entry));
    const by = (one, other, word) => (one[word] >>> 0) - (other[word] >>> 0);
    expect(visited).toEqual(numbered.sort((a, b) => by(a, b, 3) || by(a, b, 2) || by(a, b, 1)));
  });
  fc.assert(property);
});
