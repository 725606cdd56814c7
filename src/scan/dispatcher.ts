// Hands a walk's members to other threads, and puts all that comes of the walk back in the order of the input.

import type { ByteSource } from '../base/bytes/source.ts';
import { sumOf } from '../base/collections/group.ts';
import type { Pool } from '../base/threads/pool.ts';
import type { Reader } from '../formats/format.ts';
import type { Packing } from '../formats/packing.ts';
import type { Entry } from './entry.ts';
import type { InputFile } from './files.ts';
import type { Emit, Job } from './job.ts';
import type { Ledger } from './ledger.ts';
import { answerSibling, type News, type Parcel, type Setup, wrap } from './parcel.ts';
import type { ReadOptions } from './walk.ts';

/** How far the walk may run ahead of the results. Steps hold open files, and memory. */
const AHEAD = { steps: 512, bytesPerThread: 32 * 2 ** 20 };
/**
 * Each thread has its own heap and caches. With a third, listing a large wheel can take over 600 MB. Reading code takes
 * many times as long, and gains from threads until the calling one cannot keep up.
 */
const MOST_THREADS = { skimming: 2, readingCode: 8 };
/** Less is unpacked and skimmed on one thread before two have warmed up. */
const SKIMMED_FROM_BYTES = 128 * 2 ** 20;
/** A container goes to one thread whole only if it is a small part of the input. */
const LEAST_PARTS = 32;
/** A larger source is on disk. */
const MAX_HELD_BYTES = 16 * 2 ** 20;

interface Step {
  bytes: number;
  run(): Promise<void> | void;
  /** It must happen even if the walk fails. */
  isCleanUp?: boolean;
}

function holdsCallback(value: unknown): boolean {
  const isRecord = typeof value === 'object' && value !== null;
  return typeof value === 'function' || (isRecord && Object.values(value).some(holdsCallback));
}

export class Dispatcher<Request = unknown, Result = unknown> {
  private pool: Pool<Parcel, News<Result>> | undefined;
  private readonly steps: Step[] = [];
  private aheadBytes = 0;
  private bytesInSight = 0;
  private readonly wholeBytes: number;
  private readonly mayShare: boolean;
  private readonly skims: boolean;
  /** Globs keep a tally of what they match, so containers are then opened here. */
  private readonly hasGlobs: boolean;

  constructor(
    private readonly files: readonly InputFile[],
    private readonly job: Job<Request, Result>,
    private readonly request: Request,
    private readonly take: (result: Result) => void,
    private readonly options: ReadOptions,
  ) {
    const fileBytes = sumOf(files, ({ sizeBytes }) => sizeBytes);
    this.wholeBytes = Math.min(fileBytes / LEAST_PARTS, job.threadsFromBytes / 2);
    this.mayShare = files.every(({ host }) => host.startPool) && !holdsCallback(request);
    this.skims = job.skims?.(request) ?? false;
    this.hasGlobs = Boolean(options.include?.length || options.exclude?.length);
  }

  readonly emit: Emit<Result> = (result) => this.inTurn(() => this.take(result));

  /** Runs now, or once the threads have answered for all that came before. */
  inTurn(run: () => void): void {
    if (this.steps.length === 0) run();
    else this.add({ bytes: 0, run });
  }

  /** Threads may still be reading it, or ask for a sibling that it holds. */
  release(source: ByteSource): void {
    if (this.steps.length === 0) source.close();
    else if (!source.isSlice)
      this.add({ bytes: Math.min(source.size, MAX_HELD_BYTES), run: source.close, isCleanUp: true });
  }

  /** Sees what is about to be entered, and returns those entries that are to be sent without being unpacked here. */
  async foresee(entries: readonly Entry[]): Promise<Set<Entry>> {
    if (!this.mayShare) return new Set();
    const packed = new Set<Entry>();
    for (const entry of entries) if (await this.suitsPacked(entry)) packed.add(entry);
    const isJob = (entry: Entry): boolean =>
      packed.has(entry) || (!this.skims && (entry.bytes ?? 0) <= this.wholeBytes);
    await this.expect(sumOf(entries.filter(isJob), ({ bytes = 0 }) => bytes));
    return this.pool ? packed : new Set();
  }

