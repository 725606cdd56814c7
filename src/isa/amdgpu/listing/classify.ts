// AMD names its opcodes by rule, so a name tells its class, flow and memory access. Each is asked about only once.

import { Class, Flow, type Operation, opcodeOf, Space } from '../../../model/code/operation.ts';

type Rules<T> = readonly (readonly [RegExp, T])[];

/** A far branch computes its target, so it is `indirect`, and so is a return until it is told apart. */
const FLOWS: Rules<Flow> = [
  [/^s_branch$/, Flow.jump],
  [/^s_cbranch_/, Flow.branch],
  [/^s_(?:set_?pc|add_pc)_/, Flow.indirect],
  [/^s_(?:swap_?pc|call)_/, Flow.call],
  [/^s_(?:endpgm|code_end)/, Flow.exit],
];

/** The rest of the `ds_` family computes on shared memory. These only move data among lanes, or signal. */
const NO_ACCESS = /^ds_(?:b?permute|swizzle|nop|gws|bvh)|^image_get_|^s_wait_|_(?:inv|wb|prefetch|dcache)/;
const ACCESSES: Rules<number> = [
  [/_atomic_|^ds_(?:wrxchg|storexchg)/, Class.atomic],
  [/_load|^ds_read|^image_(?:sample|gather|bvh)/, Class.load],
  [/_store|^ds_write/, Class.store],
  [/^ds_/, Class.atomic],
];

const SPACES: Rules<Space> = [
  [/^(?:ds|lds)_/, Space.shared],
  [/^(?:s_)?scratch_/, Space.local],
  [/^flat_/, Space.generic],
  [/^image_/, Space.image],
  [/^s_(?:buffer_)?load/, Space.constant],
];

const TWO_ADDRESSES = /^ds_(?:read|write|load_|store_)2/;

const CLASSES: Rules<number> = [
  [/^v_(?:mfma|smfmac|wmma|swmmac)_/, Class.matrix],
  [/^v_.*_f64|^[a-z]+_atomic_.*f64|^ds_.*_f64/, Class.fp64],
  [/^v_(?:s_)?(?:rcp|rsq|sqrt|exp|log|sin|cos|tanh)_/, Class.transcendental],
  [TWO_ADDRESSES, Class.paired],
  [/_lds(?:_|$)/, Class.direct],
  [/^s_barrier(?:_wait)?$/, Class.barrier],
  [/^s_wait/, Class.wait],
  [/^[sv]_mov(?:k|rel\w+)?_|^v_accvgpr_|^v_pk_mov_|^v_dual_mov_b32\+v_dual_mov_/, Class.move],
  [/^[sv]_cvt_/, Class.convert],
  [/^s_/, Class.uniform],
  [/^(?:[sv]_nop|s_code_end)$/, Class.nop],
];

function firstMatch<T>(rules: Rules<T>, mnemonic: string): T | undefined {
  return rules.find(([pattern]) => pattern.test(mnemonic))?.[1];
}

export function flowOf(mnemonic: string): Flow {
  return firstMatch(FLOWS, mnemonic) ?? Flow.next;
}

export function classify(mnemonic: string): Operation {
  const access = NO_ACCESS.test(mnemonic) ? undefined : firstMatch(ACCESSES, mnemonic);
  return {
    opcode: opcodeOf(mnemonic),
    class: CLASSES.reduce((all, [pattern, bit]) => (pattern.test(mnemonic) ? all | bit : all), access ?? 0),
    flow: flowOf(mnemonic),
    space: access ? (firstMatch(SPACES, mnemonic) ?? Space.global) : Space.none,
    widthBytes: access ? widthOf(mnemonic, access === Class.atomic) : 0,
  };
}

function widthOf(mnemonic: string, isAtomic: boolean): number {
  // A mask chooses an image's channels, and a descriptor gives a tensor's size.
  if (/^(?:image|tensor)_|_block$/.test(mnemonic)) return 0;
  if (isAtomic) return /_x2$|64$/.test(mnemonic) ? 8 : 4;
  const channels = /_format_(?:d16_(?:hi_)?)?(x\w*)/.exec(mnemonic)?.[1];
  if (channels) return channels.length * (mnemonic.includes('d16') ? 2 : 4);
  const bits = /_[biu](\d+)/.exec(mnemonic)?.[1];
  if (bits) return (Number(bits) / 8) * (TWO_ADDRESSES.test(mnemonic) ? 2 : 1);
  if (mnemonic.includes('byte')) return 1;
  if (mnemonic.includes('short')) return 2;
  return 4 * Number(/dwordx(\d+)/.exec(mnemonic)?.[1] ?? 1);
}
