// A short pass through every view in Firefox, over WebDriver BiDi.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/files.ts';
import { firefoxTab } from '../../test/support/firefox.ts';
import { kernscope, needs } from '../../test/support/programs.ts';
import { eventually, manyFatbins } from '../../test/support/viewer.ts';
import { VIEWS } from '../render/viewer-page.ts';

const BUILDS = ['examples/amdgpu/libdemo-before.so', 'examples/amdgpu/libdemo-after.so'];
const SHOWN = {
  kernels: /20 kernels.*From its code/s,
  diff: /Worse/,
  code: /scratch_store_dword/,
  registers: /live at the peak/,
  pipeline: /s_load_dwordx4.*no loops/s,
  lint: /generic accesses to global memory/,
  trace: /race workgroups \(0,0,0\) and \(7,0,0\)/,
  profile: /2 of 1,032 warps are stragglers/,
};

test('a saved report shows every view in Firefox, and an opened file outlives a reload', async (context) => {
  needs(context, 'firefox-esr');
  const report = join(scratchFolder(), 'report.html');
  kernscope(['view', ...BUILDS, 'examples/scatter.trace.bin', 'examples/probe/row_sums.ksprobe', '-o', report]);
  const tab = await firefoxTab();
  const textOf = (selector) => eventually(() => tab.text(selector));
  await tab.goto(pathToFileURL(report).href);
  await textOf('.inputs').toContain('libdemo-before.so');
  for (const [index, view] of VIEWS.entries()) {
    await tab.press(`${index + 1}`);
    await textOf('main').toMatch(SHOWN[view]);
    expect(await tab.text('main')).not.toContain('internal error');
  }

  await tab.drop('examples/pipeline/skylake.s');
  await textOf('main').toMatch(/normalise.*cycles/s);
  await tab.reload();
  await textOf('main').toMatch(/normalise.*cycles/s);
  await tab.drop(manyFatbins());
  await textOf('main').toMatch(/kernels, worst first/);
  await tab.press(`${VIEWS.indexOf('lint') + 1}`);
  await textOf('main').toMatch(/of [\d,]{5,} functions/);
  expect(tab.faults).toEqual([]);
});
