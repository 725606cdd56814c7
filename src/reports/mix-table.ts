// How an instruction mix reads as a row.

import { countAccesses } from '../analysis/build/mix-query.ts';
import { groupBy, sumOf } from '../base/collections/group.ts';
import { compareTargets, type Kernel, targetId } from '../model/kernel.ts';
import { type Accesses, type KernelMix, SPACE_NAMES } from '../model/mix.ts';
import { formatNumber } from '../model/quantity.ts';
import type { Column, Row, Table } from '../model/report.ts';
import { IDENTITY_COLUMNS, identifiedRows, NAME_COLUMN } from './identity.ts';
import { KERNEL_COLUMNS, kernelRow } from './kernel-table.ts';

const DIRECTIONS = ['loads', 'stores'] as const;

export const MIX_COLUMNS: Column[] = [
  { key: 'instructions', label: 'Instr.' },
  { key: 'matrix', label: 'Matrix' },
  { key: 'fp64', label: 'FP64' },
  { key: 'transcendental', label: 'Transc.' },
  { key: 'atomics', label: 'Atomics' },
  { key: 'barriers', label: 'Barriers' },
  { key: 'loopSpills', label: 'Loop spills', blank: '' },
  { key: 'loadsText', label: 'Loads', elastic: true },
  { key: 'storesText', label: 'Stores', elastic: true },
];

/** `global 4×16B 1×4B, shared 8×4B`, the widest first. Constants are mostly the kernel's arguments, so they are only counted. */
function describeAccesses(accesses: Accesses | undefined): string | undefined {
  if (!accesses) return undefined;
  const spaces = SPACE_NAMES.filter((space) => accesses[space]).map((space) => {
    if (space === 'constant') return `constant ${formatNumber(countAccesses(accesses, space) ?? 0)}`;
    const widths = Object.entries(accesses[space] ?? {}).reverse();
    const counts = widths.map(([bytes, count]) => `${formatNumber(count)}×${bytes === 'other' ? bytes : `${bytes}B`}`);
    return `${space} ${counts.join(' ')}`;
  });
  return spaces.join(', ') || 'none';
}

export function mixRow(mix: KernelMix | undefined): Row {
  if (!mix) return {};
  const { instructions, matrix, fp64, transcendental, atomics, barriers, spillsInLoops } = mix;
  return {
    ...{ instructions, matrix, fp64, transcendental, atomics, barriers },
    loopSpills: spillsInLoops || undefined,
    loadsText: describeAccesses(mix.loads),
    storesText: describeAccesses(mix.stores),
  };
}

export function mixTable(kernels: readonly Kernel[], textRows: number): Table {
  return {
    kind: 'table',
    id: 'mix',
    columns: [
      { key: 'target', label: 'Target' },
      ...MIX_COLUMNS,
      { key: 'body', label: 'Body', blank: '' },
      NAME_COLUMN,
      ...IDENTITY_COLUMNS,
    ],
    rows: identifiedRows(kernels, (kernel) => ({
      target: kernel.target && targetId(kernel),
      ...mixRow(kernel.mix),
      body: kernel.mix ? kernel.stub && 'stub' : 'not decoded',
    })),
    textRows,
  };
}

/** The usual columns, then a plain number for each count. */
export function mixCsvTable(kernels: readonly Kernel[]): Table {
  const accesses = DIRECTIONS.flatMap((direction) =>
    SPACE_NAMES.flatMap((space) => {
      const widths = new Set(kernels.flatMap(({ mix }) => Object.keys(mix?.[direction]?.[space] ?? {})));
      return [...widths]
        .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
        .map((bytes) => ({ key: `${direction}.${space}.${bytes}`, direction, space, bytes }));
    }),
  );
  const counts = ['instructions', 'matrix', 'fp64', 'transcendental', 'atomics', 'barriers', 'spillsInLoops'] as const;
  const keys = [...counts, ...accesses.map(({ key }) => key)];
  const rowOf = (kernel: Kernel): Row => {
    const { mix } = kernel;
    const row = kernelRow(kernel);
    for (const key of counts) row[key] = mix?.[key];
    for (const { key, direction, space, bytes } of accesses) {
      row[key] = mix?.[direction] && (mix[direction][space]?.[bytes] ?? 0);
    }
    return row;
  };
  const columns = [...KERNEL_COLUMNS, ...keys.map((key) => ({ key, label: key }))];
  return {
    kind: 'table',
    id: 'kernels',
    columns,
    get rows() {
      return identifiedRows(kernels, rowOf);
    },
    main: true,
    csvOnly: true,
  };
}

/** How many kernels of each target have each kind of instruction. */
export function mixByTarget(kernels: readonly Kernel[], textRows: number): Table {
  const byTarget = [...groupBy(kernels, targetId)].sort(([a], [b]) => compareTargets(a, b));
  const rows = byTarget.map(([target, all]): Row => {
    const mixes = all.flatMap(({ mix }) => mix ?? []);
    const row = { target, kernels: all.length, unknown: all.length - mixes.length || undefined };
    if (mixes.length === 0) return row;
    const having = (test: (mix: KernelMix) => unknown): number => mixes.filter(test).length;
    return {
      ...row,
      instructions: sumOf(mixes, ({ instructions }) => instructions),
      matrix: having(({ matrix }) => matrix),
      fp64: having(({ fp64 }) => fp64),
      atomics: having(({ atomics }) => atomics),
      wide: having(({ widest }) => (widest.globalLoadBytes ?? 0) >= 16),
      loopSpills: having(({ spillsInLoops }) => spillsInLoops),
    };
  });
  const columns: Column[] = [
    { key: 'target', label: 'Target' },
    { key: 'kernels', label: 'Kernels' },
    { key: 'unknown', label: 'Not decoded', blank: '' },
    { key: 'instructions', label: 'Instructions' },
    { key: 'matrix', label: 'With matrix' },
    { key: 'fp64', label: 'FP64' },
    { key: 'atomics', label: 'Atomics' },
    { key: 'wide', label: '16 B loads' },
    { key: 'loopSpills', label: 'Loop spills' },
  ];
  return { kind: 'table', id: 'mix-by-target', columns, rows, textRows };
}
