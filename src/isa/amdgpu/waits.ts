// AMD GPUs do not track memory results. Each access raises a counter until it completes, and the program waits
// for the counter to fall to a limit.
import type { Instruction } from '../../model/code/instruction.ts';
import { OpcodeFlag, type WaitCounters } from '../instruction-set.ts';
import type { Form, Trait } from './form.ts';
import { waitcntLimits } from './symbolic.ts';

/** Before gfx12, `load` is `vmcnt`, `store` is `vscnt`, and `lds` is `lgkmcnt`, which also counts scalar memory. */
export const COUNTERS = ['load', 'export', 'lds', 'store', 'sample', 'bvh', 'scalar', 'async', 'tensor'] as const;
type Counter = (typeof COUNTERS)[number];
type Limits = Partial<Record<Counter, number | undefined>>;

/** By the last word of `s_waitcnt_vscnt`, `s_wait_loadcnt` and the like. */
const SINGLE_WAITS: Readonly<Record<string, Counter>> = {
  vmcnt: 'load',
  loadcnt: 'load',
  expcnt: 'export',
  lgkmcnt: 'lds',
  dscnt: 'lds',
  vscnt: 'store',
  storecnt: 'store',
  samplecnt: 'sample',
  bvhcnt: 'bvh',
  kmcnt: 'scalar',
  asynccnt: 'async',
  tensorcnt: 'tensor',
};

export const NO_LIMIT = 0x7fffffff;
/** What llvm-mca waits for on the counters that an instruction does not name. */
const LLVM_LIMITS: Limits = { load: 63, export: 7, lds: 31, store: 63 };
const DRAINED: Limits = Object.fromEntries(COUNTERS.map((counter) => [counter, 0]));

/** Up to gfx10 this is llvm-mca's model. From gfx11 llvm-mca ignores waits, and this follows AMD's ISA guides. */
export function waitCounters(
  instruction: Instruction,
  form: Form,
  generation: number,
  llvmQuirks: boolean,
): WaitCounters {
  const modern = generation >= 11;
  if (modern && llvmQuirks) return { increments: 0 };
  const raised = modern ? raisedCounters(instruction, form, generation) : earlyCounters(form, generation);
  const increments = raised.reduce((mask, counter) => mask | (1 << COUNTERS.indexOf(counter)), 0);
  const named = namedLimits(instruction, form, generation);
  if (!named) return { increments };
  const limits = modern ? named : { ...LLVM_LIMITS, ...named };
  return { increments, limits: COUNTERS.map((counter) => limits[counter] ?? NO_LIMIT) };
}

function namedLimits({ operands, text }: Instruction, { mnemonic }: Form, generation: number): Limits | undefined {
  // Interpolation waits for the parameters that `lds_param_load` fetches; 7 means no wait.
  const exports = Number(/ wait_exp:(\d)/.exec(text)?.[1] ?? 7);
  if (exports < 7) return { export: exports };
  if (!mnemonic.startsWith('s_wait')) return undefined;
  const last = operands.at(-1);
  const value = last?.kind === 'immediate' ? Number(last.value) : 0;
  if (mnemonic === 's_wait_idle' || (mnemonic === 's_waitcnt' && generation >= 12)) return DRAINED;
  if (mnemonic === 's_waitcnt') {
    const [load, exported, lds] = waitcntLimits(value, generation);
    return { load, export: exported, lds };
  }
  const [first, second] = mnemonic.split('_').flatMap((word) => SINGLE_WAITS[word] ?? []);
  if (first && second) return { [first]: (value >> 8) & 63, [second]: value & 63 };
  return first && { [first]: value };
}

/** What each counter counts up to gfx10, as llvm-mca has it. */
function earlyCounters({ traits, opcode }: Form, generation: number): Counter[] {
  const isAny = (...kinds: Trait[]): boolean => kinds.some((kind) => traits.includes(kind));
  const isVectorMemory = isAny('flat', 'buffer', 'image');
  const stores = (opcode.flags & OpcodeFlag.mayStore) !== 0;
  const returnsData = (opcode.flags & OpcodeFlag.mayLoad) !== 0 && !isAny('atomicNoReturn');
  // Stores got a counter of their own in gfx10.
  const load = isVectorMemory && (generation < 10 || returnsData || (isAny('image') && !stores));
  const counted: Partial<Record<Counter, boolean>> = {
    load,
    store: isVectorMemory && !load && (stores || isAny('flat')),
    lds: isAny('lds', 'scalarMemory', 'flat'),
    // On gfx6, a store's data leaves its registers as an export's does.
    export: isAny('export', 'gws') || (generation < 7 && isAny('buffer', 'image') && stores),
  };
  return COUNTERS.filter((counter) => counted[counter]);
}

function raisedCounters({ text }: Instruction, form: Form, generation: number): Counter[] {
  const { traits, mnemonic, opcode } = form;
  const split = generation >= 12;
  if (traits.includes('async')) return ['async'];
  if (traits.includes('tensor')) return ['tensor'];
  if (traits.includes('export') || traits.includes('ldsDirect')) return ['export'];
  if (traits.includes('lds')) return text.endsWith(' gds') ? ['lds', 'export'] : ['lds'];
  if (traits.includes('scalarMemory') || /^s_(?:sendmsg|get_barrier_state|barrier_signal_isfirst)/.test(mnemonic)) {
    return [split ? 'scalar' : 'lds'];
  }
  if (!traits.includes('flat') && !traits.includes('buffer') && !traits.includes('image')) return [];
  if (split && mnemonic.includes('bvh')) return ['bvh'];
  if (split && /^image_(?:sample|gather|get_lod|msaa_load)/.test(mnemonic)) return ['sample'];
  if (/_prefetch|^buffer_gl\d_inv/.test(mnemonic)) return [];
  // An image atomic has a destination whether or not it returns a value.
  const returns = mnemonic.startsWith('image_atomic') ? / glc|RETURN/.test(text) : opcode.definitions > 0;
  const loads = returns || /_load|^global_inv/.test(mnemonic);
  const memory = loads ? 'load' : 'store';
  // Only a flat address can turn out to be in LDS.
  return traits.includes('flat') && !traits.includes('segment') ? [memory, 'lds'] : [memory];
}
