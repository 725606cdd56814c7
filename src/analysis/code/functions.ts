// The way into every analysis of code: a job that is given the functions of each input, chosen by name and target.

import { InputError } from '../../base/errors.ts';
import type { Awaitable, FunctionOptions, Input, Reader } from '../../formats/format.ts';
import { tritonEntry } from '../../formats/triton/cache.ts';
import { type CodeFunction, type Listing, Mark } from '../../model/code/listing.ts';
import { type Diagnostic, describeOrigin, type Origin } from '../../model/diagnostic.ts';
import { kernelId } from '../../model/names/id.ts';
import { matchesName, mayMatchVendor } from '../../model/pattern.ts';
import { plural } from '../../model/quantity.ts';
import { Demangler, type KernelName } from '../../scan/demangle.ts';
import type { InputFile } from '../../scan/files.ts';
import { type Emit, type Job, runJob } from '../../scan/job.ts';
import { addStatedBeside } from '../../scan/kernels-job.ts';
import { type SeenTarget, TargetFilter } from '../../scan/target-filter.ts';
import { passOver, type ReadOptions } from '../../scan/walk.ts';
import { requireMatches } from '../build/require-matches.ts';
import { targetAdvice } from './old-targets.ts';

export interface NamedFunction extends KernelName {
  id: string;
  code: CodeFunction;
}

export interface FunctionFilters {
  targets?: readonly string[];
  /** Exactly these, as an earlier result names them. No other member is opened. */
  only?: readonly { origin: Origin; symbol: string }[];
}

/** One thread's part in an analysis. */
export interface CodeReader extends Omit<FunctionOptions, 'isChosen' | 'targets'> {
  /** Gets the wanted functions of one input, none of whose code has been read yet. */
  read(input: Input, functions: NamedFunction[]): Awaitable<void>;
  /** Gets a binary that is analysed through its compiler's dump. Without this, such a file is of the wrong kind. */
  noteBinary?(input: Input, reader: Reader): Awaitable<void>;
  /** Gets device code in a folder or container, perhaps for a wanted target, whose instructions cannot be read. */
  noteSkipped?(input: Input, reader: Reader): Awaitable<void>;
}

export interface CodeOptions extends ReadOptions, FunctionFilters {
  /** What the analysis takes, for the message about a file of another kind. */
  wanted: string;
  /** Any part of the name or symbol of the functions to read. */
  pattern?: string;
  /** Otherwise a name or target that chooses nothing is a `UsageError`. */
  mayMatchNothing?: boolean;
}

interface Request<Settings> extends Pick<CodeOptions, 'wanted' | 'pattern' | 'targets'> {
  settings: Settings;
  /** By `functionKey`. */
  only?: ReadonlySet<string>;
  isOneFile: boolean;
}

interface Choice {
  chosen: number;
  /** Those of the chosen functions. */
  targets: string[];
  /** The names that the pattern missed, each sent once. */
  unchosen: KernelName[];
}

type Finding<Result> = Uint8Array | { result: Result } | SeenTarget | Choice;

export type CodeJob<Settings, Result> = Job<Request<Settings>, Finding<Result>>;

const MANY_FUNCTIONS = 200;

export const functionKey = (origin: Origin, symbol: string): string => `${describeOrigin(origin)}\0${symbol}`;

/** Decoding is what takes the time, so the fewer functions are chosen, the more input it takes to repay threads. */
function threadsFromBytes({ pattern, only }: Pick<CodeOptions, 'pattern' | 'only'>): number {
  const mebibytes = only && only.length < MANY_FUNCTIONS ? 256 : pattern === undefined ? 16 : 32;
  return mebibytes * 2 ** 20;
}

/** `name` is the job's line in `analysis/jobs.ts`. */
export function codeJob<Settings, Result>(
  name: string,
  start: (settings: Settings, emit: Emit<Result>, onProgress?: ReadOptions['onProgress']) => Awaitable<CodeReader>,
): CodeJob<Settings, Result> {
  return {
    name,
    threadsFromBytes: threadsFromBytes({}),
    async start(request, emit, onProgress) {
      const { settings, targets, wanted, only } = request;
      const emitResult: Emit<Result> = (result) => emit(result instanceof Uint8Array ? result : { result });
      const { read, noteBinary, noteSkipped, ...options } = await start(settings, emitResult, onProgress);
      const choice = new FunctionChoice(request, emit);
      const chosenInputs = new Set(Array.from(only ?? [], (key) => key.slice(0, key.indexOf('\0'))));
      return {
        targets,
        wants: (member) => choice.targets.wantsMember(member),
        async visit(input, reader) {
          const { needsDump } = input.format;
          if (needsDump !== undefined && noteBinary) {
            if (input.named && request.isOneFile) throw new InputError('needs-dump', needsDump);
            return noteBinary(input, reader);
          }
          if (!reader.functions) {
            if (!reader.members) passOver(input, wanted);
            const { vendor } = input.format;
            const mayBeWanted = targets?.some((pattern) => !vendor || mayMatchVendor(pattern, vendor)) ?? true;
            // Triton's PTX is no loss where its cubin is beside it.
            if (noteSkipped && reader.deviceCode && mayBeWanted && !(await tritonEntry(input))?.superseded)
              await noteSkipped(input, reader);
            return;
          }
          const isChosen = chosenInputs.has(describeOrigin(input.origin));
          // A container lies on the way to what was chosen.
          if (only && !isChosen && reader.members) return;
          const functions = await reader.functions(input, { ...options, targets, isChosen });
          if (functions.length === 0 && reader.members) return;
          return read(input, await choice.among(functions, input));
        },
      };
    },
  };
}

