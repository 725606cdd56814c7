// The execution units: which are free, and which one an instruction gets.
import { countBits } from '../../../base/bytes/bits.ts';
import type { Events } from '../events.ts';
import type { InFlight } from '../in-flight.ts';
import type { Operation } from '../lower.ts';
import type { SchedulingModel } from '../model/scheduling-model.ts';
import type { Timing } from '../model/timing.ts';
import { highestBit, Pool } from './pool.ts';

interface Claim {
  readonly pool: Pool;
  readonly cycles: number;
  readonly freeMembers: number;
  readonly reserves: boolean;
}

/** A timing's demands, on the pools of one run. */
export interface Plan {
  readonly claims: readonly Claim[];
  readonly groups: readonly number[];
  readonly groupsOverlap: boolean;
  /**
   * Its groups need more members at once than they have between them, as with `dpps` on Alder Lake. llvm-mca waits for
   * that for ever. Here it waits until they are all idle, and then uses some of them twice in a row.
   */
  readonly oversubscribed: boolean;
}

/** Told each resource that keeps an instruction from issuing. */
export type Blame = (resource: number) => void;

export class Resources {
  /** By resource. Only those that the loop names exist, since no other can affect it. */
  private readonly byResource: (Pool | undefined)[];
  private readonly pools: Pool[] = [];
  private readonly plans = new Map<Timing, Plan>();
  /** By unit. */
  private readonly owners: (Pool | undefined)[];
  private readonly releaseCycles: number[];
  private readonly busyUnits: number[];
  private busyCount = 0;
  private reservations: { readonly pool: Pool; readonly releaseCycle: number }[] = [];
  private readonly unserved: Claim[] = [];

  constructor(
    private readonly model: SchedulingModel,
    private readonly events: Events,
  ) {
    this.byResource = new Array(model.resources.length).fill(undefined);
    this.owners = new Array(model.units.length).fill(undefined);
    this.releaseCycles = new Array(model.units.length).fill(0);
    this.busyUnits = new Array(model.units.length).fill(0);
  }

  /** By position. Call it before the first cycle. */
  plansOf(operations: readonly Operation[]): Plan[] {
    return operations.map(({ timing }) => this.plans.get(timing) ?? this.plan(timing));
  }

  private plan(timing: Timing): Plan {
    const { demands, groups, groupsOverlap } = timing;
    const claims: Claim[] = [];
    for (const { resource, cycles, freeMembers, reserves } of demands) {
      claims.push({ pool: this.pool(resource), cycles, freeMembers, reserves });
    }
    const plan = { claims, groups, groupsOverlap, oversubscribed: groupsOverlap && !groupsFit(claims, undefined) };
    this.plans.set(timing, plan);
    return plan;
  }

  private pool(resource: number): Pool {
    let pool = this.byResource[resource];
    if (pool === undefined) {
      const { resources, firstUnit } = this.model;
      const { units, members } = resources[resource];
      const pools: Pool[] = [];
      if (members.length > 0) for (const member of resources[resource].leaves) pools.push(this.pool(member));
      pool = new Pool(resource, pools.length || units, pools, firstUnit[resource]);
      if (members.length === 0) this.owners.fill(pool, pool.firstUnit, pool.firstUnit + units);
      this.byResource[resource] = pool;
      this.pools.push(pool);
    }
    return pool;
  }

  canIssue(plan: Plan): boolean {
    const { claims } = plan;
    for (let index = 0; index < claims.length; index++) if (isShort(claims[index])) return false;
    if (this.reservations.length > 0 && plan.groups.some((group) => this.byResource[group]?.reserved)) return false;
    if (plan.oversubscribed) return claims.every(({ pool }) => pool.free === pool.all);
    return !plan.groupsOverlap || groupsFit(claims, undefined);
  }

  /** Names what makes `canIssue` false. */
  explain(plan: Plan, blame: Blame): void {
    const short = plan.claims.filter(isShort);
    const reserved = plan.groups.filter((group) => this.byResource[group]?.reserved);
    if (short.length > 0) for (const { pool } of short) this.model.resources[pool.resource].leaves.forEach(blame);
    else if (reserved.length > 0) reserved.forEach(blame);
    else if (plan.groupsOverlap) groupsFit(plan.claims, blame);
  }

  issue(instruction: InFlight, plan: Plan, now: number): void {
    const { claims } = plan;
    const { unserved } = this;
    let count = 0;
    for (let index = 0; index < claims.length; index++) {
      const claim = claims[index];
      const { pool } = claim;
      if (claim.reserves) {
        pool.reserved = true;
        this.reservations.push({ pool, releaseCycle: now + claim.cycles });
      } else if (plan.groupsOverlap && pool.members.length > 0 && (pool.free & (pool.free - 1)) !== 0) {
        unserved[count++] = claim;
      } else {
        this.serve(instruction, claim, now);
      }
    }
    // Overlapping groups compete for members, so the one with the least choice picks first.
    while (count > 0) {
      sortByChoice(unserved, count);
      let left = 0;
      for (let index = 0; index < count; index++) {
        const claim = unserved[index];
        if (index === 0 || countBits(claim.pool.free) === 1) this.serve(instruction, claim, now);
        else unserved[left++] = claim;
      }
      count = left;
    }
  }

