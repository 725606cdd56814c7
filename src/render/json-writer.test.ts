import { expect, test } from 'vitest';
import { MemorySink } from '../base/bytes/sink.ts';
import { JsonWriter } from './json-writer.ts';

function written(value) {
  const out = new MemorySink();
  new JsonWriter(out).write(value);
  return out.toText();
}

test('plain data is written as JSON.stringify writes it', () => {
  const awkward = [
    '',
    'a"b',
    'a\\b',
    'tab\t',
    '\x7f',
    'é',
    '日本',
    '😀',
    '\ud800',
    'x'.repeat(64),
    'y'.repeat(300_000),
  ];
  const texts = awkward.flatMap((text) => [text, text, text.padStart(65, 'z')]);
  const numbers = [0, -0, 7, -7, 0.25, 2 ** 32 - 1, 2 ** 32, 1e21, Number.NaN, Number.POSITIVE_INFINITY];
  const origin = { path: 'é.whl', members: ['a"'] };
  const value = {
    absent: undefined,
    texts,
    numbers,
    keys: Object.fromEntries(texts.map((text) => [text, null])),
    empty: [{}, [], { absent: undefined }, undefined],
    rows: Array.from({ length: 20_000 }, (_, index) => ({
      origin: index % 3 ? origin : { ...origin, path: `${index}` },
    })),
  };
  expect(written(value)).toBe(JSON.stringify(value));
});

test('64-bit values are decimal strings, and typed arrays are lists', () => {
  expect(written({ at: 2n ** 64n - 1n, live: Uint16Array.of(1, 2), ticks: BigUint64Array.of(3n) })).toBe(
    '{"at":"18446744073709551615","live":[1,2],"ticks":["3"]}',
  );
});
