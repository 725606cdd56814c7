// The one walker: it recognises files, descends into containers, and turns each failure into a diagnostic,
// so that one bad member leaves the others readable.

import type { ByteSource } from '../base/bytes/source.ts';
import { sumOf } from '../base/collections/group.ts';
import { InputError } from '../base/errors.ts';
import { baseName, siblingPath } from '../base/text/paths.ts';
import { dataFile, holdsImages, isWorthSearching } from '../formats/embedded/detect.ts';
import type { Awaitable, Input, Member, Reader } from '../formats/format.ts';
import { findBundledCopies } from '../formats/triton/inductor-cache.ts';
import { type Diagnostic, describeOrigin, type Origin } from '../model/diagnostic.ts';
import { Allowance } from './allowance.ts';
import { detect, formatById, unrecognised } from './detect.ts';
import type { Dispatcher } from './dispatcher.ts';
import { type Entry, extensionOf } from './entry.ts';
import { firstNamedPath, type InputFile, requireFiles } from './files.ts';
import { Ledger, type Place, type Sought } from './ledger.ts';
import { leadingTo } from './origins.ts';
import { footprintOf } from './placement.ts';
import { ReadAhead } from './read-ahead.ts';
import { withReadableSymbols } from './readable-symbols.ts';
import { Selection, type SelectionOptions } from './selection.ts';

/** A wheel of archives of libraries of compressed bundles is six deep. */
const MAX_NESTING = 16;

export interface Progress {
  /** From 0 to 1. */
  fraction: number;
  label: string;
}

export interface ReadOptions extends SelectionOptions {
  /** Skips detection for the files that were named. */
  inputFormat?: string;
  /** Opens only these, as an earlier result names them, and the containers on the way. */
  origins?: readonly Origin[];
  onProgress?(progress: Progress): void;
}

export interface Visitor extends Sought {
  /** Called for each recognised input, a container before its members. The source is closed afterwards. */
  visit(input: Input, reader: Reader): Awaitable<void>;
  /** Whether a member is worth opening. */
  wants?(member: Member): boolean;
}

type Threads = Omit<Dispatcher, 'emit'>;

/** What a container hands down to its members. */
type Inherited = Pick<Entry, 'choice' | 'share' | 'allowance' | 'kept'>;

async function openMember(member: Member, allowance: Allowance): Promise<ByteSource | undefined> {
  const start = await member.peek?.();
  if (start?.size && !(await detect(baseName(member.name), start))) {
    if (member.required) throw unrecognised(start);
    if (!isWorthSearching(member.name)) return undefined;
  }
  return member.open((bytes) => allowance.spend(bytes, 'bytes'));
}

export class Walk {
  readonly ledger: Ledger;
  private readonly isOnTheWay: (origin: Origin) => boolean;
  private done = 0;

  private constructor(
    private readonly visitor: Visitor,
    private readonly options: ReadOptions,
    private readonly selection: Selection,
    private readonly threads?: Threads,
  ) {
    this.ledger = new Ledger(visitor, threads?.inTurn.bind(threads));
    this.isOnTheWay = options.origins ? leadingTo(options.origins) : () => true;
  }

  static async of(visitor: Visitor, options: ReadOptions, threads?: Threads): Promise<Walk> {
    return new Walk(visitor, options, await Selection.of(options), threads);
  }

  async through(files: readonly InputFile[]): Promise<Diagnostic[]> {
    const { options, selection, threads } = this;
    const forced = options.inputFormat === undefined ? undefined : formatById(options.inputFormat);
    const wanted = files.filter(({ path }) => this.isOnTheWay({ path, members: [] }));
    const totalBytes = sumOf(wanted, (file) => file.sizeBytes) || 1;
    const copies = await findBundledCopies(wanted, ({ path }) => path);
    const entries = wanted.flatMap((file): Entry | [] => {
      const choice = !copies.has(file) && selection.chooseFile(file);
      if (!choice) return [];
      return {
        origin: { path: file.path, members: [] },
        choice,
        host: file.host,
        named: file.named,
        format: file.named ? forced : undefined,
        // A path that could not be looked at has no size.
        bytes: file.sizeBytes || undefined,
        share: file.sizeBytes / totalBytes,
        allowance: new Allowance(file.sizeBytes),
        kept: file.kept,
        open: () => file.kept?.get({ path: file.path, members: [] })?.source ?? file.open(),
        sibling: async (name) => file.sibling(name),
      };
    });
    await threads?.foresee(entries);
    for (const entry of entries) await this.enter(entry);
    await threads?.finish();
    const first = firstNamedPath(files);
    return [...this.ledger.diagnostics, ...selection.diagnostics(first)];
  }

  async enter(entry: Entry, isSentPacked = false): Promise<void> {
    const { threads, ledger } = this;
    const { origin, share, member } = entry;
    const doneAfter = this.done + share;
    this.options.onProgress?.({ fraction: Math.min(1, this.done), label: baseName(origin.path) });
    await this.attempt(entry, entry.bytes, async () => {
      if (isSentPacked && member?.packing) return threads?.send(entry, member.packing(), ledger);
      const source = await entry.open();
      if (!source) return;
      try {
        if (threads?.takesWhole(source)) threads.send(entry, source, ledger);
        else await this.read(entry, source);
      } finally {
        if (threads) threads.release(source);
        else source.close();
      }
    });
    await threads?.keepUp();
    this.done = doneAfter;
  }

