import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FUZZ } from '../../../../test/support/damage.ts';
import { analyse, openTrace, plainAccesses, realTrace, TraceWriter } from '../../../../test/support/iree-trace.ts';
import { Footprint } from './footprint.ts';
import { Selection } from './selection.ts';
import { findSharing } from './sharing.ts';

const PROGRAMS =
  'attention convolution dense-layer dynamic elementwise fused-attention loop matmul matmul-naive pooling row-sum scan softmax transpose';
const TRACES = PROGRAMS.split(' ').flatMap((name) => [`${name}.sync`, `${name}.task`]);
const MAIN_STACK = 0x7ffd_1234_0000;
const OUTPUT = 0x5555_0000_0000;

const found = (trace, kind) => analyse(trace).findings.filter((finding) => finding.kind === kind);
const covers = ({ addresses: [{ address, bytes }] }, byte) => byte >= Number(address) && byte < Number(address) + bytes;

test.each(TRACES)('%s has no race, and each one planted in it is found', (name) => {
  const file = realTrace(name);
  expect(found(file, 'race')).toEqual([]);
  const accesses = plainAccesses(file);
  // The one program with a stack writes its output with the last store of each workgroup.
  const lastStores = [
    ...new Map(accesses.filter(({ isStore }) => isStore).map((store) => [store.group, store])).values(),
  ];
  const property = fc.property(fc.noBias(fc.nat()), fc.noBias(fc.nat()), fc.boolean(), (first, second, isStore) => {
    const victim = lastStores[first % lastStores.length];
    const rivals = accesses.filter(
      (a) => a.group !== victim.group && a.group.launch === victim.group.launch && a.isStore === isStore,
    );
    const rival = rivals[second % rivals.length];
    const planted = Buffer.from(file);
    planted.writeBigUInt64LE(BigInt(victim.address), rival.at + 8);
    const race = found(planted, 'race').find((finding) => covers(finding, victim.address));
    expect(race).toMatchObject({
      site: victim.group.site,
      workgroups: expect.arrayContaining([victim.group.id, rival.group.id]),
    });
  });
  fc.assert(property, { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 15) });
});

test.each(['sync', 'task'])(
  'a real stack that only microkernels and masked loads read is no race under local-%s',
  (device) => {
    const { sites } = analyse(realTrace(`data-tiled.${device}`));
    expect(sites.map(({ stores }) => stores > 0)).toEqual([false, false, true, true]);
    expect(sites.map(({ racingBytes }) => racingBytes)).toEqual([undefined, undefined, 0, 0]);
    expect(sites[3].scratchBytes).toBeGreaterThan(0);
  },
);

test('the real stack is recognised', () => {
  expect(analyse(realTrace('dense-layer.sync')).sites[0].scratchBytes).toBeGreaterThanOrEqual(8 * 8 * 4);
});

test("a workgroup that computes its neighbour's whole tile races, though it reads back what it stores", () => {
  const file = realTrace('matmul-naive.sync');
  const accesses = plainAccesses(file);
  const tile = accesses.find(({ isStore, group }) => isStore && group.id[0] === 1).address;
  for (const { at, address, group } of accesses) {
    if (group.id[0] === 1 && address >= tile && address < tile + 256)
      file.writeBigUInt64LE(BigInt(address - 256), at + 8);
  }
  expect(found(file, 'race')).toMatchObject([
    {
      addresses: [{ bytes: 256 }],
      workgroups: [
        [0, 0, 0],
        [1, 0, 0],
      ],
    },
  ]);
});

/** Eight workgroups, one after another, each with its own output. */
function launch(body, processorOf = () => 0) {
  const writer = new TraceWriter();
  for (let id = 0; id < 8; id++) {
    const group = writer.workgroup(id, 8, { processor: processorOf(id) });
    body(group, id, processorOf(id));
    group.store(OUTPUT + id * 64, 64);
  }
  return writer;
}

const alternate = (id) => id % 2;
const temporary = (group, address) => group.store(address, 32).load(address, 32);

