/** Rewrites llvm-objdump's text as a compiler would have written it. */
export function toAssembly(disassembly: string): string {
  const files = new Map<string, number>();
  let functions = 0;
  const lines = disassembly
    .split(/^(?=\S*\s?<(?!L\d+>).+>:\s*$)/m)
    .flatMap(withFarLabels)
    .map((line) => {
      if (line.startsWith('.Lfar')) return line;
      const label = /^(?:[\da-f]+ )?<(.+)>:\s*$/.exec(line)?.[1];
      if (label !== undefined) {
        if (/^L\d+$/.test(label)) return `.LBB${functions}_${label.slice(1)}:`;
        functions++;
        return `"${label}": .type "${label}",@function`;
      }
      const [, file, number] = /^; (.+):(\d+)\s*$/.exec(line) ?? [];
      if (file !== undefined) return `.loc ${files.get(file) ?? files.set(file, files.size).size - 1} ${number}`;
      const code = /^\t(?!\.\.\.)(.*?)(?:\/\/|$)/.exec(line)?.[1].trimEnd() ?? '';
      return code.replace(/^(s_\w*branch\w*) L(\d+)$/, `$1 .LBB${functions}_$2`);
    });
  // Functions are padded to their alignment.
  for (let at = lines.length - 1, inPadding = true; at >= 0; at--) {
    if (lines[at].startsWith('"')) inPadding = true;
    else if (inPadding && /^(?:s_nop 0|s_code_end|\.loc .*|)$/.test(lines[at])) lines[at] = '';
    else inPadding = false;
  }
  return [...Array.from(files, ([file, index]) => `.file ${index} "${file}"`), ...lines].join('\n');
}

const ADDRESS = /\/\/ ([\dA-F]+):/;
const ADDS_OFFSET = /^(\ts_add(?:_co)?_u32 s\d+, s\d+, )(-?\w+)/;
/** The most lines that waits and source lines put between the parts of a far branch. */
const FAR_BRANCH_LINES = 12;

/** One function's lines, with a label for each branch that is too long for `s_branch` and adds to the program counter. */
function withFarLabels(code: string, functionIndex: number): string[] {
  const lines = code.split('\n');
  const addressOf = (line: string): number => Number.parseInt(ADDRESS.exec(line)?.[1] ?? '', 16);
  const labels = new Map<number, string>();
  lines.forEach((line, at) => {
    if (!line.startsWith('\ts_getpc_b64')) return;
    const following = lines.slice(at, at + FAR_BRANCH_LINES);
    const add = following.findIndex((other) => ADDS_OFFSET.test(other));
    if (add < 0 || !following.find((other) => /^\ts_(?:set|swap)pc/.test(other))?.includes('s_setpc')) return;
    const offset = Number(ADDS_OFFSET.exec(following[add])?.[2]) | 0;
    // A tail call that is not linked yet adds 0.
    if (offset === 0) return;
    const target = addressOf(line) + 4 + offset;
    labels.set(target, `.Lfar${functionIndex}_${target}`);
    lines[at + add] = following[add].replace(ADDS_OFFSET, `$1(${labels.get(target)}-.Lpost_getpc)&4294967295`);
  });
  if (labels.size === 0) return lines;
  return lines.flatMap((line) => (labels.has(addressOf(line)) ? [`${labels.get(addressOf(line))}:`, line] : line));
}
