import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FUZZ, survivesDamage } from '../../../test/support/damage.ts';
import { dumpBytes } from '../../../test/support/dump.ts';
import { dataBytes, dataTable, dataText } from '../../../test/support/files.ts';
import { chunk, openTrace, realTrace, TraceWriter } from '../../../test/support/iree-trace.ts';
import { ByteSource } from '../../base/bytes/source.ts';
import { readInstrumentChunks } from './file.ts';
import { readInstrumentRecords } from './records.ts';

const sample = (name) => dataBytes(`iree/synthetic/${name}.bin`);
const expected = (name) => dataText(`iree/synthetic/${name}.expected.txt`);
const recordLines = (text) => text.split('\n').filter((line) => /^[0-9A-F]{16} \|/.test(line));
const recordsOf = (bytes) =>
  [...readInstrumentChunks(ByteSource.of(bytes))].flatMap((part) =>
    part.kind === 'ring' ? [...readInstrumentRecords(part)] : [],
  );

test.each(['memory', 'modules'])('%s equals iree-dump-instruments', async (name) => {
  expect(await dumpBytes(sample(name))).toMatchObject({ text: expected(name), diagnostics: [] });
});

test('real traces equal iree-dump-instruments', async () => {
  for (const { trace, sha256 } of dataTable('iree/dump-digests.tsv')) {
    const { bytes } = await dumpBytes(realTrace(trace.replace('.bin', '')));
    expect(createHash('sha256').update(bytes).digest('hex'), trace).toBe(sha256);
  }
});

test('values equal iree-dump-instruments, less its sign extension', async () => {
  const corrections = { 8: 128, 9: 255, 18: 32768, 19: 65535 };
  const corrected = expected('values')
    .replace(/(?<=VALUE 00(08|09|18|19) = )\d+/g, (_, ordinal) => corrections[Number(ordinal)])
    .replace(/(?<=VALUE 010[12] = )FFFF(?=\w{4})/g, '');
  expect((await dumpBytes(sample('values'))).text).toBe(corrected);
});

test('records keep every bit', () => {
  const writer = new TraceWriter();
  writer
    .workgroup([1, 2, 3], [4, 5, 6], { processor: 7 })
    .store(2n ** 64n - 16n, 65535)
    .value(9, 0xbc00, 3)
    .print('hi');
  expect(recordsOf(writer.bytes())).toEqual([
    { kind: 'workgroup', offset: 0, site: 0, id: [1, 2, 3], count: [4, 5, 6], processor: 7 },
    { kind: 'store', offset: 32, key: 0, address: 2n ** 64n - 16n, lengthBytes: 65535 },
    { kind: 'value', offset: 48, key: 0, type: 'f16', ordinal: 3, bits: 0xbc00n, float: -1 },
    { kind: 'print', offset: 64, key: 0, text: Uint8Array.of(104, 105) },
  ]);
});

test('a wrapped ring comes in time order, with what was lost', async () => {
  const { text, diagnostics } = await dumpBytes(sample('wrapped'));
  const lines = recordLines(text);
  expect(lines).toHaveLength(251);
  expect(recordLines(`${expected('wrapped')}${expected('wrapped')}`).join('\n')).toContain(
    lines.slice(0, 150).join('\n'),
  );
  expect(recordsOf(sample('wrapped'))[0].offset).toBe(0x560);
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/oldest 1,376 of 5,472 .*=8kib/) },
  ]);
});

test('any wrapped ring gives exactly its surviving records, each with its true owner', () => {
  const grid = fc.tuple(
    fc.constantFrom(1, 2, 4, 5, 7, 256, 260, 512, 1028),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(1, 2),
  );
  const groups = fc.array(fc.record({ accesses: fc.nat(11), processor: fc.nat(3) }), {
    minLength: 150,
    maxLength: 400,
  });
  const property = fc.property(grid, groups, fc.constantFrom(1024, 2048, 4096), (count, plan, ringBytes) => {
    const writer = new TraceWriter(['a', 'b', 'c'], ringBytes);
    for (const [index, { accesses, processor }] of plan.entries()) {
      const group = writer.workgroup([index % count[0], 0, 0], count, { processor, site: 1 });
      for (let i = 0; i < accesses; i++) group.load(0x7f12_3456_0000 + index * 64 + i * 4);
    }
    const survivors = writer.written.filter(({ start }) => start >= writer.head - ringBytes);
    const places = (records) => records.map(({ kind, offset }) => `${kind} ${offset}`);
    expect(places(recordsOf(writer.bytes()))).toEqual(places(survivors));
    const orphans = survivors.filter(({ owner }) => writer.written[owner]?.start < writer.head - ringBytes);
    const owners = Array.from(openTrace(writer).batches(), (batch) => [
      ...batch.workgroup.subarray(0, batch.count),
    ]).flat();
    expect(owners.filter((owner) => owner < 0)).toHaveLength(orphans.length);
  });
  fc.assert(property, { ...FUZZ, numRuns: FUZZ.numRuns / 2 });
});

