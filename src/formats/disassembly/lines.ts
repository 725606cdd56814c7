// The text of GNU objdump, llvm-objdump and `perf annotate --stdio`, cut into functions and rows:
//
//   0000000000001130 <dot>:                         a function, or a label within one
//   /src/dot.c:4                                    with -l; llvm-objdump puts `; ` first
//       1140:  f3 0f 58 07    addss (%rdi),%xmm0    the bytes are optional
//                  1141: R_X86_64_PLT32  f-0x4      with -r
//     12.50 :   1140:   addss (%rdi),%xmm0          perf
//   <L0>:                                           a label, with --symbolize-operands
//     s_cbranch_scc1 65523   // 000000001640: BF85FFF3 <k+0x10>      AMDGPU
//
// Any other line is taken for source text, which -S and perf mix in.

import type { Frame, SourceFile } from '../../model/code/blame.ts';

export interface TextRow {
  /** From the start of the function. */
  offset: number;
  line: number;
  /** As the disassembler wrote it, with any `<symbol+0x10>` and comment. */
  text: string;
  /** Absent where its bytes are not shown. */
  sizeBytes?: number;
  /** `symbol` ends with its addend. */
  relocation?: { offset: number; type: string; symbol: string };
  frame?: Frame;
  /** perf's first column: samples, or a percentage of the function's. */
  measured?: number;
}

export interface TextFunction {
  /** Empty for rows that precede every heading. */
  symbol: string;
  address: bigint;
  /** objdump's name for the kind of file, such as `elf64-x86-64`. */
  fileFormat?: string;
  /** Its section starts at address 0 and no relocations are shown, so any branch may be waiting for the linker. */
  isUnlinked?: boolean;
  rows: TextRow[];
  /** Offsets by name. */
  labels: Map<string, number>;
}

const FILE_FORMAT = /:\s+file format (\S.*?)\s*$/;
const STARTS_AFRESH = /Disassembly of /;
const HEADING = /^(?:\s*:\s+(?:\d+\s+)?)?([\da-f]{8,16}) <(.*)>(?: \(File Offset: \w+\))?:\s*$/;
const BARE_LABEL = /^\s*<(L\d+)>:\s*$/;
/** `objdump -D` decodes data too. */
const DATA_SECTION =
  /section \.(?:s?(?:ro|t)?data|s?t?bss|eh_frame|gcc_except|debug|note|gnu\.(?!linkonce)|dyn|rel|got|hash|interp|comment|(?:init|fini)_array|symtab|(?:sh)?strtab|riscv)/;