/** `take` gets the results in the order of the input. `inputs` counts those with code, chosen or not. */
export async function runCodeJob<Settings, Result>(
  files: readonly InputFile[],
  job: CodeJob<Settings, Result>,
  settings: Settings,
  take: (result: Result) => void,
  options: CodeOptions,
): Promise<{ diagnostics: Diagnostic[]; inputs: number; functions: number }> {
  const { wanted, pattern, targets, only } = options;
  const keys = only && new Set(only.map(({ origin, symbol }) => functionKey(origin, symbol)));
  const request = { settings, wanted, pattern, targets, only: keys, isOneFile: files.length === 1 };
  const counts = { inputs: 0, functions: 0 };
  const [seenTargets, chosenTargets] = [new Set<string>(), new Set<string>()];
  const unchosen = new Map<string, KernelName>();
  const note = (finding: Finding<Result>): void => {
    if (finding instanceof Uint8Array) take(finding as Result);
    else if ('result' in finding) take(finding.result);
    else if ('seenTarget' in finding) seenTargets.add(finding.seenTarget);
    else {
      counts.inputs++;
      counts.functions += finding.chosen;
      for (const target of finding.targets) chosenTargets.add(target);
      for (const named of finding.unchosen) unchosen.set(named.symbol, named);
    }
  };
  const origins = only?.map(({ origin }) => origin) ?? options.origins;
  const sized = { ...job, threadsFromBytes: threadsFromBytes(options) };
  const diagnostics = await runJob(files, sized, request, note, { ...options, origins });
  if (seenTargets.size > 0 && !options.mayMatchNothing) {
    const names = pattern === undefined || counts.functions > 0 ? undefined : [pattern];
    requireMatches({ names, targets }, { kernels: [...unchosen.values()], seenTargets: [...seenTargets], diagnostics });
  }
  return { diagnostics: [...diagnostics, ...targetAdvice(chosenTargets, diagnostics)], ...counts };
}

class FunctionChoice {
  readonly targets: TargetFilter;
  private readonly demangler = new Demangler();
  /** By symbol, and a variant's id. Nothing for one that the pattern missed. */
  private readonly names = new Map<string, { id: string; name: string } | undefined>();

  constructor(
    private readonly request: Request<unknown>,
    private readonly emit: Emit<Finding<never>>,
  ) {
    this.targets = new TargetFilter(request.targets, emit);
  }

  async among(functions: readonly CodeFunction[], input: Input): Promise<NamedFunction[]> {
    const { only, pattern } = this.request;
    const named: NamedFunction[] = [];
    const unchosen: KernelName[] = [];
    const wanted = functions.filter((code) => this.targets.wants(code));
    const triton = wanted.length > 0 ? await tritonEntry(input) : undefined;
    for (const code of wanted) {
      addStatedBeside([code.record], input, triton);
      // A function goes by the first of its symbols that is wanted.
      for (const symbol of [code.record.symbol, ...(code.aliases ?? [])]) {
        if (only?.has(functionKey(input.origin, symbol || input.name)) === false) continue;
        const key = symbol + (code.record.id ?? '');
        if (!this.names.has(key)) {
          // Mach-O puts an underscore before every symbol.
          const [name] = await this.demangler.namesOf([symbol.replace(/^_(?=_[ZR])/, '')]);
          const id = code.record.id ?? kernelId(symbol);
          const isChosen = pattern === undefined || matchesName(pattern, { id, name, symbol });
          this.names.set(key, isChosen ? { id, name } : undefined);
          if (!isChosen) unchosen.push({ symbol, name });
        }
        const chosen = this.names.get(key);
        if (!chosen) continue;
        named.push({ ...chosen, symbol, code });
        break;
      }
    }
    const resolvers = pattern === undefined ? [] : named.filter(({ code }) => code.isResolver);
    if (resolvers.length > 0) {
      const { name } = resolvers.find((one) => one.name === pattern) ?? resolvers[0];
      input.warn('incomplete', `'${name}' only picks a version for the CPU (IFUNC); the work is in other functions`);
    }
    const targets = new Set(named.flatMap(({ code }) => code.target ?? []));
    this.emit({ chosen: named.length, targets: [...targets], unchosen });
    return named;
  }
}

/** Text needs no more than the line that its diagnostic carries. */
function describeRow({ offset }: Listing, at: number): string {
  return offset[at] < 0 ? '' : ` at offset 0x${offset[at].toString(16)}`;
}

/** Why a row that is marked unknown, or as a lost branch, leaves its function incomplete. */
export function describeGap(listing: Listing, at: number): string {
  const quoted = `'${listing.text(at).slice(0, 80)}'${describeRow(listing, at)}`;
  if (listing.marks[at] & Mark.lostBranch) return `${quoted} leads to no known place`;
  return listing.problems?.get(at) ?? `${quoted} is not a known instruction`;
}

/** A code object may hold thousands of functions with one fault. */
export function likewise({ length }: readonly unknown[]): string {
  return length > 1 ? `, like those of ${plural(length - 1, 'other function')}` : '';
}

/** For a diagnostic. Machine code has no lines, and its offsets are not those of the file. */
export function positionOf({ offset, line }: Listing, at: number): { line?: number } {
  return offset[at] < 0 ? { line: line[at] } : {};
}