  private async read(whole: Entry, source: ByteSource): Promise<void> {
    const { open, bytes, choice, share, allowance, kept, siblingExtensions, ...entry } = whole;
    const { origin } = entry;
    const name = baseName(entry.member?.name ?? origin.path);
    let format = entry.format ?? (await detect(name, source));
    if (choice === 'undecided' && !format?.holdsFiles) return this.selection.setAside(origin, source.size);
    const isSearched = !format && !entry.member?.required && !this.visitor.seeksLogs;
    if (isSearched && (await holdsImages(name, source))) format = dataFile;
    if (!format) {
      if (entry.named || entry.member?.required) this.ledger.fail(entry, unrecognised(source), source.size);
      return;
    }
    const reader = await format.load();
    const { threads } = this;
    if (await threads?.takesRecognised(whole, reader)) return threads?.send({ ...whole, format }, source, this.ledger);
    const input: Input = {
      ...entry,
      footprint: entry.footprint ?? footprintOf(whole, source),
      name,
      format,
      source,
      warn: (code, message, position) => this.ledger.warn(origin, new InputError(code, message, position)),
      fail: (error, part) => this.ledger.fail(input, error, source.size, part),
    };
    await this.attempt(input, source.size, async () => {
      await this.visitor.visit(input, reader);
      const mayHoldWanted = !this.visitor.seeksLogs || format.holdsFiles;
      if (reader.members && mayHoldWanted) await this.descend(input, reader, { choice, share, allowance, kept });
    });
  }

  private async list(parent: Input, reader: Reader, kept: Entry['kept']): Promise<Member[]> {
    // Listing may find faults, which a second read leaves to the first.
    const known = this.options.origins && kept?.get(parent.origin)?.members;
    if (known) return known;
    const members: Member[] = [];
    await this.attempt(parent, parent.source.size, async () => {
      for await (const member of reader.members?.(parent) ?? []) members.push(member);
    });
    kept?.keep(parent, members);
    return members;
  }

  private async descend(parent: Input, reader: Reader, { choice, share, allowance, kept }: Inherited): Promise<void> {
    if (parent.origin.members.length >= MAX_NESTING) {
      throw new InputError('limit', `expected containers nested at most ${MAX_NESTING} deep, found more`);
    }
    // Listed first, so that a member can find its siblings and progress knows the total.
    const members = await this.list(parent, reader, kept);
    const { path, members: outer } = parent.origin;
    const within = describeOrigin(parent.origin);
    const byName = new Map(members.map((member) => [member.name, member]));
    // What is kept goes by name, and an archive may repeat one.
    const keptWithin = byName.size === members.length ? kept : undefined;
    const copies = await findBundledCopies(members, ({ name }) => name);
    const chosen = members.flatMap((member) => {
      if (member.isLink || copies.has(member) || (member.isSource && !this.visitor.seeksLogs)) return [];
      const origin = { path, members: [...outer, member.name] };
      if (!this.isOnTheWay(origin)) return [];
      const bytes = member.unpackedBytes ?? member.storedBytes;
      const own = this.selection.choose(origin, within, bytes, choice);
      if (!own || this.visitor.wants?.(member) === false) return [];
      const source = keptWithin?.get(origin)?.source;
      return {
        member: source ? { ...member, peek: undefined, open: () => source } : member,
        origin,
        bytes,
        choice: own,
      };
    });
    const wanted = chosen.map(({ member }) => member);
    const unpackedBytes = sumOf(wanted, (member) => member.unpackedBytes ?? 0);
    allowance.spend(members.length, 'members');
    allowance.spend(unpackedBytes, 'bytes');
    const totalBytes = sumOf(wanted, (member) => member.storedBytes) || 1;
    const siblingExtensions = new Set(members.map(({ name }) => extensionOf(name)));
    const entries = chosen.map(({ member, ...place }): Entry & { member: Member } => ({
      ...place,
      host: parent.host,
      named: false,
      parent,
      member,
      format: member.format === undefined ? undefined : formatById(member.format),
      share: (share * member.storedBytes) / totalBytes,
      allowance,
      kept: keptWithin,
      siblingExtensions,
      open: () => (member.spooled ? sources.next() : openMember(member, allowance)),
      sibling: async (name) => byName.get(siblingPath(member.name, name))?.open(),
    }));
    const sentPacked = await this.threads?.foresee(entries);
    const spooled = entries.flatMap((entry) => (entry.member.spooled && !sentPacked?.has(entry) ? entry.member : []));
    const sources = new ReadAhead(spooled, (member) => openMember(member, allowance));
    try {
      for (const entry of entries) {
        if (allowance.isSpent) break;
        await this.enter(entry, sentPacked?.has(entry));
      }
    } finally {
      await sources.abandon();
    }
  }

  private async attempt(place: Place, bytes: number | undefined, step: () => Promise<void>): Promise<void> {
    try {
      await step();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.ledger.fail(place, error, bytes);
    }
  }
}

export async function walk(
  files: readonly InputFile[],
  visitor: Visitor,
  options: ReadOptions = {},
  threads?: Threads,
): Promise<Diagnostic[]> {
  requireFiles(files);
  return withReadableSymbols(await (await Walk.of(visitor, options, threads)).through(files));
}

/** For a visitor that has no use for an input: an error if the caller named it, else nothing. */
export function passOver(input: Input, wanted: string): void {
  if (!input.named) return;
  const { title, command } = input.format;
  throw new InputError('wrong-kind', `expected ${wanted}, found ${title}; try 'kernscope ${command}'`);
}
