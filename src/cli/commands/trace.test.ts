import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dataPath, dataText, scratchFolder } from '../../../test/support/files.ts';
import { realTrace, TraceWriter } from '../../../test/support/iree-trace.ts';
import { kernscope } from '../../../test/support/programs.ts';
import { loadTrace, needsTraceProcessor } from '../../../test/support/trace-processor.ts';

const EXAMPLE = 'examples/scatter.trace.bin';
const trace = (args, input) => kernscope(['trace', ...args], { input });

test('an empty file says how to make a trace, but only to someone who asked for one', () => {
  const path = join(scratchFolder(), 'empty');
  writeFileSync(path, '');
  expect(trace([path]).stderr).toContain('--iree-hal-instrument-dispatches');
  expect(kernscope(['kernels', path]).stderr).toBe(`kernscope: error: ${path}: the file is empty\n`);
});

test('the example has one real race: rows 3 and 29 go to one place', () => {
  const { status, stdout } = kernscope([EXAMPLE, '--json', '--fail-on', 'race']);
  const { findings, totals } = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(findings[0]).toMatchObject({
    kind: 'race',
    site: 1,
    workgroups: [
      [0, 0, 0],
      [7, 0, 0],
    ],
    addresses: [{ bytes: 16 * 4 }],
  });
  expect(totals).toMatchObject({ workgroups: 12, storeBytes: 2 * 32 * 16 * 4 });
});

