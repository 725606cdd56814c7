// The order among loads and stores. Addresses are never compared: either any two accesses may alias, or none do.
import { OpcodeFlag } from '../../../isa/instruction-set.ts';
import type { Clock } from '../events.ts';
import type { InFlight } from '../in-flight.ts';

const { mayLoad, mayStore, loadBarrier, storeBarrier } = OpcodeFlag;
export const MEMORY_ACCESS = mayLoad | mayStore;

/** Told of an instruction that memory order no longer holds back for an unknown time. */
export interface Waker {
  wake(instruction: InFlight): void;
}

interface Successor {
  readonly group: MemoryGroup;
  /** It waits for this group to finish, not merely to issue. */
  readonly needsResult: boolean;
  readonly next: Successor | undefined;
}

/** One store, or a run of loads that may pass each other. */
export class MemoryGroup {
  /** The index of its youngest member, which orders the groups. */
  newest = -1;
  unissued = 0;
  /** When the slowest member that has issued finishes, and that member's place in the loop. */
  doneCycle = -1;
  slowest = 0;
  /** Earlier groups that have not fully issued, and when the others let this one go. */
  blockers = 0;
  readyCycle = 0;
  successors: Successor | undefined = undefined;
  blocked: InFlight[] | undefined = undefined;
  /** For bottleneck analysis: the longest wait for an earlier group, as of `waitCycle`. */
  waitProducer = 0;
  waitCycles = 0;
  waitCycle = 0;

  isLive(now: number): boolean {
    return this.unissued > 0 || this.doneCycle > now;
  }

  /** llvm-mca counts the wait down only for as long as the group is blocked. */
  waitLeft(now: number): number {
    return this.blockers > 0 ? Math.max(0, this.waitCycles - (now - this.waitCycle)) : this.waitCycles;
  }

  /** An earlier group has fully issued. */
  follow(earlier: MemoryGroup, needsResult: boolean, now: number): void {
    this.waitCycles = this.waitLeft(now);
    this.waitCycle = now;
    if (!needsResult) return;
    this.readyCycle = Math.max(this.readyCycle, earlier.doneCycle);
    if (earlier.doneCycle - now <= this.waitCycles) return;
    this.waitCycles = earlier.doneCycle - now;
    this.waitProducer = earlier.slowest;
  }

  describe(state: number[], { cycle, next }: Clock, withDelays: boolean): void {
    state.push(
      next - this.newest,
      this.unissued,
      this.blockers,
      Math.max(0, this.doneCycle - cycle),
      Math.max(0, this.readyCycle - cycle),
    );
    for (let link = this.successors; link; link = link.next)
      state.push(next - link.group.newest, link.needsResult ? 1 : 0);
    state.push(-1);
    if (withDelays) state.push(this.slowest, this.waitProducer, this.waitLeft(cycle));
  }
}

/** The flags that give an access each of its roles. Only the youngest holder of a role can hold up a new access. */
const ROLES = [mayLoad, mayStore, mayLoad | loadBarrier, mayStore | storeBarrier];
const [LOAD, STORE, LOAD_BARRIER, STORE_BARRIER] = ROLES.keys();

/** The roles that an access waits for, and whether it needs their result or only that they have issued. */
type Waits = readonly { readonly role: number; readonly needsResult: boolean }[];

function waitsByKind(mayAlias: boolean): Record<'load' | 'loadBarrier' | 'store', Waits> {
  const result = (role: number): Waits[number] => ({ role, needsResult: true });
  const turn = (role: number): Waits[number] => ({ role, needsResult: mayAlias });
  const stores = mayAlias ? [result(STORE)] : [];
  return {
    load: [...stores, result(LOAD_BARRIER)],
    loadBarrier: [...stores, result(LOAD)],
    store: [turn(LOAD), result(STORE_BARRIER), turn(STORE)],
  };
}

export class MemoryOrder {
  /** By role. */
  private readonly youngest: (MemoryGroup | undefined)[] = ROLES.map(() => undefined);
  /** The plain loads since the last other access. More may join them until they have all issued. */
  private open: MemoryGroup | undefined = undefined;
  private readonly waits: ReturnType<typeof waitsByKind>;

  constructor(mayAlias: boolean) {
    this.waits = waitsByKind(mayAlias);
  }

  add(instruction: InFlight, now: number): MemoryGroup {
    const { flags } = instruction.operation;
    const kind = flags & mayStore ? 'store' : flags & loadBarrier ? 'loadBarrier' : 'load';
    const group = kind === 'load' && this.open?.unissued ? this.open : this.groupAfter(this.waits[kind], now);
    this.open = kind === 'load' ? group : undefined;
    for (let role = 0; role < ROLES.length; role++)
      if ((flags & ROLES[role]) === ROLES[role]) this.youngest[role] = group;
    group.newest = instruction.index;
    group.unissued++;
    if (group.blockers > 0) {
      if (group.blocked) group.blocked.push(instruction);
      else group.blocked = [instruction];
    }
    instruction.memoryGroup = group;
    return group;
  }

  private groupAfter(waits: Waits, now: number): MemoryGroup {
    const group = new MemoryGroup();
    for (let index = 0; index < waits.length; index++) {
      const { role, needsResult } = waits[index];
      const earlier = this.holder(role, now);
      if (earlier === undefined) continue;
      group.follow(earlier, needsResult && earlier.unissued === 0, now);
      if (earlier.unissued === 0) continue;
      group.blockers++;
      earlier.successors = { group, needsResult, next: earlier.successors };
    }
    return group;
  }

  /** A barrier is a load too, and may outlast a younger one that also stores. */
  private holder(role: number, now: number): MemoryGroup | undefined {
    const group = this.youngest[role];
    if (group?.isLive(now)) return group;
    return role === LOAD ? this.holder(LOAD_BARRIER, now) : undefined;
  }

  issue(instruction: InFlight, group: MemoryGroup, now: number, waker: Waker | undefined): void {
    if (instruction.delays) {
      instruction.delays.memoryProducer = group.waitProducer;
      instruction.delays.memoryCycles = group.waitCycles;
    }
    if (instruction.doneCycle > group.doneCycle) {
      group.doneCycle = instruction.doneCycle;
      group.slowest = instruction.position;
    }
    if (--group.unissued > 0) return;
    for (let link = group.successors; link; link = link.next) {
      const later = link.group;
      later.follow(group, link.needsResult, now);
      if (--later.blockers > 0 || !later.blocked) continue;
      for (let index = 0; index < later.blocked.length; index++) waker?.wake(later.blocked[index]);
      later.blocked = undefined;
    }
    group.successors = undefined;
  }

  describe(state: number[], clock: Clock, withDelays: boolean): void {
    for (const group of this.youngest) {
      if (group?.isLive(clock.cycle)) group.describe(state, clock, withDelays);
      else state.push(0);
    }
  }
}
