import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launchChromium, openPage, settled, VIEWER } from './browser.ts';
import { dataBytes, scratchFolder } from './files.ts';
import { findProgram, needs } from './programs.ts';

/** Returns a function that opens a page for one test. The test fails if the page throws, or asks for anything remote. */
export function viewerPages() {
  let browser: Promise<Browser> | undefined;
  afterAll(async () => (await browser)?.close());
  return async (context, url = VIEWER) => {
    needs(context, 'chromium');
    browser ??= launchChromium(findProgram('chromium'));
    const { page, faults } = await openPage(await browser, url);
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await settled(page);
    return page;
  };
}

/** Retries until the assertion holds, since the page answers from a worker. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

export const textOf = (locator) => eventually(async () => (await locator.allInnerTexts()).join('\n'));

/** The rows on screen, each as an object by column heading. */
export function rowsOf(page, label) {
  return page.evaluate((label) => {
    const [head, ...rows] = document.querySelectorAll(`table[aria-label^="${label}"] tr`);
    const texts = (row) => Array.from(row.children, (cell) => cell.textContent);
    return rows.map((row) => Object.fromEntries(texts(row).map((text, at) => [texts(head)[at], text])));
  }, label);
}

export const canvasOf = (page, label) => page.locator(`canvas[aria-label^="${label}"]`);

/** Moves the pointer to fractions of a chart's width and height, margins included. */
export async function pointAt(page, label, across, down) {
  await canvasOf(page, label).scrollIntoViewIfNeeded();
  await settled(page);
  const { x, y, width, height } = await canvasOf(page, label).boundingBox();
  await page.mouse.move(x + across * width, y + down * height);
  return page.getByRole('tooltip');
}

/** How many pixels of a chart have exactly this `#rrggbb` colour. */
export function pixelsOf(page, label, colour) {
  return canvasOf(page, label).evaluate((canvas, colour) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const [view, wanted] = [new DataView(data.buffer), Number(`0x${colour.slice(1)}ff`)];
    let count = 0;
    for (let at = 0; at < data.length; at += 4) if (view.getUint32(at) === wanted) count++;
    return count;
  }, colour);
}

export const paramOf = (page, name) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);

/** Enough packed code for Lint to start threads. */
export function manyFatbins() {
  const path = join(scratchFolder(), 'many.fatbin');
  writeFileSync(path, Buffer.concat(Array(120).fill(dataBytes('nvidia/zstd.fatbin'))));
  return path;
}
