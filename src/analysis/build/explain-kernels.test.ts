import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dataPath, ROOT } from '../../../test/support/files.ts';
import { kernscope } from '../../../test/support/programs.ts';

const DUMP = join(ROOT, 'examples/intel');
const json = (...args) => JSON.parse(kernscope([...args, '--json']).stdout);

test.each([DUMP, dataPath('triton/hip')])('show joins what kernels and registers say of %s', (folder) => {
  const [resources] = json('kernels', folder).kernels;
  const [registers] = json('registers', folder).kernels;
  expect(json('show', folder)).toMatchObject({ kernels: [{ ...resources, registers }], diagnostics: [] });
});

test("an AMD kernel's loops get the pipeline's estimates", () => {
  const listing = join(ROOT, 'examples/amdgpu/tile.s');
  const { label, cyclesPerIteration } = json('pipeline', listing).loops[0];
  expect(json('show', listing).kernels[0].pipeline[0]).toMatchObject({ label, cyclesPerIteration });
});

test('a code object is decoded for its registers and loops', () => {
  const [kernel] = json('show', dataPath('code/rowsum.co')).kernels;
  expect(kernel).toMatchObject({ registers: { peakLiveRegisters: 10 }, pipeline: [{ label: 'next_row' }] });
});

test('a shader dump without its binary is still shown', () => {
  const listing = join(
    DUMP,
    readdirSync(DUMP).find((name) => name.endsWith('.asm')),
  );
  expect(kernscope(['show', listing, '-k', 'spill'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('live at the peak'),
  });
});

test('the PTX beside one target does not hide its loops', () => {
  const fatbin = dataPath('nvidia/variants.fatbin');
  const { kernels } = json('kernels', fatbin);
  const [code, ptx] = ['sm_', 'compute_'].map((kind) => kernels.find(({ target }) => target.startsWith(kind)));
  const { stdout } = kernscope(['show', fatbin, '-k', code.symbol, '-t', `${code.target},${ptx.target}`]);
  expect(stdout).toMatch(new RegExp(`Also built as +${ptx.target}\\n[^]*From its code`));
});
