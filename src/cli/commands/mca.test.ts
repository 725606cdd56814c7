import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dataPath, scratchFolder } from '../../../test/support/files.ts';
import { kernscope, needs } from '../../../test/support/programs.ts';

const LOOP = dataPath('mca/x86/stencil3-clang-O3.alderlake.s');
const mca = (flags, input) => kernscope(['mca', ...flags.split(' ')], { input });

test.for([
  '-mcpu=znver3 -all-views -iterations 17 -dispatch=2 -lqueue=2 -squeue=1 -register-file-size=30 -noalias=false',
  '--mcpu=bdver2 --march=x86-64 --all-views --timeline=false --json -dispatch=1',
  '-mcpu=skylake -timeline -all-views=false -summary-view -all-stats -retire-stats=0',
  '-mcpu=haswell -timeline -timeline-max-iterations=2 -timeline-max-cycles=0 -bottleneck-analysis -output-asm-variant=1',
  '-mcpu=atom -all-views -skip-unsupported-instructions=any -show-barriers -print-imm-hex',
  '-mcpu=znver4 -instruction-tables',
  '-mcpu=bdver2 -instruction-tables=full',
])('%s prints what llvm-mca prints', (flags, context) => {
  needs(context, 'llvm-mca-22');
  const expected = execFileSync('llvm-mca-22', ['-mtriple=x86_64', ...flags.split(' '), LOOP], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(mca(`--llvm-quirks -mtriple=x86_64 ${flags} ${LOOP}`).stdout).toBe(expected);
});

test.for([
  ['fences', 'skylake', 'movq (%rdi), %rax; sfence; movq %rbx, (%rsi); lfence; movq (%rdx), %rcx; mfence'],
  ['the stack engine', 'skylake', 'pushq %rax; popq %rbx; addq $8, %rsp'],
  [
    'eliminated moves',
    'znver3',
    'xorl %eax, %eax; movl %eax, %ebx; xchgq %rbx, %rcx; imulq %rcx, %rdx; movq %rdx, %rsi',
  ],
  ['partial writes', 'btver2', 'imulw %ax, %bx; movb %bl, %ah; lzcntw %cx, %ax; addl %eax, %ebx'],
  ['overlapping port groups', 'haswell', 'cpuid; addl $1, (%rdi); adcw $0, %ax; adcw $0, %bx'],
])('%s are simulated as llvm-mca does', ([, cpu, source], context) => {
  needs(context, 'llvm-mca-22');
  const flags = ['-mtriple=x86_64', `-mcpu=${cpu}`, '-all-views'];
  const expected = execFileSync('llvm-mca-22', flags, { input: source, encoding: 'utf8' });
  expect(mca(flags.join(' '), source).stdout).toBe(expected);
});

test('standard input with a byte-order mark and Windows line ends goes to -o', () => {
  const output = join(scratchFolder(), 'report.txt');
  const saved = `\ufeff${readFileSync(LOOP, 'utf8').replaceAll('\n', '\r\n')}`;
  expect(mca(`-mcpu=skylake -o ${output}`, saved)).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(readFileSync(output, 'utf8')).toBe(mca(`-mcpu=skylake ${LOOP}`).stdout);
});

test.each([
  ['-mcpu=skylake', 'nop\n  vadps %ymm0, %ymm1, %ymm2\n', /<stdin>:2:3: .*vadps.*vaddps/],
  ['-mcpu=skylake', '# nothing\n', /no assembly instructions/],
  ['-mcpu=skylake', '\x7fELF\0', /expected assembly text/],
  ['-mcpu=btver2', 'vaddps %zmm0, %zmm1, %zmm2\n', /<stdin>:1:1: .*btver2 has no entry/],
  ['-mcpu=skylake -show-encoding', '', /-show-encoding is not implemented/],
  ['-mcpu=skylake -timelin', '', /unknown flag -timelin; did you mean -timeline/],
  ['-mcpu=skylake -iterations=many', '', /whole number/],
  ['-mcpu=skylake -call-latency=9999999', 'call f\n', /at most 100000 cycles/],
])('%s on %j fails and writes nothing', (flags, input, message) => {
  const output = join(scratchFolder(), 'report.txt');
  expect(mca(`${flags} -o=${output}`, input)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(output)).toBe(false);
});

test('a borrowed model and a skipped line are warnings', () => {
  const { status, stdout, stderr } = mca('-mcpu=znver5 -skip-unsupported-instructions=parse-failure', 'nop\nbogus\n');
  expect(status).toBe(0);
  expect(stdout).toContain('Instructions:      100\n');
  expect(stderr).toMatch(/znver5 .* model of znver4\n.*<stdin>:2:1: .*skipped/);
});

test('-mcpu=help lists the CPUs of the target', () => {
  const { stdout } = mca('-mtriple=aarch64 -mcpu=help');
  expect(stdout).toMatch(/^ {2}apple-m1 +model of apple-a7$/m);
  expect(stdout).not.toContain('skylake');
});
