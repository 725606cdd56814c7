/** LLVM's names for the cores of server processors. */
export const PRODUCT_CORES: Readonly<Record<string, string>> = {
  graviton2: 'neoverse-n1',
  graviton3: 'neoverse-v1',
  graviton3e: 'neoverse-v1',
  graviton4: 'neoverse-v2',
  graviton5: 'neoverse-v3',
  axion: 'neoverse-v2',
  altra: 'neoverse-n1',
  ampereone: 'ampere1',
  cobalt100: 'neoverse-n2',
  rome: 'znver2',
  milan: 'znver3',
  genoa: 'znver4',
  turin: 'znver5',
};

/** Also for `zen4` and `m1`, and however the words are joined. Any other name stays as it is. */
export function coreNamed(name: string): string {
  const plain = name.replace(/[\s_-]/g, '');
  if (Object.hasOwn(PRODUCT_CORES, plain)) return PRODUCT_CORES[plain];
  return /^(?:zen|m)[1-5]$/.test(plain) ? plain.replace('zen', 'znver').replace('m', 'apple-m') : name;
}