const ROW = /^\s*(?:((?:\d+(?:\.\d+)?\s+)+):\s+)?([\da-f]{1,16}):(\s.*)$/;
const AMDGPU_ROW = /^\s*(\S.*?)(?<!\s)\s*\/\/ ([\dA-F]{12}):((?: [\dA-F]{8})*)/;
const RELOCATION = /(?:^|\s)([\da-f]+):\s+((?:R|IMAGE_REL|\w+_RELOC)_\w+)\s+(.*?)\s*$/;
const SOURCE_LINE = /^(?:; )?((?:[A-Za-z]:)?[^\s:;][^:;]*\.\w+|\/[^:;]+):(\d+)(?: \(discriminator \d+\))?\s*$/;
/** After the arrows of `--visualize-jumps`. Three mnemonics look like bytes, but have operands after them. */
const BYTES = /^[\s|/\\>+X-]*((?:(?!(?:fadd|fabd|dc)\s+(?:\S*[,(%]|\w+ PTR))(?:[\da-f]{2}){1,4}(?: |\t|$))*)\s*/;
const LOCAL_LABEL = /^(?:\.L|\$[xd]|L\d+$|ltmp\d|LBB\d|BB\d)/;
/** What may end a function: a jump, return, trap or call, or the padding after it. */
const MAY_END =
  /^(?:(?:data16|cs|notrack|bnd|repz?)\s+)*(?:jmp|.?ret|call|nop|xchg|int3|ud\d|hlt|add +%al,|brk|udf|unimp|ebreak|(?:c\.)?(?:bl?r?|j(?:al)?r?)(?:a[ab]z?)?\s|s_(?:endpgm|set_?pc|branch|nop|code_end|trap)|[^a-z])/;
const MAX_FUNCTION_BYTES = 2 ** 31;

/** Kernel addresses need 64 bits, but a difference within a function does not. */
export const lowBits = (hex: string): number => Number.parseInt(hex.slice(-12), 16);

/** Web pages keep columns in line with spaces that do not break. */
export const withPlainSpaces = (text: string): string => text.replaceAll('\u00a0', ' ');

/** `onStray` gets the number of each line that is a row, but not one that can follow the rows before it. */
export function readDisassembly(text: string, onStray: (line: number) => void): TextFunction[] {
  const functions: TextFunction[] = [];
  const files = new Map<string, SourceFile>();
  // Pasting turns tabs into spaces. Where they are kept, they tell a row from a line of source such as `  b: f32,`.
  const hasTabs = /^ *[\da-f]+:[ \da-f]*\t/m.test(text);
  const isPerf = /^ *\d+(?:\.\d+)? +: +[\da-f]+: /m.test(text);
  const showsRelocations = /[\da-f]: +R_[A-Z]/.test(text);
  const branchedTo = new Set(Array.from(text.matchAll(/\ts_c?branch\w* ([A-Za-z_]\S*)/g), ([, name]) => name));
  let current: TextFunction | undefined;
  let start = 0;
  let fileFormat: string | undefined;
  let isUnlinked: boolean | undefined;
  let frame: Frame | undefined;
  let label: string | undefined;
  let isData = false;
  const open = (symbol: string, hex: string): TextFunction => {
    start = lowBits(hex);
    isUnlinked ??= start === 0 && !showsRelocations;
    const opened = {
      symbol,
      address: BigInt(`0x${hex}`),
      fileFormat,
      isUnlinked,
      rows: [],
      labels: new Map([[symbol, 0]]),
    };
    functions.push(opened);
    return opened;
  };
  const add = (hex: string, row: Omit<TextRow, 'offset'>): void => {
    current ??= open('', hex);
    const offset = lowBits(hex) - start;
    if (label) current.labels.set(label, offset);
    label = undefined;
    if (offset > (current.rows.at(-1)?.offset ?? -1) && offset < MAX_FUNCTION_BYTES)
      current.rows.push({ offset, frame, ...row });
    else if (hasTabs || isPerf) onStray(row.line);
  };

  // The patterns would take quadratic time on a very long run of blanks.
  text
    .replace(/[^\S\r\n]{200,}/g, '\t')
    .split(/\r\n?|\n/)
    .forEach((whole, index) => {
      const line = index + 1;
      if (isData && !STARTS_AFRESH.test(whole)) return;
      const relocated = whole.includes('_') ? RELOCATION.exec(whole) : null;
      const written = relocated ? whole.slice(0, relocated.index) : whole;
      const [, measured, address, rest] = ROW.exec(written) ?? [];
      if (address && (isPerf ? measured : !hasTabs || rest.includes('\t'))) {
        const [lead, bytes] = BYTES.exec(rest) ?? [''];
        const sizeBytes = bytes ? bytes.replace(/\s/g, '').length / 2 : undefined;
        const row = { line, text: rest.slice(lead.length).trimEnd(), sizeBytes };
        // A long instruction's bytes go on in a row of their own.
        if (row.text !== '') add(address, measured ? { ...row, measured: Number.parseFloat(measured) } : row);
      } else if (written.includes('// ') && AMDGPU_ROW.test(written)) {
        const [, code, hex, words] = AMDGPU_ROW.exec(written) ?? [];
        add(hex, { line, text: code, sizeBytes: (4 * words.length) / 9 });
      } else if (HEADING.test(written)) {
        const [, hex, symbol] = HEADING.exec(written) ?? [];
        if (current && isLabel(symbol, current, branchedTo)) current.labels.set(symbol, lowBits(hex) - start);
        else [current, frame] = [open(symbol, hex), undefined];
      } else if (BARE_LABEL.test(written)) {
        label = BARE_LABEL.exec(written)?.[1];
      } else if (SOURCE_LINE.test(written)) {
        const [, name, number] = SOURCE_LINE.exec(written) ?? [];
        const file = files.get(name) ?? { name, directory: '' };
        files.set(name, file);
        frame = { file, line: Number(number), column: 0, caller: undefined };
      } else if (STARTS_AFRESH.test(written) || FILE_FORMAT.test(written)) {
        fileFormat = FILE_FORMAT.exec(written)?.[1] ?? fileFormat;
        current = isUnlinked = undefined;
        isData = DATA_SECTION.test(written);
      }
      const last = current?.rows.at(-1);
      if (relocated && last)
        last.relocation ??= { offset: lowBits(relocated[1]) - start, type: relocated[2], symbol: relocated[3] };
    });
  return functions.filter(({ rows }) => rows.length > 0);
}

/** Code that is written by hand has labels with ordinary names, but runs on into them. */
function isLabel(symbol: string, { rows }: TextFunction, branchedTo: ReadonlySet<string>): boolean {
  return LOCAL_LABEL.test(symbol) || !MAY_END.test(rows.at(-1)?.text ?? 'ret') || branchedTo.has(symbol);
}
