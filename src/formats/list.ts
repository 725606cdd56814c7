import { hostElf } from './elf/detect.ts';
import type { Format } from './format.ts';

/** Within each stage of detection the first match wins, so the specific come before the general. */
export const FORMATS: readonly Format[] = [
  // Device code

  // Traces, profiles and compiler dumps

  // Containers
  hostElf,
];
