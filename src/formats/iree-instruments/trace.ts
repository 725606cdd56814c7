// An instrument file as a `Trace`. One pass lists the workgroups and finds any damage; the records are then
// read again whenever they are wanted.

import { sumOf } from '../../base/collections/group.ts';
import { KeyIndex } from '../../base/collections/key-index.ts';
import { InputError, malformed } from '../../base/errors.ts';
import {
  LOAD,
  MAX_ADDRESS_TAGS,
  type Trace,
  type TraceProgress,
  type TraceSite,
  type TraceWorkgroups,
  WORKGROUP,
} from '../../model/trace.ts';
import type { Input } from '../format.ts';
import { type BlockPlace, type IndexedRing, readBatches } from './batches.ts';
import { type InstrumentRing, readInstrumentChunks, sitesOf, warnOfLostRecords } from './file.ts';
import { type LaunchShape, LaunchSplitter } from './launches.ts';
import { addressTagOf, COUNT, ID, isAccess, keySlotOf, OPERAND, PROCESSOR, siteOf, tagOf } from './layout.ts';
import { forgetRecentOwners, mostWorkgroups, NOT_RECENT, Owners, recentOwner, rememberOwner } from './owners.ts';
import { type RecordBlock, type RecordTaker, readBlocks } from './ring.ts';

const MAX_TRACE_BYTES = 2 ** 32;

type TraceInput = Pick<Input, 'source' | 'warn' | 'fail'>;

function heldBytes({ head, sizeBytes }: InstrumentRing): number {
  return Math.min(head, sizeBytes);
}

class TraceIndex {
  readonly workgroups: TraceWorkgroups;
  readonly shapes: LaunchShape[] = [];
  readonly addressTags = [0];
  recordCount = 0;
  private readonly gridNumbers = new KeyIndex();
  private readonly shapeNumbers = new KeyIndex();

  constructor(capacity: number) {
    const column = (): Uint32Array => new Uint32Array(capacity);
    const gridIndex = new Float64Array(capacity);
    this.workgroups = {
      count: 0,
      launch: column(),
      gridIndex,
      processor: column(),
      firstRecord: column(),
      lastRecord: column(),
    };
  }

  addWorkgroup(words: Uint32Array, at: number, site: number, offset: number): number {
    const width = words[at + COUNT];
    const height = words[at + COUNT + 1];
    const depth = words[at + COUNT + 2];
    const shape = this.shapeNumbers.add(site, this.gridNumbers.add(width, height, depth), 0);
    if (shape === this.shapes.length) this.shapes.push({ site, grid: [width, height, depth] });
    if (width * height * depth > 2 ** 53) {
      throw malformed('a grid of at most 2^53 workgroups', `${width}x${height}x${depth}`, offset);
    }
    const { workgroups } = this;
    const index = workgroups.count++;
    workgroups.launch[index] = shape;
    workgroups.gridIndex[index] = words[at + ID] + width * (words[at + ID + 1] + height * words[at + ID + 2]);
    workgroups.processor[index] = words[at + PROCESSOR];
    workgroups.firstRecord[index] = this.recordCount;
    return index;
  }

  addAddressTag(tag: number, offset: number): void {
    if (this.addressTags.includes(tag)) return;
    if (this.addressTags.length === MAX_ADDRESS_TAGS) {
      const message = `expected addresses with at most ${MAX_ADDRESS_TAGS} different values in their top 16 bits, found more`;
      throw new InputError('limit', message, { offset });
    }
    this.addressTags.push(tag);
  }
}

/** Adds the records of one ring to the index. */
class RingIndexer implements IndexedRing, RecordTaker {
  readonly owners: Owners;
  readonly blocks: BlockPlace[] = [];

  /** `firstSite` is the trace's index of the module's site 0. */
  constructor(
    private readonly index: TraceIndex,
    readonly ring: InstrumentRing,
    private readonly firstSite: number,
  ) {
    this.owners = new Owners(ring, index.workgroups.count);
  }

