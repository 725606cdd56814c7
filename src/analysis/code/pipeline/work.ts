// How much of the source loop's work one iteration does in a later build, against an earlier one.

import { groupBy, sumOf } from '../../../base/collections/group.ts';
import type { Stream } from '../../../timing/timing.ts';
import type { PipelineLoop } from './result.ts';

/** A step and a branch, which unrolling does not repeat. */
const OVERHEAD_INSTRUCTIONS = 2;
/** Unrolling at least doubles a body, so a change in size by less than this factor hides none. */
const SIZE_TOLERANCE = 1.4;
const MIN_SHARED_MIX = 0.5;
/** What sets the number of lanes, on x86, AArch64 and RISC-V. */
const VECTOR_SHAPE =
  /[yz]mm|\.\d+[bhsd]\b|\bz(?=\d+\.)|\be\d+, mf?\d|p[sd](?<=^v?(?:add|sub|mul|div|fn?m\w+)..)|(?<=^v?)padd/g;

/** The share of a loop's instructions that each mnemonic has. */
export function mixOf({ body = [] }: PipelineLoop): Map<string, number> {
  const byMnemonic = groupBy(body, ({ text }) => text.split(/\s/, 1)[0]);
  return new Map(Array.from(byMnemonic, ([mnemonic, { length }]) => [mnemonic, length / body.length]));
}

export function sharedMix(a: ReadonlyMap<string, number>, b: ReadonlyMap<string, number>): number {
  return sumOf(a, ([mnemonic, share]) => Math.min(share, b.get(mnemonic) ?? 0));
}

/** 8 for a loop that is now unrolled eight times. Nothing where the code does not show it. */
export function workRatio(before: PipelineLoop, after: PipelineLoop): number | undefined {
  const [operationsBefore, operations] = [before.gpu?.matrixOperations, after.gpu?.matrixOperations];
  if (operationsBefore && operations) return operations / operationsBefore;
  // NVIDIA's counters are not followed.
  const [old, now] = [before, after].map(({ strides, gpu }) => strides ?? (gpu && { streams: [], counters: [] }));
  if (!old || !now) return undefined;
  const [earlier, later] = [old.streams, now.streams];
  if (earlier.length > 0 && later.length > 0) return byStreams(earlier, later);
  if (earlier.length > 0 || later.length > 0) return undefined;
  // A counter may count elements or only iterations, so the body has to bear it out.
  const counted = commonRatio(old.counters, now.counters);
  if (vectorShapes(before) !== vectorShapes(after)) return undefined;
  if (counted !== undefined && counted !== 1) return repeats(before, after, counted) ? counted : undefined;
  const size = ({ instructions }: PipelineLoop): number => Math.max(1, instructions - OVERHEAD_INSTRUCTIONS);
  const growth = size(after) / size(before);
  const isAlike = sharedMix(mixOf(before), mixOf(after)) >= MIN_SHARED_MIX;
  const isAsLong = Math.max(growth, 1 / growth) < SIZE_TOLERANCE || Math.abs(size(after) - size(before)) <= 1;
  return isAlike && isAsLong ? 1 : undefined;
}

/**
 * Every stride must grow alike, and so must the bytes that are used. Where an outer loop was jammed into this one, or
 * vectorised, the strides stay and the bytes grow.
 */
function byStreams(before: readonly Stream[], after: readonly Stream[]): number | undefined {
  const stridesIn = (streams: readonly Stream[]): number[] => streams.map(({ strideBytes }) => strideBytes);
  const ratio = commonRatio(stridesIn(before), stridesIn(after));
  if (ratio === undefined) return undefined;
  const agrees = (access: Stream['access']): boolean => {
    const [earlier, later] = [before, after].map((streams) => streams.filter((one) => one.access === access));
    const bytes = (streams: Stream[]): number => sumOf(streams, ({ newBytes = Number.NaN }) => newBytes);
    const growth = bytes(later) / bytes(earlier);
    // A vector also takes in the gaps between the elements that are used.
    return growth === ratio || (earlier.length === later.length && (ratio !== 1 || Number.isNaN(growth)));
  };
  return agrees('load') && agrees('store') ? ratio : undefined;
}

/** The factor that turns each distinct step of one loop into one of the other. */
function commonRatio(before: readonly number[], after: readonly number[]): number | undefined {
  const [earlier, later] = [before, after].map((steps) => [...new Set(steps.map(Math.abs))].sort((a, b) => a - b));
  const isProportional = earlier.every((step, index) => step * later[0] === later[index] * earlier[0]);
  return earlier.length > 0 && earlier.length === later.length && isProportional ? later[0] / earlier[0] : undefined;
}

/** Whether some instruction comes exactly so many times as often. */
function repeats(before: PipelineLoop, after: PipelineLoop, ratio: number): boolean {
  const later = mixOf(after);
  const count = (share: number, { body = [] }: PipelineLoop): number => Math.round(share * body.length);
  return [...mixOf(before)].some(
    ([name, share]) => count(later.get(name) ?? 0, after) === ratio * count(share, before),
  );
}

function vectorShapes({ body = [] }: PipelineLoop): string {
  return [...new Set(body.flatMap(({ text }) => text.match(VECTOR_SHAPE) ?? []))].sort().join('|');
}
