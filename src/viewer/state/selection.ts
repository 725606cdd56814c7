// The one kernel, or function, that all views are about. The address holds enough to open it without a search.

import { hex } from '../../base/text/text.ts';
import type { KernelAddress } from '../kernel-address.ts';
import { navigate, type Params, param, setParams } from './url.ts';

export type { KernelAddress };

/** Choices that mean nothing in another kernel. */
const WITHIN_KERNEL = [
  'at',
  'source',
  'file',
  'value',
  'code',
  'registers',
  'loop',
  'cycles',
  'issued',
  'text',
  'sort-listing',
  'sort-source',
];
/** Between the names of an origin. No file or member has it in its name. */
const NAME_SEPARATOR = '\0';

export function selectedKernel(): KernelAddress | undefined {
  const [symbol, names] = [param('kernel'), param('in')];
  if (symbol === undefined || names === undefined) return undefined;
  const [path, ...members] = names.split(NAME_SEPARATOR);
  return { origin: { path, members }, symbol, target: param('on') };
}

/** The changes to the address that select this kernel, or none. */
export function selecting(kernel: KernelAddress | undefined): Params {
  const chosen = {
    kernel: kernel?.symbol,
    in: kernel && [kernel.origin.path, ...kernel.origin.members].join(NAME_SEPARATOR),
    on: kernel?.target,
  };
  const isSame = Object.entries(chosen).every(([name, value]) => param(name) === value);
  return isSame ? {} : { ...Object.fromEntries(WITHIN_KERNEL.map((name) => [name, undefined])), ...chosen };
}

export function selectKernel(kernel: KernelAddress | undefined): void {
  setParams(selecting(kernel));
}

/** Where an instruction is: bytes from the start of its function or, in assembly, its line. */
export interface InstructionPlace {
  offset?: number;
  line?: number;
}

/** The value of the parameter `at`. */
export function placeParam({ offset, line }: InstructionPlace): string | undefined {
  return offset === undefined ? line?.toString() : hex(offset);
}

/** Goes to a kernel's code, as a step that Back undoes. */
export function openCode(kernel: KernelAddress, place: InstructionPlace = {}): void {
  navigate({ ...selecting(kernel), view: 'code', at: placeParam(place), source: undefined });
}
