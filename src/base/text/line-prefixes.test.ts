import { describe, expect, test } from 'vitest';
import { dataText } from '../../../test/support/files.ts';
import { SAVED_FORMS } from '../../../test/support/saved-forms.ts';
import { ByteSource } from '../bytes/source.ts';

const read = (content) => ByteSource.of(Buffer.from(content)).text();

describe('a text file reads as the clean one', () => {
  const clean = dataText('iree/logs/finite.log');
  test.each(SAVED_FORMS)('%s', (_, save) => expect(read(save(clean)).replaceAll('\r', '')).toBe(clean));
});

test.each(['[build] ', '#12 3.456 '])("a build tool's prefix is removed: %s", (prefix) => {
  expect(read(`${prefix}f:\n${prefix}  nop\n`)).toBe('f:\n  nop\n');
});

test.each([
  ['numeric labels', '1: nop\n2: nop\njmp 1b\nnop\n3: jmp 2b\n'],
  ['addresses', '0: 55 push\n4: 48 mov\n8: 90 nop\n10: 90 nop\n14: c3 ret\n'],
  ['JSON', '[0]\n[1,0]\n'],
])('%s are no prefix', (_, text) => expect(read(text)).toBe(text));

test.each(['[rank#]:', '[1,#]<stdout>:', '#: '])('a document is not made of several ranks: %s', (prefix) => {
  const mixed = [0, 1, 0, 1].map((rank) => `${prefix.replace('#', `${rank}`)}nop\n`).join('');
  expect(() => read(mixed)).toThrow('ranks 0 and 1');
});
