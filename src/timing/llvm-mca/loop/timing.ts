import { InputError } from '../../../base/errors.ts';
import { OpcodeFlag } from '../../../isa/instruction-set.ts';
import { frontEndFor } from '../../../isa/load-front-end.ts';
import type { Target } from '../../../isa/target.ts';
import type { Instruction } from '../../../model/code/instruction.ts';
import { type Listing, offsetOf } from '../../../model/code/listing.ts';
import type { Position } from '../../../model/code/place.ts';
import { stridesOf } from '../../addresses/strides.ts';
import { entryRows, takenBranches } from '../../hardware/context.ts';
import { withCore } from '../../hardware/core.ts';
import type { Estimate, LoopBody, Timing } from '../../timing.ts';
import { SchedulingModel } from '../model/scheduling-model.ts';
import type { estimateLoop } from './estimate.ts';

/** The simulator on `target`'s core. `estimate` is `estimateLoop`, or something that remembers its results. */
export async function loadSimulator(
  cpu: string,
  target: Target,
  estimate: typeof estimateLoop,
  withStrides = true,
): Promise<Timing> {
  const [{ instructionSet }, model] = await Promise.all([frontEndFor(target), SchedulingModel.load(target.model)]);
  const machine = await withCore({ target: { ...target, cpu }, instructionSet, model });
  return {
    cpu,
    async estimate(listing, bodies, { wantsBody } = {}) {
      const loops = await instructionsOf(listing, bodies, target);
      // The way into a loop matters only if a load may read what a store wrote.
      const has = (loop: Instruction[] | InputError, flag: number): boolean =>
        Array.isArray(loop) && loop.some(({ opcode }) => instructionSet.opcode(opcode).flags & flag);
      const mayMeet = loops.map((loop) => has(loop, OpcodeFlag.mayStore) && has(loop, OpcodeFlag.mayLoad));
      const ways = entryRows(listing, bodies).map((rows, index) => (mayMeet[index] ? rows : []));
      const entries = await instructionsOf(listing, ways, target);
      return loops.map((instructions, index): Estimate | InputError => {
        if (instructions instanceof InputError) return instructions;
        const entry = entries[index] instanceof InputError ? [] : entries[index];
        try {
          const strides = withStrides ? stridesOf(machine.core.addresses(instructions, entry)) : undefined;
          const context = { takenBranches: takenBranches(listing, bodies[index]), entry, wantsBody };
          return Object.assign(estimate(machine, instructions, context), { strides });
        } catch (error) {
          if (error instanceof InputError) return error;
          throw error;
        }
      });
    },
    unreadLines: async ({ llvm }) => (await llvm?.unreadLines?.(target)) ?? [],
  };
}

/** Lists share rows, and each row is read once. */
async function instructionsOf(
  listing: Listing,
  lists: readonly LoopBody[],
  target: Target,
): Promise<(Instruction[] | InputError)[]> {
  const wanted = new Uint8Array(listing.length);
  for (const list of lists) for (const at of list) wanted[at] = 1;
  const rows: number[] = [];
  const indexOfRow = new Int32Array(listing.length);
  for (let at = 0; at < listing.length; at++) if (wanted[at]) indexOfRow[at] = rows.push(at) - 1;
  const read = (rows.length > 0 && (await listing.llvm?.instructions(rows, target))) || [];
  return lists.map((list) => {
    const instructions: Instruction[] = [];
    for (const at of list) {
      const ofRow = read[indexOfRow[at]] ?? [];
      if (ofRow instanceof InputError) return ofRow;
      const offset = offsetOf(listing, at);
      for (const one of ofRow)
        instructions.push(offset === undefined ? one : placed(one, offset, offsetOf(listing, at + 1)));
    }
    return instructions;
  });
}

/** Spelt out, because V8 gives each copy made by a spread with further fields a shape of its own. */
function placed(one: Instruction, offset: number, endOffset: number | undefined): Instruction & Position {
  const { opcode, operands, flags, text, line, column, schedClass, unplaced, latencyCycles } = one;
  return { opcode, operands, flags, text, line, column, schedClass, unplaced, latencyCycles, offset, endOffset };
}
