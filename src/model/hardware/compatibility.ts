// Which GPUs run which code. NVIDIA's rules are in the CUDA programming guide; AMD's in LLVM's AMDGPUUsage;
// Intel's in compute-runtime's zebin decoder and archive reader.

import type { CodeTarget, DeviceCode } from '../kernel.ts';
import type { Gpu } from './gpus.ts';
import { alsoRunsOn, GEN7_PRODUCTS } from './intel-devices.ts';
import { PRODUCTS_OF_CORE } from './intel-products.ts';

/** The GPU runs the machine code, or the driver compiles PTX or another IR (SPIR-V, Tile IR) when the library loads. */
export type Route = 'native' | 'ptx' | 'ir';

type Code = CodeTarget & Pick<DeviceCode, 'intel'>;

/** Tegra runs only machine code made for that very chip, and other GPUs do not run its code. */
const TEGRA_SM_NUMBERS = [32, 53, 62, 72, 87, 101, 110];

const GENERIC_TARGETS = new Map([
  ['gfx9-generic', /^gfx90[02469c]$/],
  ['gfx9-4-generic', /^gfx9(42|50)$/],
  ['gfx10-1-generic', /^gfx101[0-3]$/],
  ['gfx10-3-generic', /^gfx103[0-6]$/],
  ['gfx11-generic', /^gfx11(0[0-3]|5[0-4])$/],
  ['gfx11-7-generic', /^gfx117[0-2]$/],
  ['gfx12-generic', /^gfx120[01]$/],
  ['gfx12-5-generic', /^gfx125[01]$/],
  ['gfx13-generic', /^gfx1310$/],
]);

function nvidiaRoute(target: string, gpu: Gpu): Route | undefined {
  const [, prefix, digits, suffix] = /^(sm|compute|tile)_(\d+)([af]?)$/.exec(target) ?? [];
  if (!prefix) return undefined;
  const route = prefix === 'sm' ? 'native' : prefix === 'tile' ? 'ir' : 'ptx';
  const [built, actual] = [Number(digits), Number(gpu.target.slice('sm_'.length))];
  if (built === actual) return route;
  if (built > actual || suffix === 'a') return undefined;
  if (route !== 'native' && suffix === '') return route;
  const isTegra = TEGRA_SM_NUMBERS.includes(built) || TEGRA_SM_NUMBERS.includes(actual);
  return !isTegra && Math.floor(built / 10) === Math.floor(actual / 10) ? route : undefined;
}

/** `xnack-` for `xnack+`. */
function oppositeFeature(feature: string): string {
  return feature.slice(0, -1) + (feature.endsWith('+') ? '-' : '+');
}

/** A feature that either side leaves out suits both settings. */
function amdRoute({ target = '', features = [] }: Code, gpu: Gpu): Route | undefined {
  if (target === 'amdgcnspirv') return 'ir';
  const fits = target === gpu.target || GENERIC_TARGETS.get(target)?.test(gpu.target);
  return fits && !features.some((feature) => gpu.features.includes(oppositeFeature(feature))) ? 'native' : undefined;
}

/** Whether Intel machine code for `target`, a product or a core family, is for this product. */
function coversProduct(target: string, product: string): boolean {
  return target === product || (PRODUCTS_OF_CORE[target]?.includes(product) ?? false);
}

/** The product config decides where both sides have one, and otherwise the family. */
function intelRoute({ target = '', intel = {} }: Code, gpu: Gpu): Route | undefined {
  const [built, actual] = [intel.productConfig, gpu.productConfig];
  const fits =
    built && actual
      ? built === actual || (!intel.filedByConfig && alsoRunsOn(built, actual))
      : coversProduct(target, gpu.target);
  if (fits) return 'native';
  return (target === 'spirv' || intel.holdsSpirv) && !GEN7_PRODUCTS.includes(gpu.target) ? 'ir' : undefined;
}

/** How `gpu` would run the code, if at all. */
export function routeOf(code: Code, gpu: Gpu): Route | undefined {
  if (code.vendor === 'any') return 'ir';
  if (code.vendor !== gpu.vendor) return undefined;
  if (code.vendor === 'nvidia') return nvidiaRoute(code.target ?? '', gpu);
  return code.vendor === 'amd' ? amdRoute(code, gpu) : intelRoute(code, gpu);
}
