import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SassDecoder } from '../../../src/isa/sass/decode/decoder.ts';
import { loadSassDecoder } from '../../../src/isa/sass/decode/load.ts';
import { scratchFolder } from '../../../test/support/files.ts';
import { readCodeSections } from '../../sass/cubins.ts';
import { readPrinted } from '../../sass/printed.ts';
import { readExamples } from './examples.ts';
import { findFields } from './fields.ts';
import { learnForms } from './forms.ts';
import { tableOf } from './tables.ts';

const PRINTED = 'test/data/sass-encodings/function-pointer.sass';
const sections = [...readPrinted(PRINTED)];
const [{ smNumber }] = sections;

function textsOf(decoder: SassDecoder, code: DataView): string[] {
  return Array.from({ length: code.byteLength / 16 }, (_, index) => decoder.text(code, 16 * index));
}

test('tables that are learnt from one listing print it again, and nothing that it lacks', () => {
  const { code, groups } = readExamples([PRINTED]);
  const decoder = new SassDecoder(tableOf(learnForms(code, findFields(code, groups)), [smNumber], code), smNumber);
  for (const { code, texts } of sections) expect(textsOf(decoder, code)).toEqual(texts);
  const squareRoot = new DataView(BigUint64Array.of(0x0000001f001f7308n, 0x000eb00000002000n).buffer);
  expect(decoder.formAt(squareRoot, 0)).toBeUndefined();
});

test('the shipped tables print a whole cubin as nvdisasm does', async () => {
  const decoder = await loadSassDecoder(smNumber);
  const ours = readCodeSections('test/data/nvidia/function-pointer.cubin').sections.map(({ code }) =>
    textsOf(decoder, code),
  );
  expect(ours.sort()).toEqual(sections.map(({ texts }) => texts).sort());
});

test('a cubin that is named after a closed library offers no code', () => {
  const path = join(scratchFolder(), 'libnvjpeg.4a0b5c81.so.13.9.sm_90.cubin');
  copyFileSync('test/data/nvidia/function-pointer.cubin', path);
  expect(readCodeSections(path).sections).toEqual([]);
});
