import { afterEach, expect, test, vi } from 'vitest';
import { nodeHost } from '../node/host.ts';
import { KernelNames } from './kernel-names.ts';

afterEach(() => vi.unstubAllEnvs());

test.for([1, 2])('a large build gets the same names on %i threads', async (threads) => {
  vi.stubEnv('KERNSCOPE_THREADS', `${threads}`);
  const startPool = vi.fn(nodeHost.startPool);
  const names = await KernelNames.beside([{ sizeBytes: 2 ** 30, host: { startPool } }]);
  const sizes = Array.from({ length: 2000 }, (_, index) => index % 1000);
  const kernels = sizes.map((size) => ({ ...names.identify(`_Z4tileILi${size}EEvv`) }));
  await names.give([{ kernels }]);
  names.close();
  expect(kernels.map(({ name }) => name)).toEqual(sizes.map((size) => `tile<${size}>()`));
  expect((await startPool.mock.results[0].value)?.threads).toBe(threads === 1 ? undefined : 1);
});
