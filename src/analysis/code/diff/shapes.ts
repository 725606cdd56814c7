// An instruction's shape is its text without what the register allocator, the scheduler and the linker chose.

import { type Listing, Mark } from '../../../model/code/listing.ts';
import { Class, Flow } from '../../../model/code/operation.ts';
import { respellSass } from './sass-spellings.ts';

const SCHEDULING = /^(?:s_wait|s_delay_alu|s_clause|s_set_vgpr_msb|(?:@\S+ )?DEPBAR|(?:\(W\) )?sync\.(?:nop|all))/;

const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\s+/g, ' '],
  // AMD. The short encoding is only possible with some registers, and `vcc` is one more pair.
  [/_e(?:32|64)\b/, ''],
  [/\b([vsa])(?:\d+(?:\.[lh])?\b|\[\d+:\d+\])/g, '$1'],
  [/\bvcc(?:_lo|_hi)?\b/g, 's'],
  // NVIDIA, where the linker places the constants of every bank but the first.
  [/\b(U?[RP]|S?B)\d+\b|\.reuse/g, '$1'],
  [/(c\[0x[1-9a-f]\w*\]\[[^\]]*?)0x\w+/, '$1'],
  // Intel, whose braces hold the scoreboard.
  [/\b([rf])\d+(?:\.\d+)?\b| ?\{[^}]*\}/g, '$1'],
];

const NAMES_PLACE = /\b(?:BSSY|LEPC|WARPSYNC\.COLLECTIVE)\b/;
const LAST_OPERAND = /(?<=[ ,])[^ ,]+$/;
const SPILL_SLOT = /\+-?0x\w+| offset:-?\w+| \d+$(?<=lane_b32 .* \d+)/;
const READS_PC = /^s_get_?pc/;
const ADDS_DISTANCE = /^s_add(?:c|_co|_co_ci|_nc)?_u(?:32|64) s, s, [^s]/;
/** How many instructions may come between an address and its use. */
const REACH = 8;

/** A shape for each row, or nothing for a wait, a no-op or a hint. */
export function shapesOf(listing: Listing, texts: readonly string[]): (string | undefined)[] {
  const { flow, marks, offset } = listing;
  // NVIDIA's callers load the address that follows the call.
  const returns = new Set(Array.from(flow.keys()).flatMap((at) => (flow[at] === Flow.call ? offset[at + 1] : [])));
  let readPcAt = -REACH;
  return texts.map((text, at) => {
    if (listing.class[at] & Class.nop || SCHEDULING.test(text)) return undefined;
    const shape = respellSass(RESPELLINGS.reduce((spelt, [pattern, other]) => spelt.replace(pattern, other), text));
    if (READS_PC.test(shape)) readPcAt = at;
    if (marks[at] & (Mark.spill | Mark.reload)) return shape.replace(SPILL_SLOT, '');
    const holdsAddress =
      flow[at] > Flow.mask ||
      NAMES_PLACE.test(shape) ||
      (at - readPcAt < REACH && ADDS_DISTANCE.test(shape)) ||
      (text.startsWith('MOV R') && returns.has(Number(LAST_OPERAND.exec(text)?.[0])));
    return holdsAddress ? shape.replace(LAST_OPERAND, (last) => (/\d/.test(last) ? '' : last)) : shape;
  });
}
