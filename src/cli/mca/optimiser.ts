// A run lasts under a second, so when V8 optimises matters as much as how well.

const LONG_INPUT_CHARACTERS = 20_000;
const VERY_LONG_INPUT_CHARACTERS = 200_000;
/** Bytecode that a function runs between two looks at whether it is hot. The first is V8's default. */
const USUAL_BUDGET = 67_584;
const PATIENT_BUDGET = 600_000;

/** Call before reading the input. If this holds the optimiser back, it returns a function that lets it go. */
export async function tuneOptimiser(characters: number): Promise<(() => void) | undefined> {
  if (characters <= LONG_INPUT_CHARACTERS) return undefined;
  const { setFlagsFromString } = await import('node:v8');
  // With less inlining, optimised code arrives sooner.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
  // A few thousand lines are read before it repays its making. Later Nodes have a quick middle tier, and no such flag.
  if (characters > VERY_LONG_INPUT_CHARACTERS || !process.version.startsWith('v20.')) return undefined;
  setFlagsFromString(`--interrupt-budget=${PATIENT_BUDGET}`);
  return () => setFlagsFromString(`--interrupt-budget=${USUAL_BUDGET}`);
}
