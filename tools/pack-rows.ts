import { ROWS_PER_BLOCK } from '../src/asm/packed-rows.ts';

/** Source text of the blocks that `PackedRows` reads. */
export function packRows(rows: readonly unknown[]): string {
  const blocks: string[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_BLOCK) {
    const json = JSON.stringify(rows.slice(start, start + ROWS_PER_BLOCK));
    blocks.push(`'${json.replace(/['\\]/g, '\\$&')}'`);
  }
  return `[\n${blocks.join(',\n')}\n]`;
}

/** Numbers rows in order of first appearance, so that a table holds each distinct one once. */
export class DistinctRows<Row> {
  readonly rows: Row[] = [];
  readonly #numbers = new Map<string, number>();

  add(row: Row): number {
    const key = JSON.stringify(row);
    if (!this.#numbers.has(key)) this.#numbers.set(key, this.rows.push(row) - 1);
    return this.#numbers.get(key) as number;
  }
}
