import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MemorySink } from '../../../base/bytes/sink.ts';
import { CONSTANT_REGISTER, type SassInstruction } from '../instruction.ts';
import { parseSassInstruction } from '../parse-instruction.ts';
import { guardAt, isGuardNegated, registerAt, schedulingBitsAt } from './bits.ts';
import { printInstruction } from './decoder.ts';
import { floatText } from './floats.ts';
import { loadSassDecoder } from './load.ts';

/** The two words of `nvdisasm -hex`, at the end of a section. */
function sectionWith(low: string, high: string, at = 0): DataView {
  const code = new DataView(new ArrayBuffer(at + 16));
  code.setBigUint64(at, BigInt(`0x${low}`), true);
  code.setBigUint64(at + 8, BigInt(`0x${high}`), true);
  return code;
}

const samples = readFileSync('test/data/sass-encodings/instructions.tsv', 'utf8')
  .trim()
  .split('\n')
  .map((line) => {
    const [smNumber, offset, low, high, text] = line.split('\t');
    const at = Number.parseInt(offset, 16);
    return { smNumber: Number(smNumber), at, code: sectionWith(low, high, at), text };
  });

describe.each([...new Set(samples.map(({ smNumber }) => smNumber))])('sm_%i', (smNumber) => {
  const own = samples.filter((sample) => sample.smNumber === smNumber);

  test("prints nvdisasm's text", async () => {
    const decoder = await loadSassDecoder(smNumber);
    expect(own.map(({ code, at }) => decoder.text(code, at))).toEqual(own.map(({ text }) => text));
    const out = new MemorySink();
    for (const { code, at } of own) printInstruction(decoder.formAt(code, at), code, at, out);
    expect(out.toText()).toBe(own.map(({ text }) => text).join(''));
  });

  test('gives without text the operands that the text has', async () => {
    const decoder = await loadSassDecoder(smNumber);
    for (const { code, at, text } of own) {
      const form = decoder.formAt(code, at);
      // A texture read's sample has a mask, which the text leaves out when it is of all four channels.
      const whole = text.replace(/, (?:ARRAY_)?(?:[123]D|CUBE)$/, '$&, 0xf');
      const { guard, mnemonic, modifiers, operands } = parseSassInstruction(whole) as SassInstruction;
      expect(form?.sample, text).toMatchObject({ mnemonic, modifiers });
      const decoded = form?.sample.operands.map(({ kind, registers }) => [
        kind,
        registers.map((each) => [each.file, registerAt(form.fieldOf(each), code, at), each.suffixes]),
      ]);
      expect(decoded, text).toEqual(
        operands.map(({ kind, registers }) => [kind, registers.map((each) => [each.file, each.number, each.suffixes])]),
      );
      expect([guardAt(code, at), isGuardNegated(code, at)], text).toEqual([
        guard?.number ?? CONSTANT_REGISTER,
        guard?.negated ?? false,
      ]);
      if (guard) expect(form?.guardFile, text).toBe(guard.file);
      if (/^(?:BRA|BSSY)$/.test(mnemonic)) expect(form?.targetAt(code, at), text).toBe(operands.at(-1)?.value);
    }
  });

  test('takes damaged code for an instruction that can be parsed, or for data', async () => {
    const decoder = await loadSassDecoder(smNumber);
    own.forEach(({ code, at }, index) => {
      for (let bit = index % 5; bit < 128; bit += 5) {
        const damaged = new DataView(code.buffer.slice(at));
        damaged.setUint8(bit >> 3, damaged.getUint8(bit >> 3) ^ (1 << (bit & 7)));
        const text = decoder.text(damaged, 0);
        const isSound = decoder.formAt(damaged, 0) ? parseSassInstruction(text) : text.startsWith('.dword 0x');
        if (!isSound || /undefined|NaN/.test(text)) expect.fail(text);
      }
    });
  });
});

test('marks as unknown a bit that was never seen set, and an instruction that is cut short', async () => {
  const decoder = await loadSassDecoder(80);
  expect(decoder.text(sectionWith('0000000000027919', '000e220000002100'), 0)).toBe('S2R R2, SR_TID.X');
  const code = sectionWith('0000000000027919', '800e220000002100');
  expect(decoder.formAt(code, 0)).toBeUndefined();
  expect(decoder.text(code, 0)).toBe('.dword 0x0000000000027919, 0x800e220000002100');
  expect(decoder.text(new DataView(code.buffer, 0, 3), 0)).toBe('.byte 0x19, 0x79, 0x02');
});

