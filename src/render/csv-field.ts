import type { Cell } from '../model/report.ts';
import { printable } from './printable.ts';

export function csvField(cell: Cell): string {
  if (typeof cell !== 'string') return cell === undefined ? '' : `${cell}`;
  // A spreadsheet would run text that starts like a formula.
  const inert = printable(cell).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
