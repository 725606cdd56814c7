// The manual is held to the product: its examples run, its printed output is real, and its links lead somewhere.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/files.ts';
import { kernscope } from './support/programs.ts';

const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocks = PAGES.flatMap((page) =>
  Array.from(textOf(page).matchAll(/^```(\w*)\n(.*?)^```/gms), ([, language, body]) => ({ page, language, body })),
);

test.each(blocks.filter(({ language }) => language === 'js'))('an example in $page runs', ({ body }) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', body], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  // Comments that end an example are what it prints.
  const printed = /(^\/\/ .*\n)+$(?!\n.)/m.exec(body)?.[0].replace(/^\/\/ /gm, '');
  if (printed) expect(stdout).toBe(printed);
});

const transcripts = blocks
  .flatMap(({ page, body }) =>
    body
      .split(/^\$ /m)
      .slice(1)
      .map((transcript) => ({ page, lines: transcript.split('\n') })),
  )
  .map(({ page, lines: [command, ...output] }) => ({ page, command, output }))
  .filter(({ command }) => /^kernscope [^|>'"]*examples\/[^|>'"]*$/.test(command) && !/ -o /.test(command));

test.each(transcripts)('$page: $command', ({ command, output }) => {
  const { stdout, stderr } = kernscope(command.split(/ +/).slice(1));
  const printed = (stderr + stdout).split('\n').map((line) => line.trimEnd());
  const shown = output.map((line) => line.trimEnd()).filter((line) => !/…|^\.\.\.$/.test(line));
  expect(shown.filter((line) => !printed.includes(line))).toEqual([]);
});

test.each(PAGES)('the links in %s lead somewhere', (page) => {
  const prose = textOf(page).replace(/^```.*?^```/gms, '');
  const broken = Array.from(prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)).filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    const anchorOf = ([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-');
    return anchor !== undefined && !Array.from(textOf(target).matchAll(/^#+ (.*)/gm), anchorOf).includes(anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
