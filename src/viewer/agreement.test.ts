// Each view's figures against its command's JSON, over all the test data. The worker's queries run here in Node.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../test/support/files.ts';
import { kernscope } from '../../test/support/programs.ts';
import { groupBy } from '../base/collections/group.ts';
import { Mark, NO_OFFSET } from '../model/code/listing.ts';
import { textAt } from '../model/code/packed-text.ts';
import { packBuild, unpackBuild } from '../render/viewer-build.ts';
import { pairSections } from '../reports/diff-pair.ts';
import { kernelPage } from '../reports/registers/kernel-page.ts';
import { kernelSections } from '../reports/show.ts';
import { addressOf } from './kernel-address.ts';
import { wholeBuild } from './worker/builds.ts';
import type { Opened } from './worker/inputs.ts';
import { pageSections } from './worker/page-sections.ts';
import { QUERIES as page } from './worker/queries.ts';

const DATA = 'test/data';
const json = (command, ...flags) => JSON.parse(kernscope([command, ...flags, '--json']).stdout);
const plain = (value) => JSON.parse(JSON.stringify(value));
const pick = (rows, ...keys) => rows.map((row) => keys.map((key) => row[key]));
const tableOf = (sections, id) => sections.find((section) => section.id === id);
const placeOf = ({ path, members }) => [path, ...members].join(' > ');
const keyOf = ({ origin, symbol, target }) => `${placeOf(origin)} ${symbol} ${target}`;
/** Node's own comparison is many times faster than the one that explains a difference. */
function agree(subject, shown, printed) {
  if (isDeepStrictEqual(plain(shown), plain(printed))) return;
  expect.soft(plain(shown), keyOf(subject)).toEqual(plain(printed));
}

class DroppedFile extends Blob {
  constructor(public content) {
    super();
  }
  slice(from, to) {
    return Uint8Array.prototype.slice.call(this.content, from, to);
  }
}

