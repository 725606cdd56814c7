// Synthetic Beignet buffers, for tests and benchmarks.

export interface SyntheticThread {
  start: bigint | number;
  ticks: bigint | number;
  unit?: number;
  timestamps?: number[];
  identity?: number;
  mask?: number;
  globalIds?: number[];
}

export function beignetBuffer(count: number, threadAt: (index: number) => SyntheticThread): Buffer {
  const buffer = Buffer.alloc(4 + 128 * count);
  buffer.writeUInt32LE(count);
  for (let index = 0, at = 4; index < count; index++, at += 128) {
    const { start, ticks, unit = 0, timestamps = [], identity = 0x27, mask = 0xffff, globalIds } = threadAt(index);
    buffer.writeUInt32LE(identity, at);
    buffer.writeUInt16LE((unit << 8) | (index % 7), at + 4);
    buffer.writeUInt16LE(mask, at + 6);
    for (const [i, id] of (globalIds ?? [16 * index, 16 * index + 15]).entries())
      buffer.writeUInt32LE(id >>> 0, at + 8 + 4 * i);
    for (const [i, time] of timestamps.entries()) buffer.writeUInt32LE(time, at + 32 + 4 * i);
    buffer.writeBigUInt64LE(BigInt(start), at + 112);
    buffer.writeBigUInt64LE(BigInt(start) + BigInt(ticks), at + 120);
  }
  return buffer;
}

export const bufferOf = (threads: SyntheticThread[]): Buffer =>
  beignetBuffer(threads.length, (index) => threads[index]);
