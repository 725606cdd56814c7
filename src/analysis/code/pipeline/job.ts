// The inner loops of each function of one input, timed on whichever thread has it.

import { InputError } from '../../../base/errors.ts';
import type { Input } from '../../../formats/format.ts';
import { type CodeFunction, type Listing, Mark, rowsMarked } from '../../../model/code/listing.ts';
import { placeText } from '../../../model/code/place.ts';
import type { SampledPlace } from '../../../model/code/samples.ts';
import type { Launch } from '../../../model/kernel.ts';
import type { ReadOptions } from '../../../scan/walk.ts';
import { type TimingChoice, Timings } from '../../../timing/choose.ts';
import type { Estimate, LoopBody, Timing } from '../../../timing/timing.ts';
import { codeJob, describeGap, type NamedFunction, positionOf } from '../functions.ts';
import { asLoop, type FoundLoop, findTimedLoops } from './inner-loops.ts';
import { Leaders, withoutDetails } from './leaders.ts';
import type { InnerLoop, PipelineLoop } from './result.ts';
import type { InputSamples } from './samples/account.ts';

export interface PipelineSettings extends TimingChoice, Launch {
  /** Takes a file with no loop as the body of one, as `mca` does. */
  straightLine?: boolean;
  /** Only so many loops, from the first of the ranking, get their `body` and their chains' steps. By default, all. */
  detailedLoops?: number;
}

/** One loop on each CPU. */
export type LoopEstimates = Omit<PipelineLoop, 'rank'>[];

/** Simulating a loop takes 1.5 kB for each instruction. */
const MAX_LOOP_INSTRUCTIONS = 1_000_000;
const MAX_NAMED_LINES = 10;

/** `shown` is a pattern for the sampled functions whose loops are wanted. */
type JobSettings = PipelineSettings & { places?: readonly SampledPlace[]; shown?: string };
type FindLoops = (listing: Listing, named: NamedFunction) => FoundLoop[];

export const pipelineJob = codeJob<JobSettings, LoopEstimates | InputSamples>(
  'pipeline',
  async (settings, emit, onProgress) => {
    const timings = new Timings(settings);
    const matcher =
      settings.places && new (await import('./samples/matcher.ts')).SampleMatcher(settings.places, settings.shown);
    const leaders = settings.detailedLoops === undefined ? undefined : new Leaders(settings.detailedLoops);
    return {
      isa: await timings.isa(),
      noteSkipped: matcher
        ? undefined
        : ({ warn, format }) => warn('incomplete', `loops are not looked for in ${format.title}`),
      takesHostCode: matcher ? 'always' : true,
      prefersBinary: matcher !== undefined,
      async read(input, functions) {
        const file = new FileLoops(input, timings, { ...settings, onProgress }, leaders);
        const sampled = await matcher?.match(input, functions);
        const find = sampled?.findLoops ?? ((listing: Listing) => findTimedLoops(listing));
        const loops = await file.analyse(sampled?.functions ?? functions, find);
        for (const loop of loops) emit(loop);
        if (sampled) emit(sampled.summary);
      },
    };
  },
);

class FileLoops {
  private hasWarnedOfGap = false;
  private readonly problems = new Set<string>();
  private readonly namedLines = new Set<number | undefined>();

  constructor(
    private readonly input: Input,
    private readonly timings: Timings,
    private readonly options: PipelineSettings & Pick<ReadOptions, 'onProgress'>,
    private readonly leaders: Leaders | undefined,
  ) {}

  private timingsFor(code: CodeFunction, listing: Listing): Promise<Timing[]> {
    return this.timings.for(listing, this.input.warn, code);
  }

  async analyse(functions: readonly NamedFunction[], find: FindLoops): Promise<LoopEstimates[]> {
    const loops = await this.timeAll(functions, find);
    if (functions.length === 0) return loops;
    const [{ code }] = functions;
    const listing = await code.listing({ flowOnly: true });
    const unread = (await (await this.timingsFor(code, listing))[0]?.unreadLines?.(listing)) ?? [];
    const timed = loops.length === 0 && this.options.straightLine ? await this.timeAll(functions, asLoop) : loops;
    this.warnOfUnread(unread.filter(({ position }) => !this.namedLines.has(position.line)));
    return timed;
  }

