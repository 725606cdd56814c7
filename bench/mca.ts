// The simulator against llvm-mca 22. The inputs are synthetic: real loops joined end to end and cut to length.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BARE_NODE, type Case, kernscope, type Suite, timeCall } from './harness.ts';

const TARGETS = [
  ['x86', 'x86_64-linux-gnu', 'skylake'],
  ['aarch64', 'aarch64-linux-gnu', 'neoverse-v2'],
  ['riscv', 'riscv64-linux-gnu', 'sifive-p670'],
  ['riscv', 'riscv64-linux-gnu', 'sifive-x280'],
  ['amdgpu', 'amdgcn-amd-amdhsa', 'gfx90a'],
];

/** The instructions of every loop that was compiled for the CPU, one loop after another. */
function linesFor(folder: string, cpu: string): string[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(`.${cpu}.s`));
  const texts = files.map((name) => readFileSync(join(folder, name), 'utf8'));
  return texts.filter((text) => !text.includes('.intel_syntax')).flatMap((text) => text.match(/^\t[a-z].*/gm) ?? []);
}

export default {
  name: 'mca',
  paths: { loops: "the differential runner's loops, whose lines repeat less than those of the test data" },
  async *cases({ loops = 'test/data/mca' }, scratch) {
    const { loadMachine, mca }: typeof import('../src/index.ts') = await import(resolve('dist/index.js'));
    for (const [isa, triple, cpu] of TARGETS) {
      const lines = linesFor(join(loops, isa), cpu);
      const block = (length: number, start = 0): string =>
        Array.from({ length }, (_, index) => `${lines[(start + index) % lines.length]}\n`).join('');
      const versus = (job: string, text: string, ...flags: string[]): Case => {
        const path = join(scratch, 'input.s');
        writeFileSync(path, text);
        const args = [`-mtriple=${triple}`, `-mcpu=${cpu}`, '-skip-unsupported-instructions=any', ...flags, path];
        const peer = { name: 'llvm-mca-22', command: ['llvm-mca-22', ...args] };
        return { job: `${cpu}, ${job}`, ours: kernscope('mca', ...args), peer };
      };
      const region = (_: unknown, index: number): string =>
        `# LLVM-MCA-BEGIN loop${index}\n${block(20, 7 * index)}# LLVM-MCA-END\n`;

      yield { ...versus('20 instructions', block(20)), peer: BARE_NODE };
      yield versus('2,000 instructions x 100 iterations', block(2000));
      yield { ...versus('1,000 regions of 20', Array.from({ length: 1000 }, region).join('')), maxRuns: 1 };
      // llvm-mca needs half a minute for each of these, so it gets a tenth of the iterations, and on one CPU only.
      yield { ...versus('200 x 100,000 iterations', block(200), '-iterations=100000'), peer: undefined };
      if (isa === 'x86') yield { ...versus('200 x 10,000 iterations', block(200), '-iterations=10000'), maxRuns: 1 };

      const machine = await loadMachine({ triple, cpu });
      const small = block(20);
      await timeCall(`${cpu}, 20 instructions, text to report`, () => mca(machine, small), 1001);
    }
  },
} satisfies Suite;
