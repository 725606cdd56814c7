import type { Kernel } from '../model/kernel.ts';
import { kernelId } from '../model/names/id.ts';
import { Demangler } from './demangle.ts';

export type Identity = Pick<Kernel, 'id' | 'symbol' | 'name'>;

/** The ids and names of a build's kernels. Workers leave them to the calling thread, which sees each symbol once. */
export class KernelNames {
  /** A library repeats a symbol for every target, and its kernels share one copy of it. */
  private readonly known = new Map<string, Identity>();
  private readonly demangler = new Demangler();
  /** Resolves once all kernels so far have their names. */
  given = Promise.resolve();

  /** Its name is the symbol until `give` has had its turn. */
  identify(symbol: string): Identity {
    if (!this.known.has(symbol)) this.known.set(symbol, { id: kernelId(symbol), symbol, name: symbol });
    return this.known.get(symbol) as Identity;
  }

  give(kernels: readonly Kernel[]): void {
    this.given = this.given.then(async () => {
      const names = await this.demangler.namesOf(kernels.map(({ symbol }) => symbol));
      for (const [index, name] of names.entries()) kernels[index].name = name;
    });
    // A failure comes out where `given` is awaited.
    this.given.catch(() => {});
  }
}
