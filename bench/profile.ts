import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beignetBuffer, type SyntheticThread } from '../test/support/beignet.ts';
import { BARE_NODE, kernscope, type Suite, timeCall } from './harness.ts';

const UNITS = 128;
const THREADS_PER_UNIT = 56;

/** Threads follow each other on 128 units. Points 3 and 4 come in either order, and one thread in 1,000 is slow. */
export function syntheticBuffer(threads: number, points: number): Buffer {
  let seed = 1;
  const random = (below: number): number => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const free = new Float64Array(UNITS * THREADS_PER_UNIT).fill(73_014_444_112);
  return beignetBuffer(threads, (index): SyntheticThread => {
    let ticks = 0;
    const timestamps = Array.from({ length: points }, (_, point) => {
      ticks += 1 + random(4000) + (point === 1 && random(1000) === 0 ? 200_000 : 0);
      return ticks;
    });
    if (points > 4 && random(2)) [timestamps[3], timestamps[4]] = [timestamps[4], timestamps[3]];
    const start = free[index % free.length];
    free[index % free.length] += ticks + 50;
    return { start, ticks: ticks + 20, unit: index % UNITS, timestamps };
  });
}

async function timeLibrary(buffer: Buffer): Promise<void> {
  const library: typeof import('../src/index.ts') = await import(pathToFileURL('dist/index.js').href);
  const [launch] = (await library.readProfile(library.filesFrom({ buffer }))).launches;
  await timeCall('analyse a million threads', () => library.analyseLaunch(launch), 5);
  await timeCall('pack their timeline', () => library.packTimeline(launch), 3);
  const timeline = library.packTimeline(launch);
  const window = { fromTicks: 0, toTicks: library.analyseLaunch(launch).spanTicks ?? 0, columns: 2000 };
  await timeCall('a frame of every unit, 2,000 pixels wide', () => library.threadsInFlight(launch, window, true));
  await timeCall('a frame of 1,000 rows of threads', () => library.visibleThreads(launch, timeline, window, 0, 1000));
}

export default {
  name: 'profile',
  paths: { 'beignet-printer': "a program around Beignet's outputProfilingInfo, run as PROGRAM DEVICE FILE" },
  async *cases(paths, scratch) {
    const saved = (name: string, buffer: Buffer): string => {
      writeFileSync(join(scratch, name), buffer);
      return join(scratch, name);
    };
    const printer = paths['beignet-printer'];
    for (const points of [4, 20]) {
      const file = saved('buffer.bin', syntheticBuffer(781_260, points));
      const peer = printer ? { name: "Beignet's printer", command: [printer, 'bdw', file] } : undefined;
      yield { job: `dump 100 MB, ${points} points`, ours: kernscope('dump', '--device', 'bdw', file), peer };
    }
    for (const points of [4, 11, 20]) {
      const buffer = syntheticBuffer(1e6, points);
      yield {
        job: `profile a million threads, ${points} points`,
        ours: kernscope('profile', saved('buffer.bin', buffer)),
      };
      if (points === 11) await timeLibrary(buffer);
    }
    yield {
      job: 'profile the example',
      ours: kernscope('profile', 'examples/probe/row_sums.ksprobe'),
      peer: BARE_NODE,
    };
  },
} satisfies Suite;
