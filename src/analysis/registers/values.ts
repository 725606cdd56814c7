import { groupBy } from '../../model/group.ts';
import type { RegisterListing } from '../../model/listing.ts';
import { type Span, traceValues } from './trace-values.ts';

/** What one or more writes leave in registers for later reads. Instructions are given by index. */
export interface Value {
  variable?: string;
  /** Index of the register file. */
  file: number;
  /** The slots from the first that it ever takes to the last. */
  slot: number;
  count: number;
  /** Empty for an input. */
  definitions: number[];
  uses: number[];
  /** At how many instructions it is live. */
  lifetime: number;
}

export interface Values {
  /** Inputs first, then in order of first definition. */
  values: Value[];
  /** Where and when each value is live. `value` is an index into `values`. */
  spans: Span[];
}

export function findValues(listing: RegisterListing): Values {
  const trace = traceValues(listing);
  const spansOf = groupBy(trace.spans, ({ value }) => value);
  const found: { value: Value; spans: Span[] }[] = [];
  for (const [id, touches] of groupBy(trace.touches, ({ value }) => value)) {
    const definitions: number[] = [];
    const uses: number[] = [];
    let spans = spansOf.get(id) ?? [];
    let variable: string | undefined;
    let [slot, end] = [Number.POSITIVE_INFINITY, 0];
    let isUndefined = listing.inputs !== undefined;
    for (const { instruction, access } of touches) {
      if (access.kind === 'read') {
        uses.push(instruction);
      } else if (access.kind === 'discard') {
        isUndefined = true;
      } else {
        definitions.push(instruction);
        variable ??= access.variable;
        slot = Math.min(slot, access.slot);
        end = Math.max(end, access.slot + access.count);
      }
    }
    // Reading a register that holds nothing, such as a payload's padding, keeps nothing alive.
    if (definitions.length === 0 && isUndefined) continue;
    if (uses.length === 0 && definitions.every((instruction) => instruction < 0)) continue;
    for (const span of spans) {
      slot = Math.min(slot, span.slot);
      end = Math.max(end, span.slot + span.count);
    }
    const file = listing.files.findLastIndex(({ firstSlot }) => firstSlot <= slot);
    const count = end - slot;
    const stretches = overTime(spans);
    if (listing.files[file].packed) spans = stretches.map(([first, last]) => ({ value: id, slot, count, first, last }));
    const lifetime = stretches.reduce((sum, [first, last]) => sum + last - first + 1, 0);
    variable ??= touches.find(({ access }) => access.variable)?.access.variable;
    const value = { variable, file, slot, count, definitions: inOrder(definitions), uses: inOrder(uses), lifetime };
    found.push({ value, spans });
  }

  found.sort(({ value: a }, { value: b }) => (a.definitions[0] ?? -1) - (b.definitions[0] ?? -1) || a.slot - b.slot);
  found.forEach(({ spans }, index) => {
    for (const span of spans) span.value = index;
  });
  return { values: found.map(({ value }) => value), spans: found.flatMap(({ spans }) => spans) };
}

function inOrder(instructions: number[]): number[] {
  return instructions.sort((a, b) => a - b).filter((at, index) => at >= 0 && at !== instructions[index - 1]);
}

/** The stretches of instructions that the spans cover between them. */
function overTime(spans: Span[]): [first: number, last: number][] {
  const stretches: [number, number][] = [];
  for (const { first, last } of spans.sort((a, b) => a.first - b.first)) {
    const open = stretches.at(-1);
    if (open && first <= open[1] + 1) open[1] = Math.max(open[1], last);
    else stretches.push([first, last]);
  }
  return stretches;
}
