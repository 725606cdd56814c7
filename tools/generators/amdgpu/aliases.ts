// Most aliases are what another family calls the instruction, so every family's mnemonics are tried on the rest.
import { failed } from '../../oracle.ts';
import { acceptableText, type Confirmed } from './confirm.ts';
import { type Family, oracleFor } from './families.ts';

/** Spellings that no family prints, as edits of ones that some family does. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/_b32$/, ''],
  [/^image_/, ''],
  [/^image_(bvh\w*)_intersect_ray/, '$1_intersect_ray'],
  [/_num_/, '_'],
  [/_f(min|max)$/, '_$1_f32'],
  [/_(min|max)_flt$/, '_$1_num_flt'],
  [/_csub_u32$/, '_csub'],
  [/(?<=x\d+\w*)_(\d+b_)?/g, ''],
  [/^v_interp_p2_f32$/, 'v_interp_p2_new_f32'],
  [/_t_/, '_tru_'],
  [/_rsub_/, '_subrev_'],
  [/^v_add3_/, 'v_add3_nc_'],
  [/^v_xad_/, 'v_xor_add_'],
  [/_tr(\d+)_(b\d+)$/, '_$2_tr_b$1'],
  [/_tr\d+_/, '_tr_'],
  [/^v_fma_mix_f32$/, '$&_f16'],
];

const BATCH = 16;

export function findAliases(
  family: Family,
  forms: readonly Confirmed[],
  everyForm: readonly Confirmed[],
): Map<string, string> {
  const printedNames = new Set(everyForm.flatMap(({ probe }) => probe.mnemonic.split('+')));
  const opcodeNames = everyForm.map(({ probe }) =>
    probe.opcode.name.replace(/_([a-z]|V\d|OFFEN|SADDR).*/, '').toLowerCase(),
  );
  const respelled = [...printedNames].flatMap((name) =>
    RESPELLINGS.map(([pattern, text]) => name.replace(pattern, text)),
  );
  const words = new Set([...printedNames, ...opcodeNames, ...respelled]);
  const aliases = new Map<string, string>();
  for (const [cpu = ''] of family.groups) {
    const available = forms.filter(({ cpuMask }) => cpuMask & (1 << family.cpus.indexOf(cpu)));
    const real = new Set(available.flatMap(({ probe }) => probe.mnemonic.split('+')));
    const unknown = [...words].filter((word) => !real.has(word) && !aliases.has(word));
    // A bare mnemonic that is understood draws a complaint about its operands.
    const answers = oracleFor(cpu, '-real-true16').parse(unknown);
    const understood = unknown.filter((_, index) => {
      const answer = answers[index];
      return answer && (!failed(answer) || /too few operands/.test(answer.error));
    });
    for (const [alias, mnemonic] of resolve(understood, available, cpu)) aliases.set(alias, mnemonic);
  }
  return aliases;
}

/** Tries each alias with the operands of the forms whose names are most like it, until one set is accepted. */
function resolve(aliases: readonly string[], forms: readonly Confirmed[], cpu: string): Map<string, string> {
  const samples = forms.filter(({ probe }) => !/_t16|_w64|dpp|sdwa/.test(probe.opcode.name));
  let pending = aliases.map((alias) => {
    const parts = alias.split('_');
    const likeness = ({ probe }: Confirmed): number => parts.filter((part) => probe.mnemonic.includes(part)).length;
    const ranked = samples.map((form) => ({ form, likeness: likeness(form) })).sort((a, b) => b.likeness - a.likeness);
    const lines = ranked.slice(0, 1000).map(({ form }) => withMnemonic(form, alias, cpu));
    return { alias, lines: [...new Set(lines)] };
  });
  const resolved = new Map<string, string>();
  for (let batch = BATCH; pending.length > 0; batch *= 4) {
    const trials = pending.flatMap(({ alias, lines }) => lines.splice(0, batch).map((line) => ({ alias, line })));
    oracleFor(cpu, '-real-true16')
      .parse(trials.map(({ line }) => line))
      .forEach((answer, index) => {
        const name = failed(answer) ? undefined : /^\w+/.exec(answer.instructions[0]?.text ?? '')?.[0];
        if (name) resolved.set(trials[index]?.alias ?? '', name.replace(/_e(32|64)$/, ''));
      });
    pending = pending.filter(({ alias, lines }) => !resolved.has(alias) && lines.length > 0);
  }
  return new Map([...resolved].filter(([alias, mnemonic]) => alias !== mnemonic));
}

function withMnemonic({ probe, sample }: Confirmed, mnemonic: string, cpu: string): string {
  const text = acceptableText(probe, sample, cpu).replace(/^\w+/, mnemonic);
  return mnemonic.startsWith('image_atomic') ? text.replace(/ dim:|$/, ' dmask:0x1$&') : text;
}
