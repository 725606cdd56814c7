// The viewer in Chromium. Times are taken inside the page, from the event to the frame that shows its result.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { drop, launchChromium, openPage, serve, settled, VIEWER } from '../test/support/browser.ts';
import type { Suite } from './harness.ts';
import { repeatedTrace } from './iree-traces.ts';
import { syntheticBuffer } from './profile.ts';

const SEARCHES = ['c', 'cs', 'csr', 'csrmv', 'sort*double', ''];
const SORTS = ['Regs', 'Kernel', 'Code', 'Occ.', 'Target', 'Spills'];
const CLICKED_ROWS = [1, 4, 8, 12, 16, 20, 24];
const PAUSE_MS = 300;
const PATIENCE_MS = 180_000;
const GESTURE_FRAMES = 60;

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, worst ${sorted[sorted.length - 1].toFixed(0)} ms`;
}

async function opened(browser: Browser, job: string, path: string, shows: string): Promise<Page> {
  const { page } = await openPage(browser, VIEWER);
  await page.waitForTimeout(1000);
  const start = performance.now();
  await drop(page, [path]);
  await page.waitForSelector(shows, { timeout: PATIENCE_MS });
  console.log(`${job}: opens from a drop in ${(performance.now() - start).toFixed(0)} ms`);
  await settled(page);
  return page;
}

/** Types `value` over a control's selection, chooses it, or else clicks, and waits for the frame after `watched` has changed. */
async function respond(page: Page, control: string, watched: string, value?: string): Promise<number> {
  await page.waitForTimeout(PAUSE_MS);
  return page.locator(control).evaluate(
    async (element: HTMLInputElement, [watched, value]) => {
      const before = document.querySelector(`${watched}`)?.textContent;
      const start = performance.now();
      if (value === undefined) element.click();
      else if (element.matches('select')) Object.assign(element, { value }).dispatchEvent(new Event('change'));
      else document.execCommand(value ? 'insertText' : 'delete', false, value);
      do await new Promise(requestAnimationFrame);
      while (document.querySelector(`${watched}`)?.textContent === before);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    [watched, value],
  );
}

/** From the start of loading until the page can be used, and until it has also drawn an example. */
async function timeEmptyPage(browser: Browser): Promise<void> {
  for (const [what, fragment, shows] of [
    ['the empty page', '', '.examples'],
    ['the page with an example', '#example=kernels&view=kernels', 'tbody td'],
  ]) {
    const times: number[] = [];
    for (let run = 0; run < 5; run++) {
      const { page } = await openPage(browser, VIEWER + fragment);
      const ready = await page.waitForFunction((shows) => document.querySelector(shows) && performance.now(), shows);
      times.push(Number(await ready.jsonValue()));
      await page.close();
    }
    console.log(`${what}: ${summary(times)}`);
  }
}

async function timeKernels(browser: Browser, library: string): Promise<void> {
  const page = await opened(browser, 'library', library, 'tbody td');
  const [searches, filters, sorts]: number[][] = [[], [], []];
  for (const text of SEARCHES) {
    await page.locator('[type=search]').selectText();
    searches.push(await respond(page, '[type=search]', 'output', text));
  }
  for (let turn = 0; turn < 4; turn++) filters.push(await respond(page, '[type=checkbox]', 'output'));
  for (const target of [...(await page.locator('option').allTextContents()).slice(1, 4), '']) {
    filters.push(await respond(page, 'select', '.virtual tbody', target));
  }
  for (const name of SORTS) sorts.push(await respond(page, `th button:text-is("${name}")`, '.virtual tbody'));
  console.log(`  search: ${summary(searches)}; filter: ${summary(filters)}; sort: ${summary(sorts)}`);
  await page.close();
}

async function timeServed(browser: Browser, path: string): Promise<void> {
  const start = performance.now();
  const { url, stop } = await serve([path]);
  try {
    const served = await openPage(browser, url);
    await served.page.waitForSelector('tbody td', { timeout: PATIENCE_MS });
    console.log(`  from starting kernscope view: ${(performance.now() - start).toFixed(0)} ms`);
    await served.page.close();
  } finally {
    stop();
  }
}

/** Double-clicks rows of the table of kernels, and waits for the frame that shows each one's listing. */
async function timeClicks(page: Page, rows: readonly number[]): Promise<number[]> {
  const times: number[] = [];
  for (const row of rows) {
    await page.waitForTimeout(PAUSE_MS);
    const time = await page
      .locator(`[aria-label=Kernels] tbody tr[aria-rowindex="${row}"]`)
      .evaluate(async (element) => {
        const start = performance.now();
        element.dispatchEvent(new MouseEvent('dblclick', { bubbles: true }));
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector('[aria-label=Listing] td'));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      });
    times.push(time);
    await settled(page);
    await page.goBack();
    await settled(page);
  }
  return times;
}

async function timeCode(browser: Browser, job: string, path: string): Promise<void> {
  const page = await opened(browser, job, path, 'tbody td');
  console.log(`  a click on the worst kernels shows their code: ${summary(await timeClicks(page, CLICKED_ROWS))}`);
  for (const [heading, which] of [
    ['Kernel', 'the first by name'],
    ['Code', 'the largest'],
  ]) {
    await page.locator(`th button:text-is("${heading}")`).click();
    await settled(page);
    console.log(`  on ${which}: ${summary(await timeClicks(page, CLICKED_ROWS))}`);
  }
  await page.close();
  await timeServed(browser, path);
}

/** One AMD function with a branch in every ten instructions, in loops of a thousand, each with a source line. */
function writeLongKernel(path: string, instructions: number): string {
  const body = Array.from({ length: instructions }, (_, at) => {
    const label = at % 10 === 0 ? `.L${at}:\n.loc 1 ${1 + ((at / 10) % 500)}\n` : '';
    if (at % 1000 === 999) return `s_cbranch_scc1 .L${at - 999}`;
    if (at % 10 === 5 && at % 1000 < 950) return `s_cbranch_vccz .L${at + 25}`;
    return `${label}v_fma_f32 v${at % 200}, v${(at + 7) % 200}, v${(at + 90) % 200}, v${at % 200}`;
  });
  const head = ['.amdgcn_target "amdgcn-amd-amdhsa--gfx942"', '.file 1 "long.hip"', '.type long,@function', 'long:'];
  writeFileSync(path, [...head, ...body, 's_endpgm', ''].join('\n'));
  return path;
}

/** A frame counts only if it shows other rows than the last. */
async function timeScrolling(browser: Browser, path: string): Promise<void> {
  const page = await opened(browser, 'a synthetic kernel of 100,000 instructions', path, 'nav .filled');
  await page.locator('nav').getByText('Code').click();
  await page.waitForSelector('[aria-label=Listing] td', { timeout: PATIENCE_MS });
  await settled(page);
  for (const [gesture, pixels] of [
    ['the wheel', 120],
    ['a drag of the scroll bar', 15_000],
  ] as const) {
    const rate = await page.locator('[aria-label=Listing] .virtual').evaluate(
      async (scroller, [pixels, frames]) => {
        scroller.scrollTop = 0;
        let [fresh, shown] = [0, ''];
        const start = performance.now();
        for (let frame = 0; frame < frames; frame++) {
          scroller.scrollTop += pixels;
          await new Promise(requestAnimationFrame);
          const first = scroller.querySelector('td')?.textContent ?? '';
          if (first !== shown) fresh++;
          shown = first;
        }
        return (1000 * fresh) / (performance.now() - start);
      },
      [pixels, 2 * GESTURE_FRAMES],
    );
    console.log(`  scrolling by ${gesture}: ${rate.toFixed(0)} frames a second`);
  }
  await page.close();
}

/** Turns the wheel on every frame. A fresh frame shows a new picture from the worker, not the last one stretched. */
async function timeGestures(page: Page, label: string): Promise<void> {
  for (const [gesture, deltaX, deltaY] of [
    ['zoom in 20x', 0, -20],
    ['pan', 12, 0],
    ['zoom in 400x more', 0, -40],
    ['zoom out', 0, 60],
  ] as const) {
    const rates = await page.locator(`canvas[aria-label="${label}"]`).evaluate(
      async (canvas: HTMLCanvasElement, [deltaX, deltaY, frames]) => {
        const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
        const { x, y, width, height } = canvas.getBoundingClientRect();
        const pointer = { clientX: x + width / 2, clientY: y + height * 0.8, deltaX, deltaY, cancelable: true };
        let [fresh, drawn, shown]: [number, unknown, unknown] = [0, undefined, undefined];
        pen.drawImage = new Proxy(CanvasRenderingContext2D.prototype.drawImage, {
          apply(draw, self, args) {
            drawn = args[0];
            Reflect.apply(draw, self, args);
          },
        });
        const start = performance.now();
        for (let frame = 0; frame < frames; frame++, shown = drawn) {
          canvas.dispatchEvent(new WheelEvent('wheel', pointer));
          await new Promise(requestAnimationFrame);
          if (drawn !== shown) fresh++;
        }
        return [frames, fresh].map((count) => ((1000 * count) / (performance.now() - start)).toFixed(0));
      },
      [deltaX, deltaY, GESTURE_FRAMES],
    );
    console.log(`  ${gesture}: ${rates[0]} frames a second, ${rates[1]} of them fresh`);
  }
  await page.close();
}

/** Adds one more instruction to the loop on show, again and again. */
async function timeEdits(browser: Browser, path: string): Promise<void> {
  const page = await opened(browser, path, path, 'header');
  await page.getByRole('button', { name: 'Pipeline' }).first().click();
  await page.waitForSelector('.gutter .in-loop');
  const lines = (await page.locator('textarea').inputValue()).split('\n');
  const line = Number(await page.locator('.gutter .in-loop').first().textContent());
  const times: number[] = [];
  await page.locator('textarea').evaluate((area: HTMLTextAreaElement, caret) => {
    area.setSelectionRange(caret, caret);
    area.focus();
  }, lines.slice(0, line).join('\n').length);
  for (let edit = 0; edit < 15; edit++) times.push(await respond(page, 'textarea', '.limits', `\n${lines[line - 1]}`));
  console.log(`  an edit to its ${lines.length} lines: ${summary(times)}`);
  await page.close();
}

export default {
  name: 'viewer',
  paths: {
    chromium: 'the browser, if it is not /usr/bin/chromium',
    'rocm-library': "a large ROCm library, such as Debian's librocsparse.so.0.1",
    wheel: "a large wheel, such as PyTorch's without the libraries that link NVSHMEM and NCCL",
    'iree-trace': 'a large IREE trace; by default a small real one is repeated to 256 MiB',
    'large-assembly': "a compiler's whole output",
  },
  async *cases(paths, scratch) {
    const browser = await launchChromium(paths.chromium ?? '/usr/bin/chromium');
    try {
      await timeEmptyPage(browser);
      if (paths['rocm-library']) await timeKernels(browser, paths['rocm-library']);
      if (paths['rocm-library']) await timeCode(browser, 'library', paths['rocm-library']);
      if (paths.wheel) await timeCode(browser, 'wheel', paths.wheel);
      await timeScrolling(browser, writeLongKernel(join(scratch, 'long.s'), 100_000));
      const trace = paths['iree-trace'] ?? join(scratch, 'trace.bin');
      if (!paths['iree-trace']) writeFileSync(trace, repeatedTrace());
      await timeGestures(await opened(browser, 'trace', trace, '[aria-label=Accesses] canvas'), 'Accesses');
      const profile = join(scratch, 'profile.bin');
      writeFileSync(profile, syntheticBuffer(1e6, 11));
      await timeGestures(await opened(browser, 'a million synthetic threads', profile, 'canvas'), 'Thread timeline');
      for (const path of ['examples/pipeline/skylake.s', 'examples/amdgpu/tile.s', paths['large-assembly']]) {
        if (path) await timeEdits(browser, path);
      }
    } finally {
      await browser.close();
    }
    // Nothing here is a whole process, so there are no cases for the harness.
    yield* [];
  },
} satisfies Suite;
