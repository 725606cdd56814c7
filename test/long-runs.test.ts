// A pattern that backtracks would take minutes over one of these runs, and the test would time out.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { analysePipeline, disassemble, filesFrom } from '../src/index.ts';
import { dataText, ROOT } from './support/files.ts';
import { sassBytes } from './support/sass.ts';

const RUN = 400_000;

async function loopsOf(text) {
  const files = filesFrom({ input: Buffer.from(text) });
  const { functions } = await disassemble(files, { all: true });
  const { loops } = await analysePipeline(files);
  return { instructions: functions.map(({ instructions }) => instructions.length), loops: loops.length };
}

describe.for([
  ["GNU objdump's text", () => dataText('cpu/sum.objdump'), /(?<=\taddss)/],
  ['x86 assembly', () => readFileSync(join(ROOT, 'examples/pipeline/baseline.s'), 'utf8'), /(?<=^\s+imulq)/m],
  ['AMD assembly', () => dataText('code/rowsum.s'), /(?<=^\s+v_add3_u32)(?=\s)/m],
  ["nvdisasm's text", () => Buffer.from(sassBytes('attention.nvdisasm.txt')).toString(), /(?<= FADD)(?= )/],
])('%s', ([, read, afterMnemonic]) => {
  test('a long run of blanks in an instruction changes nothing', async () => {
    expect(read()).toMatch(afterMnemonic);
    expect(await loopsOf(read().replace(afterMnemonic, ' '.repeat(RUN)))).toEqual(await loopsOf(read()));
  });

  test.for(['a', '7'])(
    'an operand that starts with a long run of %s leaves every instruction listed',
    async (character) => {
      const damaged = await loopsOf(read().replace(afterMnemonic, ` ${character.repeat(RUN)}`));
      expect(damaged.instructions).toEqual((await loopsOf(read())).instructions);
    },
  );
});

test.for(['load', '_atomic_'])('an AMD mnemonic that repeats %s leaves every instruction listed', async (part) => {
  const text = dataText('code/rowsum.s');
  const damaged = await loopsOf(text.replace('v_add3_u32', `v_${part.repeat(RUN / 4)}`));
  expect(damaged.instructions).toEqual((await loopsOf(text)).instructions);
});

test('a long line that only starts like a demangled label is read as a short one is', async () => {
  const read = (repeats) => loopsOf(`${dataText('code/rowsum.s')}\nvtable${' for'.repeat(repeats)}\n`);
  expect(await read(RUN / 4)).toEqual(await read(2));
});
