import { expect, test } from 'vitest';
import { Demangler } from './demangle.ts';

/** `f(A<int, int>, A<A<int, int>, A<int, int>>, ...)`: each parameter holds the one before it twice. */
function doubling(times) {
  const earlier = (index) => `S${index.toString(36).toUpperCase()}_`;
  return `_Z1f1AIiiE${Array.from({ length: times }, (_, i) => `S_I${earlier(i)}${earlier(i)}E`).join('')}`;
}

test('a symbol that stands for terabytes stays mangled, and the next is still demangled', async () => {
  const names = await new Demangler().namesOf([doubling(1), doubling(40), '_Z5saxpyPf', doubling(41), '_Z1gi']);
  expect(names).toEqual([
    'f(A<int, int>, A<A<int, int>, A<int, int> >)',
    doubling(40),
    'saxpy(float*)',
    doubling(41),
    'g(int)',
  ]);
});

test('a name of 100 KB is demangled', async () => {
  const [name] = await new Demangler().namesOf([doubling(12)]);
  expect(name.length).toBeGreaterThan(100_000);
});

test('numbers in template arguments are spelt as llvm-cxxfilt spells them', async () => {
  const names = await new Demangler().namesOf(['_Z1kILj256ELln1ELm2ELx3ELy4ELs5ELi6EEvv']);
  expect(names).toEqual(['k<256u, -1l, 2ul, 3ll, 4ull, (short)5, 6>()']);
});

test('a SYCL kernel is named by its class', async () => {
  expect(await new Demangler().namesOf(['_ZTSN4demo5scaleIfEE'])).toEqual(['demo::scale<float>']);
});

test('a SYCL kernel is demangled as deep as any other name, and beyond that keeps its symbol', async () => {
  const nested = (prefix, depth) => `${prefix}N1n1kI${'1aI'.repeat(depth)}i${'E'.repeat(depth)}EE`;
  for (let depth = 10; depth < 30; depth++) {
    const [plain, sycl] = await new Demangler().namesOf([nested('_Z', depth), nested('_ZTS', depth)]);
    expect(sycl).toBe(plain.startsWith('n::k<') ? plain : nested('_ZTS', depth));
  }
});
