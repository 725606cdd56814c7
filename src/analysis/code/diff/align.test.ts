import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataPath } from '../../../../test/support/files.ts';
import { listingsOf } from '../../../../test/support/listings.ts';
import { kernscope } from '../../../../test/support/programs.ts';
import { alignFunctions } from './align.ts';
import { outlineOf } from './outline.ts';
import { respellSass } from './sass-spellings.ts';

async function align(...bodies) {
  const outlines = [];
  for (const body of bodies) {
    const text = `.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"\nk:\n${body.replaceAll(';', '\n')}\ns_endpgm\n`;
    outlines.push(outlineOf((await listingsOf(text)).get('k')));
  }
  return alignFunctions('k', ...outlines);
}

const rowsOf = ({ blocks }) => blocks.flatMap(({ rows }) => rows);
const differences = (aligned) =>
  rowsOf(aligned)
    .filter(({ kind }) => kind !== 'same' && kind !== 'scheduling')
    .map(({ kind, before, after }) => `${kind} ${(after ?? before).text}`);

const LOADS = 'global_load_dword v1, v0, s[0:1]; global_load_dword v2, v0, s[2:3] offset:4; s_waitcnt vmcnt(0)';
const FLOATS = 'v_exp_f32 v1, v1; v_log_f32 v1, v1; v_sin_f32 v1, v1; v_cos_f32 v1, v1; s_branch .LBB0_3';
const BITS = 'v_not_b32 v1, v1; v_and_b32 v1, 3, v1; v_or_b32 v1, 4, v1; v_xor_b32 v1, 5, v1; s_branch .LBB0_3';

test.each([
  [
    'renamed registers and labels, and other waits',
    `.LBB0_1:; ${LOADS}; v_sub_f32 v3, v1, v2; s_cbranch_scc1 .LBB0_1`,
    `.LBB0_7:; ${LOADS.replace('v1', 'v9').replace('vmcnt(0)', 'vmcnt(1)')}; s_nop 0; v_sub_f32 v4, v9, v2; s_cbranch_scc1 .LBB0_7`,
    [],
  ],
  [
    'swapped operands',
    `${LOADS}; v_sub_f32 v3, v1, v2`,
    `${LOADS}; v_sub_f32 v3, v2, v1`,
    ['changed v_sub_f32 v3, v2, v1'],
  ],
  [
    'another argument of one wide load',
    's_load_dwordx4 s[0:3], s[0:1], 0x0; global_load_dword v1, v0, s[0:1]',
    's_load_dwordx4 s[0:3], s[0:1], 0x0; global_load_dword v1, v0, s[2:3]',
    ['changed global_load_dword v1, v0, s[2:3]'],
  ],
  [
    'another constant',
    `${LOADS}; v_mul_f32 v3, 2.0, v1`,
    `${LOADS}; v_mul_f32 v3, 4.0, v1`,
    ['changed v_mul_f32 v3, 4.0, v1'],
  ],
  [
    'a new branch that splits a block',
    `${LOADS}; v_exp_f32 v1, v1; v_log_f32 v1, v1`,
    `${LOADS}; s_cbranch_scc1 .LBB0_1; v_not_b32 v1, v1; .LBB0_1:; v_exp_f32 v1, v1; v_log_f32 v1, v1`,
    ['added s_cbranch_scc1 .LBB0_1', 'added v_not_b32 v1, v1'],
  ],
  [
    'blocks laid out in another order',
    `s_cbranch_scc1 .LBB0_2; ${FLOATS}; .LBB0_2:; ${BITS}; .LBB0_3:`,
    `s_cbranch_scc0 .LBB0_2; ${BITS}; .LBB0_2:; ${FLOATS}; .LBB0_3:`,
    ['removed s_cbranch_scc1 .LBB0_2', 'added s_cbranch_scc0 .LBB0_2'],
  ],
  [
    'an instruction that sinks into a loop',
    `v_exp_f32 v1, v1; .LBB0_1:; ${LOADS}; s_cbranch_scc1 .LBB0_1`,
    `v_nop; .LBB0_1:; v_exp_f32 v1, v1; ${LOADS}; s_cbranch_scc1 .LBB0_1`,
    ['removed v_exp_f32 v1, v1', 'added v_exp_f32 v1, v1'],
  ],
])('%s', async (_, before, after, expected) => {
  expect(differences(await align(before, after))).toEqual(expected);
});

test.each([
  ['IMAD.MOV.U32 R, RZ, RZ, 0x40533333', 'HFMA2.MMA R, -RZ, RZ, 2.162109375, 0.2249755859375', 'MOV R, 0x40533333'],
  ['MOV R, 0x1', 'HFMA2.MMA R, -RZ, RZ, 0, 5.9604644775390625e-08'],
  ['VIADD R, R, 0xffffffff', 'IADD3 R, R, -0x1, RZ', 'IADD3 R, PT, PT, R, -0x1, RZ'],
  ['@!P IADD3 R, -R, RZ, RZ', '@!P IMAD.MOV R, RZ, RZ, -R'],
  ['IADD3.X R, RZ, R, RZ, P, !PT', 'IMAD.X R, RZ, RZ, R, P'],
  ['IMAD.SHL.U32 R, R, 0x4, RZ', 'SHF.L.U32 R, R, 0x2, RZ'],
  ['LEA R, R, R, 0x3', 'IMAD R, R, 0x8, R'],
])('ptxas may spell %s in other ways', (...spellings) => {
  expect(new Set(spellings.map(respellSass)).size).toBe(1);
  expect(respellSass(spellings[0])).not.toBe(respellSass('IADD3 R, R, 0x2, RZ'));
});

test('every instruction of each side is in exactly one row', async () => {
  const pieces = fc.array(fc.constantFrom(LOADS, FLOATS, BITS, 's_cbranch_scc1 .LBB0_3', 'v_not_b32 v1, v1'));
  await fc.assert(
    fc.asyncProperty(pieces, pieces, async (...sides) => {
      const rows = rowsOf(await align(...sides.map((side) => `${side.join(';')}; .LBB0_3:`)));
      for (const [index, key] of ['before', 'after'].entries()) {
        const lines = rows.flatMap((row) => row[key]?.line ?? []);
        const length = sides[index].flatMap((piece) => piece.split(';')).length + 1;
        expect([lines.length, new Set(lines).size]).toEqual([length, length]);
      }
    }),
    { numRuns: 60 },
  );
});

test.each(['gfx1201.co', 'sm_80.cubin', 'sm_120.cubin'])('one constant of a callee in %s is one line', (name) => {
  const [before, after] = [name, name.replace('.', '-callee.')].map((one) => dataPath(`relink/${one}`));
  const { stdout } = kernscope(['diff', before, after, '-k', '*']);
  const listings = stdout.split('\n\n').filter((part) => part.includes('@@'));
  expect(listings.length).toBeGreaterThan(0);
  for (const listing of listings) expect(listing).toMatch(/^.*, called by .*: 1 changed\n/);
});
