// Hashes of the kernels in an ELF file that stay the same when the same code is linked in another order.

import { withRoom } from '../../base/collections/columns.ts';
import type { Hash } from '../../base/hash.ts';
import { withoutBuildNoise } from '../../model/build-noise.ts';
import { type CodeNode, graphHasher } from '../code-graph.ts';
import type { Address, ElfPieces, Piece } from './pieces.ts';

const SHT_PROGBITS = 1;
/** Names that the compiler numbers in the order of the file, such as `.str.3`. */
const INVENTED_NAME = /^[.$]|^__unnamed_/;

export class ElfCodeHasher {
  private readonly hashFrom: (root: Piece) => string;
  /** Addresses are erased in here. A copy for each function would keep the collector busy. */
  private scratch = new Uint8Array();

  constructor(
    private readonly pieces: ElfPieces,
    private readonly hash: Hash,
  ) {
    this.hashFrom = graphHasher(hash, (piece) => this.describe(piece));
  }

  /** The kernel at `entry`, with all that it refers to, and the functions that it may call through a pointer. */
  hashOf(entry: Address, sizeBytes: number, indirectCallees: readonly Address[] = []): string {
    const { section, offset: start } = entry;
    const piece = this.pieces.pieceAt(entry);
    const end = start + sizeBytes;
    const own = this.hashFrom(piece.start === start && piece.end === end ? piece : { section, start, end });
    const callees = new Set(indirectCallees.map((address) => this.hashFrom(this.pieces.pieceAt(address))));
    return callees.size === 0 ? own : this.hash(own + [...callees].sort().join());
  }

  private describe(piece: Piece): CodeNode<Piece> {
    const { section, start, end, name = '' } = piece;
    const { elf, layout } = this.pieces;
    const references = this.pieces.referencesIn(piece);
    const hasBytes = section && (section.sh_type === SHT_PROGBITS || layout.hasBytes?.(section));
    let bytes = hasBytes
      ? elf.source.read(section.sh_offset + start, end - start, 'a function or variable')
      : new Uint8Array();
    if (references.some(({ erase }) => erase)) {
      this.scratch = withRoom(this.scratch, bytes.length);
      this.scratch.set(bytes);
      bytes = this.scratch.subarray(0, bytes.length);
    }
    for (const { offset, erase } of references) erase?.(bytes, offset - start);
    // Padding depends on what follows.
    let length = bytes.length;
    while (length > 0 && bytes[length - 1] === 0) length--;

    const targets = references.map(({ target }) => this.pieces.pieceAt(target));
    const sites = references.map(
      ({ offset, type, target }, i) => `${offset - start}:${type}:${target.offset - targets[i].start}`,
    );
    const companion = section?.isCode ? layout.companionOf?.(section) : undefined;
    if (companion) targets.push({ section: companion, start: 0, end: companion.sh_size });
    const identity = INVENTED_NAME.test(name) ? '' : withoutBuildNoise(name);
    return { contents: this.hash(`${this.hash(bytes.subarray(0, length))} ${identity} ${sites}`), targets };
  }
}