  private serve(instruction: InFlight, { pool: wanted, cycles }: Claim, now: number): void {
    if (wanted.free === 0) {
      this.serveLater(instruction, wanted, cycles);
      return;
    }
    const pool = wanted.members.length > 0 ? wanted.members[wanted.choose()] : wanted;
    let index = 0;
    if (pool.all === 1) pool.free = 0;
    else {
      index = pool.choose();
      pool.take(1 << index);
    }
    if (pool.free === 0) {
      const { groups, bitsInGroups } = pool;
      for (let group = 0; group < groups.length; group++) groups[group].take(bitsInGroups[group]);
    }
    const unit = pool.firstUnit + index;
    this.releaseCycles[unit] = now + cycles;
    this.busyUnits[this.busyCount++] = unit;
    this.events.onUnitBusy?.(instruction, unit, cycles);
  }

  /** Adds the cycles to the member that will be free first. */
  private serveLater(instruction: InFlight, group: Pool, cycles: number): void {
    const units = group.members.map(({ firstUnit }) => firstUnit);
    const unit = units.reduce((best, other) => (this.releaseCycles[other] < this.releaseCycles[best] ? other : best));
    this.releaseCycles[unit] += cycles;
    this.events.onUnitBusy?.(instruction, unit, cycles);
  }

  release(now: number): void {
    const { busyUnits, releaseCycles } = this;
    let left = 0;
    for (let index = 0; index < this.busyCount; index++) {
      const unit = busyUnits[index];
      if (releaseCycles[unit] > now) {
        busyUnits[left++] = unit;
        continue;
      }
      const pool = this.owners[unit] as Pool;
      pool.free |= 1 << (unit - pool.firstUnit);
      const { groups, bitsInGroups } = pool;
      for (let group = 0; group < groups.length; group++) groups[group].free |= bitsInGroups[group];
    }
    this.busyCount = left;
    if (this.reservations.length > 0) this.endReservations(now);
  }

  private endReservations(now: number): void {
    for (const { pool, releaseCycle } of this.reservations) pool.reserved = releaseCycle > now;
    this.reservations = this.reservations.filter(({ pool }) => pool.reserved);
  }

  /** The cycle of the next release, or `limit` if that is sooner. */
  nextRelease(limit: number): number {
    let soonest = limit;
    for (let index = 0; index < this.busyCount; index++)
      soonest = Math.min(soonest, this.releaseCycles[this.busyUnits[index]]);
    for (let index = 0; index < this.reservations.length; index++)
      soonest = Math.min(soonest, this.reservations[index].releaseCycle);
    return soonest;
  }

  fingerprint(): number {
    let hash = 0;
    for (let index = 0; index < this.pools.length; index++) {
      const { free, hand, used } = this.pools[index];
      hash = (Math.imul(hash, 1_000_003) + free + (hand << 7) + (used << 14)) | 0;
    }
    return hash;
  }

  describe(state: number[], now: number): void {
    for (const { hand, used } of this.pools) state.push(hand, used);
    for (const cycle of this.releaseCycles) state.push(Math.max(0, cycle - now));
    state.push(this.reservations.length);
    for (const { pool, releaseCycle } of this.reservations) state.push(pool.resource, releaseCycle - now);
  }
}

function isShort({ pool, freeMembers }: Claim): boolean {
  return pool.reserved || (freeMembers === 1 ? pool.free === 0 : countBits(pool.free) < freeMembers);
}

/** Whether each group still finds a free member when every claim before it takes the highest one that it can. */
function groupsFit(claims: readonly Claim[], blame: Blame | undefined): boolean {
  for (let index = 0; index < claims.length; index++) {
    const { pool } = claims[index];
    pool.trialUnits = pool.free;
    for (let member = 0; member < pool.members.length; member++)
      pool.members[member].trialUnits = pool.members[member].free;
  }
  let fits = true;
  for (let index = 0; index < claims.length; index++) {
    const { pool, reserves } = claims[index];
    if (reserves) continue;
    let taken: Pool | undefined = pool;
    if (pool.members.length > 0) {
      let member = highestBit(pool.free);
      while (member >= 0 && pool.members[member].trialUnits === 0) member--;
      taken = member < 0 ? undefined : pool.members[member];
    }
    if (taken) taken.trialUnits &= taken.trialUnits - 1;
    else fits = false;
    if (!taken && blame) for (const member of pool.members) if (member.free !== 0) blame(member.resource);
  }
  return fits;
}

/** An insertion sort: there are rarely more than three. */
function sortByChoice(claims: Claim[], count: number): void {
  for (let index = 1; index < count; index++) {
    const claim = claims[index];
    const choices = countBits(claim.pool.free);
    let at = index;
    for (; at > 0; at--) {
      const { pool } = claims[at - 1];
      if ((countBits(pool.free) - choices || pool.resource - claim.pool.resource) <= 0) break;
      claims[at] = claims[at - 1];
    }
    claims[at] = claim;
  }
}
