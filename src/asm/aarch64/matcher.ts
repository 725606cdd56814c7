import { withImpliedShift } from './computed-aliases.ts';
import type { RawOperand } from './fields.ts';
import { operandsOf } from './form.ts';
import { type Form, formsByShape, isMet } from './form-table.ts';
import { headOf, type Line } from './line.ts';
import { RESPELLINGS } from './respellings.ts';

export interface Match {
  readonly form: Form;
  readonly operands: readonly RawOperand[];
}

/** Why a line fits no form, as far as that can be told. */
export interface Mismatch {
  readonly form?: undefined;
  /** A form that fits, but needs features that the CPU lacks. */
  unavailable?: Form;
  /** Among forms with the line's own shape, the furthest value that was reached and did not fit. */
  misfit?: number;
  /** Whether the line can be respelt, which means that its mnemonic is known even if no form has it. */
  respelt?: boolean;
}

/** `sub x0, x0, #-4096, lsl #0` needs three: drop the shift, negate, shift by 12. */
const MOST_RESPELLINGS = 3;

/** Finds the form of a line, with as few respellings as possible. Without `features`, every form is available. */
export function matchLine(written: Line, features: ReadonlySet<string> | undefined): Match | Mismatch {
  const mismatch: Mismatch = {};
  let lines = [written];
  for (let depth = 0; depth <= MOST_RESPELLINGS; depth++) {
    for (const { shape, values } of lines.map(withImpliedShift)) {
      for (const form of formsByShape(headOf(shape))?.get(shape) ?? []) {
        const operands = operandsOf(form.layout(), values);
        if (typeof operands === 'number') {
          if (depth === 0) mismatch.misfit = Math.max(mismatch.misfit ?? 0, operands);
        } else if (form.toRead[0]?.length !== 0) {
          if (!features || isMet(form.toRead, features)) return { form, operands };
          mismatch.unavailable ??= form;
        }
      }
    }
    lines = lines.flatMap(respell);
    mismatch.respelt ||= lines.some(({ shape }) => headOf(shape) !== headOf(written.shape));
  }
  return mismatch;
}

function respell(line: Line): Line[] {
  const lines: Line[] = [];
  for (const [pattern, rewrite] of RESPELLINGS) {
    const match = pattern.exec(line.shape);
    const rewritten = match && rewrite(line, match);
    if (rewritten) lines.push(rewritten);
  }
  return lines;
}
