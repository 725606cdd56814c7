import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LintFinding } from '../../../analysis/code/lint/result.ts';
import { compareTargets } from '../../../model/kernel.ts';
import { configLabels } from '../../../model/names/config.ts';
import { shortNames } from '../../../model/names/short-names.ts';
import { matchesSearch } from '../../../model/pattern.ts';
import { formatNumber, plural } from '../../../model/quantity.ts';
import type { Row, Table } from '../../../model/report.ts';
import { printable } from '../../../render/printable.ts';
import { foldRow } from '../../../reports/lint.ts';
import { named, Search, Select } from '../../parts/controls.tsx';
import { DataTable } from '../../parts/data-table.tsx';
import { Side } from '../../parts/panes.tsx';
import { Pending, Problems } from '../../parts/problems.tsx';
import { Sections } from '../../parts/sections.tsx';
import { withFirst } from '../../parts/table-columns.ts';
import { openCode, placeParam, selecting } from '../../state/selection.ts';
import { choiceParam, indexParam, param, setParams } from '../../state/url.ts';
import { useErrand } from '../../state/use-query.ts';
import type { LintAnswer } from '../../worker/lint.ts';

const MAX_INSTANCES = 200;
const LEADING = ['template', 'severity', 'place', 'message', 'rule'];
const FIRST = { finding: undefined };

const show = (finding: LintFinding): void => openCode(finding, finding);
const select = (worst: LintFinding, finding: number): void =>
  setParams({ ...selecting(worst), at: placeParam(worst), finding });

function Place({ findings, rules }: { findings: readonly LintFinding[] } & Pick<LintAnswer, 'rules'>): JSX.Element {
  const [{ rule, message }] = findings;
  const listed = findings.slice(0, MAX_INSTANCES);
  const labels = shortNames(listed.map(({ name }) => name));
  const facts = [
    { label: 'Why it matters', value: rules[rule].why },
    { label: 'Remedy', value: rules[rule].remedy },
  ];
  return (
    <>
      <h3>{rule}</h3>
      <p class="note">{printable(message)}</p>
      {facts.map(({ label, value }) => (
        <p key={label} class="note">
          <span class="quiet">{label}:</span> {value}
        </p>
      ))}
      <h4>
        {findings.length > MAX_INSTANCES && `The first ${MAX_INSTANCES} of `}
        {plural(findings.length, 'finding')}
      </h4>
      {listed.map((finding, index) => (
        <button
          key={index}
          type="button"
          class="card instance"
          title="Show the instruction"
          onClick={() => show(finding)}
        >
          <code>{printable(labels[index])}</code>
          <span class="quiet">{printable([finding.target, finding.message].filter(Boolean).join(': '))}</span>
        </button>
      ))}
    </>
  );
}

function Findings({ answer }: { answer: LintAnswer }): JSX.Element {
  const { columns, rules, headline, diagnostics } = answer;
  const choices = useMemo(() => {
    const all = answer.folds.flatMap(({ findings }) => findings);
    return {
      rules: [...new Set(all.map((one) => one.rule))],
      targets: [...new Set(all.flatMap((one) => one.target ?? []))].sort(compareTargets),
    };
  }, [answer]);
  const search = param('search')?.trim() ?? '';
  const [rule, target] = [choiceParam('rule', choices.rules), choiceParam('target', choices.targets)];
  const { folds, table } = useMemo(() => {
    const isWanted = (one: LintFinding): boolean =>
      (rule ?? one.rule) === one.rule && (target ?? one.target) === one.target && matchesSearch(search, one);
    const folds = answer.folds
      .map((fold) => ({ ...fold, findings: fold.findings.filter(isWanted) }))
      .filter(({ findings }) => findings.length > 0);
    const configs = configLabels(folds.map(({ findings }) => findings[0]));
    const rows = folds.map((fold, at): Row => ({ ...foldRow(fold, configs[at]), tone: undefined }));
    return { folds, table: LEADING.reduceRight<Table>(withFirst, { kind: 'table', columns, rows }) };
  }, [answer, search, rule, target]);
  const selected = indexParam('finding', folds.length) ?? 0;
  const drawers = {
    severity: (text: string) => <span class={{ error: 'bad', warning: 'warning' }[text] ?? 'quiet'}>{text}</span>,
    template: (text: string, row: Row) => (
      <button
        type="button"
        class="link"
        tabIndex={-1}
        onClick={(event) => {
          event.stopPropagation();
          show(folds[table.rows.indexOf(row)].findings[0]);
        }}
      >
        {text}
      </button>
    ),
  };
  return (
    <>
      <div class="toolbar">
        <Search name="search" placeholder="Search names; * for anything" resets={FIRST} />
        <Select label="Rule" name="rule" value={rule} options={[['', 'all'], ...named(choices.rules)]} resets={FIRST} />
        <Select
          label="Target"
          name="target"
          value={target}
          options={[['', 'all'], ...named(choices.targets)]}
          resets={FIRST}
        />
        {folds.length < answer.folds.length && (
          <output>{`${formatNumber(folds.length)} of ${plural(answer.folds.length, 'place')}`}</output>
        )}
      </div>
      <Problems diagnostics={diagnostics} />
      <div class="verdict">
        <Sections sections={headline} />
      </div>
      {folds.length === 0 && answer.folds.length > 0 && <p class="empty">No finding matches.</p>}
      {folds.length > 0 && (
        <div class="across">
          <DataTable
            label="Findings"
            {...{ table, drawers, selected }}
            onSelect={(finding) => select(folds[finding].findings[0], finding)}
            onOpen={(index) => show(folds[index].findings[0])}
          />
          <Side width={380} mostShare={0.26}>
            <Place findings={folds[selected].findings} rules={rules} />
          </Side>
        </div>
      )}
    </>
  );
}

/** A library takes a while, so the second worker reads it, and the other views stay quick. */
export function LintView(): JSX.Element {
  const { value, error } = useErrand('lintFindings');
  return value ? <Findings answer={value} /> : <Pending error={error} />;
}
