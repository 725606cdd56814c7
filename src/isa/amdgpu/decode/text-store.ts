import { viewOf } from '../../../base/bytes/cursor.ts';
import type { ByteSink } from '../../../base/bytes/sink.ts';
import { withRoom } from '../../../base/collections/columns.ts';
import { putAscii } from '../../../base/text/digit-words.ts';

/** Copies go in steps of this many bytes, and so may read and write past the end of a text. */
const STEP = 16;

/** Short ASCII texts by number, as bytes, which are copied several times faster than a string's characters. */
export class TextStore {
  #bytes = new Uint8Array(2 ** 12);
  #view = viewOf(this.#bytes);
  /** For each number, where its text starts and ends. */
  #extents = new Int32Array(512);
  /** Of the text that is being put together. */
  #start = 0;
  #end = 0;

  clear(): void {
    this.#extents.fill(0);
    this.#start = this.#end = 0;
  }

  /** False for an empty text too. */
  has(number: number): boolean {
    return 2 * number < this.#extents.length && this.#extents[2 * number + 1] > 0;
  }

  append(text: string): void {
    this.#makeRoom(text.length);
    this.#end = putAscii(this.#view, this.#end, text);
  }

  appendFrom(other: TextStore, number: number): void {
    this.#makeRoom(other.#lengthOf(number));
    this.#end = other.#copy(number, this.#view, this.#end);
  }

  /** Keeps what has been appended since the last call. */
  keepAs(number: number): void {
    this.#extents = withRoom(this.#extents, 2 * number + 2);
    this.#extents[2 * number] = this.#start;
    this.#extents[2 * number + 1] = this.#end;
    this.#start = this.#end;
  }

  print(number: number, out: ByteSink): void {
    out.position = this.#copy(number, out.view, out.reserve(this.#lengthOf(number) + STEP));
  }

  #lengthOf(number: number): number {
    return this.#extents[2 * number + 1] - this.#extents[2 * number];
  }

  #copy(number: number, to: DataView, position: number): number {
    const from = this.#view;
    const start = this.#extents[2 * number];
    const length = this.#lengthOf(number);
    // Eight ASCII bytes are never a NaN, so they survive as a float.
    for (let at = 0; at < length; at += STEP) {
      to.setFloat64(position + at, from.getFloat64(start + at, true), true);
      to.setFloat64(position + at + 8, from.getFloat64(start + at + 8, true), true);
    }
    return position + length;
  }

  #makeRoom(length: number): void {
    if (this.#end + length + STEP <= this.#bytes.length) return;
    this.#bytes = withRoom(this.#bytes, this.#end + length + STEP);
    this.#view = viewOf(this.#bytes);
  }
}
