import type { Input } from '../format.ts';

export function assemblyText(input: Input): string {
  return input.source.text();
}
