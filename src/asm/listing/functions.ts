import type { Instruction } from '../../model/listing.ts';
import type { InstructionStatement, Statement } from '../source/statement.ts';
import { type Flow, type FlowRules, namesIn } from './flow.ts';
import { SourceLines } from './source-lines.ts';

export interface AssemblyInstruction extends Instruction {
  statement: InstructionStatement;
  /** Where `statement` is among the file's statements, for the comments and directives around it. */
  position: number;
  flow: Flow;
}

export interface AssemblyFunction {
  /** Empty for code that precedes every function label. */
  name: string;
  instructions: AssemblyInstruction[];
  /** The index of the instruction that follows each label. */
  labels: Map<string, number>;
}

/** ELF's local labels, Mach-O's, and those that the assembler makes up for `1:`. */
const PRIVATE_LABEL = /^(?:\.L|\$|L(?:BB|tmp|loh|func|JTI|CPI|\d)|ltmp|BB\d)/;
const OFFSET = /^[#.]?\s*[-+]?\s*(?:0x[\da-f]+|\d+)(?:\s+<.*)?$/i;

export function splitFunctions(statements: readonly Statement[], flowOf: FlowRules): AssemblyFunction[] {
  const startsFunction = functionLabels(statements, flowOf);
  const lines = new SourceLines();
  let current: AssemblyFunction = { name: '', instructions: [], labels: new Map() };
  const functions = [current];
  statements.forEach((statement, position) => {
    if (statement.kind === 'directive') {
      lines.read(statement);
    } else if (statement.kind === 'label') {
      if (startsFunction(statement.name)) {
        current = { name: statement.name, instructions: [], labels: new Map() };
        functions.push(current);
        lines.current = undefined;
      }
      current.labels.set(statement.name, current.instructions.length);
    } else if (statement.kind === 'instruction') {
      const { line, text } = statement;
      const flow = flowOf(statement);
      current.instructions.push({ line, text, source: lines.current, statement, position, flow });
    }
  });
  return functions.filter(({ instructions }) => instructions.length > 0);
}

/** The first branch to an offset, or to a private label that the file lacks: the sign of a disassembly or an excerpt. */
export function lostBranch(statements: readonly Statement[], flowOf: FlowRules): InstructionStatement | undefined {
  const labels = new Set<string>();
  for (const statement of statements) if (statement.kind === 'label') labels.add(statement.name);
  return statements.find((statement): statement is InstructionStatement => {
    if (statement.kind !== 'instruction') return false;
    const target = statement.operands.slice(statement.operands.lastIndexOf(',') + 1).trim();
    const isLost = OFFSET.test(target) || (PRIVATE_LABEL.test(target) && !labels.has(target));
    return isLost && ['branch', 'jump'].includes(flowOf(statement));
  });
}

/** AMDGPU's ways to declare a kernel, which need no `.type`. */
const DECLARES_KERNEL = new Set(['.amdhsa_kernel', '.amdgpu_hsa_kernel']);

/**
 * ELF assembly declares its functions. Other compiler output keeps every other label private, though a person may
 * have added a loop to it. In hand-written code, a label starts a function unless control falls or jumps into it.
 */
function functionLabels(statements: readonly Statement[], flowOf: FlowRules): (name: string) => boolean {
  const declared = new Set<string>();
  const exported = new Set<string>();
  const kernels = new Set<string>();
  let hasPrivateBlocks = false;
  for (const statement of statements) {
    if (statement.kind === 'label') hasPrivateBlocks ||= /^\.?L(?:BB)?\d/.test(statement.name);
    if (statement.kind !== 'directive') continue;
    const { name, operands } = statement;
    if (name === '.type' && /(?:function|STT_FUNC)"?$/.test(operands)) declared.add(namesIn(statement)[0]);
    if (name === '.globl' || name === '.global') exported.add(namesIn(statement)[0]);
    if (DECLARES_KERNEL.has(name)) kernels.add(namesIn(statement)[0]);
  }
  if (declared.size > 0) return (name) => declared.has(name) || kernels.has(name);

  const inner = new Set<string>();
  const first = statements.find(({ kind }) => kind === 'label' || kind === 'instruction');
  let fallsIn = false;
  for (const statement of statements) {
    if (statement.kind === 'label' && fallsIn && !hasPrivateBlocks) inner.add(statement.name);
    if (statement.kind !== 'instruction') continue;
    const flow = flowOf(statement);
    fallsIn = flow === 'next' || flow === 'branch' || flow === 'call';
    // In a compiler's output, a jump to a public label is a tail call.
    if (flow === 'branch' || (flow === 'jump' && !hasPrivateBlocks))
      for (const name of namesIn(statement)) inner.add(name);
  }
  if (first?.kind === 'label') inner.delete(first.name);
  if (hasPrivateBlocks) for (const name of exported) inner.delete(name);
  return (name) => kernels.has(name) || (!PRIVATE_LABEL.test(name) && !inner.has(name));
}
