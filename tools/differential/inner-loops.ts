/** Cuts loops out of compiler output by text alone, so that the corpus does not depend on the code under test. */

const LABEL = /^([.\w$]+):/;
const BRANCH = /^\s+(?:j\w+|b(?!l\s)[\w.]*|[ct]bn?z|s_c?branch\w*)\s(?:.*[\s,])?(\.?L[\w$.]+)\s*(?:(?:#|\/\/|;).*)?$/;
const VECTOR_CONFIGURATION = /^\s+vseti?vli\s/;
const FEWEST_LINES = 3;
const MOST_LINES = 400;

/** Each stretch from a label to a branch back to it that holds no other such stretch, unedited. */
export function innerLoops(assembly: string): string[] {
  const lines = assembly.split('\n');
  const loops: string[] = [];
  const labelLines = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const label = LABEL.exec(line)?.[1];
    if (label) labelLines.set(label, index);
    const start = labelLines.get(BRANCH.exec(line)?.[1] ?? '');
    if (start === undefined) continue;
    labelLines.clear();
    // Frame directives are errors outside their function.
    const body = lines.slice(start, index + 1).filter((text) => !text.includes('.cfi_'));
    if (body.length < FEWEST_LINES || body.length > MOST_LINES) continue;
    loops.push(`${[...vectorConfiguration(body, lines.slice(0, start)), ...body].join('\n')}\n`);
  }
  return loops;
}

/** A RISC-V vector loop that sets no vector type runs under the last one set before it. */
function vectorConfiguration(body: string[], before: string[]): string[] {
  const firstVectorLine = body.find((line) => /^\s+v/.test(line));
  if (!firstVectorLine || VECTOR_CONFIGURATION.test(firstVectorLine)) return [];
  return before.filter((line) => VECTOR_CONFIGURATION.test(line)).slice(-1);
}
