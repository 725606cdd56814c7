import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { survivesDamage } from '../../../test/support/damage.ts';
import { dataBytes, dataPath, scratchFolder } from '../../../test/support/files.ts';
import { listingsOf } from '../../../test/support/listings.ts';
import { kernscope } from '../../../test/support/programs.ts';
import { asFile, sassBytes, sassText } from '../../../test/support/sass.ts';
import { compareRegisters } from '../../../tools/sass/compare-registers.ts';
import { readLifeRanges } from '../../../tools/sass/life-ranges.ts';
import { explainKernels } from '../../analysis/build/explain-kernels.ts';
import { disassemble } from '../../analysis/code/disasm/disassemble.ts';
import { analysePipeline } from '../../analysis/code/pipeline/analyse.ts';
import { explainRegisters } from '../../analysis/code/registers/explain.ts';
import { filesFrom } from '../../scan/files.ts';

const FLOW = sassBytes('flow.cubin');
const explain = async (bytes, kernel) => (await explainRegisters(asFile(bytes), { kernel })).kernels[0];
const code = async (content, kernel) => (await disassemble(asFile(content), { kernel })).functions[0].instructions;

/** By check: where we differ from nvdisasm's life ranges. */
async function differencesIn(name) {
  const path = join(scratchFolder(), 'code.cubin');
  writeFileSync(path, sassBytes(`${name}.cubin`));
  const differences = {};
  await compareRegisters(path, readLifeRanges(sassText(`${name}.life`)), (check, agrees, difference) => {
    differences[check] ??= [];
    if (!agrees) differences[check].push(difference());
  });
  return differences;
}

test.each(['flow', 'attention'])('the registers, peaks and spill sites of %s are nvdisasm’s', async (name) => {
  const differences = await differencesIn(name);
  expect(Object.keys(differences)).toEqual(expect.arrayContaining(['all registers', 'peak', 'allocation']));
  expect(Object.values(differences).flat()).toEqual([]);
});

test.each([
  ['sm_86', ['R2P']],
  ['sm_120', ['R2P', 'TEX', 'TLD']],
])('immediates, constants and uniform registers are read in any place on %s', async (target, underMarked) => {
  const name = `operand-kinds-${target}`;
  const listings = await listingsOf(sassBytes(`${name}.cubin`));
  for (const [symbol, marked] of readLifeRanges(sassText(`${name}.life`))) {
    const theirs = marked.map(({ text }) => text).filter((text) => !/^(?:BRA|NOP)/.test(text));
    expect(theirs.map((_, row) => listings.get(symbol).text(row))).toEqual(theirs);
  }
  const differences = await differencesIn(name);
  expect(differences['corrected marks']).toEqual([]);
  expect(differences['all registers'].map((text) => text.slice(0, 3)).sort()).toEqual(underMarked);
});

test("ptxas sets both registers of TLD's handle on sm_120, though nvdisasm marks one", async () => {
  const instructions = await code(sassBytes('operand-kinds-sm_120.cubin'), 'fetch');
  const at = instructions.findIndex(({ text }) => text.startsWith('TLD'));
  expect(instructions[at].reads).toEqual(expect.arrayContaining(['UR4', 'UR5']));
  expect(instructions.slice(0, at).map(({ text }) => text)).toContain('UMOV UR5, URZ');
});

test.each(['flow', 'attention'])('the lines, loops and branches of %s are those of nvdisasm’s text', async (name) => {
  const [decoded, parsed] = await Promise.all(
    [sassBytes(`${name}.cubin`), sassText(`${name}.nvdisasm.txt`)].map((one) => listingsOf(one)),
  );
  const lines = (listing) =>
    Array.from(listing.offset, (_, at) => {
      const source = listing.source(at);
      return (source?.inlined?.at(-1) ?? source)?.line;
    });
  expect([...decoded.keys()].sort()).toEqual([...parsed.keys()].sort());
  for (const [symbol, listing] of decoded) {
    for (const column of ['flow', 'target', 'marks']) {
      expect(listing[column].join(), `${column} of ${symbol}`).toBe(parsed.get(symbol)[column].join());
    }
    expect(listing.jumpTables).toEqual(parsed.get(symbol).jumpTables);
    expect(lines(listing), symbol).toEqual(lines(parsed.get(symbol)));
  }
});

test('one command names the loop and the Python line of a Triton attention kernel that spills', () => {
  const { stdout, status } = kernscope(['registers', dataPath('sass-listings/attention.cubin.gz')]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^attention \(sm_90a\)$/m);
  expect(stdout).toMatch(/^\.L\w+ +0x\w+ +1 +\d+ +\d+ +\d+ +[1-9]\d* +attention\.py:(1[5-9]|2[0-4])$/m);
  expect(stdout).toMatch(/end the spills: keep less data live, starting with attention\.py:\d+/);
});

