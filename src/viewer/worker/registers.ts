import { explainRegisters } from '../../analysis/code/registers/explain.ts';
import type { RegisterDetails, RegisterUse, ValueUse } from '../../analysis/code/registers/register-use.ts';
import { InputError } from '../../base/errors.ts';
import { NO_OFFSET } from '../../model/code/listing.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import type { Section, Table } from '../../model/report.ts';
import { isSpillOf, listingTable } from '../../reports/registers/detail-views.ts';
import { kernelPage, liveAtPeakTable } from '../../reports/registers/kernel-page.ts';
import type { KernelAddress } from '../kernel-address.ts';
import { chosenFunction, theOne } from './chosen.ts';
import { kernelCode } from './code.ts';
import { pageSections } from './page-sections.ts';
import { remember } from './remember.ts';
import { quotedSource } from './source-code.ts';

/** Without the lines and offsets of its instructions, which would take longer to send than all the rest of it. */
export type Value = Omit<ValueUse, `${'definition' | 'use'}${'Lines' | 'Offsets'}`>;

export interface KernelRegisters extends Pick<RegisterDetails, 'maps'> {
  use: RegisterUse;
  values: Value[];
  /** Into `use.files`. The listing, spills and sections are about that one. */
  fileIndex: number;
  listing: Table;
  offset: Int32Array;
  line: Uint32Array;
  /** The instructions that spill and that reload. */
  spills: number[];
  reloads: number[];
  sections: Section[];
  diagnostics: Diagnostic[];
}

const explained = remember(async (selected: KernelAddress | undefined) => {
  const chosen = await chosenFunction(selected);
  const { kernels, diagnostics } = await explainRegisters(chosen.files, {
    ...chosen.options,
    details: true,
    sourceText: quotedSource,
  });
  if (kernels.length === 0 && (await kernelCode(selected)).live.length === 0) {
    throw new InputError(
      'no-code',
      `registers are not followed in ${chosen.target ?? 'such'} code; Code and Pipeline show it`,
    );
  }
  return { use: theOne(kernels, chosen, diagnostics), diagnostics };
});

/** The report's tables of loops and source lines are about the first file alone. */
function sectionsOf(use: RegisterUse, fileIndex: number): Section[] {
  const page = kernelPage(use, true).filter(({ kind }) => kind !== 'curve' && kind !== 'heading');
  const { peak } = use.files[fileIndex];
  return fileIndex > 0 && peak ? [...page.filter(({ kind }) => kind !== 'table'), liveAtPeakTable(peak)] : page;
}

export async function kernelRegisters(selected: KernelAddress | undefined, wantedFile = 0): Promise<KernelRegisters> {
  const { use: whole, diagnostics } = await explained(selected);
  const { details, ...use } = whole as RegisterUse & { details: RegisterDetails };
  const { instructions, values, maps } = details;
  const fileIndex = wantedFile < use.files.length ? wantedFile : 0;
  const moving = (direction: string): number[] =>
    instructions.flatMap(({ spill }, at) =>
      spill?.direction === direction && isSpillOf(use.files[fileIndex], spill) ? at : [],
    );
  return {
    ...{ use, fileIndex, maps, diagnostics },
    values: values.map(({ registers, variable, lifetime, definitions, uses, source }) => {
      return { registers, variable, lifetime, definitions, uses, source };
    }),
    listing: listingTable(use, details, fileIndex),
    offset: Int32Array.from(instructions, ({ offset = NO_OFFSET }) => offset),
    line: Uint32Array.from(instructions, ({ line }) => line),
    spills: moving('spill'),
    reloads: moving('reload'),
    sections: pageSections(sectionsOf(use, fileIndex)),
  };
}
