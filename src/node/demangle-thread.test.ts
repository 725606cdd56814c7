import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/files.ts';
import { kernscope } from '../../test/support/programs.ts';

test('names come out the same once a worker takes over', () => {
  const folder = scratchFolder();
  const numbers = Array.from({ length: 2400 }, (_, index) => index % 2000);
  for (let file = 0; file < 4; file++) {
    const entries = numbers
      .slice(file * 600, file * 600 + 600)
      .map((number) => `.entry _Z1kILi${number}EEvPf() { ret; }\n`);
    writeFileSync(join(folder, `${file}.ptx`), `.version 8.0\n.target sm_90\n${entries.join('')}`);
  }
  const { kernels } = JSON.parse(kernscope(['kernels', folder, '--json']).stdout);
  expect(kernels.map(({ name }) => name)).toEqual(numbers.map((number) => `k<${number}>(float*)`));
});
