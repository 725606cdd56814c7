import type { Kernel } from '../../../model/kernel.ts';
import type { WidthKey } from '../../../model/mix.ts';
import type { Unit } from '../../../model/report.ts';
import { memorySpills, sharedAtLaunch } from '../kernel-query.ts';

export interface Metric {
  label: string;
  unit?: Unit;
  /** More is better. For the others, less is. */
  rising?: boolean;
  of(kernel: Kernel): number | undefined;
}

/** What builds are compared on, the gravest first. */
const METRICS = {
  spills: { label: 'spills', of: memorySpills },
  scalarSpills: { label: 'SGPR spills', of: ({ spills }) => spills?.scalarRegisters },
  occupancy: { label: 'occupancy', unit: 'fraction', rising: true, of: ({ occupancy }) => occupancy?.fraction },
  scratchBytes: { label: 'scratch', unit: 'bytes', of: ({ scratchBytes }) => scratchBytes },
  vectorRegisters: { label: 'registers', of: ({ vectorRegisters }) => vectorRegisters },
  registerBudget: {
    label: 'register budget',
    of: ({ vendor, allocatedVectorRegisters }) => (vendor === 'intel' ? allocatedVectorRegisters : undefined),
  },
  sharedBytes: { label: 'shared memory', unit: 'bytes', of: sharedAtLaunch },
  scalarRegisters: { label: 'SGPRs', of: ({ scalarRegisters }) => scalarRegisters },
  codeBytes: { label: 'code', unit: 'bytes', of: ({ codeBytes }) => codeBytes },
} satisfies Record<string, Metric>;

export type MetricKey = keyof typeof METRICS;
export const METRIC_KEYS = Object.keys(METRICS) as MetricKey[];

const width = (key: WidthKey, label: string): Metric => ({
  label,
  unit: 'bytes',
  rising: true,
  of: ({ mix }) => mix?.widest[key],
});

/** What only decoding tells. `codeChanges` says which differences in these count. */
const CODE_METRICS = {
  matrix: { label: 'matrix instructions', rising: true, of: ({ mix }) => mix?.matrix },
  spillsInLoops: { label: 'spills in loops', of: ({ mix }) => mix?.spillsInLoops },
  spillDepth: { label: 'loop depth of spills', of: ({ mix }) => mix?.spillDepth },
  fp64: { label: 'FP64 instructions', of: ({ mix }) => mix?.fp64 },
  globalLoadBytes: width('globalLoadBytes', 'widest global load'),
  globalStoreBytes: width('globalStoreBytes', 'widest global store'),
  sharedLoadBytes: width('sharedLoadBytes', 'widest shared load'),
  sharedStoreBytes: width('sharedStoreBytes', 'widest shared store'),
} satisfies Record<string, Metric>;

export type CodeMetricKey = keyof typeof CODE_METRICS;
export type ChangeKey = MetricKey | CodeMetricKey;

export const isAboutCode = (key: ChangeKey): key is CodeMetricKey => key in CODE_METRICS;

/** The gravest first. */
export const CHANGE_KEYS: ChangeKey[] = [...(Object.keys(CODE_METRICS) as CodeMetricKey[]), ...METRIC_KEYS];

export function metric(key: ChangeKey): Metric {
  return isAboutCode(key) ? CODE_METRICS[key] : METRICS[key];
}

export type Figures = Partial<Record<MetricKey, number>>;

export function figuresOf(kernel: Kernel): Figures {
  const figures: Figures = {};
  for (const key of METRIC_KEYS) figures[key] = METRICS[key].of(kernel);
  return figures;
}

export interface Change {
  metric: ChangeKey;
  before?: number;
  after?: number;
  /** `unknown` if only one of the builds states the figure. */
  effect: 'helped' | 'hurt' | 'unknown';
}

export const isSpill = ({ metric: key }: Change): boolean => key === 'spills' || key === 'scalarSpills';

/** Only these make a kernel better or worse. Intel's register budget stands in for occupancy. */
export const isDecisive = (change: Change): boolean =>
  isSpill(change) ||
  isAboutCode(change.metric) ||
  ['occupancy', 'scratchBytes', 'registerBudget'].includes(change.metric);

export function changesBetween(old: Figures, now: Figures): Change[] {
  return METRIC_KEYS.filter((key) => old[key] !== now[key]).map((key) => {
    const [before, after] = [old[key], now[key]];
    if (before === undefined || after === undefined) return { metric: key, before, after, effect: 'unknown' };
    return { metric: key, before, after, effect: after > before === Boolean(metric(key).rising) ? 'helped' : 'hurt' };
  });
}
