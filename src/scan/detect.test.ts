import { expect, test } from 'vitest';
import { ByteSource } from '../base/bytes/source.ts';
import { unrecognised } from './detect.ts';

test.each([
  ['\ufeff\r\n#include <stdint.h>\r\nint x;', 'text that starts with "#include <stdint.h>"'],
  ['\x01\x02\0\x04', 'a file that starts with bytes 01 02 00 04'],
])('a file of no known format is told by its start: %j', (content, found) => {
  expect(unrecognised(ByteSource.of(Buffer.from(content))).message).toContain(`found ${found}`);
});
