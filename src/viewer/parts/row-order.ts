import { compareTargets } from '../../model/kernel.ts';
import type { Cell } from '../../model/report.ts';

const { compare: compareNaturally } = new Intl.Collator('en', { numeric: true });

/** Text that holds figures, such as `1,024 → 96` or `0x1a0`, is ordered by them. */
function comparer(key: string): (a: Cell, b: Cell) => number {
  const compareText = key === 'target' ? compareTargets : compareNaturally;
  const plain = (cell: Cell): string =>
    `${cell}`.replace(/(?<=\d),(?=\d{3})/g, '').replace(/\b0x[\da-f]+/g, (hex) => `${BigInt(hex)}`);
  return (a, b) =>
    typeof a === 'string' || typeof b === 'string' ? compareText(plain(a), plain(b)) : Number(a) - Number(b);
}

/** The indices of a column's cells, sorted. It is stable, and unknown values come last in either direction. */
export function rowOrder(cells: readonly Cell[], key: string, ascending: boolean): number[] {
  const values = [...new Set(cells)].filter((cell) => cell !== undefined).sort(comparer(key));
  const ranks = new Map<Cell, number>(values.map((cell, rank) => [cell, ascending ? rank : -rank]));
  const rankOf = cells.map((cell) => ranks.get(cell) ?? values.length);
  return [...cells.keys()].sort((a, b) => rankOf[a] - rankOf[b]);
}
