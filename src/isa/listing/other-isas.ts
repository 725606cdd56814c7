// Instruction sets that are not read. Their text looks enough like the others' to give "no loops", so it is refused.

import { InputError } from '../../base/errors.ts';

interface OtherIsa {
  name: string;
  /** As objdump names it. */
  fileFormat?: RegExp;
  declaration: RegExp;
  /** Matches a good part of its lines, and none of a supported instruction set. */
  line: RegExp;
}

const OTHER_ISAS: readonly OtherIsa[] = [
  {
    name: 'Go assembly',
    declaration: /^[^"#;\n]*\bTEXT[ \t]+\S+\(SB\)|\sSTEXT\s.{0,80}size=/m,
    line: /\((?:SB|FP)\)|^[A-Z]+[BWLQ]\s.*\b(?:[A-D]X|[SD]I)$/,
  },
  {
    name: 's390x code',
    fileFormat: /s390/,
    declaration: /^[ \t]*(?:\.machinemode\b|br[ \t]+%r14\b)/m,
    line: /%r[0-7]\b|%[fv]\d/,
  },
  {
    name: 'PowerPC code',
    fileFormat: /powerpc|rs6000/,
    declaration: /^[ \t]*(?:\.abiversion\b|\.machine[ \t]+"?(?:power|ppc)|(?:mtctr|mflr|bdnz)[ \t])/m,
    line: /^[a-z]+\.?\s+\d+,\s*-?\d+(?:,|\(\d+\)|$)|^(?:lwz|stw|lf[sd]|stf[sd]|lxv|stxv)\w*\s|\d\(r[0-7]\)/i,
  },
  {
    name: '32-bit Arm code',
    fileFormat: /arm(?!64)/,
    declaration: /^[ \t]*(?:\.(?:syntax[ \t]+unified|thumb|thumb_func|arm|eabi_attribute|fpu)\s|bx[ \t]+lr\b)/m,
    line: /^[a-z][\w.]*\s+\{?r[0-7]\b|\[r[0-7]\b|^v[a-z]+\.[fisu]?(?:8|16|32|64)\s+\{?[sdq]\d/i,
  },
];
const SAMPLE_CHARACTERS = 1 << 15;

export function unsupportedIsa(name: string): InputError {
  return new InputError('unsupported', `expected x86, AArch64, RISC-V or AMDGPU code, found ${name}`);
}

/** The first lines that may be instructions, without labels or comments. */
export function sampleLines(text: string): string[] {
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .matchAll(/^[ \t]*(?:[\w.$]+:[ \t]*)?([a-z][\w.]*[ \t]+[^\s=].{0,200})/gim);
  return Array.from(lines, ([, line]) => line.replace(/\s*(?:\/\/|;|#\s).*|\s+$/, ''));
}

export function refuseOtherIsa(text: string, fileFormat = ''): void {
  const start = text.slice(0, SAMPLE_CHARACTERS);
  // AArch64 code may give its registers any names.
  const lines = /\.req\s+[xw]\d/.test(start) ? [] : sampleLines(start);
  const other =
    OTHER_ISAS.find((isa) => isa.fileFormat?.test(fileFormat) || isa.declaration.test(start)) ??
    OTHER_ISAS.find(({ line }) => 3 * lines.filter((one) => line.test(one)).length > lines.length);
  if (other) throw unsupportedIsa(other.name);
}
