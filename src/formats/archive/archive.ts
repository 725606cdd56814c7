// `ar` archives, with GNU, BSD and Windows long names.

import { alignUp, viewOf } from '../../base/bytes/cursor.ts';
import type { ByteSource } from '../../base/bytes/source.ts';
import { InputError, malformed, truncated } from '../../base/errors.ts';
import { decodeCString, decodeText, hasMagic } from '../../base/text/text.ts';
import type { Input, Member } from '../format.ts';

const HEADER_BYTES = 60;
const MAX_NAME_BYTES = 4096;
/** In Intel's fat archives: the pointer size and the device's version, or the code to compile for any other. */
const OCLOC_MEMBER = /^((32|64)(\.\d+){3}|generic_ir)\/?$/;
const SYMBOL_INDEX = /^(\/|\/SYM64\/|\/<\w+>\/|__\.SYMDEF.*)$/;

function longName(names: Uint8Array, index: number, offset: number): string {
  if (index >= names.length) throw malformed(`a long name within ${names.length} bytes`, `index ${index}`, offset);
  const name = names.subarray(index, index + MAX_NAME_BYTES);
  const length = name.findIndex((byte) => byte === 0x0a || byte === 0);
  return decodeText(length < 0 ? name : name.subarray(0, length));
}

/** An archive that is cut between members looks whole, but GNU's index, a list of big-endian offsets, points past it. */
function indexedEnd(index: ByteSource): number {
  const count = index.size < 4 ? 0 : viewOf(index.head(4)).getUint32(0);
  const offsets = viewOf(index.read(0, Math.min(index.size, 4 + 4 * count), 'the symbol index'));
  let last = 0;
  for (let at = 4; at + 4 <= offsets.byteLength; at += 4) last = Math.max(last, offsets.getUint32(at));
  return last && last + HEADER_BYTES;
}

/** The length of an archive that other data follows. It ends where no member's header comes next. */
export function archiveLength(source: ByteSource): number {
  let offset = 8;
  while (offset + HEADER_BYTES <= source.size) {
    const [, size] =
      /^(\d+) *`\n$/.exec(source.cursor(offset + 48, 12, "a member's header").text(12, 'its size')) ?? [];
    if (size === undefined) break;
    offset = alignUp(offset + HEADER_BYTES + Number(size), 2);
  }
  return Math.min(offset, source.size);
}

/** A thin archive holds only the paths of its objects. It hides nothing if the walk that found it comes to them too. */
async function requireObjectsBeside({ source, named, sibling }: Input): Promise<void> {
  let paths: string[] = [];
  for (let offset = 8; offset < source.size && paths.length === 0; ) {
    const header = source.cursor(offset, HEADER_BYTES, "a member's header").text(HEADER_BYTES, "a member's header");
    const [, name, size] = /^(?=(\/\S*)).{48}(\d+) *`\n$/.exec(header) ?? [];
    if (!name) throw malformed('the paths of a thin archive', 'a member without one', offset);
    const contents = source.slice(offset + HEADER_BYTES, Number(size), `member ${name}`);
    if (name === '//') paths = decodeText(contents.head(contents.size)).match(/^.+(?=\/$)/gm) ?? [];
    offset = alignUp(offset + HEADER_BYTES + contents.size, 2);
  }
  for (const path of paths) {
    const object = named || /^\/|\.\.\//.test(path) ? undefined : await sibling(path);
    if (!object) {
      throw new InputError('unsupported', `a thin archive holds only paths, such as ${path}: name those files instead`);
    }
    object.close();
  }
}

export async function* members(input: Input): AsyncIterable<Member> {
  if (hasMagic(input.source.head(8), '!<thin>\n')) await requireObjectsBeside(input);
  else yield* storedMembers(input);
}

export function* storedMembers({ source }: Input): Iterable<Member> {
  source.cursor(0, 8, 'the archive magic').magic('!<arch>\n', 'the archive magic');
  let longNames: Uint8Array = new Uint8Array();
  let leastBytes = 0;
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
    if (name === '/' && offset === 8) leastBytes = indexedEnd(contents);
    if (name === '//') longNames = contents.head(contents.size);
    else if (!SYMBOL_INDEX.test(name)) {
      const fromOcloc = OCLOC_MEMBER.test(name) && ({ required: true, vendor: 'intel' } as const);
      yield { name: name.replace(/\/$/, ''), storedBytes: contents.size, ...fromOcloc, open: () => contents };
    }
    offset = next;
  }
  if (source.size < leastBytes) throw truncated('a member that the index lists', HEADER_BYTES, 0, source.size);
}