  /** For a source of which nothing is known yet. The packed shares of an inflated one's members are known only here. */
  takesWhole(source: ByteSource): boolean {
    return this.pool !== undefined && !this.hasGlobs && source.size <= this.wholeBytes && !source.isInflated;
  }

  async takesRecognised({ parent, bytes = 0 }: Entry, { members }: Reader): Promise<boolean> {
    if (!this.mayShare || members || (!parent && this.files.length === 1)) return false;
    if (bytes > this.wholeBytes && !this.skims) await this.expect(bytes);
    return this.pool !== undefined;
  }

  send(entry: Entry, contents: ByteSource | Packing, ledger: Ledger): void {
    if (!this.pool) throw new Error('there are no threads to send to');
    const siblings: ByteSource[] = [];
    const answer = (name: string): Promise<unknown> => answerSibling(entry, name, siblings);
    const task = wrap(entry, contents);
    const news = this.pool.run({ ...task, answer });
    const run = async (): Promise<void> => {
      for await (const pieces of news) for (const piece of pieces) this.hear(piece, entry, ledger);
    };
    this.add({ bytes: task.bytes, run });
    this.add({ bytes: 0, run: () => closeAll(siblings), isCleanUp: true });
  }

  /** Takes results until the walk may go on. What `take` throws comes out here. */
  async keepUp(): Promise<void> {
    const { threads = 0 } = this.pool ?? {};
    const isFull = (): boolean =>
      this.steps.length > 2 * AHEAD.steps ||
      (this.aheadBytes > AHEAD.bytesPerThread * threads && this.steps.length > 4 * threads);
    while (isFull()) await this.step();
  }

  async finish(): Promise<void> {
    while (this.steps.length > 0) await this.step();
  }

  close(): void {
    this.pool?.close();
    for (const { run, isCleanUp } of this.steps.splice(0)) if (isCleanUp) void run();
  }

  private add(step: Step): void {
    this.steps.push(step);
    this.aheadBytes += step.bytes;
  }

  private async step(): Promise<void> {
    const [{ run, bytes }] = this.steps.splice(0, 1);
    this.aheadBytes -= bytes;
    await run();
  }

  private hear(news: News<Result>, entry: Entry, ledger: Ledger): void {
    if (news instanceof Uint8Array) this.take(news as Result);
    else if ('result' in news) this.take(news.result);
    else if ('diagnostic' in news) ledger.diagnostics.push(news.diagnostic);
    else ledger.diagnostics.push(...entry.allowance.absorb(news.spent, entry.origin));
  }

  private async suitsPacked({ member, format, bytes = 0 }: Entry): Promise<boolean> {
    if (!member?.packing || member.peek) return false;
    if (this.hasGlobs) return format !== undefined && !(await format.load()).members;
    // A file in an archive may be a whole library, whose own members make better jobs.
    return !member.spooled || bytes <= this.wholeBytes;
  }

  private async expect(bytes: number): Promise<void> {
    this.bytesInSight += bytes;
    if (this.pool || bytes === 0) return;
    const { name, threadsFromBytes } = this.job;
    const setup: Setup<Request> = { request: this.request, origins: this.options.origins };
    const load = this.bytesInSight / (this.skims ? SKIMMED_FROM_BYTES : threadsFromBytes);
    const mostThreads = this.job.mostThreads ?? (this.skims ? MOST_THREADS.skimming : MOST_THREADS.readingCode);
    const batchBytes = threadsFromBytes / 8;
    this.pool = await this.files[0].host.startPool?.({ service: name, setup, batchBytes, load, mostThreads });
  }
}

function closeAll(sources: readonly ByteSource[]): void {
  for (const source of sources) source.close();
}