const filesUnder = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`));

const dropped =
  (root, role = 'found') =>
  (path) => {
    const data = new DroppedFile(new Uint8Array(readFileSync(path)));
    return { path, root, role, sizeBytes: data.content.length, data };
  };

let opened: Opened;
beforeAll(async () => {
  vi.stubGlobal('postMessage', () => {});
  vi.stubGlobal(
    'FileReaderSync',
    class {
      readAsArrayBuffer = (bytes) => bytes;
    },
  );
  opened = await page.open(filesUnder(DATA).map(dropped(DATA)));
});
afterAll(() => vi.unstubAllGlobals());

const listed = async (choice) => (await page.kernelRows({ scope: {}, launch: {}, ...choice }, [0, 1e6])).rows;

test.each([
  [{}, ['--sort', 'worst']],
  [{ sortBy: 'target', ascending: true }, ['--sort', 'target']],
  [{ sortBy: 'codeBytes', spills: true }, ['--sort', 'code', '--spills']],
  [
    { sortBy: 'occupancy', ascending: true, launch: { blockSize: 96, dynamicSharedBytes: 20_000 } },
    ['--sort', 'occupancy', '--block-size', '96', '--dynamic-shared', '20000'],
  ],
])('kernels %j', async (choice, flags) => {
  const { kernels } = json('kernels', DATA, ...flags);
  const keys = ['symbol', 'origin', 'vectorRegisters', 'scalarRegisters', 'sharedBytes', 'scratchBytes', 'codeBytes'];
  const expected = kernels.map((one) => ({
    ...one,
    origin: placeOf(one.origin),
    occupancy: one.occupancy?.fraction,
    spilledVectorRegisters: one.spills?.vectorRegisters,
  }));
  expect(kernels.length).toBeGreaterThan(20);
  keys.push('occupancy', 'spilledVectorRegisters');
  expect(pick(await listed(choice), ...keys)).toEqual(pick(expected, ...keys));
});

test('what was not read', async () => {
  const { diagnostics } = await page.firstRead(opened);
  const errors = json('kernels', DATA).diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.length).toBeGreaterThan(0);
  expect(plain(diagnostics)).toEqual(errors);
});

test('a build that kernscope view reads reaches the page whole', async () => {
  const build = await wholeBuild();
  expect(unpackBuild(packBuild(build))).toEqual(build);
});

test('show, for every kernel', async () => {
  const shown = groupBy(json('show', DATA, '--all', '--source-dir', DATA).kernels, keyOf);
  const { kernels } = await wholeBuild();
  expect(kernels.length).toBeGreaterThan(500);
  for (const kernel of kernels) {
    const sections = (await page.kernelShown(addressOf(kernel), {})).filter(({ tone }) => tone !== 'warning');
    agree(kernel, sections, pageSections(kernelSections(shown.get(keyOf(kernel)).slice(0, 1))));
  }
});

test('size, and the kernels behind each tile', async () => {
  const size = json('size', DATA);
  const figures = ['packedBytes', 'unpackedBytes', 'kernels'];
  for (const by of ['target', 'member']) {
    const { tree, sections } = await page.size(by, false);
    expect(pick(tree, 'name', ...figures).sort()).toEqual(pick(size[`${by}s`], by, ...figures).sort());
    const { rows } = tableOf(sections, `by-${by}`);
    expect(rows.reduce((sum, row) => sum + row.packedBytes, 0)).toBe(size.totalBytes);
    expect(tableOf(sections, 'duplicates').rows).toEqual(size.duplicates);
    for (const group of tree) {
      for (const tile of group.children) {
        const { count } = await page.kernelRows({ scope: { [by]: group.name, piece: tile.name }, launch: {} }, [0, 0]);
        expect([group.name, tile.name, count]).toEqual([group.name, tile.name, tile.kernels]);
      }
    }
  }
});

test('targets', async () => {
  const { libraries, coverage } = json('targets', DATA, '--gpu', 'gfx942,sm_90');
  const { rows } = await page.targets('library');
  const filled = libraries.filter(({ kernels }) => kernels > 0);
  expect(pick(rows, 'name', 'kernels').sort()).toEqual(pick(filled, 'library', 'kernels').sort());
  expect(pick(tableOf(await page.gpuSupport([]), 'targets').rows, 'kernels', 'stubs', 'codeObjects')).toEqual(
    pick(
      libraries.flatMap(({ targets }) => targets),
      'kernels',
      'stubs',
      'codeObjects',
    ),
  );
  const shown = tableOf(await page.gpuSupport(['gfx942', 'sm_90']), 'coverage').rows;
  const keys = ['library', 'gpu', 'native', 'stub', 'ptx', 'missing'];
  expect(pick(shown, ...keys)).toEqual(
    pick(
      coverage.filter(({ library }) => rows.some(({ name }) => name === library)),
      ...keys,
    ),
  );
});

// Each function is asked for by itself, as after a click.
test('disasm, for every function', async () => {
  const { functions } = json('disasm', DATA, '--all');
  expect(functions.length).toBeGreaterThan(900);
  for (const printed of functions) {
    const code = await page.kernelCode(addressOf(printed));
    const shown = Array.from(code.line, (line, at) => [
      code.offset[at] === NO_OFFSET ? line : code.offset[at],
      textAt(code.text, at),
      code.live.map(({ counts }) => counts[at]),
      code.loopDepth?.[at],
      (code.marks[at] & (Mark.spill | Mark.reload)) !== 0,
      code.sourceLines[code.sourceLine[at]]?.line,
      code.labels.get(code.destination[at]),
    ]);
    const expected = printed.instructions.map((one) => [
      one.offset ?? one.line,
      one.text.replaceAll('\t', ' '),
      Object.values(one.live ?? {}),
      one.loopDepth,
      one.spill !== undefined,
      one.source?.line,
      one.branchesTo,
    ]);
    agree(printed, shown, expected);
  }
});

test("registers, and the Code view's summary, for every function", async () => {
  const { kernels } = json('registers', DATA, '--source-dir', DATA);
  const findings = groupBy(json('lint', DATA).findings, keyOf);
  expect(kernels.length).toBeGreaterThan(500);
  for (const kernel of kernels) {
    const { use } = await page.kernelRegisters(addressOf(kernel));
    agree(kernel, { ...use, files: use.files.map((file) => ({ ...file, live: file.live && [...file.live] })) }, kernel);
    agree(kernel, await page.kernelNotes(addressOf(kernel)), {
      facts: kernelPage(kernel).filter(({ id }) => id === 'registers'),
      bySource: kernel.bySource?.map(({ text, ...line }) => line),
      findings: findings.get(keyOf(kernel)) ?? [],
    });
  }
});

/** Assembly goes through the editor. */
async function pipelineOf(address, loop) {
  const { edited } = await page.pipelineSubject(address);
  if (!edited) return page.binaryPipeline(address, false, { loop });
  return page.textPipeline(edited.name, edited.text, { loop }, address.symbol);
}

test('pipeline, for every loop', async () => {
  const { loops } = json('pipeline', DATA, '--all');
  expect(loops.length).toBeGreaterThan(400);
  for (const { rank, origin, strides, ...loop } of loops) {
    const address = { origin, symbol: loop.function || basename(origin.members.at(-1) ?? origin.path) };
    const { places } = await pipelineOf(address);
    const place = places.find(
      ({ symbol, line, offset }) => symbol === address.symbol && line === loop.line && offset === loop.offset,
    );
    const answer = await pipelineOf(address, place?.key);
    const figures = ['label', 'instructions', 'cyclesPerIteration'];
    agree(address, pick([answer.ranking.rows[answer.chosen] ?? {}], ...figures), pick([loop], ...figures));
    const estimate = ['cpu', 'bottleneck', 'bounds', 'gpu', 'resources', 'carriedChain', 'criticalPath'];
    if (!loop.problem) agree(address, pick([answer.loop?.estimate ?? {}], ...estimate), pick([loop], ...estimate));
  }
});

test('lint', async () => {
  const { findings } = json('lint', DATA);
  const shown = (await page.lintFindings()).folds.flatMap((fold) => fold.findings);
  const lines = (all) =>
    all
      .map(({ origin, symbol, rule, offset, message }) => [placeOf(origin), symbol, rule, offset, message].join())
      .sort();
  expect(findings.length).toBeGreaterThan(20);
  expect(lines(shown)).toEqual(lines(findings));
});

test('trace', async () => {
  const { traces } = json('trace', DATA);
  const { names, isLog } = await page.traceFiles();
  expect(names.map((name) => name.split(' · ')[0])).toEqual(traces.map(({ origin }) => placeOf(origin)));
  for (const [index, { findings, sites }] of traces.entries()) {
    if (isLog[index]) {
      const rows = tableOf(await page.tensorLog(index), 'findings')?.rows ?? [];
      expect(pick(rows, 'message').sort()).toEqual(pick(findings, 'message').sort());
      continue;
    }
    const summary = await page.traceSummary(index);
    expect(summary.findings).toMatchObject(findings);
    const expected = summary.siteOrder.map((at) => sites[at]);
    const figures = (rows) =>
      rows.map((row) => [row.launches, row.workgroups, row.loadBytes || 0, row.storeBytes || 0]);
    expect(figures(summary.sites.rows)).toEqual(figures(expected));
    expect(summary.siteLabels).toEqual(sites.map(({ module, id }) => (module ? `${module}:${id}` : `${id}`)));
  }
});

test.each([1.75, 1.1])('profile, with a straggler factor of %d', async (factor) => {
  const { launches } = json('profile', DATA, '--straggler-factor', `${factor}`);
  const { table } = await page.profileLaunches(factor);
  expect(pick(table.rows, 'threads', 'spanTicks', 'medianTicks', 'stragglers')).toEqual(
    launches.map(({ threads, spanTicks, medianTicks, stragglers }) => [
      threads,
      spanTicks,
      Math.round(medianTicks),
      stragglers.length,
    ]),
  );
  for (const [index, { histogram, stragglers, maxTicks }] of launches.entries()) {
    const picture = await page.launchPicture(index, factor);
    expect(picture.histogram).toEqual(histogram);
    expect(pick(picture.stragglers, 'thread', 'ticks')).toEqual(pick(stragglers, 'thread', 'ticks'));
    expect(picture.slowest.ticks).toBe(maxTicks);
  }
});

/** A copy of the test data in which each file has the contents of the next of its kind in its folder. */
function shiftedCopy() {
  const copy = scratchFolder();
  for (const kind of groupBy(filesUnder(DATA), (path) => dirname(path) + extname(path)).values()) {
    for (const [at, path] of kind.entries()) cpSync(kind[(at + 1) % kind.length], join(copy, relative(DATA, path)));
  }
  return copy;
}

const demos = (vendor) => ['before', 'after'].map((side) => `examples/${vendor}/libdemo-${side}.so`);

// Last, since it opens other files.
test.each([
  ['two AMD builds', () => demos('amdgpu')],
  ['two NVIDIA builds', () => demos('nvidia')],
  ['each file and the next', () => [DATA, shiftedCopy()]],
])('diff, for %s', async (_, paths) => {
  const builds = paths();
  await page.open(
    builds.flatMap((root) =>
      root.endsWith('.so') ? dropped(root, 'named')(root) : filesUnder(root).map(dropped(root)),
    ),
  );
  const diff = json('diff', ...builds);
  const { verdict, totals, lists } = await page.diffSummary(...builds);
  expect(verdict.text).toBe(diff.verdict);
  expect(plain(totals)).toEqual(diff.totals);
  const names = (kernels) => new Set(kernels.map(({ origin, symbol }) => `${placeOf(origin)} ${symbol}`));
  const rows = await Promise.all(lists.map(({ id }) => page.diffRows(...builds, id)));
  const differing = [diff.changed, diff.renamed, diff.added, diff.removed].flat().map((one) => one.after ?? one);
  expect(names(rows.flatMap(({ kernels }) => kernels))).toEqual(names(differing));
  for (const { metric } of diff.totals) {
    const expected = diff.changed.flatMap(({ changes }) => changes.filter((change) => change.metric === metric));
    const { changes } = await page.metricChanges(...builds, metric);
    expect(pick(changes, 'before', 'after').sort()).toEqual(pick(expected, 'before', 'after').sort());
  }
  const { changed, renamed } = json('diff', ...builds, '-k', '*', '--all');
  expect(changed.some(({ listings }) => listings)).toBe(true);
  for (const pair of [...changed, ...renamed]) {
    const { sections, listings } = await page.diffPair(...builds, addressOf(pair.after));
    agree(pair.after, [sections, listings], [pageSections(pairSections(pair)), pair.listings]);
  }
});
