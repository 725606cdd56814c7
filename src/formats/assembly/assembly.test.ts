import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pipelineOf } from '../../../test/support/cpu-loops.ts';
import { dataText, scratchFolder } from '../../../test/support/files.ts';
import { analysePipeline } from '../../analysis/code/pipeline/analyse.ts';
import { openPaths } from '../../node/paths.ts';

const read = (text, ...cpus) => pipelineOf(text, { cpus }, 'input.s');

test("MSVC's labels close loops", async () => {
  const { loops, diagnostics } = await read(dataText('cpu/total.asm'), 'skylake');
  expect(diagnostics).toEqual([]);
  expect(loops).toMatchObject([{ function: 'total', label: '$LL4@total', line: 6, cyclesPerIteration: 1 }]);
});

test('a synthetic listing in the style of cl /FAcs, with locals, constants and source lines', async () => {
  const text = `include listing.inc
PUBLIC	?f@@YAMPEAM@Z					; f
CONST	SEGMENT
__real@3f800000 DD 03f800000r			; 1
CONST	ENDS
; File C:\\work\\f.cpp
_TEXT	SEGMENT
i$1 = 32
?f@@YAMPEAM@Z PROC					; f, COMDAT
  00000	48 8d 05 00 00
	00 00		 lea	 rax, OFFSET FLAT:?table@@3PAMA
  00007	90		 npad	 1
$LL4@f:
; 12   :     x *= 1;
  00008	f3 0f 59 05 00
	00 00 00	 mulss	 xmm0, DWORD PTR __real@3f800000
  00010	81 7c 24 20 ff	 cmp	 DWORD PTR i$1[rsp], 000000ffH
  00015	7c f1		 jl	 SHORT $LL4@f
  00017	c3		 ret	 0
?f@@YAMPEAM@Z ENDP					; f
_TEXT	ENDS
END`;
  const { loops, diagnostics } = await read(text.replaceAll('\n', '\r\n'), 'skylake');
  expect(diagnostics).toEqual([]);
  expect(loops).toMatchObject([{ cyclesPerIteration: 4, source: { file: 'C:/work/f.cpp', line: 12 } }]);
  expect(loops[0].body[1].text).toMatch(/dword ptr \[rsp \+ 32\], 255/);
});

test("Compiler Explorer's Rust", async () => {
  const text = `example::sum::h0123:
.LBB0_1:
        add     rax, qword ptr [rdi]
        dec     rsi
        jne     .LBB0_1
        lea     rdx, [rip + .L__unnamed_1]
        call    qword ptr [rip + core::panicking::panic_bounds_check::h4567@GOTPCREL]
<example::A as core::ops::drop::Drop>::drop:
        jmp     core::ptr::drop_in_place<example::A>
`;
  const { loops, diagnostics } = await read(text, 'skylake');
  expect(diagnostics).toEqual([]);
  expect(loops).toMatchObject([{ function: 'example::sum::h0123', instructions: 3 }]);
});

test.each([
  ['skylake', 'mov eax, DWORD PTR n::D::f(int)::c[rip]', 'mov edi, OFFSET FLAT:vtable for D+16', 'jne .L1'],
  ['skylake', 'lea rcx, [rip + void g<int, 3>(int*)]', 'call f()::{lambda(int)#1}::operator()(int) const', 'jne .L1'],
  ['neoverse-v2', 'adrp x8, guard variable for f(int)::c', 'ldr w9, [x8, :lo12:f(int, int)::c]', 'b.ne .L1'],
  ['sifive-p670', 'lui a0, %hi(std::ios_base::Init::~Init())', 'lw a0, %lo(f(int)::c)(a0)', 'bnez a0, .L1'],
])('demangled names of data on %s: %s', async (cpu, ...lines) => {
  const { loops, diagnostics } = await read(
    `f()::{lambda(int)#2}::g():\n.L1:\n ${lines.join('\n ')}\nvtable for D:\n`,
    cpu,
  );
  expect(diagnostics).toEqual([]);
  expect(loops).toMatchObject([{ function: 'f()::{lambda(int)#2}::g()', instructions: 3 }]);
});

test.each([
  ['PowerPC', dataText('cpu/sum-ppc64le.s')],
  ['32-bit Arm', dataText('cpu/thumb.s')],
  ['32-bit Arm', '.L3:\n ldr r2, [r1], #4\n subs r0, r0, #1\n bne .L3\n'],
  ['s390x', '.L3:\n aeb %f0,0(%r1,%r2)\n aghi %r1,4\n brctg %r3,.L3\n'],
  ['Go assembly', 'TEXT ·sum(SB), NOSPLIT, $0\nloop:\n\tADDQ (SI), AX\n\tDECQ CX\n\tJNZ loop\n\tRET\n'],
])('%s is refused by name', async (name, text) => {
  for (const { diagnostics } of [await read(text), await read(text, 'skylake')]) {
    expect(diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining(`found ${name}`) }]);
  }
});

