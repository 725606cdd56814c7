import { malformed, truncated } from '../errors.ts';
import { decodeText, hasMagic, hexBytes } from '../text/text.ts';

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function alignUp(value: number, alignment: number): number {
  return Math.ceil(value / alignment) * alignment;
}

/** Reads little-endian fields in order. Every read is checked and names its field, which the error then shows. */
export class Cursor {
  readonly view: DataView;
  position = 0;

  /** `base` is where `bytes` start in their input, so that errors give the input's offsets. */
  constructor(
    readonly bytes: Uint8Array,
    readonly base = 0,
  ) {
    this.view = viewOf(bytes);
  }

  /** The position as an offset in the input. */
  get offset(): number {
    return this.base + this.position;
  }

  get remaining(): number {
    return this.bytes.length - this.position;
  }

  seek(position: number): this {
    this.position = position;
    return this;
  }

  /** Steps over `length` bytes and returns the position at which they start. */
  skip(length: number, field: string): number {
    const start = this.position;
    if (start < 0 || length < 0 || length > this.remaining) throw truncated(field, length, this.remaining, this.offset);
    this.position = start + length;
    return start;
  }

  u8(field: string): number {
    return this.bytes[this.skip(1, field)];
  }

  u16(field: string): number {
    return this.view.getUint16(this.skip(2, field), true);
  }

  u32(field: string): number {
    return this.view.getUint32(this.skip(4, field), true);
  }

  i32(field: string): number {
    return this.view.getInt32(this.skip(4, field), true);
  }

  /** A 64-bit size or offset. Beyond 2^53 it rounds, and then fails any bounds check; use `bigU64` for addresses. */
  u64(field: string): number {
    const start = this.skip(8, field);
    const low = this.view.getUint32(start, true);
    const high = this.view.getUint32(start + 4, true);
    // The sum is a double even when it is small, and an engine then allocates every field that holds one.
    return high === 0 ? low : low + high * 2 ** 32;
  }

  bigU64(field: string): bigint {
    return this.view.getBigUint64(this.skip(8, field), true);
  }

  /** A view of the next bytes, not a copy. */
  take(length: number, field: string): Uint8Array {
    const start = this.skip(length, field);
    return this.bytes.subarray(start, start + length);
  }

  text(length: number, field: string): string {
    return decodeText(this.take(length, field));
  }

  /** A u32 count of items that follow, refused if that many of at least `itemBytes` each cannot fit. */
  count(itemBytes: number, field: string): number {
    const count = this.u32(field);
    const most = Math.floor(this.remaining / itemBytes);
    if (count > most) throw malformed(`${field} of at most ${most}`, count, this.offset - 4);
    return count;
  }

  magic(magic: string, field: string): void {
    const found = this.take(magic.length, field);
    if (!hasMagic(found, magic)) throw malformed(field, `bytes ${hexBytes(found)}`, this.offset - magic.length);
  }
}
