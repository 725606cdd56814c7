import { expect, test } from 'vitest';
import { analyseProfile, explainKernels, lint, readBuild, UsageError } from '../index.ts';

const READERS = { readBuild, explainKernels, lint, analyseProfile };

test.each(Object.entries(READERS))('%s says how to pass a path or bytes', async (_, read) => {
  for (const wrong of ['libdemo.so', ['libdemo.so'], new Uint8Array(4)]) {
    const error = await read(wrong).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain('openPaths');
  }
});