test.each([
  ['local memory beside the buffers', launch((group) => temporary(group, OUTPUT - 64))],
  [
    "workers' adjoining local memory",
    launch((group, _, worker) => temporary(group, OUTPUT - 128 + worker * 64), alternate),
  ],
  ['a stack that only some workgroups need', launch((group, id) => id > 5 && temporary(group, MAIN_STACK))],
  [
    'a stack whose thread moves to another CPU',
    launch(
      (group) => temporary(group, 0x7f00_1000_0000),
      (id) => id >> 2,
    ),
  ],
  ['a stack that only a microkernel reads', launch((group) => group.store(MAIN_STACK))],
  [
    "workers' stacks that only a microkernel reads",
    launch((group, _, worker) => group.store(0x7f00_1000_0000 + worker * 2 ** 18), alternate),
  ],
  [
    'a stack with stale bytes in a partial tile',
    launch((group, id) => group.store(MAIN_STACK, id === 7 ? 8 : 32).load(MAIN_STACK, 32)),
  ],
  [
    "a lone worker's tile beside a microkernel's result",
    launch((group) => group.load(0x7f00_1000_0000, 256).store(0x7f00_1000_0100, 256)),
  ],
  [
    'such a stack, whose thread moves to another CPU',
    launch(
      (group) => group.store(MAIN_STACK),
      (id) => id >> 2,
    ),
  ],
  [
    "workers' stacks, whose threads move for every workgroup",
    launch(
      (group, id) => temporary(group, 0x7f00_1000_0000 + (id % 2) * 2 ** 18),
      (id) => id,
    ),
  ],
  ['a shared input', launch((group) => group.load(0x1000))],
])('%s is no race', (_, trace) => {
  expect(analyse(trace).sites).toMatchObject([{ racingBytes: 0, falselySharedLines: 0 }]);
});

test.each([
  ['one result that all store', launch((group) => group.store(0x1000))],
  ['one tile that all store', launch((group) => group.store(0x7f00_1000_0000, 256))],
  ['one sum that all add to', launch((group) => group.load(0x7f00_1000_0000).store(0x7f00_1000_0000))],
  [
    'a flag that one sets and the others read',
    launch((group, id) => (id === 0 ? temporary(group, 0x1000) : group.load(0x1000))),
  ],
  ['one mapped temporary for all workers', launch((group) => temporary(group, 0x7f00_1000_0000), alternate)],
  [
    'a word that two workers store and read back',
    launch((group, id) => id < 2 && temporary(group, 0x7f00_1000_0000), alternate),
  ],
  [
    "a flag that only one worker's workgroups store",
    launch(
      (group, _, worker) => worker === 0 && group.store(0x7f00_1000_0000),
      (id) => id % 4,
    ),
  ],
  [
    'such a flag, where the workers also have stacks',
    launch((group, _, worker) => {
      temporary(group, 0x7f00_2000_0000 + worker * 2 ** 18);
      if (worker === 0) group.store(0x7f00_1000_0000);
    }, alternate),
  ],
  ['one temporary for all workers', launch((group) => temporary(group, OUTPUT - 64), alternate)],
])('%s is a race', (_, trace) => {
  expect(found(trace, 'race')).toHaveLength(1);
});

test('a tile that all workers accumulate in is a race when the site writes nothing else', () => {
  const writer = new TraceWriter();
  for (let id = 0; id < 8; id++) temporary(writer.workgroup(id, 8, { processor: id >> 2 }), 0x7f00_1000_0000);
  expect(found(writer, 'race')).toHaveLength(1);
});

test('a temporary that two workgroups use at once is a race, wherever it is', () => {
  const writer = new TraceWriter();
  const groups = [writer.workgroup(0, 2), writer.workgroup(1, 2)];
  for (const group of groups) group.store(MAIN_STACK);
  for (const group of groups) group.load(MAIN_STACK);
  expect(found(writer, 'race')).toHaveLength(1);
});

test('later launches may reuse a buffer, also after a wrapped ring has cut the first one short', () => {
  const writer = new TraceWriter(['step'], 1024);
  for (let step = 0; step < 9; step++) {
    for (let id = 0; id < 5; id++) writer.workgroup(id, 5).store(OUTPUT + ((id + step) % 5) * 64);
  }
  expect(analyse(writer).findings).toEqual([]);
});