test.each([
  [75, '10014200009e01ff', '100058ff09067b66', 'TLD.SCR.LZ RZ, R6, R9, 0x0, 0x58, 1D, 0x1'],
  [86, '000f4400001e21ff', '500058060e067b60', 'TEX.SCR.NDV RZ, R6, R14, R6, 0x0, 0x58, 3D, 0x1'],
  [90, '00056200089e0aff', '000004ff00087f66', 'TLD.LZ RZ, R8, R0, UR4, 0x0, 1D, 0xa'],
  [100, '001f6200081e01ff', 'a0ff04080c097f6c', 'TXD RZ, R9, R12, R8, UR4, ARRAY_2D, 0x1'],
  [90, '000ea40000003000', '00000000000579c3', 'S2UR UR5, SR_SWINLO'],
  [86, '000fc00000005000', '0000000000007992', 'MEMBAR.SC.VC'],
  [86, '000f420001900d11', '3000580b100a7b60', 'TEX.SCR.LL P0, R17, R10, R16, R11, 0x0, 0x58, 2D, 0xd'],
  [100, '000e240000108800', '5000000a00097307', 'FRND.F16.CEIL R9, |R10.H1|'],
  [120, '000fc60003a02800', 'c1efc13b0b007434', 'HSETP2.EQ.AND P0, P2, R11.H0_H0, -2.966796875, -2.615234375, PT'],
  [80, '000fe40007fe040e', '0000000d0c0c7210', 'IADD3.X R12, R12, R13, R14, !PT, P0'],
  [86, '000fce0000000000', '0000801a0000791a', 'DEPBAR.LE SB0, 0x0, {4,3,1}'],
  [80, '000fe200038e0000', '0000000000047886', 'VOTEU.ALL UR4, UPT, PT'],
  [80, '000e220000005000', '00000000000409c3', '@UP0 S2UR UR4, SR_CLOCKLO'],
  [120, '000fe20000005000', '00000000000408cb', '@UP0 CS2UR.32 UR4, SR_CLOCKLO'],
  [90, '000fe20008000a18', '07e09900081879f3', 'QGMMA.SP.64x256x64.F32.E4M3.E4M3 R24, gdesc[UR8], R24, R153, gsb0'],
  [90, '000fe40007a03824', 'ff80ff80242b7847', 'VHMNMX.BF16_V2 R43, R36.H0_H0, -INF , -INF , R36.H1_H1, !PT'],
  [
    120,
    '000fe20000093e20',
    '703006080c08747f',
    'OMMA.SF.SP.168128.F32.E2M1.E2M1.E8 R8, R12, R8, R32, R6, R3, URZ, 0x0',
  ],
  [
    120,
    '000fe20000040018',
    '5b9800d2b418747f',
    'OMMA.SF.16864.F32.E2M1.E2M1.UE4M3.4X R24, R180, R210, R24, R0, R185.reuse, UR5',
  ],
])('knows the rarer forms of sm_%i', async (smNumber, high, low, text) => {
  expect((await loadSassDecoder(smNumber)).text(sectionWith(low, high), 0)).toBe(text);
});

test.each([
  ['000fe40000080410', '503002040808747f', 'UR21', 21],
  ['000fe20000093e20', '703006080c08747f', 'URZ', CONSTANT_REGISTER],
])('joins the two pieces of the register that selects scale factors', async (high, low, name, number) => {
  const decoder = await loadSassDecoder(120);
  const code = sectionWith(low, high);
  const form = decoder.formAt(code, 0);
  expect(decoder.text(code, 0).split(', ')[6]).toBe(name);
  expect(form?.sample.operands[6].registers.map((each) => registerAt(form.fieldOf(each), code, 0))).toEqual([number]);
});

test('reads the scheduling bits', () => {
  // Stall 1, yield, write barrier 0, and no read barrier.
  expect(schedulingBitsAt(sectionWith('0000000000027919', '000e220000002100'), 0)).toBe(0b111_000_1_0001);
});

test('refuses other targets by name', async () => {
  await expect(loadSassDecoder(61)).rejects.toThrow('sm_61 is not decoded');
  await expect(loadSassDecoder(130)).rejects.toThrow('sm_130 is not known');
});

test.each([
  [0x3f317218, '0.69314718246459960938'],
  [0x00800000, '1.175494350822287508e-38'],
  [0x5f800000, '1.84467440737095516160e+19'],
  [0x4b800000, '16777216'],
  [0x80000000, '-0.0'],
  [0xff800000, '-INF'],
  [0x7fffffff, '+QNAN'],
])('prints the float %i as %s', (bits, text) => {
  expect(floatText(bits, 8, 23)).toBe(text);
});
