import type { JSX } from 'preact';
import type { RegisterUse } from '../../../analysis/code/registers/register-use.ts';
import type { Row } from '../../../model/report.ts';
import { describeResidents } from '../../../reports/kernel-table.ts';
import { fileName, isUsed } from '../../../reports/registers/detail-views.ts';
import { Segments } from '../../parts/controls.tsx';
import { Divider } from '../../parts/panes.tsx';
import { Pending, Problems } from '../../parts/problems.tsx';
import { Sections } from '../../parts/sections.tsx';
import { showing } from '../../plot/axis.ts';
import { openCode, selectedKernel } from '../../state/selection.ts';
import { indexParam, setParams } from '../../state/url.ts';
import { useQuery } from '../../state/use-query.ts';
import type { KernelRegisters, Value } from '../../worker/registers.ts';
import { placeOf, useCursor } from '../code/instruction.ts';
import { KernelPicker } from '../code/kernel-picker.tsx';
import { type Limit, PressureCurve } from '../code/pressure-curve.tsx';
import { Listing } from './listing.tsx';
import { RegisterMap } from './register-map.tsx';
import { ValueCard } from './value-card.tsx';

function limitsOf({ files, vendor, nextStep }: RegisterUse, fileIndex: number): Limit[] {
  const { allocated } = files[fileIndex];
  const limits: Limit[] = allocated
    ? [[allocated, `${allocated} ${vendor === 'intel' ? 'available' : 'allocated'}`]]
    : [];
  const accumulates = files.some(({ kind, touched }) => kind === 'accumulation' && touched > 0);
  if (fileIndex === 0 && !accumulates && nextStep?.fewer.vectorRegisters) {
    limits.push([nextStep.vectorLimit, `${nextStep.vectorLimit} for ${describeResidents(nextStep.occupancy)}`]);
  }
  return limits;
}

/** The peak names a value by the registers that it has there, which may be only some of them. */
function indexOf(live: Value | undefined, values: readonly Value[]): number | undefined {
  const keyOf = ({ definitions, uses, lifetime }: Value): string => `${definitions} ${uses} ${lifetime}`;
  const candidates = [...values.keys()].filter((one) => live && keyOf(values[one]) === keyOf(live));
  return candidates.find((one) => values[one].registers === live?.registers) ?? candidates[0];
}

function Kernel({ kernel }: { kernel: KernelRegisters }): JSX.Element {
  const { use, fileIndex, values, sections, listing, spills, reloads } = kernel;
  const { live, peak } = use.files[fileIndex];
  const cursor = useCursor(kernel, peak?.instruction ?? 0);
  const valueIndex = indexParam('value', values.length);
  const value = values[valueIndex ?? -1];
  const showLoop = (_: number, row: Row): void => {
    const [first, last] = [Number(row.firstInstruction), Number(row.lastInstruction)];
    cursor.go(first, showing('code', [first, last + 1], 0.1));
  };
  const showSource = (_: number, { source }: Row): void => {
    const at = listing.rows.findIndex((row) => row.source === source);
    if (at >= 0) openCode(use, placeOf(kernel, at));
  };
  const showValue = (index: number): void => setParams({ value: indexOf(peak?.values?.[index], values) });
  return (
    <div class="across">
      <div class="down">
        <PressureCurve
          {...{ cursor, live, spills, reloads }}
          title="Pressure"
          flex="0 0 max(130px, 23%)"
          count={use.instructionCount}
          loops={use.loops}
          limits={limitsOf(use, fileIndex)}
          describe={(at) => [`${listing.rows[at].line}`, `${listing.rows[at].text}`]}
        />
        {live && <Divider name="pressure" />}
        <RegisterMap {...{ kernel, cursor, valueIndex }} />
        <Divider name="register file" />
        <Listing {...{ kernel, cursor, value }} onOpen={(at) => openCode(use, placeOf(kernel, at))} />
      </div>
      <Divider name="registers" />
      <div class="down beside">
        <aside>
          <Sections
            {...{ sections }}
            onPick={{ loops: showLoop, 'by-source': showSource, 'live-at-peak': showValue }}
          />
        </aside>
        {value && <ValueCard {...{ value, cursor }} places={kernel} />}
      </div>
    </div>
  );
}

export function RegistersView(): JSX.Element {
  const { value: kernel, error } = useQuery('kernelRegisters', selectedKernel(), indexParam('file'));
  const files = kernel?.use.files.flatMap((file, index) =>
    isUsed(file, index) ? [[index, fileName(file)] as const] : [],
  );
  return (
    <>
      <div class="toolbar">
        <KernelPicker shown={kernel?.use} />
        {files && files.length > 1 && (
          <Segments
            label="Registers"
            name="file"
            value={kernel?.fileIndex}
            options={files}
            resets={{ registers: undefined, value: undefined, at: undefined }}
          />
        )}
        {kernel && <output>Click a value for its definition and uses</output>}
      </div>
      <Problems diagnostics={kernel?.diagnostics} />
      {kernel ? <Kernel kernel={kernel} /> : <Pending error={error} />}
    </>
  );
}
