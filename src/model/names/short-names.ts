// The one place that chooses how a kernel's name is shown, in every table, message and view.

import { groupBy } from '../../base/collections/group.ts';
import { remembered } from '../../base/collections/remembered.ts';
import { spell, type Term } from './term.ts';
import { NOTHING, sharedPrefixLength, type Trait, tellingTraits, traitsOf, withParents } from './traits.ts';
import { type Unwrapped, unwrap } from './wrappers.ts';

export { qualifiedTemplateOf, templateOf } from './wrappers.ts';

const DEFAULT_WIDTH = 80;
/** A template's own name is not cut below this to make room for its arguments. */
const LEAST_TITLE_WIDTH = 28;
const MAX_WORDS = 400;
const SCOPE_CHARACTERS = 16;
const EXCERPT_CHARACTERS = 16;
/** These say nothing without their namespace. */
const VAGUE_HEAD = /^(?:_?kernel(?:_\w{1,5})?|run|apply|type|operator\(\))$/i;

/** Cuts the middle: names and paths tend to differ at their ends. */
function cutMiddle(text: string, width: number): string {
  if (text.length <= width) return text;
  const tail = Math.floor((width - 1) * 0.3);
  return `${text.slice(0, width - 1 - tail)}…${text.slice(text.length - tail)}`;
}

const longest = (texts: readonly string[]): number => texts.reduce((most, { length }) => Math.max(most, length), 0);

/** A template's name, and the names that it could be taken for once it is cut. */
interface Title {
  text: string;
  rivals: string[];
}

type Speller = (shown: readonly Trait[]) => string[];

/** Adds to `chosen` whichever of `wanted` still fit, in their order. */
function filled(traits: Trait[], chosen: Set<Trait>, wanted: Trait[], width: number, spellAll: Speller): string[] {
  let shown = traits.filter((trait) => chosen.has(trait));
  for (const trait of wanted) {
    const added = withParents(trait);
    const more = traits.filter((one) => shown.includes(one) || added.includes(one));
    if (longest(spellAll(more)) <= width) shown = more;
    // Past the first that does not fit, a lone name's arguments would be a random sample.
    else if (trait.values.length === 1 || longest(spellAll(shown)) > width - 3) break;
  }
  return spellAll(shown);
}

/** `gemm<…128x64, bf16, true>`, or more tightly `gemm<…128x64,bf16,TFT>`. */
function abridgedInstances({ text: title, rivals }: Title, terms: Term[], width: number): string[] {
  const traits = traitsOf(terms);
  const telling = tellingTraits(traits);
  const speller =
    (head: string, join: (values: string[]) => string): Speller =>
    (shown) =>
      terms.map((_, row) => `${head}<…${join(shown.flatMap(({ values }) => values[row] ?? [])).replace(/^…/, '')}>`);
  const tightly = (values: string[]): string =>
    values
      .join()
      .replace(/\b(?:true|false)(?:,(?:true|false))*\b/g, (flags) =>
        flags.replace(/(t)rue,?|(f)alse,?/g, '$1$2').toUpperCase(),
      )
      .replaceAll(', ', ',');
  const needed = traits.filter((trait) => telling.has(trait));
  const roomy = speller(title, (values) => values.join(', '));
  if (longest(roomy(terms.length > 1 ? traits : [])) <= width) return filled(traits, telling, traits, width, roomy);
  const room = Math.max(LEAST_TITLE_WIDTH, width - longest(speller('', tightly)(needed)));
  const cut = (text: string): string => cutMiddle(text.replace(/(?<=[a-z\d])(?:_kernel|Kernel)$/, ''), room);
  const isCut = title.length > room && !rivals.some((rival) => rival !== title && cut(rival) === cut(title));
  const head = isCut ? cut(title) : title;
  return filled(traits, telling, traits, width, speller(head, tightly));
}

/** Generators such as Tensile and Inductor put a kernel's parameters in its name, between underscores. */
function abridgedWords(names: string[], width: number): string[] {
  const words = names.map((name) => name.split('_', MAX_WORDS));
  const count = words.reduce((most, { length }) => Math.max(most, length), 0);
  const traits = Array.from({ length: count }, (_, at): Trait => ({ values: words.map((own) => own[at]) }));
  const spellAll: Speller = (shown) => {
    const isShown = traits.map((trait) => shown.includes(trait));
    return words.map((own) =>
      own
        .map((word, at) => (isShown[at] ? word : '…'))
        .join('_')
        .replace(/_?…(?:_…)*_?/g, '…'),
    );
  };
  const differing = traits.filter(({ values }) => values.some((value) => value !== values[0]));
  const wanted = [...traits.slice(1, 4), ...differing, ...traits];
  const labels = filled(traits, tellingTraits(differing).add(traits[0]), wanted, width, spellAll);
  return labels.map((label) => cutMiddle(label, 2 * width));
}

