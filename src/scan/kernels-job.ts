// Reads the kernels of one code object, on whichever thread has it.

import { InputError } from '../base/errors.ts';
import { loadHash } from '../base/hash.ts';
import type { Awaitable, CodeOptions, Container, Input, Reader } from '../formats/format.ts';
import { type TritonEntry, tritonEntry } from '../formats/triton/cache.ts';
import type { CodeParts } from '../model/code-parts.ts';
import type { Origin } from '../model/diagnostic.ts';
import type { DeviceCode, KernelRecord, Launch } from '../model/kernel.ts';
import { matchesName } from '../model/pattern.ts';
import { Demangler } from './demangle.ts';
import type { Emit, Job } from './job.ts';
import { type Placement, placementOf } from './placement.ts';
import { type SeenTarget, TargetFilter } from './target-filter.ts';
import { passOver, type Visitor } from './walk.ts';

export interface KernelsRequest {
  /** Target patterns. Members whose container states another target are not unpacked. */
  targets?: readonly string[];
  /** Also reads code that never runs, such as relocatable cubins that linking left behind. */
  includeSuperseded?: boolean;
  /** For `analyseSize`: measures each code object's `parts`, and reads code that never runs into `setAside`. */
  measureSize?: boolean;
  /** Gives each kernel its `code`, which takes reading all of it. */
  hashCode?: boolean;
  /** Kernels whose name or symbol matches this pattern get their arguments and attributes. */
  detailsOf?: string;
  /** Called for each code object while its bytes are at hand. */
  onCode?(found: FoundCode, input: Input): Awaitable<void>;
}

export interface FoundCode {
  code: DeviceCode & Placement & { origin: Origin; sizeBytes: number; parts?: CodeParts };
  /** It takes up room and never runs. */
  isSetAside: boolean;
}

/** Adds to the kernels' records what only their code can tell. */
export type Inspector = (found: FoundCode, input: Input, reader: Reader) => Promise<void>;

export type KernelsJob<Choice> = Job<KernelsRequest & { choice: Choice }, Finding>;

export type Finding = FoundCode | SeenTarget | { movedFrom: string } | { isHostFile: true };

function launchBeside(input: Container | undefined, symbol: string): Launch | undefined {
  return input && (input.member?.launches?.get(symbol) ?? input.member?.launch ?? launchBeside(input.parent, symbol));
}

/** Adds what the files and containers around a kernel say of it. */
export function addStatedBeside(records: readonly KernelRecord[], input: Input, triton: TritonEntry | undefined): void {
  for (const record of records) {
    triton?.describe(record);
    const launch = record.launch ?? launchBeside(input, record.symbol);
    if (launch) record.launch = launch;
  }
}

/** Code that states no target may be for one that the filter asks about. */
function doubtTarget(input: Input, { vendor, target, kernels }: DeviceCode): void {
  if (target !== undefined || kernels.length === 0) return;
  const message = "it states no target, so the filter may be meant for it; '-t unknown' selects it";
  input.fail(new InputError('unknown-target', message), { vendor });
}

async function start(request: KernelsRequest, emit: Emit<Finding>, inspect?: Inspector): Promise<Visitor> {
  const { targets, includeSuperseded, measureSize, detailsOf } = request;
  const options: CodeOptions = { hash: request.hashCode ? await loadHash() : undefined };
  const demangler = new Demangler();
  const filter = new TargetFilter(targets, emit);

  /** Names are known only once the code has been read, so the few objects with a match are read twice. */
  async function readCode(input: Input, reader: Reader, triton?: TritonEntry): Promise<DeviceCode | undefined> {
    if (detailsOf === undefined) return reader.deviceCode?.(input, options);
    if (detailsOf === '*') return reader.deviceCode?.(input, { ...options, wantsDetails: () => true });
    const faults: (() => void)[] = [];
    const held: Input = {
      ...input,
      warn: (...fault) => faults.push(() => input.warn(...fault)),
      fail: (...fault) => faults.push(() => input.fail(...fault)),
    };
    try {
      const code = await reader.deviceCode?.(held, options);
      const records = code?.kernels ?? [];
      for (const record of records) triton?.describe(record);
      const names = await demangler.namesOf(records.map(({ symbol }) => symbol));
      const matching = records.filter(({ id, symbol }, at) => matchesName(detailsOf, { id, symbol, name: names[at] }));
      const wanted = new Set(matching.map(({ symbol }) => symbol));
      if (wanted.size === 0) return code;
      // The second reading meets them again.
      faults.length = 0;
      return await reader.deviceCode?.(input, { ...options, wantsDetails: (symbol) => wanted.has(symbol) });
    } finally {
      for (const report of faults) report();
    }
  }

  return {
    targets,
    wants(member) {
      if (member.movedFrom !== undefined) emit({ movedFrom: member.movedFrom });
      return (includeSuperseded || measureSize || !member.superseded) && filter.wantsMember(member);
    },
    async visit(input, reader) {
      if (!reader.deviceCode && !reader.members) passOver(input, 'a file with kernels');
      if (input.named && reader.hasHostCode?.(input)) emit({ isHostFile: true });
      const triton = await tritonEntry(input);
      const own = triton?.superseded ? undefined : await readCode(input, reader, triton);
      if (!own || (own.neverRuns && !measureSize)) return;
      if (!filter.wants(own)) return doubtTarget(input, own);
      addStatedBeside(own.kernels, input, triton);
      const { origin, source, member } = input;
      const found: FoundCode = {
        code: { ...own, origin, sizeBytes: source.size, ...placementOf(input) },
        isSetAside: Boolean(own.neverRuns || (member?.superseded && !includeSuperseded)),
      };
      if (member?.superseded) found.code.neverRuns = true;
      if (!found.isSetAside) {
        if (measureSize) found.code.parts = (await import('../formats/elf/parts.ts')).partsOf(source, own);
        await inspect?.(found, input, reader);
        await request.onCode?.(found, input);
      }
      await emit(found);
    },
  };
}

export const kernelsJob: KernelsJob<unknown> = {
  name: 'kernels',
  threadsFromBytes: 32 * 2 ** 20,
  skims: ({ hashCode }) => !hashCode,
  start: (request, emit) => start(request, emit),
};

/** The same job, with an inspector on each thread. */
export function inspectingJob<Choice>(
  name: string,
  threadsFromBytes: number,
  inspector: (choice: Choice) => Inspector,
): KernelsJob<Choice> {
  return {
    name,
    threadsFromBytes,
    start: (request, emit) => start(request, emit, inspector(request.choice)),
  };
}
