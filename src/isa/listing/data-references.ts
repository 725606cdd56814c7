// The addresses of data that a function of machine code puts into its registers.

import type { Isa } from '../../model/code/instruction.ts';
import type { Columns } from '../../model/code/listing.ts';

/** What lies around a function in its binary. */
export interface ReadOnlyData {
  /** Of the function. */
  address: number;
  /** What the linker will put into the instruction that lies between these offsets. */
  relocated(from: number, to: number): number | undefined;
  /** Up to so many bytes: fewer at the end of a section. */
  read(address: number, bytes: number): DataView | undefined;
  isCode(address: number): boolean;
}

/** A function with its text as the decoders print it. */
export interface DecodedCode {
  isa: Isa;
  columns: Columns;
  text(at: number): string;
  /** `NO_TARGET` where no instruction starts. */
  rowAt(offset: number): number;
}

/** An instruction that completes an address. */
export interface Reference {
  at: number;
  register: string;
  address: number;
}

const X86_ADDRESS = /^lea (-?\w*)\(%rip\), %(\w+)|(?<!\w)(\w*)\(,%(\w+),8\)/;
const UPPER_PART = /^(adrp|auipc|lui) (\w+), #?(-?\d+)$/;
const LOWER_PART = /^(?:addi?|mv) (\w+), (\w+)(?:, #?(-?\d+))?$/;
export const AARCH64_NEAR = /^adr (\w+), #(-?\d+)/;

export const numberOf = (text = ''): number => (text[0] === '-' ? -Number(text.slice(1)) : Number(text));

/** In the order of the code. */
export function findReferences({ isa, columns, text }: DecodedCode, data: ReadOnlyData): Reference[] {
  const { offset } = columns;
  const references: Reference[] = [];
  const relocated = (at: number): number | undefined => data.relocated(offset[at], offset[at + 1] ?? offset[at]);

  const noteWhole = (at: number): void => {
    const [found, distance, register, absolute, index] = X86_ADDRESS.exec(text(at)) ?? [];
    if (!found) return;
    const written = register ? data.address + offset[at + 1] + numberOf(distance) : numberOf(absolute);
    references.push({ at, register: register ?? index, address: relocated(at) ?? written });
  };

  /** One instruction makes the upper bits of an address, and a later one adds the rest. A relocation gives all of it. */
  const uppers = new Map<string, { address: number; isWhole: boolean }>();
  const notePart = (at: number): void => {
    const [line, here] = [text(at), data.address + offset[at]];
    // The linker makes one `adr` of the two where the data is near.
    const [, near, distance] = AARCH64_NEAR.exec(line) ?? [];
    if (near && !data.isCode(here + Number(distance)))
      references.push({ at, register: near, address: here + Number(distance) });

    const [, mnemonic, holder, upper] = UPPER_PART.exec(line) ?? [];
    if (mnemonic) {
      const written =
        mnemonic === 'adrp'
          ? here - (here % 4096) + Number(upper)
          : (mnemonic === 'auipc' ? here : 0) + (Number(upper) << 12);
      uppers.set(holder, { address: relocated(at) ?? written, isWhole: relocated(at) !== undefined });
    }

    const [, register, source, lower] = LOWER_PART.exec(line) ?? [];
    const known = uppers.get(source);
    if (!known) return;
    // On RISC-V the second relocation names the first instruction, not the data.
    const own = isa === 'aarch64' ? relocated(at) : undefined;
    references.push({ at, register, address: own ?? known.address + (known.isWhole ? 0 : numberOf(lower)) });
    if (register === source) uppers.delete(source);
  };

  for (let at = 0; at < columns.length; at++) (isa === 'x86' ? noteWhole : notePart)(at);
  return references;
}