function familyLabels(title: Title, members: Unwrapped[], width: number): string[] {
  const whole = members.map(({ subject }) => spell({ ...subject, head: title.text }));
  if (longest(whole) <= width && new Set(whole).size === whole.length) return whole;
  const count = members.reduce((most, { subject }) => Math.max(most, subject.args.length), 0);
  const terms = members.map(({ subject, wrappers }) => {
    const own = Array.from({ length: count }, (_, index) => subject.args[index] ?? NOTHING);
    return { ...subject, args: members.length > 1 ? [...own, ...wrappers] : own };
  });
  const isTemplate = members.some(({ subject, wrappers }) => subject.args.length + wrappers.length > 0);
  return isTemplate ? abridgedInstances(title, terms, width) : whole;
}

/** Each family's name, with as much of its namespace as it needs. */
function titlesOf(subjects: readonly Term[]): Map<string, string> {
  const titles = new Map<string, string>();
  for (const [head, alike] of groupBy(subjects, (subject) => subject.head)) {
    const scopes = alike.map(({ scope }) => scope.split('::').slice(0, -1));
    for (const [index, { scope }] of alike.entries()) {
      const own = scopes[index].filter((part) => !scopes.every((other) => other.includes(part)));
      // A capital is taken to mark a class, whose members are known by it.
      const needsScope = VAGUE_HEAD.test(head) || /^[A-Z][a-z]/.test(scopes[index].at(-1) ?? '');
      const parts = own.length === 0 && needsScope ? scopes[index].slice(-1) : own;
      titles.set(scope + head, [...parts.map((part) => cutMiddle(part, SCOPE_CHARACTERS)), head].join('::'));
    }
  }
  return titles;
}

/** Where there is room for it, only the parameters and the namespaces that all share are dropped. */
function wholeLabels(
  parsed: readonly ({ name: string } & Unwrapped)[],
  width: number,
): Map<string, string> | undefined {
  if (parsed.length < 2 || parsed.some(({ wrappers }) => wrappers.length > 0)) return undefined;
  const scopes = parsed.map(({ subject }) => subject.scope);
  const shared = scopes[0].slice(0, sharedPrefixLength(scopes)).replace(/\b\w+:?$/, '').length;
  const labels = parsed.map(({ subject }) => subject.scope.slice(shared) + spell(subject));
  if (longest(labels) > width || new Set(labels).size < labels.length) return undefined;
  return new Map(parsed.map(({ name }, row) => [name, labels[row]]));
}

/** For names that differ only where labels do not look, such as overloads: an excerpt from where they part. */
function withExcerpts(label: string, names: string[], labels: Map<string, string>): void {
  if (names.length === 1) {
    labels.set(names[0], label);
    return;
  }
  const parting = sharedPrefixLength(names);
  const before = names[0].slice(Math.max(0, parting - EXCERPT_CHARACTERS / 2), parting);
  const start = parting - (/\w*$/.exec(before)?.[0].length ?? 0);
  const excerpt = (name: string): string => name.slice(start, start + EXCERPT_CHARACTERS).replace(/(?<=.)[,)].*/, '');
  const byExcerpt = groupBy(names, excerpt);
  const groups = byExcerpt.size > 1 ? byExcerpt : groupBy(names, (name) => name.slice(start, parting + 1));
  for (const [text, alike] of groups) withExcerpts(`${label} (${text})`, alike, labels);
}

/**
 * A label for each name: no parameter list, no namespace that is not needed, and of the template arguments first those
 * that tell it from the other names. Different names get different labels, even if that takes more than `width`.
 * The work grows with the names' length, so pass only those that are shown.
 */
export function shortNames(names: readonly string[], width = DEFAULT_WIDTH): string[] {
  const parsed = Array.from(new Set(names), (name) => ({ name, ...unwrap(name) }));
  const whole = wholeLabels(parsed, width);
  if (whole) return names.map((name) => whole.get(name) as string);
  const families = groupBy(parsed, ({ subject }) => subject.scope + subject.head);
  const titles = titlesOf(Array.from(families.values(), ([{ subject }]) => subject));
  const startOf = (title: string): string => title.slice(0, LEAST_TITLE_WIDTH / 2);
  const byStart = groupBy(titles.values(), startOf);
  const drafts = [...families].flatMap(([family, members]) => {
    const text = titles.get(family) as string;
    const labels = familyLabels({ text, rivals: byStart.get(startOf(text)) ?? [] }, members, width);
    return members.map(({ name }, row) => ({ name, label: labels[row] }));
  });
  const plain = drafts.filter(({ label }) => label.length > width && !label.includes('<…'));
  for (const alike of groupBy(plain, ({ label }) => label.split('_', 1)[0]).values()) {
    const long = alike.map(({ label }) => label);
    const labels = long.length > 1 ? abridgedWords(long, width) : [cutMiddle(long[0], width)];
    for (const [row, draft] of alike.entries()) draft.label = labels[row];
  }
  const labels = new Map<string, string>();
  for (const [label, alike] of groupBy(drafts, (draft) => draft.label)) {
    withExcerpts(
      label,
      alike.map(({ name }) => name),
      labels,
    );
  }
  return names.map((name) => labels.get(name) as string);
}

/** For a message or heading about one kernel. */
export const shortName = remembered((name) => shortNames([name])[0]);
