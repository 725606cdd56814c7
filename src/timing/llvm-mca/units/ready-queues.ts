// The instructions that could issue now. Those with the same demands queue together, best first, so that
// choosing one looks at a few heads rather than at every waiting instruction.
import type { InFlight } from '../in-flight.ts';
import type { RankWatcher } from './register-file.ts';
import type { Plan, Resources } from './resources.ts';

class Queue {
  first: InFlight | undefined = undefined;
  last: InFlight | undefined = undefined;

  constructor(readonly plan: Plan) {}
}

export function issuesBefore(a: InFlight, b: InFlight): boolean {
  return a.rank < b.rank || (a.rank === b.rank && a.index < b.index);
}

export class ReadyQueues implements RankWatcher {
  private readonly byPosition: Queue[];
  /** The first `occupiedCount` are the queues that hold something. */
  private readonly occupied: Queue[];
  private occupiedCount = 0;

  constructor(
    plans: readonly Plan[],
    private readonly resources: Resources,
  ) {
    const queues = new Map<Plan, Queue>();
    for (const plan of new Set(plans)) queues.set(plan, new Queue(plan));
    this.byPosition = plans.map((plan) => queues.get(plan) as Queue);
    this.occupied = [...queues.values()];
  }

  add(instruction: InFlight): void {
    const queue = this.byPosition[instruction.position];
    if (queue.first === undefined) this.occupied[this.occupiedCount++] = queue;
    instruction.queued = true;
    insert(queue, instruction, queue.last);
  }

  promote(instruction: InFlight): void {
    const { ahead } = instruction;
    if (ahead === undefined || !issuesBefore(instruction, ahead)) return;
    const queue = this.byPosition[instruction.position];
    unlink(queue, instruction);
    insert(queue, instruction, ahead);
  }

  /** Removes the best instruction whose units are free. */
  take(): InFlight | undefined {
    const { occupied } = this;
    let best: InFlight | undefined;
    let bestAt = 0;
    for (let at = 0; at < this.occupiedCount; at++) {
      const queue = occupied[at];
      const head = queue.first as InFlight;
      if ((best === undefined || issuesBefore(head, best)) && this.resources.canIssue(queue.plan)) {
        best = head;
        bestAt = at;
      }
    }
    if (best === undefined) return undefined;
    const queue = occupied[bestAt];
    unlink(queue, best);
    best.queued = false;
    if (queue.first === undefined) occupied[bestAt] = occupied[--this.occupiedCount];
    return best;
  }
}

/** Searches towards the head from `start`. */
function insert(queue: Queue, instruction: InFlight, start: InFlight | undefined): void {
  let ahead = start;
  while (ahead !== undefined && issuesBefore(instruction, ahead)) ahead = ahead.ahead;
  const behind = ahead === undefined ? queue.first : ahead.behind;
  instruction.ahead = ahead;
  instruction.behind = behind;
  if (ahead === undefined) queue.first = instruction;
  else ahead.behind = instruction;
  if (behind === undefined) queue.last = instruction;
  else behind.ahead = instruction;
}

function unlink(queue: Queue, instruction: InFlight): void {
  const { ahead, behind } = instruction;
  if (ahead === undefined) queue.first = behind;
  else ahead.behind = behind;
  if (behind === undefined) queue.last = ahead;
  else behind.ahead = ahead;
  instruction.ahead = undefined;
  instruction.behind = undefined;
}