test('one site, with its source and chosen caches', () => {
  const { status, stdout } = trace([
    EXAMPLE,
    '--site',
    'matmul',
    '--fail-on',
    'any',
    '--source',
    '--cache-levels',
    '1k:2,4k:shared',
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/L2 +4,096 B +8 +yes[\s\S]*Reuse distance[\s\S]*linalg\.matmul/);
});

test('a gate with nothing to check does not pass', () => {
  const { status, stderr } = trace(['-', '--fail-on', 'race'], realTrace('workgroups-only.task'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot check for race')]);
});

test('a wrapped ring says what survived and what would have held it', () => {
  const { status, stdout } = trace(['-'], realTrace('loop-wrapped.sync'));
  expect([status, stdout]).toEqual([0, expect.stringContaining('newest 42% of its bytes. A ring of 64 KiB')]);
});

test('a wrapped ring passes no gate, and is never said to be clean or unchanged', () => {
  const wrapped = join(scratchFolder(), 'wrapped.bin');
  writeFileSync(wrapped, realTrace('loop-wrapped.sync'));
  const { status, stdout, stderr } = trace([wrapped, '--fail-on', 'race']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot check for race: the ring wrapped')]);
  expect(stdout).not.toContain('No findings');
  expect(trace([wrapped, '--against', wrapped]).stdout).toMatch(/^No verdict/);
});

test('a site whose stores were not traced passes no gate on races', () => {
  const writer = new TraceWriter();
  writer.workgroup([0], [1]).load(0x1000, 16);
  const { status, stdout, stderr } = trace(['-', '--fail-on', 'race'], writer.bytes());
  expect([status, stderr]).toEqual([2, expect.stringContaining('traced no stores')]);
  expect(stdout).not.toContain('No findings');
  expect(trace(['-', '--fail-on', 'race', '--kind', 'load,store'], writer.bytes()).status).toBe(2);
});

test('a tensor log in UTF-16 is found in a folder, after any amount of other output', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.log'), dataText('iree/logs/finite.log'));
  const text = `\ufeff${'warming up\n'.repeat(100_000)}${dataText('iree/logs/non-finite.log')}`;
  writeFileSync(join(folder, 'b.log'), text, 'utf16le');
  expect(trace([folder, '--fail-on', 'non-finite']).status).toBe(1);
});

test('--against compares by site', () => {
  const naive = join(scratchFolder(), 'naive.bin');
  writeFileSync(naive, realTrace('matmul-naive.sync'));
  const { stdout } = trace(['-', '--against', naive, '--format', 'csv'], realTrace('matmul.sync'));
  expect(stdout).toContain('0,main_dispatch_0_matmul_16x16x16_f32,loadBytes,49152,4096,');
  expect(trace([naive, '--against', naive]).stdout).toMatch(/^0 of 1 site changed/);
});

test('records as CSV and JSON Lines', () => {
  const writer = new TraceWriter();
  writer
    .workgroup([1, 2], [2, 3], { processor: 5 })
    .load(0x7f00_0000_0010, 16)
    .store(0)
    .value(10, 0x3fc00000, 2)
    .print('=1,"x"');
  expect(trace(['-', '--records'], writer.bytes()).stdout.split('\n')).toEqual([
    'record,module,site,launch,x,y,z,processor,kind,address,bytes,type,ordinal,text',
    '0,0,0,0,1,2,0,5,workgroup,,,,,',
    '1,0,0,0,1,2,0,5,load,0x7f0000000010,16,,,',
    '2,0,0,0,1,2,0,5,store,0x0,4,,,',
    '3,0,0,0,1,2,0,5,value,,,f32,2,1.5',
    `4,0,0,0,1,2,0,5,print,,,,,"'=1,""x"""`,
    '',
  ]);
  const { stdout } = trace(['-', '--format', 'jsonl', '--kind', 'load,print', '--workgroup', '*,2'], writer.bytes());
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { record: 1, y: 2, kind: 'load', address: '0x7f0000000010', bytes: 16 },
    { kind: 'print', text: '=1,"x"' },
  ]);
});

test('dump and trace share their filters', () => {
  const filter = ['--site', '1', '--workgroup', '2-3', '--kind', 'store'];
  const dumped = kernscope(['dump', EXAMPLE, ...filter]).stdout.match(/STORE/g);
  expect([dumped.length, JSON.parse(trace([EXAMPLE, ...filter, '--json']).stdout).totals.stores]).toEqual([128, 128]);
});

test('Perfetto loads the export, with record order as its clock', async (context) => {
  needsTraceProcessor(context);
  const query = await loadTrace(kernscope(['trace', EXAMPLE, '--format', 'perfetto'], { encoding: 'buffer' }).stdout);
  const [slices] = query('count(*), max(ts + dur)', 'from slice');
  expect(slices).toEqual([2 + 12 + 2688 + 576, 3276]);
  expect(JSON.stringify(query('name', 'from track'))).toContain('Record order, not time');
});

test('a site of the second module, and several inputs in one CSV table', () => {
  const modules = dataPath('iree/synthetic/modules.bin');
  expect(JSON.parse(trace([modules, '--site', '2:0', '--json']).stdout).sites).toMatchObject([{ module: 2, id: 0 }]);
  const memory = dataPath('iree/synthetic/memory.bin');
  expect(JSON.parse(trace([EXAMPLE, memory, '--json']).stdout).totals.loads).toBe(2688 + 768);
  const rows = trace([EXAMPLE, modules, '--site', '0', '--format', 'csv']).stdout.trim().split('\n');
  expect(rows.map((row) => row.split(',')[1])).toEqual(['site', '0', '2:0', '0', '1:0']);
});

test('a tensor log fails on a NaN', () => {
  expect(kernscope([dataPath('iree/logs/non-finite.log'), '--fail-on', 'non-finite']).status).toBe(1);
});

test.each([
  [['--fail-on', 'rcae'], 'Known: race'],
  [['--site', 'conv'], "no dispatch site matches 'conv'"],
  [['--site', '0', '--fail-on', 'race,non-finite'], 'cannot check for non-finite'],
  [['--workgroup', '0', '--workgroup', '90-99'], "no workgroup matches '90-99"],
  [['--address', '0xdca1900+4', '--address', '0x10+4'], "no load or store matches '0x10-0x14'"],
  [['--address', '20-10'], 'END above START'],
  [['--cache-levels', '1000'], 'does not divide into 8 ways'],
  [['--against', dataPath('iree/logs/finite.log')], 'cannot compare an instrument file with a tensor log'],
])('refuses %s', (args, message) => {
  const { status, stderr } = trace([EXAMPLE, ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a site whose stores were not traced has unknown writes and races, not none', () => {
  const writer = new TraceWriter();
  writer.workgroup(0, 1).load(0x1000);
  const [keys, cells] = trace(['-', '--format', 'csv'], writer.bytes())
    .stdout.split(/\r?\n/)
    .map((line) => line.split(','));
  const row = Object.fromEntries(keys.map((key, index) => [key, cells[index]]));
  expect(row).toMatchObject({ loadBytes: '4', stores: '', storeBytes: '', racingBytes: '', falselySharedLines: '' });
  expect(JSON.parse(trace(['-', '--json'], writer.bytes()).stdout).sites[0]).not.toHaveProperty('racingBytes');
});
