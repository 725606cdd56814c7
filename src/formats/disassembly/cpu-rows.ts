// From a disassembler's text for x86, AArch64 or RISC-V to instructions that an assembler would take.

import type { AddressedRow } from '../../isa/listing/addressed.ts';
import { FLOW_RULES } from '../../isa/listing/flow.ts';
import { instructionStatement } from '../../isa/source/statement.ts';
import { isNop, withoutIdlePrefixes } from '../../isa/x86/disassembled.ts';
import type { PendingAddress } from '../../isa/x86/relocated.ts';
import type { Isa } from '../../model/code/instruction.ts';
import { NO_OFFSET } from '../../model/code/listing.ts';
import { Flow } from '../../model/code/operation.ts';
import { lowBits, type TextFunction, type TextRow } from './lines.ts';

export interface CpuRow extends AddressedRow {
  text: string;
  pending: PendingAddress | undefined;
}

const NOT_CODE = { hash: /(?<!\s)\s+(?:#|<)|^</, slashes: /(?<!\s)\s+(?:\/\/|<|;)|^</ };
const ADDRESS = /(?<=[\s,])(?:0x)?([\da-f]+)$/;
const UNKNOWN = /^(?:$|\.|\(bad\))|\(bad\)$/;
/** They name a label in the function, and the assembler has filled in its distance too. */
const RISCV_LOCAL = /^R_RISCV_(?:RVC_|BRANCH)/;
const LONGEST_INSTRUCTION_BYTES = 15;
/** What comes before and after an operand that `--symbolize-operands` left out, and the name that it put last. */
const SYMBOLISED = /^(\S+\s|[^<]*?(?:, |\*|ptr ))(,[^<]*)? <(.*)>$/;
const OUTSIDE_FUNCTION = 2 ** 48 - 1;

export function cpuRows(code: TextFunction, isa: Isa): CpuRow[] {
  const start = lowBits(code.address.toString(16));
  const end = (code.rows.at(-1)?.offset ?? 0) + 1;
  return code.rows.map((written, at): CpuRow => {
    const { offset, line, relocation } = written;
    const whole = withAddress(written.text, code, isa);
    const cut = whole.search(isa === 'aarch64' ? NOT_CODE.slashes : NOT_CODE.hash);
    let text = (cut < 0 ? whole : whole.slice(0, cut)).replace(/\s+/g, ' ');
    const note = cut < 0 ? '' : whole.slice(cut).trimStart();
    if (isa === 'x86') text = withoutIdlePrefixes(text);
    const statement = instructionStatement(text, line);
    const flow = FLOW_RULES[isa](statement);
    const mnemonic = isa === 'x86' && isNop(text) ? 'nop' : statement.mnemonic;
    const isUnknown = UNKNOWN.test(text);
    const pending = relocation && pendingAddress(written, code.rows[at + 1]);
    const row: CpuRow = {
      offset,
      line,
      mnemonic,
      flow,
      destination: undefined,
      symbol: undefined,
      isUnknown,
      text,
      pending,
    };
    if (mnemonic === 'auipc') row.symbol = farCallee(written, code.rows[at + 1]);

    const isBranch = flow === Flow.branch || flow === Flow.jump;
    const address =
      isBranch || ((flow === Flow.call || note[0] === '<') && !/^j(?:al)?r$/.test(mnemonic))
        ? ADDRESS.exec(text)
        : null;
    if (!address || /[*[]/.test(text)) return row;
    row.text = text.slice(0, address.index);
    const named = nameIn(note);
    let destination = lowBits(address[1]) - start;
    const next = code.rows[at + 1]?.offset ?? offset + 5;
    // Until it is linked, a branch to a symbol has a distance of 0. GNU objdump shows some as going to address 0.
    const isPending =
      (code.isUnlinked || relocation !== undefined) &&
      (isa === 'x86'
        ? destination === next && next - offset >= 5
        : destination === offset || (destination === -start && !named?.startsWith(code.symbol) && named?.[0] !== '.'));
    if (relocation && (isPending || !RISCV_LOCAL.test(relocation.type))) {
      const symbol = relocation.symbol.replace(/[-+]0x[\da-f]+$/, '');
      const place = code.labels.get(symbol);
      if (isBranch && place !== undefined) destination = place;
      else if (!isBranch || !symbol.startsWith('.L')) return { ...row, symbol };
      // LLVM gives all its temporary labels one name.
      else if (isPending) return { ...row, symbol, destination: NO_OFFSET };
    } else if (isPending) {
      // On RISC-V even a branch within the function waits for the linker.
      if (isa === 'riscv' && isBranch) return { ...row, symbol: 'unlinked', destination: NO_OFFSET };
      return { ...row, symbol: isa === 'x86' || destination === offset ? 'unlinked' : named };
    }
    // In text that is cut short, a branch still names its own function.
    const isCutOff = destination >= end + LONGEST_INSTRUCTION_BYTES && named?.startsWith(`${code.symbol}+`);
    if (isBranch && destination >= 0 && (destination < end || isCutOff)) return { ...row, destination };
    return { ...row, symbol: named && !/[-+]0x[\da-f]+$/.test(named) ? named : `sub_${address[1]}` };
  });
}

/** Of x86 in an ELF object, where `objdump -r` shows its relocations. */
function pendingAddress({ relocation, offset, sizeBytes }: TextRow, next?: TextRow): PendingAddress | undefined {
  const end = next?.offset ?? (sizeBytes && offset + sizeBytes);
  if (!relocation?.type.startsWith('R_X86_64') || !end) return undefined;
  const [, symbol, addend] = /^(.*?)([-+]0x[\da-f]+)?$/.exec(relocation.symbol) ?? [];
  const isIndirect = relocation.type.includes('GOT');
  return { symbol, addend: Number.parseInt(addend ?? '0', 16), bytesToEnd: end - relocation.offset, isIndirect };
}

function withAddress(text: string, { address, labels }: TextFunction, isa: Isa): string {
  const [, head, tail = '', name] = SYMBOLISED.exec(text) ?? [];
  if (!head) return text;
  if (isa === 'x86' && !/^(?:j|call|loop)\w*\s$/.test(head))
    return head + (/\bptr |^lea\s/.test(head) ? '[rip]' : '(%rip)') + tail;
  const offset = labels.get(name);
  return `${head}0x${(offset === undefined ? OUTSIDE_FUNCTION : address + BigInt(offset)).toString(16)} <${name}>`;
}

function nameIn(note: string): string | undefined {
  return /^[^<]*<(.*)>/.exec(note)?.[1];
}

/** A linked call is named in a note on its second instruction. */
function farCallee({ relocation }: TextRow, next: TextRow | undefined): string | undefined {
  if (relocation) return relocation.type.includes('CALL') ? relocation.symbol : undefined;
  return next && /^j(?:al)?r\s/.test(next.text) ? (nameIn(next.text) ?? 'unlinked') : undefined;
}
