// The instructions in the scheduler, by how far their inputs have got. The simulator never looks through them, but
// llvm-mca does, and what it blames for a bottleneck depends on the order in which it meets them.
import type { InFlight } from '../in-flight.ts';

/** Of an instruction's inputs: some producer has not issued; all have; all are there. */
export const Inputs = { unknown: 0, coming: 1, arrived: 2 } as const;
type Inputs = (typeof Inputs)[keyof typeof Inputs];

function inputsOf({ unknownInputs, inputsCycle, memoryGroup }: InFlight, now: number): Inputs {
  if (unknownInputs > 0 || memoryGroup?.blockers) return Inputs.unknown;
  return inputsCycle > now || (memoryGroup && memoryGroup.readyCycle > now) ? Inputs.coming : Inputs.arrived;
}

/** An instruction joins a line at its end, and the last of a line fills the place of one that leaves. */
export class Roll {
  /** By `Inputs`. */
  readonly lines: readonly InFlight[][] = [[], [], []];

  add(instruction: InFlight, now: number): Inputs {
    const inputs = inputsOf(instruction, now);
    this.lines[inputs].push(instruction);
    return inputs;
  }

  remove(issued: InFlight): void {
    const line = this.lines[Inputs.arrived];
    vacate(line, line.indexOf(issued));
  }

  /** Moves instructions up, one line at a time. */
  update(now: number): void {
    for (let inputs = 0; inputs < Inputs.arrived; inputs++) {
      const line = this.lines[inputs];
      for (let place = 0; place < line.length; ) {
        if (inputsOf(line[place], now) > inputs) this.lines[inputs + 1].push(vacate(line, place));
        else place++;
      }
    }
  }

  describe(state: number[], next: number): void {
    for (const line of this.lines) {
      for (const { index } of line) state.push(next - index);
      state.push(-1);
    }
  }
}

function vacate(line: InFlight[], place: number): InFlight {
  const leaving = line[place];
  line[place] = line[line.length - 1];
  line.pop();
  return leaving;
}
