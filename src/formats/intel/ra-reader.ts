import type { Reader } from '../format.ts';

export const dump: Reader['dump'] = async ({ source }, out) => (await import('./ra-text.ts')).writeRaText(source, out);

export const allocatedCode: Reader['allocatedCode'] = async function* (input, options) {
  yield* (await import('./shader-dump.ts')).fromMetadata(input, options);
};
