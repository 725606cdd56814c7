// The ids and names of a build's kernels. A large build's symbols are demangled on another thread while it is read.

import { sumOf } from '../base/collections/group.ts';
import type { Pool, Service } from '../base/threads/pool.ts';
import type { Kernel } from '../model/kernel.ts';
import { kernelId } from '../model/names/id.ts';
import { Demangler } from './demangle.ts';
import type { InputFile } from './files.ts';

/** Less is read before a thread has started. */
const THREAD_FROM_BYTES = 64 * 2 ** 20;
const BATCH_SYMBOLS = 256;

export type Identity = Pick<Kernel, 'id' | 'symbol' | 'name'>;

export const demangleBatches: Service<undefined, string[], string[]> = (_, link) => {
  const demangler = new Demangler();
  return async (symbols) => link.send(await demangler.namesOf(symbols));
};

export class KernelNames {
  /** A library repeats a symbol for every target, and its kernels share one copy of it. */
  private readonly known = new Map<string, Identity>();
  private readonly demangler = new Demangler();
  private readonly waiting: Identity[] = [];
  private readonly sent: { batch: Identity[]; names: AsyncIterable<string[][]> }[] = [];

  constructor(private readonly pool?: Pool<string[], string[]>) {}

  static async beside(files: readonly InputFile[]): Promise<KernelNames> {
    const load = sumOf(files, ({ sizeBytes }) => sizeBytes) / THREAD_FROM_BYTES;
    const request = { service: 'names', setup: undefined, batchBytes: 1, load, mostThreads: 2, isAside: true };
    return new KernelNames(await files[0]?.host.startPool?.(request));
  }

  /** Its name is the symbol until `give` has been called. */
  identify(symbol: string): Identity {
    let identity = this.known.get(symbol);
    if (identity) return identity;
    identity = { id: kernelId(symbol), symbol, name: symbol };
    this.known.set(symbol, identity);
    if (this.waiting.push(identity) === BATCH_SYMBOLS && this.pool) {
      const batch = this.waiting.splice(0);
      this.sent.push({ batch, names: this.pool.run({ message: symbolsOf(batch), transfer: [], bytes: 1 }) });
    }
    return identity;
  }

  async give(codeObjects: readonly { kernels: Kernel[] }[]): Promise<void> {
    const rest = this.waiting.splice(0);
    rename(rest, await this.demangler.namesOf(symbolsOf(rest)));
    for (const { batch, names } of this.sent.splice(0)) for await (const [all] of names) rename(batch, all);
    for (const { kernels } of codeObjects)
      for (const kernel of kernels) kernel.name = this.identify(kernel.symbol).name;
  }

  close(): void {
    this.pool?.close();
  }
}

function symbolsOf(identities: readonly Identity[]): string[] {
  return identities.map(({ symbol }) => symbol);
}

function rename(identities: readonly Identity[], names: readonly string[]): void {
  for (const [index, name] of names.entries()) identities[index].name = name;
}
