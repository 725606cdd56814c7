import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BARE_NODE, kernscope, type Suite } from './harness.ts';

/** Synthetic: a chain of loops, each with a masked region, over 250 registers. Few lines repeat. */
function amdKernel(instructions: number): string {
  const lines = ['.amdgcn_target "amdgcn-amd-amdhsa--gfx942"', '.type big,@function', 'big:'];
  let seed = 1;
  const v = (): number => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % 250;
  };
  const work = (count: number): string[] =>
    Array.from({ length: count }, () => `v_fma_f32 v${v()}, v${v()}, v${v()}, v${v()}`);
  for (let loop = 0; loop < instructions / 25; loop++) {
    lines.push(
      `.LBB0_${loop}:`,
      `global_load_dword v${v()}, v[250:251], off`,
      ...work(12),
      's_and_saveexec_b64 s[4:5], vcc',
    );
    lines.push(...work(8), 's_or_b64 exec, exec, s[4:5]', 's_add_u32 s0, s0, -1', `s_cbranch_scc1 .LBB0_${loop}`);
  }
  return [...lines, 's_endpgm', ''].join('\n');
}

/** The example dump's blocks, repeated one after another. */
function intelKernel(instructions: number): string {
  const name = readdirSync('examples/intel').find((file) => file.endsWith('.asm')) ?? '';
  const text = readFileSync(join('examples/intel', name), 'utf8');
  const [start, end] = [text.indexOf('// B000'), text.indexOf('//.BankConflicts')];
  const copies = Math.round(instructions / Number(/instCount (\d+)/.exec(text)?.[1]));
  const copy = (index: number): string =>
    text
      .slice(start, end)
      .replace(/\bB(\d{3})\b/g, `B${index}$1`)
      .replace('Succs:{}', index + 1 < copies ? `Succs:{B${index + 1}000}` : '$&');
  return text.slice(0, start) + Array.from({ length: copies }, (_, index) => copy(index)).join('') + text.slice(end);
}

export default {
  name: 'registers',
  paths: {},
  *cases(_paths, scratch) {
    yield { job: 'registers, the Intel example', ours: kernscope('registers', 'examples/intel'), peer: BARE_NODE };
    for (const [vendor, make, extension] of [
      ['AMD', amdKernel, 's'],
      ['Intel', intelKernel, 'asm'],
    ] as const) {
      for (const instructions of [10_000, 100_000]) {
        const path = join(scratch, `${instructions}.${extension}`);
        writeFileSync(path, make(instructions));
        yield { job: `registers, ${instructions} ${vendor} instructions`, ours: kernscope('registers', path) };
      }
    }
  },
} satisfies Suite;
