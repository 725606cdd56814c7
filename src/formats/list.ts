import { beignetBuffer, beignetText } from './beignet/detect.ts';
import { hostElf } from './elf/detect.ts';
import type { Format } from './format.ts';
import { genc } from './genc/detect.ts';
import { ireeInstruments } from './iree-instruments/detect.ts';
import { probeLog } from './probe/detect.ts';

/** Within each stage of detection the first match wins, so the specific come before the general. */
export const FORMATS: readonly Format[] = [
  // Device code
  genc,

  // Traces, profiles and compiler dumps
  probeLog,
  beignetBuffer,
  beignetText,
  ireeInstruments,

  // Containers
  hostElf,
];