test('padding is left out, subroutines are named, and an inlined call keeps its callee’s line', async () => {
  const instructions = await code(FLOW, 'subroutines');
  expect(instructions.at(-1).text).toMatch(/^BRA/);
  expect(instructions.find(({ text }) => text.startsWith('CALL')).branchesTo).toBe('$subroutines$_Z5twiceff');
  const halving = (await code(FLOW, 'local_array')).find(({ text }) => text.startsWith('FMUL'));
  expect(halving.source).toMatchObject({ file: 'flow.cu', line: 3 });
  const [fromText] = (await code(sassText('flow.nvdisasm.txt'), 'local_array')).filter(
    ({ offset }) => offset === halving.offset,
  );
  expect(fromText.source.line).toBe(3);
});

test('a call through a pointer takes the arguments of the functions that it may reach', async () => {
  const call = (await code(FLOW, 'pointer')).find(({ text }) => text.startsWith('CALL'));
  expect(call.reads).toEqual(expect.arrayContaining(['R4', 'R5', 'R20', 'R21']));
  expect(call.writes).toEqual(['R4']);
});

test('a local array is not a spill', async () => {
  expect(await explain(FLOW, 'local_array')).toMatchObject({ spills: { spills: 0, reloads: 0 }, localAccesses: 3 });
});

test('a kernel’s spills count a function that it calls through a pointer', async () => {
  const bytes = dataBytes('nvidia/function-pointer.cubin');
  const [entry, { spills, reloads }] = [await explain(bytes, 'entry'), (await explain(bytes, 'work')).spills];
  expect(entry.spills).toEqual({
    spills,
    reloads,
    callees: [
      { symbol: '_Z4workPKfPfi', name: 'work(float const*, float*, int)', spills, reloads, throughPointer: true },
    ],
  });
  const [shown] = (await explainKernels(asFile(bytes), 'entry')).kernels;
  expect(shown.spills.instructions).toBe(spills + reloads);
  expect(shown.registers.spills).toEqual(entry.spills);
});

test('a call to another function names it', async () => {
  const { functions } = await disassemble(asFile(dataBytes('nvidia/callee-linked.cubin')));
  const calls = functions.flatMap(({ instructions }) => instructions.filter(({ text }) => text.includes('CALL')));
  expect(calls.length).toBeGreaterThan(0);
  for (const { text } of calls) expect(text).toMatch(/^CALL\.ABS\.NOINC `\(_Z\w+.*\)$/);
});

test('the unlinked code that a library keeps beside its linked code is left out', async () => {
  const { kernels } = await explainRegisters(asFile(dataBytes('nvidia/separate-linked.so')));
  expect(kernels.map(({ origin }) => origin.members[0])).toEqual(['.nv_fatbin', '.nv_fatbin', '.nv_fatbin']);
});

test('pipeline finds the loops, and times them on the cubin’s target', async () => {
  const { loops } = await analysePipeline(asFile(FLOW));
  expect(loops.map((loop) => [loop.function, loop.cpu, loop.problem]).sort()).toEqual(
    ['jump_table', 'local_array', 'subroutines'].map((name) => [name, 'sm_90', undefined]),
  );
});

test('code for Maxwell is refused by name, and its resources still show', async () => {
  const bytes = FLOW.slice();
  // The SM number in `e_flags`.
  bytes[49] = 52;
  const { kernels, diagnostics } = await explainRegisters(asFile(bytes));
  expect(kernels).toEqual([]);
  expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining('sm_52') }]);
  expect((await explainKernels(asFile(bytes), 'prints')).kernels).toMatchObject([
    { target: 'sm_52', registers: undefined },
  ]);
});

test('beside code for Maxwell, a warning gives the -t that reads all the rest', async () => {
  const files = filesFrom({ 'd/old.cubin': FLOW.with(49, 52), 'd/new.cubin': FLOW });
  const { diagnostics } = await explainRegisters(files);
  expect(diagnostics).toMatchObject([{ severity: 'error' }, { message: expect.stringMatching(/ -t sm_90$/) }]);
  expect((await explainRegisters(files, { targets: ['sm_90'] })).diagnostics).toEqual([]);
});

test('a damaged cubin gives an error or a marked result', async () => {
  await survivesDamage(FLOW, (bytes) => explainRegisters(asFile(bytes), { details: true }));
});
