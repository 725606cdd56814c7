// IREE traces against iree-dump-instruments, which only prints them.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { type AccessMap, mapAccesses, rasteriseAccesses, visitRecordings } from '../src/index.ts';
import { openPaths } from '../src/node/index.ts';
import { BARE_NODE, kernscope, type Suite, timeCall } from './harness.ts';

const RING_BYTES = 2 ** 28;
const SPARE_BYTES = 4096;

/** A 256 MiB ring filled with launch after launch of a small real trace. */
export function repeatTrace(path: string): string {
  const small = gunzipSync(readFileSync('test/data/iree/traces/attention.task.bin.gz'));
  const ringStart = 16 + Math.ceil(small.readUInt32LE(8) / 16) * 16 + 16;
  const runBytes = small.readUInt32LE(small.length - 8);
  const file = Buffer.concat([small.subarray(0, ringStart)], ringStart + RING_BYTES + SPARE_BYTES);
  const ring = file.subarray(ringStart);
  file.writeUInt32LE(ring.length, ringStart - 8);
  let head = 0;
  for (; head + runBytes <= RING_BYTES; head += runBytes) {
    small.copy(ring, head, ringStart, ringStart + runBytes);
    for (let at = head; at < head + runBytes; at += ring[at] === 0 ? 32 : 16) {
      if (ring[at] !== 0) ring.writeUIntLE(ring.readUIntLE(at + 3, 5) + head, at + 3, 5);
    }
  }
  ring.writeUInt32LE(head, ring.length - 8);
  writeFileSync(path, file);
  return path;
}

async function timeFrames(map: AccessMap): Promise<void> {
  for (const zoom of [1, 4, 11, 1000]) {
    const window = { fromRecord: 0, toRecord: map.recordCount / zoom, fromPosition: 0, toPosition: map.positionCount };
    await timeCall(`a 1600x800 frame of 1/${zoom} of the records`, () =>
      rasteriseAccesses(map, { ...window, width: 1600, height: 800 }),
    );
  }
}

export default {
  name: 'iree',
  paths: {
    'iree-dumper': 'iree-dump-instruments',
    'iree-trace': 'a large IREE trace; by default a small real one is repeated to 256 MiB',
  },
  async *cases(paths, scratch) {
    const trace = paths['iree-trace'] ?? repeatTrace(join(scratch, 'trace.bin'));
    const dumper = paths['iree-dumper'];
    const peer = dumper === undefined ? undefined : { name: 'iree-dump-instruments', command: [dumper, trace] };
    yield { job: 'trace, 3,276 records', ours: kernscope('trace', 'examples/scatter.trace.bin'), peer: BARE_NODE };
    yield { job: 'dump', ours: kernscope('dump', trace), peer };
    yield { job: 'trace', ours: kernscope('trace', trace), peer };
    yield { job: 'trace --cache', ours: kernscope('trace', trace, '--cache') };
    yield { job: 'trace --records', ours: kernscope('trace', trace, '--records') };
    await visitRecordings(openPaths(trace), (recording) =>
      recording.kind === 'trace' ? timeFrames(mapAccesses(recording.trace)) : undefined,
    );
  },
} satisfies Suite;
