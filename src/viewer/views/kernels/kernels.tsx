import type { JSX } from 'preact';
import { Segments } from '../../parts/controls.tsx';
import { Pending, Problems } from '../../parts/problems.tsx';
import { choiceParam } from '../../state/url.ts';
import { useQuery } from '../../state/use-query.ts';
import { KernelList } from './kernel-list.tsx';
import { Size } from './size.tsx';
import { Targets } from './targets.tsx';

const TABS = [
  ['table', 'Table'],
  ['size', 'Size'],
  ['targets', 'Targets'],
] as const;

export function KernelsView(): JSX.Element {
  const { value: summary, error } = useQuery('kernelSummary');
  const tab = choiceParam('tab', ['size', 'targets']) ?? 'table';
  if (!summary) return <Pending error={error} />;
  const tabs = <Segments label="Show" name="tab" value={tab} options={TABS} resets={{ by: undefined }} />;
  return (
    <>
      <Problems diagnostics={summary.diagnostics} />
      {tab === 'table' && <KernelList tabs={tabs} summary={summary} />}
      {tab === 'size' && <Size tabs={tabs} libraries={summary.libraries} />}
      {tab === 'targets' && <Targets tabs={tabs} libraries={summary.libraries} />}
    </>
  );
}
