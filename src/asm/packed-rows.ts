export const ROWS_PER_BLOCK = 64;

/**
 * A long generated table, kept as JSON texts of 64 rows each.
 * A loop touches a few dozen of its thousands of rows, so a block is parsed only when first read.
 */
export class PackedRows<Row> {
  readonly #texts: readonly string[];
  readonly #blocks = new Map<number, readonly Row[]>();

  constructor(texts: readonly string[]) {
    this.#texts = texts;
  }

  /** Undefined past the end. */
  find(index: number): Row | undefined {
    const number = Math.floor(index / ROWS_PER_BLOCK);
    let block = this.#blocks.get(number);
    if (block === undefined) {
      block = JSON.parse(this.#texts[number] ?? '[]') as Row[];
      this.#blocks.set(number, block);
    }
    return block[index % ROWS_PER_BLOCK];
  }

  get(index: number): Row {
    const row = this.find(index);
    if (row === undefined) throw new RangeError(`the generated table has no row ${index}`);
    return row;
  }
}
