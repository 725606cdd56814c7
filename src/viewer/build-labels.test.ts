import { expect, test } from 'vitest';
import { buildLabels } from './build-labels.ts';

test.each([
  [
    ['bitsandbytes-0.45.5-py3-none.whl', 'bitsandbytes-0.48.1-py3-none.whl'],
    ['0.45.5', '0.48.1'],
  ],
  [
    ['old/libgemm.so', 'new/libgemm.so'],
    ['old', 'new'],
  ],
  [
    ['libgemm.so', 'libgemm.so.2'],
    ['so', 'so.2'],
  ],
  [
    ['main', 'branch', 'branch2'],
    ['main', 'branch', 'branch2'],
  ],
])('%j are told apart as %j', (roots, labels) => {
  expect([...buildLabels(roots).values()]).toEqual(labels);
});
