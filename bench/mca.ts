// The simulator against llvm-mca 22. The inputs are synthetic: seeded draws from the lines of real x86 loops.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BARE_NODE, type Case, kernscope, type Suite, timeCall } from './harness.ts';

const CPU = '-mcpu=skylake';
/** Skylake has no AVX-512, and a call or a return would only add a warning. */
const UNSUITABLE = /zmm|%k\d|mm(1[6-9]|[23]\d)|vpternlog|\bcall|\bret|\[/;

export function loopsIn(folder: string, pattern: RegExp): string[][] {
  const files = readdirSync(folder).filter((name) => pattern.test(name));
  const loops = files.map((name) => readFileSync(join(folder, name), 'utf8').match(/^\t[a-z].*/gm) ?? []);
  return loops.filter((lines) => !lines.some((line) => UNSUITABLE.test(line.replace(/#.*/, ''))));
}

export function* randomLines(lines: readonly string[]): Generator<string, never> {
  for (let seed = 1; ; seed = (seed * 48_271) % 0x7fffffff) yield lines[seed % lines.length];
}

function asRegions(blocks: readonly string[]): string {
  return blocks.map((block, index) => `# LLVM-MCA-BEGIN loop${index}\n${block}# LLVM-MCA-END\n`).join('');
}

export default {
  name: 'mca',
  paths: { 'x86-loops': 'a folder of x86 loops, one to a .s file, to time as the regions of one file' },
  async *cases({ 'x86-loops': realLoops }, scratch) {
    const lines = randomLines(loopsIn('test/data/mca/x86', /\.s$/).flat());
    const block = (length: number): string => Array.from({ length }, () => `${lines.next().value}\n`).join('');
    const versus = (job: string, text: string, ...flags: string[]): Case => {
      const path = join(scratch, 'input.s');
      writeFileSync(path, text);
      const args = [CPU, ...flags, path];
      return { job, ours: kernscope('mca', ...args), peer: { name: 'llvm-mca-22', command: ['llvm-mca-22', ...args] } };
    };

    const small = block(20);
    yield { ...versus('20 instructions', small), peer: BARE_NODE };
    const large = block(2000);
    yield versus('2,000 instructions x 100 iterations', large);
    yield versus('the same with -all-views', large, '-all-views');
    yield versus('1,000 regions of 20', asRegions(Array.from({ length: 1000 }, () => block(20))));
    if (realLoops) {
      const loops = loopsIn(realLoops, /\.s$/).slice(0, 1000);
      const text = asRegions(loops.map((loop) => `${loop.join('\n')}\n`));
      yield versus(`${loops.length} real loops as regions`, text, '-skip-unsupported-instructions=any');
    }
    yield versus('200 instructions x 100,000 iterations', block(200), '-iterations=100000');

    const { loadMachine, mca }: typeof import('../src/index.ts') = await import(resolve('dist/index.js'));
    const machine = await loadMachine({ cpu: 'skylake' });
    await timeCall('20 instructions, text to report', () => mca(machine, small), 1001);
  },
} satisfies Suite;