test('a snippet goes to the instruction set that reads most of it, unless a CPU is given', async () => {
  const cpuOf = async (...args) => (await read(...args)).loops.map((loop) => loop.problem ?? loop.cpu);
  expect(await cpuOf('1: ld x5, 0(x6)\n add x7, x7, x5\n bne x6, x8, 1b')).toEqual(['sifive-p670']);
  expect(await cpuOf('1: add x7, x7, x5\n cbnz x7, 1b')).toEqual(['neoverse-v2']);
  expect(await cpuOf('1: add x7, x7, x5\n j 1b', 'sifive-u74')).toEqual(['sifive-u74']);
});

test.each([
  ['a mnemonic', 'f:\n.L1: add x0, x0, #1\n cbzn x0, .L1\n ret', "unknown instruction 'cbzn'"],
  ['a label', 'f: nop\nloop: dec %rax\n jne lopo\n ret', "'jne lopo' leads to no known place"],
  ['an operand outside any loop', 'f: nop\n dec %rax\n dec %rxx\n ret', 'this line was not read'],
])('a typo in %s is named', async (_, text, message) => {
  const { diagnostics } = await read(text);
  expect(diagnostics.slice(1)).toMatchObject([{ line: 3, message: expect.stringContaining(message) }]);
});

test('a RISC-V branch that is out of reach is two instructions, as the assembler makes it', async () => {
  const loopOf = (length) => `f:\n.L1:\n${' mulh a0,a1,a2\n'.repeat(length)} bne a0,a1,.L1\n ret\n`;
  // 1,024 instructions of four bytes are the most that a branch goes back over.
  expect((await read(loopOf(1024), 'sifive-u74')).loops).toMatchObject([{ instructions: 1025 }]);
  expect((await read(loopOf(1025), 'sifive-u74')).loops).toMatchObject([{ instructions: 1027 }]);
});

test.each([
  ['znver4', 'rep bsfl %eax, %eax\n jne', /^tzcntl/],
  ['neoverse-v2', 'uxtw x0, w0\n b.ne', /^mov\s+w0, w0/],
])('a line is timed as what it assembles to, on %s', async (cpu, lines, opcode) => {
  expect((await read(`.L1: ${lines} .L1`, cpu)).loops[0].body[0].text).toMatch(opcode);
});

test.each([
  'Name: audio\nAuthor: Ada Lovelace, Charles Babbage\n',
  'Summary: fast kernels, in pure Python\n',
  '.text-center {\n  text-align: center;\n}\n.section {\n  margin: 0;\n}\n',
  'Directives:\n\n.text starts the code\n',
])('other text beside assembly is passed over: %j', async (text) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'METADATA'), text);
  writeFileSync(join(folder, 'snippet'), 'again: addq $1, %rax\n jne again\n');
  const { loops, diagnostics } = await analysePipeline(openPaths(folder), { cpus: ['skylake'] });
  expect(diagnostics).toEqual([]);
  expect(loops).toMatchObject([{ label: 'again' }]);
});

test.each([
  ['an empty file', ''],
  ['a blank line', '\n'],
  ['floats', new Uint8Array(Float32Array.of(0.31, 0, 2.5).buffer)],
  ['bytes that happen to spell an instruction', `${'\0'.repeat(100)}\nret\n${'\0'.repeat(100)}`],
])('%s under the name of assembly is passed over in a folder, and refused when named', async (_, data) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'sinogram.s'), data);
  writeFileSync(join(folder, 'loop.s'), '.text\nagain: addq $1, %rax # \0\n jne again\n');
  const found = await analysePipeline(openPaths(folder), { cpus: ['skylake'] });
  expect(found).toMatchObject({ loops: [{ label: 'again' }], diagnostics: [] });
  const named = await analysePipeline(openPaths(join(folder, 'sinogram.s')), { cpus: ['skylake'] });
  expect(named.diagnostics).toMatchObject([{ severity: 'error', code: 'unrecognised' }]);
});

test('a folder with no code is named itself, and not its first file', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'README'), 'Nothing to see.\n');
  const { diagnostics } = await analysePipeline(openPaths(folder));
  expect(diagnostics).toMatchObject([{ code: 'nothing-found', origin: { path: folder } }]);
});
