// `ar` archives, with GNU, BSD and Windows long names.

import { alignUp } from '../../bytes/cursor.ts';
import { InputError, malformed } from '../../bytes/errors.ts';
import { decodeCString, decodeText, hasMagic } from '../../bytes/text.ts';
import type { Input, Member } from '../format.ts';

const HEADER_BYTES = 60;
const SYMBOL_INDEX = /^(\/|\/SYM64\/|\/<\w+>\/|__\.SYMDEF.*)$/;

function longName(names: Uint8Array, index: number, offset: number): string {
  if (index >= names.length) throw malformed(`a long name within ${names.length} bytes`, `index ${index}`, offset);
  const length = names.subarray(index).findIndex((byte) => byte === 0x0a || byte === 0);
  return decodeText(names.subarray(index, length < 0 ? undefined : index + length));
}

export function* members({ source }: Input): Iterable<Member> {
  if (hasMagic(source.head(8), '!<thin>\n')) {
    throw new InputError('unsupported', 'a thin archive holds only the paths of its objects: name those files instead');
  }
  source.cursor(0, 8, 'the archive magic').magic('!<arch>\n', 'the archive magic');
  let longNames: Uint8Array = new Uint8Array();
  for (let offset = 8; offset < source.size; ) {
    const header = source.cursor(offset, HEADER_BYTES, "a member's header");
    let name = header.text(16, "a member's name").trimEnd();
    const sizeText = header.seek(48).text(10, "a member's size").trim();
    header.magic('`\n', "the end of a member's header");
    if (!/^\d+$/.test(sizeText)) throw malformed("a member's size in decimal", `'${sizeText}'`, offset + 48);
    let contents = source.slice(offset + HEADER_BYTES, Number(sizeText), `member ${name}`);
    const next = alignUp(offset + HEADER_BYTES + contents.size, 2);

    if (/^\/\d+$/.test(name)) name = longName(longNames, Number(name.slice(1)), offset);
    if (/^#1\/\d+$/.test(name)) {
      const nameBytes = Number(name.slice(3));
      name = decodeCString(contents.read(0, nameBytes, "a member's name"));
      contents = contents.slice(nameBytes, contents.size - nameBytes, `member ${name}`);
    }
    if (name === '//') longNames = contents.head(contents.size);
    else if (!SYMBOL_INDEX.test(name))
      yield { name: name.replace(/\/$/, ''), storedBytes: contents.size, open: () => contents };
    offset = next;
  }
}
