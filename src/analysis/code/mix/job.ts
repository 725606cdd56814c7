// Gives each kernel its mix while the walk has its code object open.

import { InputError } from '../../../base/errors.ts';
import type { Input, Reader } from '../../../formats/format.ts';
import type { CodeFunction } from '../../../model/code/listing.ts';
import type { DeviceCode, KernelRecord } from '../../../model/kernel.ts';
import { namePatterns } from '../../../model/name-patterns.ts';
import { Demangler } from '../../../scan/demangle.ts';
import { type Inspector, inspectingJob } from '../../../scan/kernels-job.ts';
import { KernelMixes } from './kernel-mix.ts';

/** Which kernels to decode; by default, all. An Intel listing is always counted, since it is parsed whole anyway. */
export interface MixChoice {
  /** Patterns, as for `-k`. */
  names?: readonly string[];
  symbols?: ReadonlySet<string>;
  /** Only code for these targets that has none of these hashes. */
  unlike?: { targets: ReadonlySet<string | undefined>; hashes: ReadonlySet<string | undefined> };
}

function chooser({
  names,
  symbols,
  unlike,
}: MixChoice): (kernel: KernelRecord, name: string, target?: string) => boolean {
  const matching = names && namePatterns(names);
  return ({ id, symbol, code }, name, target) => {
    if (unlike && (!unlike.targets.has(target) || unlike.hashes.has(code?.hash))) return false;
    return (symbols?.has(symbol) ?? true) && (!matching || matching({ id, name, symbol }).length > 0);
  };
}

async function functionsOf(declared: DeviceCode, input: Input, reader: Reader): Promise<Map<string, CodeFunction>> {
  if (declared.kind !== 'native') throw new InputError('unsupported', 'it is not machine code');
  if (!reader.functions) throw new InputError('unsupported', `the code in ${input.format.title} is not decoded`);
  // Reading the kernels has already said what is wrong with the file, and the files beside it add nothing to a count.
  const alone: Input = { ...input, warn() {}, fail() {}, sibling: async () => undefined };
  return new Map((await reader.functions(alone, { isChosen: true, declared })).map((one) => [one.record.symbol, one]));
}

function mixCounter(choice: MixChoice): Inspector {
  const isChosen = chooser(choice);
  const demangler = new Demangler();
  return async ({ code }, input, reader) => {
    const symbols = code.kernels.map(({ symbol }) => symbol);
    const names = choice.names ? await demangler.namesOf(symbols) : symbols;
    const mixes = new KernelMixes();
    let functions: Promise<Map<string, CodeFunction>> | undefined;
    for (const [index, kernel] of code.kernels.entries()) {
      if (!code.attempt && !isChosen(kernel, names[index], code.target)) continue;
      functions ??= functionsOf(code, input, reader);
      try {
        const found = (await functions).get(kernel.symbol);
        if (!found) throw new InputError('unsupported', 'the file does not hold its code');
        kernel.mix = await mixes.of(found);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        kernel.mixUnknown = error.message;
      }
    }
  };
}

export const mixJob = inspectingJob('mix', 4 * 2 ** 20, mixCounter);