  /** Such a line may be a mistyped branch. */
  private warnOfUnread(errors: readonly InputError[]): void {
    for (const [index, { message, position }] of errors.slice(0, MAX_NAMED_LINES).entries()) {
      const more = index === MAX_NAMED_LINES - 1 && errors.length > MAX_NAMED_LINES ? ', like others after it' : '';
      this.input.warn('incomplete', `this line was not read${more}, so loops may be missing: ${message}`, position);
    }
  }

  private async timeAll(functions: readonly NamedFunction[], find: FindLoops): Promise<LoopEstimates[]> {
    const loops: LoopEstimates[] = [];
    for (const [index, named] of functions.entries()) {
      this.options.onProgress?.({ fraction: index / functions.length, label: this.input.name });
      const listing = await named.code.listing({ flowOnly: true });
      const timings = await this.timingsFor(named.code, listing);
      this.warnOfGap(listing);
      const found = find(listing, named);
      if (found.length > 0) for (const loop of await this.time(named, listing, found, timings)) loops.push(loop);
    }
    return loops;
  }

  private async time(
    { id, symbol, name, code }: NamedFunction,
    listing: Listing,
    found: readonly FoundLoop[],
    timings: readonly Timing[],
  ): Promise<LoopEstimates[]> {
    const tooLong = found.find(({ loop }) => loop.instructions > MAX_LOOP_INSTRUCTIONS);
    if (tooLong) {
      throw new InputError(
        'limit',
        'a loop may have at most 1 million instructions',
        positionOf(listing, tooLong.longest[0]),
      );
    }
    const places = found.map(
      ({ loop }): InnerLoop => ({
        origin: this.input.origin,
        function: symbol,
        name,
        id,
        config: code.record.config,
        ...loop,
      }),
    );
    if (timings.length === 0) {
      const cpu = code.target ?? code.vendor;
      this.input.warn('no-model', `loops are found but not timed: there is no model of ${cpu}`);
      return places.map((place) => [{ ...place, cpu, problem: `there is no model of ${cpu}` }]);
    }
    const bodies = found.flatMap(({ longest, shortest }) => (shortest ? [longest, shortest] : [longest]));
    const loops: LoopEstimates[] = found.map(() => []);
    for (const timing of timings) {
      const { cpu, gpu } = timing;
      const residency =
        gpu === undefined ? undefined : (await import('./residency.ts')).residencyOf(code, listing, gpu, this.options);
      const estimates = await timing.estimate(listing, bodies, { residency, wantsBody: this.leaders?.admits });
      const byBody = new Map(bodies.map((body, index) => [body, estimates[index]]));
      const estimateOf = (body: LoopBody): Estimate | InputError => byBody.get(body) as Estimate | InputError;
      for (const [index, { longest, shortest }] of found.entries()) {
        const [estimate, other] = [estimateOf(longest), shortest && estimateOf(shortest)];
        if (estimate instanceof InputError) {
          loops[index].push(this.unmodelled(places[index], cpu, estimate));
        } else if (other instanceof InputError) {
          loops[index].push(this.unmodelled(places[index], cpu, other));
        } else {
          const shortestPath = shortest &&
            other && { instructions: shortest.length, cyclesPerIteration: other.cyclesPerIteration };
          const loop = { cpu, shortestPath, ...places[index], ...estimate };
          loops[index].push(this.leaders?.add(loop.cyclesPerIteration) === false ? withoutDetails(loop) : loop);
        }
      }
    }
    return loops;
  }

  private unmodelled(loop: InnerLoop, cpu: string, { message, position }: InputError): LoopEstimates[number] {
    this.namedLines.add(position.line);
    const name = [loop.label, loop.function].filter(Boolean).join(' of ') || `at ${placeText(loop)}`;
    const inText = loop.offset === undefined;
    // The templates of a library share their faults, and each loop's row states its own.
    if (inText || !this.problems.has(message))
      this.input.warn('unmodelled-loop', `loop ${name} is not modelled on ${cpu}: ${message}`, inText ? position : {});
    this.problems.add(message);
    return { ...loop, cpu, problem: message };
  }

  /** An unknown word may be a branch. Text that only fits no form still shows where control goes. */
  private warnOfGap(listing: Listing): void {
    if (this.hasWarnedOfGap) return;
    const at = rowsMarked(listing, Mark.lostBranch | Mark.unknown).find((row) => !listing.problems?.has(row));
    if (at === undefined) return;
    this.hasWarnedOfGap = true;
    const code = listing.marks[at] & Mark.lostBranch ? 'lost-branch' : 'incomplete';
    this.input.warn(code, `${describeGap(listing, at)}, so loops may be missing`, positionOf(listing, at));
  }
}
