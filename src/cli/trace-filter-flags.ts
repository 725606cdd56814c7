// The record filters of `trace` and `dump`.

import { type Command, InvalidArgumentError } from 'commander';
import { RECORD_KINDS, type RecordKindName } from '../model/trace.ts';
import type { AddressRange, TraceFilter, WorkgroupRange } from '../model/trace-filter.ts';
import { commaList, namesAmong } from './options.ts';

export interface TraceFilterFlags {
  site?: (number | string)[];
  workgroup?: WorkgroupRange[];
  kind?: RecordKindName[];
  address?: AddressRange[];
}

function sites(text: string, earlier: (number | string)[] = []): (number | string)[] {
  return [...earlier, ...commaList(text).map((site) => (/^\d+$/.test(site) ? Number(site) : site))];
}

/** `3,0,0`, `0-7` or `*,2`, with or without the parentheses that findings print. */
function workgroups(text: string, earlier: WorkgroupRange[] = []): WorkgroupRange[] {
  const range = commaList(text.replace(/^\((.*)\)$/, '$1')).map((axis, index) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(axis) ?? [];
    const valid = index < 3 && (axis === '*' || Number(first) <= Number(last));
    if (!valid) throw new InvalidArgumentError('Expected x[,y[,z]], each a number, a range such as 0-7, or *.');
    return axis === '*' ? undefined : ([Number(first), Number(last)] as const);
  });
  return [...earlier, range];
}

/** Addresses are hexadecimal with or without `0x`, so that they can be pasted from a dump. */
function addresses(text: string, earlier: AddressRange[] = []): AddressRange[] {
  const match = /^(?:0x)?([\da-f]{1,16})(?:-(?:0x)?([\da-f]{1,17})|\+(0x[\da-f]+|\d+))?$/i.exec(text.trim());
  const start = BigInt(`0x${match?.[1] ?? 0}`);
  const end = match?.[2] ? BigInt(`0x${match[2]}`) : start + BigInt(match?.[3] ?? 1);
  if (!match || end <= start)
    throw new InvalidArgumentError('Expected a hex address, START-END with END above START, or START+BYTES.');
  return [...earlier, { start, end }];
}

export function addTraceFilterFlags(command: Command): Command {
  const kinds = Object.keys(RECORD_KINDS) as RecordKindName[];
  return command
    .option('--site <sites>', 'only these IREE dispatch sites: numbers, or parts of names', sites)
    .option('--workgroup <x,y,z>', 'only these workgroups: 3,0,0 or 0-7 or *,2; may be repeated', workgroups)
    .option('--kind <kinds>', `only these records: ${kinds.join(', ')}`, namesAmong(kinds))
    .option(
      '--address <range>',
      'only accesses that overlap 0xSTART-0xEND or 0xSTART+BYTES; may be repeated',
      addresses,
    );
}

export function traceFilter({ site, workgroup, kind, address }: TraceFilterFlags): TraceFilter {
  return { sites: site, workgroups: workgroup, kinds: kind, addresses: address };
}
