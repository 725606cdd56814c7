// Finds the features that each opcode needs. LLVM's complaint names the candidates, but not how they combine, so
// their subsets are tried.
import { failed } from '../../oracle.ts';
import { oracleFor, type Probe } from './probe.ts';

/** For complaints that name none, and text that is accepted with no features, but as something else. */
const SILENT_CANDIDATES = ['zbb', 'zbkb', 'experimental-p', 'zicbop', 'experimental-zicfiss', 'zilsd', 'zicond'];
const MOST_FEATURES = 3;

function subsets(names: readonly string[], size: number): string[][] {
  if (size === 0) return [[]];
  return names.flatMap((name, index) => subsets(names.slice(index + 1), size - 1).map((rest) => [name, ...rest]));
}

/** A row of the `requirements` table for each opcode that the parser can produce. */
export function findRequirements(probes: readonly Probe[]): Map<Probe, string> {
  const known = new Set(
    oracleFor(64)
      .processors()
      .features.map(({ name }) => name),
  );
  const [narrow, wide] = [minimalSets(probes, 32, known), minimalSets(probes, 64, known)];
  const rows = new Map<Probe, string>();
  for (const probe of probes) {
    const [sets32 = [], sets64 = []] = [narrow.get(probe), wide.get(probe)].map((sets) =>
      sets?.map((set) => set.join('+')),
    );
    const only = (sets: string[], others: string[], width: string): string[] =>
      sets.filter((set) => !others.includes(set)).map((set) => (set ? `${width}+${set}` : width));
    const sets = [
      ...sets64.filter((set) => sets32.includes(set)),
      ...only(sets64, sets32, '64bit'),
      ...only(sets32, sets64, '32bit'),
    ];
    if (sets.length > 0) rows.set(probe, sets.join(' '));
    else console.error(`nothing parses to ${probe.opcode.name}: ${probe.samples[64]}`);
  }
  return rows;
}

function minimalSets(probes: readonly Probe[], bits: number, known: ReadonlySet<string>): Map<Probe, string[][]> {
  const parse = (group: readonly Probe[], features: readonly string[]) =>
    oracleFor(bits, features).parse(group.map(({ samples }) => samples[bits] ?? ''));
  const byCandidates = new Map<string, Probe[]>();
  parse(probes, []).forEach((answer, index) => {
    const probe = probes[index];
    const error = failed(answer) ? answer.error : '';
    // `ld` and `sd` exist at both widths, as different opcodes, and the complaint may be about the other one.
    const isOtherWidth = error.includes(bits === 32 ? 'RV64I' : 'RV32I') && !/^(c\.)?[ls]d/.test(probe?.mnemonic ?? '');
    if (!probe || isOtherWidth) return;
    const named = error.toLowerCase().match(/(?<=')\w+(?=')/g) ?? [];
    const candidates = named.flatMap((name) => [name, `experimental-${name}`]).filter((name) => known.has(name));
    const key = [...new Set(candidates.length > 0 ? candidates : SILENT_CANDIDATES)].join();
    byCandidates.set(key, [...(byCandidates.get(key) ?? []), probe]);
  });

  const found = new Map<Probe, string[][]>();
  for (const [key, group] of byCandidates) {
    for (let size = 0; size <= MOST_FEATURES; size++) {
      for (const features of subsets(key.split(','), size)) {
        const open = group.filter(
          (probe) => !found.get(probe)?.some((set) => set.every((name) => features.includes(name))),
        );
        parse(open, features).forEach((answer, index) => {
          const probe = open[index];
          if (probe && !failed(answer) && answer.instructions[0]?.opcode === probe.opcode.id) {
            found.set(probe, [...(found.get(probe) ?? []), features]);
          }
        });
      }
    }
  }
  return found;
}
