import type { Access, RegisterFile } from '../../model/listing.ts';
import type { RegisterAccesses, RegisterRange } from '../amdgpu/index.ts';

/** `vcc`, `exec`, `m0` and the trap registers are not allocated, so they are not followed. */
export const AMD_FILES: readonly RegisterFile[] = [
  { kind: 'vector', prefix: 'v', firstSlot: 0, registers: 256, slotsPerRegister: 2, packed: false },
  { kind: 'accumulation', prefix: 'a', firstSlot: 512, registers: 256, slotsPerRegister: 1, packed: false },
  { kind: 'scalar', prefix: 's', firstSlot: 768, registers: 106, slotsPerRegister: 1, packed: false },
];

export function accessTo(kind: Access['kind'], { file, first, count, half }: RegisterRange): Access[] {
  const found = AMD_FILES.find(({ prefix }) => prefix === file);
  if (!found || count < 1 || first + count > found.registers) return [];
  const slot = found.firstSlot + first * found.slotsPerRegister;
  if (!half) return [{ kind, slot, count: count * found.slotsPerRegister }];
  if (found.slotsPerRegister === 1) return [{ kind: kind === 'write' ? 'merge' : kind, slot, count }];
  return [{ kind, slot: slot + Number(half === 'high'), count: 1 }];
}

export function accessesOf({ reads, writes }: RegisterAccesses): Access[] {
  return [
    ...reads.flatMap((range) => accessTo('read', range)),
    ...writes.flatMap((range) => accessTo(range.partial ? 'merge' : 'write', range)),
  ];
}

/** For an instruction that the parser rejects: the first register is written, unless it stores, and the rest are read. */
export function guessAccesses(text: string): Access[] {
  const registers = Array.from(text.matchAll(/\b([vas])(?:(\d+)\b|\[(\d+):(\d+)\])/g));
  return registers.flatMap(([, file, only, first = only, last = only], index) =>
    accessTo(index === 0 && !/store|write/.test(text) ? 'write' : 'read', {
      file,
      first: Number(first),
      count: Number(last) - Number(first) + 1,
    }),
  );
}

/** The registers that a comment such as `implicit-def: $vgpr2_vgpr3` declares to hold nothing. */
export function discardsIn(comment: string): Access[] {
  const names = /implicit-def: \$(\w+)/.exec(comment)?.[1] ?? '';
  return Array.from(names.matchAll(/([vas])gpr(\d+)(?:_(lo|hi)16)?/g)).flatMap(([, file, first, half]) =>
    accessTo('discard', {
      file,
      first: Number(first),
      count: 1,
      half: half ? (half === 'lo' ? 'low' : 'high') : undefined,
    }),
  );
}
