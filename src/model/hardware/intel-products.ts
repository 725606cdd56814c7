/** IGC's PRODUCT_FAMILY, under the names that ocloc takes for `-device`. */
export const PRODUCTS: Record<number, string | undefined> = {
  16: 'bdw',
  17: 'chv',
  18: 'skl',
  19: 'kbl',
  20: 'cfl',
  22: 'bxt',
  23: 'glk',
  24: 'cnl',
  25: 'icl',
  26: 'icllp',
  27: 'lkf',
  28: 'ehl',
  29: 'tgllp',
  30: 'rkl',
  31: 'adl-s',
  32: 'adl-p',
  33: 'adl-n',
  1210: 'dg1',
  1250: 'xe-hp-sdv',
  1270: 'dg2',
  1271: 'pvc',
  1272: 'mtl',
  1273: 'arl',
  1274: 'bmg',
  1275: 'lnl',
  1300: 'ptl',
  1340: 'nvl-xe3g',
  1360: 'nvl',
  1380: 'cri',
};

/** GFXCORE_FAMILY, for files that name no product. */
export const CORES: Record<number, string | undefined> = {
  11: 'gen8',
  12: 'gen9',
  15: 'gen11',
  16: 'gen11lp',
  17: 'gen12',
  18: 'gen12lp',
  3077: 'xe-hp',
  3079: 'xe-hpg',
  3080: 'xe-hpc',
  3081: 'xe2-hpg',
  7680: 'xe3',
  8960: 'xe3p',
};

/** The products that run code which names only its core family. */
export const PRODUCTS_OF_CORE: Record<string, readonly string[] | undefined> = {
  gen8: ['bdw', 'chv'],
  gen9: ['skl', 'kbl', 'cfl', 'bxt', 'glk'],
  gen11: ['icl', 'icllp', 'lkf', 'ehl'],
  gen11lp: ['icllp', 'lkf', 'ehl'],
  gen12lp: ['tgllp', 'rkl', 'adl-s', 'adl-p', 'adl-n', 'dg1'],
  'xe-hp': ['xe-hp-sdv'],
  'xe-hpg': ['dg2', 'mtl', 'arl'],
  'xe-hpc': ['pvc'],
  'xe2-hpg': ['bmg', 'lnl'],
  xe3: ['ptl', 'nvl-xe3g'],
  xe3p: ['nvl', 'cri'],
};

/** Only Beignet has code for these. */
const GEN7_PRODUCTS = ['ivb', 'byt', 'hsw'];
const ALIASES = new Map([
  ['acm', 'dg2'],
  ['ats', 'dg2'],
  ['tgl', 'tgllp'],
  ['apl', 'bxt'],
  ['jsl', 'ehl'],
]);

/** The product that ocloc means by a device name, which may add a die, as `acm-g10` and `bmg-g21` do. */
export function intelProduct(device: string): string | undefined {
  const known = [...Object.values(PRODUCTS), ...GEN7_PRODUCTS];
  const family = device.replace(/-(g\d\d|m\d*|[hsu]|vg)$/, '');
  return [device, family, ALIASES.get(family)].find((name) => name && known.includes(name));
}
