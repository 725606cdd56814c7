import type { CheckResult } from '../analysis/build/check/check.ts';
import { RULES } from '../analysis/build/check/violation.ts';
import { formatNumber, plural } from '../model/quantity.ts';
import type { Report, Section } from '../model/report.ts';
import { IDENTITY_COLUMNS, identifiedRows, NAME_COLUMN } from './identity.ts';

const SHOWN_VIOLATIONS = 50;

function verdict({ passed, kernels, violations, paired, added = 0, removed = 0 }: CheckResult): string {
  const against =
    paired === undefined
      ? ''
      : `; ${formatNumber(paired)} paired, ${formatNumber(added)} added, ${formatNumber(removed)} removed`;
  if (passed) return `Passed: ${plural(kernels, 'kernel')} checked${against}.`;
  if (violations.length > 0)
    return `Failed: ${plural(violations.length, 'violation')} in ${plural(kernels, 'kernel')}${against}.`;
  return `Not passed: the check could not be made in full${against}.`;
}

export function checkReport(result: CheckResult): Report {
  const { diagnostics, ...document } = result;
  const lead: Section = { kind: 'note', text: verdict(result), tone: result.passed ? 'good' : 'bad' };
  const sections = (): Section[] => [
    ...(result.onlyUpdate ? [] : [lead]),
    {
      kind: 'table',
      id: 'violations',
      columns: [
        { key: 'rule', label: 'Rule' },
        { key: 'target', label: 'Target' },
        { key: 'library', label: 'Library', blank: '', elastic: true, holds: 'library' },
        { key: 'message', label: 'What' },
        { key: 'statedIn', label: 'Against', elastic: true, holds: 'path' },
        NAME_COLUMN,
        ...['symbol', 'value', 'limit'].map((key) => ({ key, label: key, detail: true })),
        ...IDENTITY_COLUMNS.filter(({ holds }) => holds !== 'library'),
      ],
      rows: identifiedRows(
        result.violations,
        ({ origin, source, config, statedIn: { path, line }, ...violation }) => ({
          ...violation,
          statedIn: line === undefined ? path : `${path}:${line}`,
        }),
        { isExcerpt: true },
      ),
      textRows: SHOWN_VIOLATIONS,
    },
    ...(result.notes ?? []).map((text): Section => ({ kind: 'note', tone: 'quiet', text })),
  ];
  return {
    document,
    diagnostics,
    failed: result.violations.length > 0,
    sections,
    findings: () => ({ rules: RULES, findings: result.violations }),
  };
}