test('records that straddle blocks are whole', async () => {
  const writer = new TraceWriter(['kernel'], 2 ** 20);
  for (let i = 0; i < 20; i++)
    writer
      .workgroup(i, 20)
      .print('x'.repeat(40_000 + i))
      .load(i, 128);
  const lengths = recordLines((await dumpBytes(writer.bytes())).text)
    .filter((line) => line.includes('PRINT'))
    .map(({ length }) => length - 25);
  expect(lengths).toEqual(Array.from({ length: 20 }, (_, i) => 40_000 + i));
});

test('filters go by key, not by position', async () => {
  const writer = new TraceWriter(['first', 'second']);
  const [a, b] = [writer.workgroup(0, 2), writer.workgroup(1, 2, { site: 1 })];
  a.load(0x1000).store(0x2000, 8);
  b.store(0x2004);
  const filtered = async (traceFilter) =>
    recordLines((await dumpBytes(writer.bytes(), { traceFilter })).text).map((line) => line.slice(14, 24));
  expect(await filtered({ sites: ['FIRST'] })).toEqual(['00 | WORKG', '00 | LOAD ', '00 | STORE']);
  expect(await filtered({ workgroups: [[[1, 1]]], kinds: ['store'] })).toEqual(['20 | STORE']);
  expect(await filtered({ addresses: [{ start: 0x2007n, end: 0x2008n }] })).toEqual(['00 | STORE', '20 | STORE']);
  await expect(filtered({ sites: [2] })).rejects.toThrow("no dispatch site matches '2'");
});

function edited(edit) {
  const writer = new TraceWriter(['kernel'], 256);
  writer.workgroup(0, 2).load(0x1000).store(0x2000);
  const file = writer.bytes();
  const ring = file.length - 256 - 4096;
  return edit(file, ring) ?? file;
}

test.each([
  ['a cut ring', (file) => file.subarray(0, -1), /bytes for the ring chunk/, 0],
  ['no ring', (file, ring) => file.subarray(0, ring - 16), /for a ring chunk/, 0],
  ['no metadata', (file, ring) => file.subarray(ring - 16), /expected a metadata chunk/, 0],
  [
    'a short ring',
    (file, ring) => Buffer.concat([file.subarray(0, ring - 16), chunk(1, Buffer.alloc(64))]),
    /power of two/,
    0,
  ],
  ['a bad second magic', (file, ring) => void file.write('X', ring - 16), /chunk magic/, 0],
  ['an unknown chunk', (file) => Buffer.concat([chunk(9, Buffer.alloc(5)), file]), /found type 9/, 3],
  ['a bad site', (file, ring) => void file.writeUInt8(1, ring + 1), /dispatch site below 1, found 1/, 0],
  ['an id outside the grid', (file, ring) => void file.writeUInt8(2, ring + 4), /inside its 2x1x1 grid/, 0],
  ['a bad tag', (file, ring) => void file.writeUInt8(3, ring + 48), /record tag/, 2],
  ['a key that names no workgroup', (file, ring) => void file.writeUInt8(0x20, ring + 51), /earlier workgroup/, 2],
  ['a key from the future', (file, ring) => void file.writeUInt8(0x80, ring + 51), /earlier workgroup/, 2],
  ['unwritten bytes', (file) => void file.writeUInt8(128, file.length - 8), /never written/, 3],
  ['a head inside a record', (file) => void file.writeUInt8(16, file.length - 8), /32 bytes for a record/, 0],
])('%s is an error with an offset, after the records before it', async (_, edit, message, records) => {
  const { text, diagnostics } = await dumpBytes(edited(edit));
  expect(diagnostics.filter(({ code }) => code !== 'data-after-head')).toMatchObject([
    { severity: 'error', message: expect.stringMatching(message), offset: expect.any(Number) },
  ]);
  expect(recordLines(text)).toHaveLength(records);
});

test('records after the head are left out, with a warning', async () => {
  const { text, diagnostics } = await dumpBytes(edited((file) => void file.writeUInt8(32, file.length - 8)));
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'data-after-head' }]);
  expect(recordLines(text)).toHaveLength(1);
});

test.each(['values', 'wrapped', 'modules'])('%s survives damage', (name) =>
  survivesDamage(sample(name), async (bytes) => {
    expect((await dumpBytes(bytes)).text).not.toContain(' 0x0x0)');
  }),
);
