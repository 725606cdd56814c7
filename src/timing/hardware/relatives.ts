// CPUs that another of LLVM's models describes better than the one that LLVM gives them.

export const LIKE_FIRESTORM = /^(?:apple-(?:a1[4-9]|m\d)|oryon-1)$/;

const RELATIVES: readonly [cpus: RegExp, model: string][] = [
  // LLVM gives Apple's cores the model of the A7, and its model of Oryon lacks common instructions.
  [LIKE_FIRESTORM, 'neoverse-v2'],
  // LLVM gives these the model of Cortex-A57.
  [/^cortex-a7[67]/, 'neoverse-n1'],
  [/^cortex-a78/, 'neoverse-n2'],
  // Its own model holds a unit for an instruction's whole latency. LLVM gives this one to Arrow Lake, of the same core.
  [/^lunarlake$/, 'alderlake'],
];

export const relativeOf = (cpu: string): string | undefined => RELATIVES.find(([cpus]) => cpus.test(cpu))?.[1];
