// What aligning needs of a listing, kept after its input is closed.

import { blocksOf, rowsOf } from '../../../flow/blocks.ts';
import { findLoops } from '../../../flow/loops.ts';
import { type Block, type Listing, offsetOf } from '../../../model/code/listing.ts';
import { Access } from '../../../model/code/registers.ts';
import type { BlockPlace, CodeLine } from './result.ts';
import { shapesOf } from './shapes.ts';

export interface OutlineRow {
  line: CodeLine;
  /** Absent for a wait, a no-op or a hint. */
  shape: string | undefined;
  /** Which instructions of its block wrote what it reads, and as which word. Renaming registers leaves this as it was. */
  wiring: string;
}

export interface OutlineBlock {
  place: BlockPlace;
  successors: readonly number[];
  rows: OutlineRow[];
}

export type Outline = OutlineBlock[];

function wiringOf(listing: Listing, block: Block, shapes: readonly (string | undefined)[]): string[] {
  const { firstAccess, accessKind, accessSlot, accessCount } = listing;
  const writers = new Map<number, string>();
  let position = 0;
  return rowsOf(block).map((at) => {
    if (shapes[at] !== undefined) position++;
    const accesses = rowsOf({ start: firstAccess[at], end: firstAccess[at + 1] });
    const reads = accesses.filter((index) => accessKind[index] === Access.read);
    const wiring = reads.map((index) => writers.get(accessSlot[index])).join();
    for (const index of accesses) {
      if (accessKind[index] !== Access.write && accessKind[index] !== Access.merge) continue;
      for (let slot = 0; slot < accessCount[index]; slot++)
        writers.set(accessSlot[index] + slot, `${position}.${slot}`);
    }
    return wiring;
  });
}

export function outlineOf(listing: Listing): Outline {
  const texts = Array.from({ length: listing.length }, (_, at) => listing.text(at));
  const shapes = shapesOf(listing, texts);
  const blocks = blocksOf(listing);
  const { loops, loopOfBlock } = findLoops(blocks);
  const lineOf = (at: number): CodeLine => {
    const source = listing.source(at);
    const place = { offset: offsetOf(listing, at), line: listing.line[at] };
    return { ...place, text: texts[at], source: source && { file: source.file, line: source.line } };
  };
  return blocks.map((block, index) => {
    const wiring = wiringOf(listing, block, shapes);
    return {
      place: { label: listing.label(block.start), loopDepth: loops[loopOfBlock[index]]?.depth ?? 0 },
      successors: block.successors,
      rows: rowsOf(block).map((at) => ({ line: lineOf(at), shape: shapes[at], wiring: wiring[at - block.start] })),
    };
  });
}
