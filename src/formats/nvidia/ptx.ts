// The entry points of a PTX module: https://docs.nvidia.com/cuda/parallel-thread-execution/
// Registers, spills and shared memory are decided when the driver compiles it, so they are absent.

import { alignUp } from '../../bytes/cursor.ts';
import { malformed } from '../../bytes/errors.ts';
import { decodeText, encodeText, hasMagic } from '../../bytes/text.ts';
import { WARP_SIZE } from '../../model/hardware/nvidia.ts';
import type { DeviceCode, KernelArgument, KernelRecord } from '../../model/kernel.ts';
import type { CodeOptions, Input } from '../format.ts';

const ENTRY = '.entry';
/** For Horspool's search: how far the keyword can move on, given the byte under its end. */
const ENTRY_SHIFTS = Uint8Array.from({ length: 256 }, (_, byte) => {
  return ENTRY.length - 1 - ENTRY.slice(0, -1).indexOf(String.fromCharCode(byte));
});
const LAST_OF_ENTRY = ENTRY.charCodeAt(ENTRY.length - 1);
const SPACE = 0x20;
const OPEN_BRACE = 0x7b;
const HEAD_BYTES = 4096;
const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\n]*"/g;

/** The offset just past the next `.entry`, or -1. A library has hundreds of megabytes of PTX to get through. */
function findEntry(bytes: Uint8Array, from: number): number {
  for (let last = from + ENTRY.length - 1; last < bytes.length; last += ENTRY_SHIFTS[bytes[last]]) {
    if (bytes[last] === LAST_OF_ENTRY && bytes[last + 1] <= SPACE && hasMagic(bytes, ENTRY, last + 1 - ENTRY.length)) {
      return last + 1;
    }
  }
  return -1;
}

function dimensions(directives: string, name: string): number[] | undefined {
  const start = directives.indexOf(name);
  if (start < 0) return undefined;
  const [x = 1, y = 1, z = 1] = directives
    .slice(start + name.length)
    .split(',', 3)
    .map((side) => Number.parseInt(side, 10) || 1);
  return [x, y, z];
}

/** Laid out as the driver passes them: each at its natural or stated alignment. */
function argumentsOf(parameters: string): KernelArgument[] {
  let offset = 0;
  return parameters
    .split('.param')
    .slice(1)
    .map((declaration) => {
      const [, type, bits] = /\.([a-z]+(\d+))\b/.exec(declaration) ?? [];
      const [, name, length] = /\s([\w$%]+)\s*(?:\[(\d+)\])?[\s,]*$/.exec(declaration) ?? [];
      // After `.ptr`, the space and the alignment are those of the data pointed to.
      const [own, pointee] = declaration.split('.ptr');
      const unitBytes = Number(bits ?? 64) / 8;
      const sizeBytes = unitBytes * Number(length ?? 1);
      const offsetBytes = alignUp(offset, Number(/\.align\s+(\d+)/.exec(own)?.[1]) || unitBytes);
      offset = offsetBytes + sizeBytes;
      const addressSpace = /\.(global|shared|const|local)/.exec(pointee ?? '')?.[1];
      return { name, typeName: length ? `${type}[${length}]` : type, addressSpace, offsetBytes, sizeBytes };
    });
}

function* readEntries(bytes: Uint8Array, { wantsDetails }: CodeOptions): Generator<KernelRecord> {
  for (let start = findEntry(bytes, 0), next = 0; start >= 0; start = next) {
    next = findEntry(bytes, start);
    const entry = bytes.subarray(start, next < 0 ? bytes.length : next);
    const body = entry.indexOf(OPEN_BRACE);
    const header = decodeText(body < 0 ? entry : entry.subarray(0, body));
    const name = /^\s+([\w$%]+)/.exec(header)?.[0];
    const directives = header.slice(Math.max(header.indexOf(')'), name?.length ?? 0));
    const isDeclaration = /^\)?[^;"]*;/.test(directives) && !directives.includes('.pragma');
    if (isDeclaration) continue;
    if (name === undefined || body < 0) throw malformed("an entry's name and body", 'neither', start);
    // Decoded again, because a slice of the header would keep all of it in memory.
    const symbol = decodeText(entry.subarray(0, name.length)).trim();
    const record: KernelRecord = {
      symbol,
      waveSize: WARP_SIZE,
      maxBlockSize: dimensions(directives, '.maxntid')?.reduce((threads, side) => threads * side),
      requiredBlockSize: dimensions(directives, '.reqntid'),
    };
    if (wantsDetails?.(symbol)) record.arguments = argumentsOf(header.slice(0, header.length - directives.length));
    yield record;
  }
}

/** A file may be hand-written or cut short, unlike a fatbin's entry, which has no comments and a checked size. */
function checkedCode(text: string): Uint8Array {
  const code = text.replace(COMMENTS_AND_STRINGS, (ignored) => ignored.replace(/[^\n]+/g, ' '));
  const unclosed = code.split('{').length - code.split('}').length;
  if (unclosed > 0)
    throw malformed("a closing '}'", 'the end of the file', { line: code.trimEnd().split('\n').length });
  return encodeText(code);
}

export function deviceCode({ source, parent }: Input, options: CodeOptions): DeviceCode {
  const bytes = parent?.format.id === 'fatbin' ? source.head(source.size) : checkedCode(source.text());
  const architecture = /\.target\s[^\n]*?\b(?:sm|compute)_(\d+[af]?)/.exec(decodeText(bytes.subarray(0, HEAD_BYTES)));
  if (!architecture) throw malformed('a PTX .target directive', 'none', 0);
  const kernels = [...readEntries(bytes, options)];
  return { vendor: 'nvidia', target: `compute_${architecture[1]}`, kind: 'ptx', kernels };
}
