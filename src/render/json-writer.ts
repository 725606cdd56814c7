// JSON written straight to bytes. A listing is mostly keys, names and origins that repeat, so each is spelt once, which
// `JSON.stringify` cannot do. Nor does that take 64-bit values, or give more than the longest string.

import type { ByteSink } from '../base/bytes/sink.ts';
import { putAscii, putDecimal } from '../base/text/digits.ts';
import { SpellingCache } from '../base/text/spelling-cache.ts';
import { encodeText } from '../base/text/text.ts';

const [COMMA, QUOTE, BACKSLASH] = encodeText(',"\\');
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = encodeText('[]{}');
const SHORT_LENGTH = 64;

/** 64-bit values are written as decimal strings. */
export class JsonWriter {
  private readonly keys: SpellingCache;
  private readonly strings: SpellingCache;
  private lastOrigin = { origin: undefined as unknown, bytes: encodeText('') };

  constructor(private readonly out: ByteSink) {
    this.keys = new SpellingCache(out, (key) => `${JSON.stringify(key)}:`);
    this.strings = new SpellingCache(out, JSON.stringify);
  }

  write(value: unknown): void {
    const { out } = this;
    if (typeof value === 'string') this.string(value);
    else if (typeof value === 'number' && value >>> 0 === value)
      out.position = putDecimal(out.buffer, out.reserve(10), value);
    else if (typeof value === 'bigint') out.text(`"${value}"`);
    else if (typeof value !== 'object' || value === null) this.literal(value);
    else if (Array.isArray(value) || ArrayBuffer.isView(value)) this.list(value as ArrayLike<unknown>);
    else this.object(value as Record<string, unknown>);
  }

  private string(text: string): void {
    if (text.length > SHORT_LENGTH || !this.copy(text)) this.strings.write(text);
  }

  /** Short text, such as an instruction's, may never come again. Gives false, and writes nothing, if it needs encoding. */
  private copy(text: string): boolean {
    const { out } = this;
    const { buffer } = out;
    let position = out.reserve(SHORT_LENGTH + 2);
    buffer[position++] = QUOTE;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return false;
      buffer[position++] = code;
    }
    buffer[position++] = QUOTE;
    out.position = position;
    return true;
  }

  private literal(value: unknown): void {
    const text = typeof value === 'boolean' || Number.isFinite(value) ? `${value}` : 'null';
    this.out.position = putAscii(this.out.buffer, this.out.reserve(text.length), text);
  }

  private list(items: ArrayLike<unknown>): void {
    this.out.u8(OPEN_LIST);
    for (let i = 0; i < items.length; i++) {
      if (i > 0) this.out.u8(COMMA);
      this.write(items[i]);
    }
    this.out.u8(CLOSE_LIST);
  }

  /** Every kernel of a code object has the same origin, which is a fifth of a listing. */
  private origin(origin: unknown): void {
    if (origin !== this.lastOrigin.origin) this.lastOrigin = { origin, bytes: encodeText(JSON.stringify(origin)) };
    this.out.bytes(this.lastOrigin.bytes);
  }

  private object(fields: Record<string, unknown>): void {
    let before = OPEN_OBJECT;
    for (const key in fields) {
      const value = fields[key];
      if (value === undefined) continue;
      this.out.u8(before);
      this.keys.write(key);
      if (key === 'origin') this.origin(value);
      else this.write(value);
      before = COMMA;
    }
    if (before === OPEN_OBJECT) this.out.u8(OPEN_OBJECT);
    this.out.u8(CLOSE_OBJECT);
  }
}
