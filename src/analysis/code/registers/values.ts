import type { Liveness } from '../../../flow/liveness.ts';
import type { Block, Listing } from '../../../model/code/listing.ts';
import { Access } from '../../../model/code/registers.ts';
import { Buckets } from './buckets.ts';
import { type Span, type Touch, traceValues } from './trace-values.ts';

/** What one or more writes leave in registers for later reads. Instructions are given by index. */
export interface Value {
  /** The number that its spans carry. */
  id: number;
  variable?: string;
  /** The slots from the first that it ever takes to the last. */
  slot: number;
  count: number;
  /** Empty for an input. */
  definitions: number[];
  uses: number[];
  /** At how many instructions it is live. */
  lifetime: number;
}

/** The values of a listing. Most reports name only a few, so each is put together on request. */
export class Values {
  /** Where and when each value is live. */
  readonly spans: Span[];
  /** The step of each instruction, as spans count them. */
  readonly steps: Int32Array;
  private readonly touches: Buckets<Touch>;
  private readonly traced: Buckets<Span>;
  /** By value: the first slot that it takes, and the one after the last. 0 for a value that does not exist. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;

  constructor(listing: Listing, blocks: readonly Block[], liveness: Liveness) {
    const { spans, touches, steps, count } = traceValues(listing, blocks, liveness);
    this.steps = steps;
    this.touches = new Buckets(touches, count, ({ value }) => value);
    this.traced = new Buckets(spans, count, ({ value }) => value);
    this.starts = new Int32Array(count).fill(0x7fffffff);
    this.ends = new Int32Array(count);

    for (const touch of touches) if (touch.kind !== Access.read) this.widen(touch.value, touch);
    // Reading a register that holds nothing, such as a payload's padding, keeps nothing alive.
    this.spans = listing.inputs ? spans.filter(({ value }) => this.ends[value] > 0) : spans;
    for (const span of this.spans) this.widen(span.value, span);
    const packed = listing.files.find((file) => file.packed);
    if (packed) this.spans = this.wholeSpans(packed.slotsPerRegister);
  }

  get(id: number): Value {
    const reads: Touch[] = [];
    const writes: Touch[] = [];
    this.touches.visit(id, (touch) => (touch.kind === Access.read ? reads : writes).push(touch));
    return {
      id,
      variable: (writes.find(isNamed) ?? reads.find(isNamed))?.variable,
      slot: this.starts[id],
      count: this.ends[id] - this.starts[id],
      definitions: instructionsOf(writes),
      uses: instructionsOf(reads),
      lifetime: this.stretches(id).reduce((sum, { first, last }) => sum + last - first + 1, 0),
    };
  }

  /** The inputs that are read, then the others in order of first definition. */
  all(): Value[] {
    return Array.from(this.ends.keys())
      .filter((id) => this.ends[id] > 0)
      .map((id) => this.get(id))
      .filter(({ definitions, uses }) => definitions.length + uses.length > 0)
      .sort((a, b) => (a.definitions[0] ?? -1) - (b.definitions[0] ?? -1) || a.slot - b.slot);
  }

  /** The spans with instructions for steps, cut wherever the tracing left the listing's order. */
  listedSpans(): Span[] {
    const { steps } = this;
    const instructionAt = new Int32Array(steps.length);
    const runEnd = new Int32Array(steps.length);
    for (let at = steps.length - 1; at >= 0; at--) {
      instructionAt[steps[at]] = at;
      runEnd[steps[at]] = steps[at + 1] === steps[at] + 1 ? runEnd[steps[at + 1]] : steps[at];
    }
    const listed: Span[] = [];
    for (const span of this.spans) {
      let open: Span | undefined;
      for (let step = span.first; step <= span.last; step = runEnd[step] + 1) {
        const first = instructionAt[step];
        const last = instructionAt[Math.min(span.last, runEnd[step])];
        if (open?.first === last + 1) {
          open.first = first;
        } else {
          open = { value: span.value, slot: span.slot, count: span.count, first, last };
          listed.push(open);
        }
      }
    }
    return listed;
  }

  private widen(id: number, { slot, count }: Pick<Span, 'slot' | 'count'>): void {
    this.starts[id] = Math.min(this.starts[id], slot);
    this.ends[id] = Math.max(this.ends[id], slot + count);
  }

  /** A value that is placed by the byte is live as a whole, except for registers at its ends that nothing reads. */
  private wholeSpans(registerBytes: number): Span[] {
    const spans: Span[] = [];
    for (let id = 0; id < this.ends.length; id++) {
      if (this.ends[id] === 0) continue;
      let [from, to] = [this.ends[id], 0];
      this.traced.visit(id, ({ slot, count }) => {
        from = Math.min(from, slot);
        to = Math.max(to, slot + count);
      });
      const slot = Math.max(this.starts[id], from - (from % registerBytes));
      const count = Math.min(this.ends[id], Math.ceil(to / registerBytes) * registerBytes) - slot;
      for (const span of this.stretches(id)) spans.push({ ...span, slot, count });
    }
    return spans;
  }

  /** All of a value's slots, over each stretch of steps at which any of them is live. */
  private stretches(value: number): Span[] {
    const stretches: Span[] = [];
    const slot = this.starts[value];
    for (const { first, last } of this.traced.of(value).sort((a, b) => a.first - b.first)) {
      const open = stretches.at(-1);
      if (open && first <= open.last + 1) open.last = Math.max(open.last, last);
      else stretches.push({ value, slot, count: this.ends[value] - slot, first, last });
    }
    return stretches;
  }
}

const isNamed = ({ variable }: Touch): boolean => Boolean(variable);

function instructionsOf(touches: readonly Touch[]): number[] {
  const all = touches.map(({ instruction }) => instruction);
  if (all.length > 1) all.sort((a, b) => a - b);
  return all.filter((at, index) => at >= 0 && at !== all[index - 1]);
}
