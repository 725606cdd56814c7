// An entry as plain data, and the walk of it on another thread.

import { ByteSource, type SharedSource } from '../base/bytes/source.ts';
import { InputError, type Position } from '../base/errors.ts';
import type { Host } from '../base/host.ts';
import type { Link, Service, Task } from '../base/threads/pool.ts';
import type { Container, Input, Member, MemberFacts } from '../formats/format.ts';
import { openPacked, type Packing } from '../formats/packing.ts';
import type { Diagnostic, Origin } from '../model/diagnostic.ts';
import { Allowance, type Spent } from './allowance.ts';
import { formatById } from './detect.ts';
import { type Entry, extensionOf } from './entry.ts';
import type { Job } from './job.ts';
import { footprintOf } from './placement.ts';
import { Walk } from './walk.ts';

/** A wheel may have any number, and each parcel carries them. */
const MAX_EXTENSIONS = 16;

export interface Setup<Request> {
  request: Request;
  origins?: readonly Origin[];
}

type PlainContainer = Omit<Container, 'format' | 'parent' | 'source'> & { format: string; parent?: PlainContainer };

export interface Parcel
  extends Pick<Entry, 'origin' | 'named' | 'bytes' | 'footprint' | 'siblingExtensions' | 'choice'> {
  contents: SharedSource;
  packing?: Omit<Packing, 'payload'>;
  member?: MemberFacts;
  parent?: PlainContainer;
  format?: string;
  /** Of the outermost file, which sets what may be unpacked. */
  fileBytes: number;
}

export type News<Result> = Uint8Array | { result: Result } | { diagnostic: Diagnostic } | { spent: Spent };

type Sibling = SharedSource | { code: string; message: string; position: Position } | undefined;
export type OpenShared = (shared: SharedSource) => ByteSource;

function factsOf(member: MemberFacts | undefined): MemberFacts | undefined {
  if (!member) return undefined;
  const { stored, packing, peek, open, ...facts } = member as Member;
  return facts;
}

/** The members of one container then share it in a message. */
const plainContainers = new WeakMap<Container, PlainContainer>();

function toPlain(container: Container): PlainContainer {
  const { name, origin, named, footprint, format, member, parent } = container;
  const plain = plainContainers.get(container) ?? {
    ...{ name, origin, named, footprint },
    format: format.id,
    member: factsOf(member),
    parent: parent && toPlain(parent),
  };
  plainContainers.set(container, plain);
  return plain;
}

function fromPlain({ format, parent, ...plain }: PlainContainer): Container {
  return { ...plain, format: formatById(format), parent: parent && fromPlain(parent) };
}

export function wrap(entry: Entry, contents: ByteSource | Packing): Task<Parcel> {
  const { origin, named, bytes, choice, parent, siblingExtensions } = entry;
  const isOpen = contents instanceof ByteSource;
  const { payload, ...packing } = isOpen ? { payload: contents } : contents;
  const shared = payload.share();
  const message: Parcel = {
    ...{ origin, named, bytes, choice },
    contents: shared,
    packing: isOpen ? undefined : (packing as Parcel['packing']),
    member: factsOf(entry.member),
    parent: parent && toPlain(parent),
    format: entry.format?.id,
    footprint: footprintOf(entry, isOpen ? contents : contents.unpackedBytes),
    siblingExtensions: (siblingExtensions?.size ?? 0) <= MAX_EXTENSIONS ? siblingExtensions : undefined,
    fileBytes: entry.allowance.fileBytes,
  };
  const transfer = shared instanceof Uint8Array ? [shared.buffer] : [];
  return { message, transfer, bytes: isOpen ? contents.size : contents.unpackedBytes, isPacked: !isOpen };
}

/** What it opens goes on `opened`, to be closed once the thread is done with the entry. */
export async function answerSibling(entry: Entry, name: string, opened: ByteSource[]): Promise<Sibling> {
  try {
    const source = await entry.sibling(name);
    if (source) opened.push(source);
    return source?.share();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { code: error.code, message: error.message, position: error.position };
  }
}

function unwrap(parcel: Parcel, host: Host, openShared: OpenShared, link: Link<never>): Entry {
  const { contents, packing, parent, format, fileBytes, ...same } = parcel;
  const sibling: Input['sibling'] = async (name) => {
    if (parcel.siblingExtensions?.has(extensionOf(name)) === false) return undefined;
    const found = (await link.ask(name)) as Sibling;
    if (found && 'code' in found) throw new InputError(found.code, found.message, found.position);
    return found && openShared(found);
  };
  return {
    ...same,
    host,
    parent: parent && fromPlain(parent),
    format: format === undefined ? undefined : formatById(format),
    share: 0,
    allowance: new Allowance(fileBytes),
    open: () => (packing ? openPacked({ ...packing, payload: openShared(contents) }, host) : openShared(contents)),
    sibling,
  };
}

export function serveJob<Request, Result>(
  job: Job<Request, Result>,
  host: Host,
  openShared: OpenShared,
): Service<Setup<Request>, Parcel, News<Result>> {
  return async ({ request, origins }, link) => {
    const visitor = await job.start(request, (result) => link.send(result instanceof Uint8Array ? result : { result }));
    const walk = await Walk.of(visitor, { origins });
    return async (parcel) => {
      const entry = unwrap(parcel, host, openShared, link);
      await walk.enter(entry);
      for (const diagnostic of walk.ledger.diagnostics.splice(0)) link.send({ diagnostic });
      if (entry.allowance.spent.members + entry.allowance.spent.bytes > 0) link.send({ spent: entry.allowance.spent });
    };
  };
}
