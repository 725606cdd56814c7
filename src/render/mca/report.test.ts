import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dataTable, dataText } from '../../../test/support/files.ts';
import { loadMachine } from '../../simulator/machine.ts';
import { mca } from './report.ts';

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

test.each(dataTable('mca/cases.tsv'))(
  '$file prints as llvm-mca 22 does',
  async ({ file, triple, cpu, ...expected }) => {
    const machine = await loadMachine({ triple, cpu });
    const { outOfOrder } = machine.model.outline;
    const allViews = {
      timeline: true,
      dispatchStatistics: true,
      schedulerStatistics: true,
      registerStatistics: true,
      bottleneck: outOfOrder,
      retireStatistics: outOfOrder,
    };
    const report = (options) => digest(mca(machine, dataText(`mca/${file}`), { llvmQuirks: true, ...options }).text);
    expect({ default: report({}), allViews: report(allViews), json: report({ ...allViews, json: true }) }).toEqual(
      expected,
    );
  },
);

test('control characters in a region name do not reach the terminal', async () => {
  const { text } = mca(await loadMachine({ cpu: 'skylake' }), '# LLVM-MCA-BEGIN a\x1b[2Jb\nnop\n# LLVM-MCA-END\n');
  expect(text).toContain('[0] Code Region - a\\x1b[2Jb\n');
});
