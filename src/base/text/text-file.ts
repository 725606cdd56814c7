// Text files as people have them: in UTF-8 or UTF-16, and perhaps taken from a log or a terminal.

import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { InputError } from '../errors.ts';
import { withoutPrefixes } from './line-prefixes.ts';

/** Further in, clang's comments on `.byte 0` hold the byte itself. */
const BINARY_SIGN_BYTES = 64;

/** The WHATWG decode algorithm: UTF-8, unless a byte-order mark says UTF-16. */
export function decodeFile(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
}

/** Only a byte-order mark tells UTF-16, so without one the cause is named instead of what follows from it. */
export function requireByteOrderMark(bytes: Uint8Array): void {
  if (!/^\0?(?:[\t-~]\0){8}/.test(String.fromCharCode(...bytes.subarray(0, 17)))) return;
  throw new InputError('unsupported', 'expected UTF-8, or a byte-order mark, found UTF-16 without one');
}

/** A carriage return alone ends a line too, so that no reader has to know of it. */
const withLineFeeds = (bytes: Uint8Array): string => decodeFile(bytes).replace(/\r(?!\n)/g, '\n');

/** One document, without colour or line prefixes. */
export function documentText(bytes: Uint8Array): string {
  requireByteOrderMark(bytes);
  const { text, ranks } = withoutPrefixes(withLineFeeds(bytes));
  if (ranks.length <= 1) return text;
  const found = `the lines of ${ranks.length} mixed, such as ranks ${ranks[0]} and ${ranks[1]}`;
  throw new InputError('mixed-ranks', `expected the output of one process, found ${found}; keep one with grep`);
}

export function isText(head: Uint8Array): boolean {
  return !decodeFile(head.subarray(0, BINARY_SIGN_BYTES)).includes('\0');
}

/** Every text format asks about the same first bytes of a file. */
const leadingTexts = new WeakMap<Uint8Array, string>();

/** For detection: the start of a file without colour or line prefixes, or nothing if the file is binary. */
export function leadingText(head: Uint8Array): string {
  const text = leadingTexts.get(head) ?? (isText(head) ? withoutPrefixes(withLineFeeds(head)).text : '');
  leadingTexts.set(head, text);
  return text;
}
