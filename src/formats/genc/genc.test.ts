import { expect, test } from 'vitest';
import { survivesDamage } from '../../../test/support/damage.ts';
import { dataBytes, dataPath } from '../../../test/support/files.ts';
import { kernscope } from '../../../test/support/programs.ts';
import { isInstrumented, parseGenc, profilingBindingIndex } from './program.ts';

const programOf = (name) => parseGenc(dataBytes(`genc/${name}.genc`));
const listed = (...args) => JSON.parse(kernscope([...args, '--json']).stdout).kernels;

test.each(['saxpy.hsw', 'matmul.bdw', 'spill.skl', 'tone.ivb', 'collatz.bdw', 'collatz-profiled.bdw'])(
  "%s equals Beignet's printStatus",
  (name) => {
    const status = Buffer.from(dataBytes(`genc/${name}.status.txt`)).toString('latin1');
    const stated = status
      .split('Begin Kernel')
      .slice(1)
      .map((text) => {
        const value = (label) => new RegExp(`${label}: (.*)`).exec(text)[1];
        const all = (pattern) => Array.from(text.matchAll(pattern), (match) => match.slice(1));
        const sizes = ['curbeSize', 'simdWidth', 'stackSize', 'scratchSize', 'slmSize'].map((key) => [
          key,
          Number(value(key)),
        ]);
        return {
          ...Object.fromEntries(sizes),
          name: value('Kernel Name'),
          groupSize: value('compileWgSize'),
          args: all(/type value: (\d+)\s+size: (\d+)\s+align: (\d+)\s+bti: (.)/gs).map(([type, size, align, bti]) => ({
            ...{ type: +type, size: +size, align: +align },
            bti: type === '1' ? bti.charCodeAt(0) : undefined,
          })),
          patches: all(/type value: (\d+)\s+subtype value: (\d+)\s+offset: (\d+)/g).map(([type, subType, offset]) => ({
            type: +type,
            subType: +subType,
            offset: +offset,
          })),
        };
      });
    const { kernels, target } = programOf(name);
    expect(target).toBe(name.slice(-3).toUpperCase());
    expect(kernels.map((kernel) => ({ ...kernel, groupSize: kernel.compileWgSize.join('') }))).toMatchObject(stated);
  },
);

test('only the kernel built with OCL_PROFILING_LOG is instrumented, and its buffers move up by one', () => {
  const [[plain], [profiled]] = ['collatz.bdw', 'collatz-profiled.bdw'].map((name) => programOf(name).kernels);
  expect([isInstrumented(plain), profilingBindingIndex(plain)]).toEqual([false, 0]);
  expect([isInstrumented(profiled), profilingBindingIndex(profiled)]).toEqual([true, plain.args[0].bti]);
  expect(profiled.args[0].bti).toBe(plain.args[0].bti + 1);
});

test('a release 1.2 program, made by taking out the later fields, reads the same', () => {
  const whole = Buffer.from(dataBytes('genc/collatz-profiled.bdw.genc'));
  const [kernel] = parseGenc(whole).kernels;
  const firstPatch = whole.indexOf('limit') + 'limit'.length + 4;
  for (const [i, { type }] of kernel.patches.entries())
    whole.writeUInt32LE(type >= 9 ? type - 3 : type, firstPatch + 12 * i);
  const [relocations, version] = [whole.indexOf('CLER') - 4, whole.indexOf('collatz') + 'collatz'.length];
  const old = Buffer.concat([
    whole.subarray(0, relocations),
    whole.subarray(relocations + 20, version),
    whole.subarray(version + 4),
  ]);
  old.writeUInt32LE(old.readUInt32LE(old.length - 12) - 4, old.length - 12);
  old.writeUInt32LE(old.readUInt32LE(old.length - 4) - 24, old.length - 4);
  const [read] = parseGenc(old).kernels;
  expect(read).toMatchObject({ oclVersion: undefined, args: kernel.args, codeSize: kernel.codeSize });
  expect(isInstrumented(read)).toBe(true);
});

test('kernels lists them in comparable units, with no register count or invented target', () => {
  const of = (name) => listed('kernels', dataPath(`genc/${name}.genc`))[0];
  expect(of('matmul.bdw')).toMatchObject({
    vendor: 'intel',
    target: 'bdw',
    sharedBytes: 2 * 16 * 16 * 4,
    spills: { any: false },
  });
  expect(of('spill.skl')).toMatchObject({ scratchBytes: 1024 / 8, spills: { any: true, bytesPerLane: 1024 / 8 } });
  expect(Object.keys(of('saxpy.notarget')).filter((key) => /target|Registers|occupancy/.test(key))).toEqual([]);
});

test('show gives the arguments and says whether the kernel is instrumented', () => {
  const { stdout } = kernscope(['show', dataPath('genc/collatz-profiled.bdw.genc'), '-k', 'collatz']);
  expect(stdout).toMatch(/Instrumented for profiling +yes/);
  expect(stdout).toMatch(/seed.*uint\*/);
});

test('a wrong block size is an error with its offset', () => {
  const bytes = dataBytes('genc/saxpy.hsw.genc');
  bytes[bytes.length - 12]++;
  expect(() => parseGenc(bytes)).toThrow(expect.objectContaining({ position: { offset: bytes.length - 12 } }));
});

test('survives damage', () => survivesDamage(dataBytes('genc/tone.ivb.genc'), parseGenc));
