// Files that no format recognises, and that may hold device code or a log all the same. Skipping one in a folder or
// archive would make a partial read look whole, so each gets a format whose only act is to say why it cannot be read.

import { InputError } from '../base/errors.ts';
import { decodeText, hasMagic, hexBytes } from '../base/text/text.ts';
import { leadingText } from '../base/text/text-file.ts';
import type { Candidate, Format } from '../formats/format.ts';
import { isPackedDocument, mayHold, type Promised, promisedBy } from './names.ts';

const UNOPENED: readonly (readonly [title: string, magic: string, offset?: number])[] = [
  ['a 7z archive', '7z\xbc\xaf\x27\x1c'],
  ['a RAR archive', 'Rar!\x1a\x07'],
  ['an RPM package', '\xed\xab\xee\xdb'],
  ['a cabinet', 'MSCF\0\0\0\0'],
  ['a cpio archive', '07070100'],
  ['a cpio archive', '07070200'],
  ['a cpio archive', '0707070'],
  ['a SquashFS image', 'hsqs'],
  ['a Singularity image', 'SIF_MAGIC', 32],
  ['a xar archive', 'xar!\0'],
  ['an LZ4 file', '\x04\x22\x4d\x18'],
  ['an LZ4 file', '\x02\x21\x4c\x18'],
  ['an LZMA file', '\x5d\0\0\x80\0'],
  ['an lzip file', 'LZIP\x01'],
  ['an lzop file', '\x89LZO\0'],
  ['a file packed by compress', '\x1f\x9d\x90'],
];

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
/** Mach-O in its widths and as a universal file, WebAssembly, and Go's own. */
const OTHER_HOST_CODE = ['\xcf\xfa\xed\xfe', '\xce\xfa\xed\xfe', '\xca\xfe\xba\xbe', '\0asm', 'go object '];
/** A linker script, a link that was saved as its target's name, or a manual page such as `ld.so.8`. */
const TEXT_NAMED_AS_LIBRARY =
  /\b(INPUT|GROUP|OUTPUT_FORMAT)\s*\(|^[\w./+-]+\.(so|a|dylib)[.\d]*\s*$|^[.'](\\"|TH |so )/m;
/** What a failed download leaves under the name that was asked for. */
const ERROR_PAGE = /^\s*(<(!doctype|html|\?xml)|\{\s*"|(\d{3}:? )?not found)/i;
const TAIL_BYTES = 4096;
const SELF_EXTRACTING = /generated using Makeself|^# NAME: .*\n# VER: .*\n# PLAT: /m;

const SHOWN_CHARACTERS = 40;

/** Whoever named a source file or a log by mistake knows it by its words, and not by its bytes. */
export function describeStart(head: Uint8Array): string {
  const line = /[^\r\n]*/.exec(leadingText(head).trimStart())?.[0].slice(0, SHOWN_CHARACTERS) ?? '';
  if (/^[\t -~]{4,}$/.test(line)) return `text that starts with ${JSON.stringify(line)}`;
  return `a file that starts with bytes ${hexBytes(head.subarray(0, 8))}`;
}

function refusal(error: InputError, holdsFiles: boolean): Format {
  const members = (): never => {
    throw error;
  };
  return {
    id: 'unreadable',
    title: 'a file that cannot be read',
    command: 'kernels',
    holdsFiles,
    load: async () => ({ members }),
  };
}

function belies(promised: Promised | undefined, { name, head }: Candidate): boolean {
  if (promised === 'archive') return true;
  if (promised === undefined || promised === 'nothing') return false;
  if (OTHER_HOST_CODE.some((magic) => hasMagic(head, magic))) return false;
  // Build systems leave empty objects.
  if (head.length === 0) return !/\.(o|obj)$/i.test(name);
  const text = decodeText(head);
  return head.includes(0) || ERROR_PAGE.test(text) || (promised === 'library' && !TEXT_NAMED_AS_LIBRARY.test(text));
}

/** A shell script with an archive after it. */
function isInstaller({ head, source }: Candidate): boolean {
  if (!hasMagic(head, '#!')) return false;
  const tailBytes = Math.min(TAIL_BYTES, source.size);
  return (
    SELF_EXTRACTING.test(decodeText(head)) || source.read(source.size - tailBytes, tailBytes, 'the end').includes(0)
  );
}

export function unreadableFormat(candidate: Candidate): Format | undefined {
  const { name, head } = candidate;
  const promised = promisedBy(name);
  const mayHoldLogs = mayHold(name, 'logs');
  const installer = isInstaller(candidate) && 'a self-extracting installer';
  const unopened = installer || UNOPENED.find(([, magic, offset]) => hasMagic(head, magic, offset))?.[0];
  if (unopened && !isPackedDocument(name)) {
    return refusal(new InputError('unsupported', `kernscope does not open ${unopened}; unpack it first`), true);
  }
  if (hasMagic(head, LFS_POINTER) && promised !== 'nothing') {
    const message = "expected the file's contents, found a Git LFS pointer; run 'git lfs pull'";
    return refusal(new InputError('lfs-pointer', message), mayHoldLogs);
  }
  if (!belies(promised, candidate)) return undefined;
  const expected = promised === 'archive' ? 'an archive that kernscope opens' : 'a library or object file';
  const found = head.length === 0 ? 'an empty file' : describeStart(head);
  const message = `expected ${expected}, as its name says, found ${found}`;
  return refusal(new InputError(head.length === 0 ? 'empty' : 'unrecognised', message), mayHoldLogs);
}