  beginBlock({ ringOffset }: RecordBlock): void {
    forgetRecentOwners();
    this.blocks.push({ ringOffset, bytes: 0 });
  }

  /** A recent key has been checked. As a call follows each other record, this also notes how far the block is valid. */
  takeAccesses({ words }: RecordBlock, first: number, stop: number): number {
    const { index } = this;
    const { lastRecord } = index.workgroups;
    let record = index.recordCount;
    let at = first;
    for (; at < stop; at += 4, record++) {
      const header = words[at] | 0;
      const keyTop = words[at + 1] | 0;
      if (!isAccess(header, keyTop) || addressTagOf(words[at + OPERAND + 1]) !== 0) break;
      const owner = recentOwner(keySlotOf(header, keyTop));
      if (owner >= 0) lastRecord[owner] = record;
      else if (owner === NOT_RECENT) break;
    }
    index.recordCount = record;
    this.blocks[this.blocks.length - 1].bytes = at * 4;
    return at;
  }

  take({ words, ringOffset, firstSlot }: RecordBlock, at: number): void {
    const { index } = this;
    const header = words[at] | 0;
    const slot = firstSlot + (at >> 2);
    const offset = this.ring.offset + ringOffset + at * 4;
    let owner: number;
    if (tagOf(header) === WORKGROUP) {
      owner = index.addWorkgroup(words, at, this.firstSite + siteOf(header), offset);
      this.owners.add(slot);
      rememberOwner(slot, owner);
    } else {
      if (tagOf(header) >= LOAD) index.addAddressTag(addressTagOf(words[at + OPERAND + 1]), offset);
      owner = this.owners.find(keySlotOf(header, words[at + 1]), slot);
    }
    if (owner >= 0) index.workgroups.lastRecord[owner] = index.recordCount;
    index.recordCount++;
  }
}

/** Runs `read`, and reports damage instead of giving up on what came before it. */
function untilDamage(input: TraceInput, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    input.fail(error);
  }
}

function readRings(input: TraceInput): InstrumentRing[] {
  const rings: InstrumentRing[] = [];
  untilDamage(input, () => {
    for (const chunk of readInstrumentChunks(input.source, input.fail)) if (chunk.kind === 'ring') rings.push(chunk);
  });
  const bytes = sumOf(rings, heldBytes);
  if (bytes > MAX_TRACE_BYTES) {
    throw new InputError('limit', `expected at most ${MAX_TRACE_BYTES} bytes of records to analyse, found ${bytes}`);
  }
  return rings;
}

/** Nothing if the damage, which has been reported, leaves no ring to read. */
export function trace(input: TraceInput, onProgress?: TraceProgress): Trace | undefined {
  const rings = readRings(input);
  if (rings.length === 0) return undefined;
  const totalBytes = sumOf(rings, heldBytes);
  const index = new TraceIndex(sumOf(rings, mostWorkgroups));
  const { workgroups, addressTags } = index;
  const splitter = new LaunchSplitter(workgroups, index.shapes);
  const sites: TraceSite[] = [];
  let readBytes = 0;
  const indexed = rings.map((ring, module) => {
    warnOfLostRecords(input, ring);
    const firstWorkgroup = workgroups.count;
    const indexer = new RingIndexer(index, ring, sites.length);
    for (const site of sitesOf(ring.metadata, module)) sites.push(site);
    untilDamage(input, () => {
      for (const _ of readBlocks(ring, indexer)) {
        readBytes += indexer.blocks[indexer.blocks.length - 1].bytes;
        onProgress?.(readBytes / totalBytes);
      }
    });
    splitter.split(firstWorkgroup, workgroups.count, ring.head > ring.sizeBytes);
    return indexer;
  });
  return {
    sites,
    launches: splitter.finish(),
    workgroups,
    rings: rings.map(({ sizeBytes, head }, module) => ({ module, sizeBytes, writtenBytes: head })),
    recordCount: index.recordCount,
    addressTags,
    batches: (pages) => readBatches(indexed, addressTags, pages),
  };
}
