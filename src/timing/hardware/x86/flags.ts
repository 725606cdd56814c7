// LLVM has one register for all the flags, but the cores rename the carry flag apart from the others.

import type { InstructionSet } from '../../../isa/instruction-set.ts';
import type { CoreOperation } from '../rules.ts';

const READS_CARRY = /^(?:ADCX?|SBB|RC[LR])\d/;
const KEEPS_CARRY = /^(?:INC|DEC|ADOX)\d/;
/** LLVM's number for the direction flag, which no arithmetic touches, and so can stand in for the carry flag. */
const CARRY = 14;

/** A chain of `adc` then runs on through the `dec` that counts its loop, and beside a chain of `adox`. */
export function separateCarry(operations: readonly CoreOperation[], set: InstructionSet): void {
  if (!operations.some(({ name }) => READS_CARRY.test(name))) return;
  const isFlags = ({ register }: { register: number }): boolean => set.register(register).name === 'EFLAGS';
  for (const operation of operations) {
    const { name, reads, writes } = operation;
    if (READS_CARRY.test(name))
      operation.reads = reads.map((read) => (isFlags(read) ? { ...read, register: CARRY } : read));
    const flags = writes.find(isFlags);
    if (!flags || KEEPS_CARRY.test(name)) continue;
    const others = name.startsWith('ADCX') ? writes.filter((write) => write !== flags) : writes;
    operation.writes = others.concat({ ...flags, register: CARRY });
  }
}
