// What an opcode means to a listing. It is worked out once for each, and serves parsed and decoded code alike.

import { Class, Flow, type Operation } from '../../../model/code/operation.ts';
import type { Form } from '../form.ts';
import { classify } from './classify.ts';
import { Half } from './operands.ts';

/** The part that an instruction plays in something larger. Nearly all play none. */
export const Role = {
  none: 0,
  /** Scalar arithmetic, which may change `exec` or compute the address of a far branch. */
  or: 1,
  otherBitwise: 2,
  add: 3,
  subtract: 4,
  absolute: 5,
  /** `s_and_saveexec` starts an `if`. The other two first bring back the lanes that sat out its `then`. */
  saveAndNarrow: 6,
  saveAndFlip: 7,
  saveAndWiden: 8,
  compareAndNarrow: 9,
  getAddress: 10,
  /** `s_add_pc_i64`. */
  jumpBy: 11,
  writeLane: 12,
  readLane: 13,
  /** An access to scratch, or to a buffer, whose address has no vector part. */
  fixedAddress: 14,
  setIndexMode: 15,
  endIndexMode: 16,
  indexedMove: 17,
  vectorMove: 18,
  padding: 19,
  setBanks: 20,
} as const;
export type Role = (typeof Role)[keyof typeof Role];

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^s_and_saveexec_/, Role.saveAndNarrow],
  [/^s_(?:andn2|and_not1|xor)_saveexec_/, Role.saveAndFlip],
  [/^s_or_saveexec_/, Role.saveAndWiden],
  [/^v_cmpx/, Role.compareAndNarrow],
  [/^s_get_?pc_/, Role.getAddress],
  [/^s_add_pc_/, Role.jumpBy],
  [/^s_(?:set_?pc|swap_?pc|call)_/, Role.none],
  [/^s_or_b(?:32|64)$/, Role.or],
  [/^s_(?!load|store|buffer)\w+_b(?:32|64)$/, Role.otherBitwise],
  [/^s_add_(?:co_|nc_)?[iu](?:32|64)$/, Role.add],
  [/^s_sub_(?:co_|nc_)?[iu](?:32|64)$/, Role.subtract],
  [/^s_abs_i32$/, Role.absolute],
  [/^v_writelane_/, Role.writeLane],
  [/^v_readlane_/, Role.readLane],
  [/^s_set_gpr_idx_(?:on|mode)/, Role.setIndexMode],
  [/^s_set_gpr_idx_off/, Role.endIndexMode],
  [/^s_set_vgpr_msb/, Role.setBanks],
  [/^v_movrels/, Role.indexedMove],
  [/^v_mov/, Role.vectorMove],
  [/^s_(?:nop|code_end)$/, Role.padding],
];

export interface Meaning extends Operation {
  readonly role: Role;
  /** The slots whose registers it reads, and writes. An accumulator is in both; one that is only merged into is not read. */
  readonly reads: readonly number[];
  readonly writes: readonly number[];
  /** The `Half` of a single register that it writes. */
  readonly writtenHalf: number;
  /** Some lanes keep their old value. */
  readonly merges: boolean;
}

const HALF_WRITE = /(?:load|read)\w{0,16}_d16(?!\w{0,16}_xy)|_mix(?:lo|hi)_/;
const HIGH_HALF = /_d16_hi|_mixhi_/;
const PARTIAL_WRITE = /^(?:v_writelane|s_cmov)/;

const meanings = new WeakMap<Form, Meaning>();

export function meaningOf(form: Form): Meaning {
  let meaning = meanings.get(form);
  if (!meaning) {
    meaning = describe(form);
    meanings.set(form, meaning);
  }
  return meaning;
}

function describe(form: Form): Meaning {
  const { mnemonic, shape } = form;
  const { layout, encoding } = shape;
  const { definitions } = form.opcode;
  const keepsRest = HALF_WRITE.test(mnemonic) || PARTIAL_WRITE.test(mnemonic);
  // DPP's first tied operand only supplies the lanes that are not written.
  const oldValue = encoding.endsWith('dpp') && definitions === 1 && layout[1] === layout[0] ? 1 : -1;
  const isRead = (slot: number, index: number): boolean =>
    index >= definitions && index !== oldValue && !(keepsRest && slot === layout[0]);
  const present = (slots: number[]): number[] => slots.filter((slot) => slot >= 0);
  const role = hasFixedAddress(form) ? Role.fixedAddress : roleOf(mnemonic);
  return meaningWith(mnemonic, role, present(layout.filter(isRead)), present(layout.slice(0, definitions)));
}

function hasFixedAddress({ mnemonic, shape }: Form): boolean {
  if (!/^(?:scratch|buffer)_(?:load|store)/.test(mnemonic)) return false;
  const address = shape.slots[mnemonic.startsWith('scratch_store') ? 0 : 1];
  return address?.kind === 'word' && address.text === 'off';
}

function roleOf(mnemonic: string): Role {
  return ROLES.find(([pattern]) => pattern.test(mnemonic))?.[1] ?? Role.none;
}

/** Every meaning is made here, so that all have one shape for the loop that reads them. */
function meaningWith(mnemonic: string, role: Role, reads: number[], writes: number[]): Meaning {
  const { opcode, class: classes, flow, space, widthBytes } = classify(mnemonic);
  const half = HIGH_HALF.test(mnemonic) ? Half.high : Half.low;
  const writtenHalf = HALF_WRITE.test(mnemonic) ? half : Half.whole;
  const merges = PARTIAL_WRITE.test(mnemonic);
  // `buffer_load_dword … lds` has the mnemonic of a plain load.
  const direct = classes & Class.load && writes.length === 0 ? Class.direct : 0;
  return { opcode, class: classes | direct, flow, space, widthBytes, role, reads, writes, writtenHalf, merges };
}

const ONLY_READS = /_store|ds_write|^s_(?:bit)?cmp/;
const ACCUMULATES = /mac_|dot\dc/;

/** For text that fits no form: the first register is written and the rest are read, unless the name says otherwise. */
export function guessMeaning(mnemonic: string, registers: number): Meaning {
  const slots = Array.from({ length: registers }, (_, slot) => slot);
  const writes = ONLY_READS.test(mnemonic) || classify(mnemonic).flow > Flow.call ? [] : slots.slice(0, 1);
  return meaningWith(mnemonic, Role.none, slots.slice(ACCUMULATES.test(mnemonic) ? 0 : writes.length), writes);
}
