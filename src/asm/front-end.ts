import type { Instruction, Isa } from './instruction.ts';
import type { InstructionSet, WaitCounters } from './instruction-set.ts';

/** What a front end needs to know about the machine, and how to print for it. */
export interface FrontEndOptions {
  readonly isa: Isa;
  /** Normalised, with the architecture first: `x86_64-unknown-linux-gnu`, `arm64-apple-macos`. */
  readonly triple: string;
  readonly cpu: string;
  /** LLVM's names of every enabled feature: the CPU's, the triple's, `-mattr`'s, and all that those imply. */
  readonly features: ReadonlySet<string>;
  /** `-output-asm-variant`. When absent, instructions print in the syntax of the input. */
  readonly outputVariant?: number | undefined;
  /** `-print-imm-hex`. */
  readonly hexImmediates?: boolean | undefined;
}

/** A statement that could not be read, or a misplaced marker. Lines and columns count from 1. */
export interface SourceProblem {
  readonly kind: 'instruction' | 'directive' | 'marker';
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** The instructions from `start` up to, but not including, `end`. */
export interface Region {
  /** Empty when the marker gives none. */
  readonly name: string;
  /** False for the one region that covers a file with no `LLVM-MCA-BEGIN`. */
  readonly marked: boolean;
  readonly start: number;
  readonly end: number;
}

export interface Label {
  /** As it prints in an operand. */
  readonly name: string;
  readonly line: number;
  /** Index of the instruction that follows it. */
  readonly instruction: number;
}

export interface Directive {
  /** Lower case, with its dot. */
  readonly name: string;
  readonly argumentText: string;
  readonly line: number;
  /** Index of the instruction that follows it. */
  readonly instruction: number;
}

export interface Assembly {
  readonly instructions: readonly Instruction[];
  /** In the order in which they begin. */
  readonly regions: readonly Region[];
  readonly labels: readonly Label[];
  readonly directives: readonly Directive[];
  /** Reading goes on after a problem, so that the caller decides whether it is fatal. */
  readonly problems: readonly SourceProblem[];
}

export interface FrontEnd {
  readonly instructionSet: InstructionSet;
  parse(source: string): Assembly;
  /** For targets where software waits for memory, as with AMDGPU's `s_waitcnt`. */
  waitCounters?(instruction: Instruction, llvmQuirks: boolean): WaitCounters;
}

/** What `src/asm/<isa>/index.ts` exports, as `loadFrontEnd`. It loads only the tables that the options need. */
export type LoadFrontEnd = (options: FrontEndOptions) => Promise<FrontEnd>;
