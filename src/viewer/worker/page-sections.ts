import type { Section } from '../../model/report.ts';

const ADVICE_ON_FLAGS = /(^|\s)(--[a-z]|-k )/;
const ASIDE_ON_FLAGS = /[;,] (set it with --[\w-]+|which JSON lists|JSON has all)/;

/** A report's sections without what they say to a terminal's user, and without tables that have nothing to show. */
export function pageSections(sections: readonly Section[]): Section[] {
  return sections.flatMap((section): Section[] => {
    if (section.kind === 'note' && section.tone === 'quiet' && ADVICE_ON_FLAGS.test(section.text)) return [];
    if (section.kind === 'facts') {
      const facts = section.facts.map((fact) => ({ ...fact, note: fact.note?.replace(ASIDE_ON_FLAGS, '') }));
      return [{ ...section, facts }];
    }
    if (section.kind !== 'table') return [section];
    if (section.csvOnly || section.rows.length === 0) return [];
    return [{ ...section, title: section.title?.replace(ASIDE_ON_FLAGS, '') }];
  });
}
