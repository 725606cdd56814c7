// Traces of 256 MiB for the benchmark: a small real one repeated, and synthetic ones that are as hard as we can make them.

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { LOAD, STORE } from '../src/model/trace.ts';

const RING_BYTES = 2 ** 28;
const SPARE_BYTES = 4096;
/** Leaves room for the workgroups' own records. */
const ACCESSES = 2 ** 24 - 2 ** 18;
const BUFFER = 0x7f00_0000_0000;
const WORKERS = 4;

const small = gunzipSync(readFileSync('test/data/iree/traces/attention.task.bin.gz'));
const ringStart = 16 + Math.ceil(small.readUInt32LE(8) / 16) * 16 + 16;

/** The small trace's metadata, and a large ring that `fill` writes and returns the head of. */
function withRing(fill: (ring: Buffer) => number): Buffer {
  const file = Buffer.concat([small.subarray(0, ringStart)], ringStart + RING_BYTES + SPARE_BYTES);
  const ring = file.subarray(ringStart);
  file.writeUInt32LE(ring.length, ringStart - 8);
  ring.writeUInt32LE(fill(ring), ring.length - 8);
  return file;
}

/** Launch after launch of the small trace. */
export function repeatedTrace(): Buffer {
  return withRing((ring) => {
    const runBytes = small.readUInt32LE(small.length - 8);
    let head = 0;
    for (; head + runBytes <= RING_BYTES; head += runBytes) {
      small.copy(ring, head, ringStart, ringStart + runBytes);
      for (let at = head; at < head + runBytes; at += ring[at] === 0 ? 32 : 16) {
        if (ring[at] !== 0) ring.writeUIntLE(ring.readUIntLE(at + 3, 5) + head, at + 3, 5);
      }
    }
    return head;
  });
}

type Access = [kind: number, offset: number, bytes: number];

/** Launches of `grid` workgroups each, whose workers take turns at every record. */
function run(
  workgroups: number,
  steps: number,
  access: (id: number, step: number) => Access,
  grid = workgroups,
): Buffer {
  return withRing((ring) => {
    const words = new Uint32Array(ring.buffer, ring.byteOffset, RING_BYTES / 4);
    let at = 0;
    for (let first = 0; first < workgroups; first += WORKERS) {
      const firstKey = at * 4;
      for (let worker = 0; worker < WORKERS; worker++, at += 8) {
        words.set([0, (first + worker) % grid, 0, 0, grid, 1, 1, worker], at);
      }
      for (let turn = 0; turn < steps * WORKERS; turn++) {
        const [kind, offset, bytes] = access(first + (turn % WORKERS), Math.floor(turn / WORKERS));
        const key = firstKey + (turn % WORKERS) * 32;
        words[at++] = kind | (bytes << 8) | (key << 24);
        words[at++] = key >>> 8;
        words[at++] = BUFFER + offset;
        words[at++] = (BUFFER + offset) / 2 ** 32;
      }
    }
    return at * 4;
  });
}

function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (again ^ (again >>> 16)) >>> 0;
}

const STEPS = 1024;
const inLongWorkgroups = (access: (id: number, step: number) => Access): Buffer => run(ACCESSES / STEPS, STEPS, access);
const randomWord = (id: number, step: number, bytes: number): number => (scramble(id * STEPS + step) * 4) % bytes;

export const HARD_TRACES: Record<string, () => Buffer> = {
  'every line falsely shared by 16': () =>
    inLongWorkgroups((id, step) => [STORE, ((id >> 4) * STEPS + step) * 64 + (id & 15) * 4, 4]),
  'every line falsely shared by 2': () =>
    inLongWorkgroups((id, step) => [STORE, ((id >> 1) * STEPS + step) * 32 - (step & 1) * 16 + (id & 1) * 32, 16]),
  'random races in 64 MiB': () =>
    inLongWorkgroups((id, step) => [step & 1 ? STORE : LOAD, randomWord(id, step, 2 ** 26), 4]),
  'a histogram of 4,096 bins that all race for': () =>
    inLongWorkgroups((id, step) => [step & 1 ? STORE : LOAD, randomWord(id, step >> 1, 2 ** 14), 4]),
  'every tile computed twice': () => inLongWorkgroups((id, step) => [STORE, ((id >> 1) * STEPS + step) * 16, 16]),
  'a random gather from 1 GiB': () => inLongWorkgroups((id, step) => [LOAD, randomWord(id, step, 2 ** 30), 4]),
  '4 million workgroups': () => run(2 ** 22, 2, (id, step) => [step ? STORE : LOAD, step * 2 ** 28 + id * 64, 64]),
  'a transpose of rows of 16 KiB': () =>
    inLongWorkgroups((id, step) => {
      const [row, column] = [(id & 7) * 512 + (step >> 1), id >> 3];
      return step & 1 ? [STORE, 2 ** 28 + (column * 4096 + row) * 4, 4] : [LOAD, (row * 4096 + column) * 4, 4];
    }),
  'a million words spread over 1 TiB': () =>
    inLongWorkgroups((id, step) => [LOAD, scramble(randomWord(id, step, 2 ** 22)) * 256, 4]),
  '250,000 launches that each share lines': () =>
    run(10 ** 6, 14, (id, step) => [step & 1 ? STORE : LOAD, step * 4096 + (id & 3) * 16, 16], WORKERS),
};