test('racing bytes and falsely shared lines equal a byte-by-byte count', () => {
  const access = fc.record({
    id: fc.nat(3),
    isStore: fc.boolean(),
    address: fc.nat(1200),
    bytes: fc.constantFrom(0, 1, 4, 7, 32, 33, 64, 130),
  });
  const property = fc.property(fc.array(access, { maxLength: 30 }), (accesses) => {
    const writer = new TraceWriter();
    const groups = [0, 1, 2, 3].map((id) => writer.workgroup(id, 4, { processor: id }));
    for (const { id, isStore, address, bytes } of accesses)
      groups[id][isStore ? 'store' : 'load'](2 ** 32 - 640 + address, bytes);
    const usersOf = (start, length) =>
      accesses.filter(({ address, bytes }) => bytes > 0 && address < start + length && address + bytes > start);
    const contended = (start, length) =>
      new Set(usersOf(start, length).map(({ id }) => id)).size > 1 &&
      usersOf(start, length).some(({ isStore }) => isStore);
    const everyByte = [...Array(1344).keys()];
    const racing = everyByte.filter((byte) => contended(byte, 1));
    const shared = everyByte.filter(
      (byte) => byte % 64 === 0 && contended(byte, 64) && !racing.some((other) => other >> 6 === byte >> 6),
    );
    const { sites, findings } = analyse(writer);
    const distinctBytes = everyByte.filter((byte) => usersOf(byte, 1).length > 0).length;
    const counts = accesses.some(({ isStore }) => isStore) ? [racing.length, shared.length] : [undefined, undefined];
    expect([sites[0].racingBytes, sites[0].falselySharedLines]).toEqual(counts);
    expect(sites[0].distinctBytes).toBe(distinctBytes);
    const races = findings.filter(({ kind }) => kind === 'race');
    expect(everyByte.filter((byte) => races.some((race) => covers(race, 2 ** 32 - 640 + byte)))).toEqual(racing);
  });
  fc.assert(property, FUZZ);
});

test('loads of one line on either side of a store to it keep their order', () => {
  const around = (group) =>
    group
      .load(OUTPUT - 4)
      .store(OUTPUT - 64, 32)
      .load(OUTPUT - 64, 32);
  expect(analyse(launch(around)).sites).toMatchObject([{ racingBytes: 0, scratchBytes: 64 }]);
});

test('a line that each launch gives to another workgroup is not shared, and one that a single launch shares is', () => {
  const writer = new TraceWriter();
  for (let step = 0; step < 6; step++) {
    for (const id of [0, 1]) {
      const group = writer.workgroup(id, 2).store(OUTPUT + ((id + step) % 2) * 64);
      if (step === 3) group.store(OUTPUT + 2 ** 40 + id * 4);
    }
  }
  expect(analyse(writer).sites).toMatchObject([{ launches: 6, racingBytes: 0, falselySharedLines: 1 }]);
});

test('an access of more lines than are taken at once is counted whole', () => {
  const writer = new TraceWriter();
  for (const id of [0, 1]) writer.workgroup(id, 2, { processor: id }).store(OUTPUT + 5 + id * 10_000, 60_000);
  expect(analyse(writer).sites).toMatchObject([
    { distinctBytes: 70_000, racingBytes: 50_000, workgroupBytes: { min: 60_000, max: 60_000 } },
  ]);
});

test('racing lines that forget their finished users give the same counts', () => {
  const writer = new TraceWriter(['gather'], 2 ** 20);
  const random = fc.sample(fc.noBias(fc.nat(2 ** 15 - 1)), { seed: 1, numRuns: 60_000 });
  for (let id = 0; id < 300; id += 3) {
    const groups = [0, 1, 2].map((processor) => writer.workgroup(id + processor, 300, { processor }));
    for (let step = 0; step < 600; step++) groups[step % 3][step % 4 ? 'load' : 'store'](OUTPUT + random.pop() * 8, 12);
  }
  const selection = new Selection(openTrace(writer));
  const footprint = new Footprint(selection);
  for (const batch of selection.batches()) footprint.add(batch);
  const [forgetting, keeping] = [0, Infinity].map((usesKept) => findSharing(selection, footprint, undefined, usesKept));
  expect(forgetting.sites).toEqual(keeping.sites);
  expect(forgetting.findings).not.toEqual(keeping.findings);
  expect(forgetting.findings.filter(({ workgroups }) => workgroups.length < 2)).toEqual([]);
});

test('false sharing in a real reduction: two workgroups to each line of its output', () => {
  expect(found(realTrace('row-sum.task'), 'false-sharing')).toMatchObject([
    { message: expect.stringContaining('4 of 4 written') },
  ]);
});
