// The WebAssembly of iced-x86. Its package wraps that in 900 kB of JavaScript that starts only on Node, so the few
// functions that are needed are called directly. Their names and arguments are those of the pinned version.

import { decodeText } from '../../base/text/text.ts';

type Pointer = number;

const GAS_SYNTAX = 0;
const STYLE = {
  uppercaseHex: false,
  ripRelativeAddresses: true,
  spaceAfterOperandSeparator: true,
  signedImmediateOperands: true,
  showBranchSize: false,
};

type Exports = Record<`formatter_set_${keyof typeof STYLE}`, (formatter: Pointer, value: boolean) => void> & {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(bytes: number, alignment: number): Pointer;
  __wbindgen_free(pointer: Pointer, bytes: number, alignment: number): void;
  __wbg_decoder_free(decoder: Pointer): void;
  /** It takes over the bytes. */
  decoder_new(result: Pointer, bitness: number, bytes: Pointer, length: number, options: number): void;
  decoder_set_position(result: Pointer, decoder: Pointer, position: number): void;
  decoder_set_ip(decoder: Pointer, address: bigint): void;
  decoder_decodeOut(decoder: Pointer, instruction: Pointer): void;
  formatter_new(result: Pointer, syntax: number): void;
  formatter_format(result: Pointer, formatter: Pointer, instruction: Pointer): void;
  instruction_new(): Pointer;
  instruction_code(instruction: Pointer): number;
  instruction_length(instruction: Pointer): number;
  instruction_encoding(instruction: Pointer): number;
  instruction_nearBranchTarget(instruction: Pointer): bigint;
};

/** One instruction at a time, of 64-bit code at address 0. */
export class Iced {
  /** Where a function leaves what does not fit its return value. */
  private readonly result: Pointer;
  private readonly instruction: Pointer;
  private readonly formatter: Pointer;
  private decoder: Pointer = 0;
  private bytes: Uint8Array | undefined;
  private next = 0;

  private constructor(private readonly wasm: Exports) {
    this.result = wasm.__wbindgen_malloc(16, 4);
    this.instruction = wasm.instruction_new();
    wasm.formatter_new(this.result, GAS_SYNTAX);
    [this.formatter] = this.results();
    for (const name of Object.keys(STYLE) as (keyof typeof STYLE)[])
      wasm[`formatter_set_${name}`](this.formatter, STYLE[name]);
  }

  static async load(): Promise<Iced> {
    const module = await WebAssembly.compile((await import('iced-x86/iced_x86_bg.wasm?bytes')).default);
    // Only the functions that are not called here, and failures, call out.
    const fail = (): never => {
      throw new Error('the x86 decoder failed');
    };
    const imports = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, fail]));
    const { exports } = await WebAssembly.instantiate(module, { __wbindgen_placeholder__: imports });
    return new Iced(exports as Exports);
  }

  /** Returns iced's number for the instruction's form, which is 0 for bytes that are none. */
  decode(bytes: Uint8Array, offset: number): number {
    const { wasm, instruction } = this;
    if (bytes !== this.bytes) this.open(bytes);
    if (offset !== this.next) {
      wasm.decoder_set_position(this.result, this.decoder, offset);
      wasm.decoder_set_ip(this.decoder, BigInt(offset));
    }
    wasm.decoder_decodeOut(this.decoder, instruction);
    const code = wasm.instruction_code(instruction);
    this.next = code === 0 ? -1 : offset + wasm.instruction_length(instruction);
    return code;
  }

  get end(): number {
    return this.next;
  }

  get branchTarget(): number {
    return Number(this.wasm.instruction_nearBranchTarget(this.instruction));
  }

  get hasVexPrefix(): boolean {
    return this.wasm.instruction_encoding(this.instruction) === 1;
  }

  /** In AT&T syntax. */
  get text(): string {
    const { wasm } = this;
    wasm.formatter_format(this.result, this.formatter, this.instruction);
    const [start, length] = this.results();
    const text = decodeText(new Uint8Array(wasm.memory.buffer, start, length));
    wasm.__wbindgen_free(start, length, 1);
    return text;
  }

  private open(bytes: Uint8Array): void {
    const { wasm } = this;
    if (this.decoder !== 0) wasm.__wbg_decoder_free(this.decoder);
    const copy = wasm.__wbindgen_malloc(bytes.length, 1);
    new Uint8Array(wasm.memory.buffer).set(bytes, copy >>> 0);
    wasm.decoder_new(this.result, 64, copy, bytes.length, 0);
    [this.decoder] = this.results();
    this.bytes = bytes;
    this.next = 0;
  }

  private results(): Uint32Array {
    return new Uint32Array(this.wasm.memory.buffer, this.result, 2);
  }
}
