import type { TensorFinding } from '../../analysis/run/tensor-log/non-finite.ts';
import type { TraceFinding } from '../../analysis/run/trace/findings.ts';
import type { Finding } from '../../model/finding.ts';
import { plural } from '../../model/quantity.ts';
import type { Column, Section } from '../../model/report.ts';

/** One broken site can have a thousand races. In text, all but this many move behind the other findings. */
const LEADING_PER_SITE = 3;
const TEXT_ROWS = 12;

/** `3`, or `1:3` for a site of the second module. */
export function siteLabel(module: number | undefined, id: number | undefined): string | undefined {
  return id === undefined ? undefined : module ? `${module}:${id}` : `${id}`;
}

export function findingTone({ severity }: Finding): 'bad' | 'warning' {
  return severity === 'error' ? 'bad' : 'warning';
}

/** `none` stands in for an empty table. */
export function findingSections(findings: readonly (TraceFinding | TensorFinding)[], none: Section[] = []): Section[] {
  if (findings.length === 0) return none;
  const seen = new Map<string, number>();
  const rows = findings.map((finding) => {
    const { kind, name, message } = finding;
    const place =
      'dispatch' in finding
        ? { dispatch: finding.dispatch, rank: finding.rank, line: finding.line }
        : { site: siteLabel(finding.module, finding.site) };
    const key = `${kind} ${Object.values(place)}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    const tone = findingTone(finding);
    return { kind, ...place, name, message, tone, leads: (seen.get(key) ?? 0) <= LEADING_PER_SITE };
  });
  const leading = rows.filter(({ leads }) => leads);
  const isLog = 'dispatch' in findings[0];
  const columns: Column[] = [
    { key: 'kind', label: 'Kind' },
    { key: 'site', label: 'Site' },
    { key: 'dispatch', label: 'Dispatch' },
    { key: 'rank', label: 'Rank' },
    { key: 'name', label: 'Name', elastic: true, detail: !isLog },
    { key: 'line', label: 'Line' },
    { key: 'message', label: 'What', holds: 'prose' },
  ];
  const ordered = [...leading, ...rows.filter(({ leads }) => !leads)];
  return [
    {
      kind: 'table',
      id: 'findings',
      title: plural(rows.length, 'finding'),
      columns,
      rows: ordered,
      textRows: Math.min(TEXT_ROWS, leading.length),
    },
  ];
}
