import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { BIN, inScratch } from './command.ts';

const ROOT = resolve(import.meta.dirname, '..');
const README = join(ROOT, 'README.md');
const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join(ROOT, 'docs', name));

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');

function linksOf(page: string) {
  return Array.from(proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g), ([link, path, anchor]) => {
    return { link: `${page}: ${link}`, target: path ? resolve(dirname(page), path) : page, anchor };
  });
}

/** As GitHub makes them. */
function anchorsOf(page: string) {
  const headings = Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-'));
}

it('every link of the manual leads to a file and a heading', () => {
  const broken = [README, ...PAGES]
    .flatMap(linksOf)
    .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)));
  expect(broken.map(({ link }) => link)).toEqual([]);
});

it('the README links to every page', () => {
  const linked = linksOf(README).map(({ target }) => target);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});

it.each([
  ['compare-parsers', [0, 0]],
  ['tag-and-bootstrap', [0, 0, 0, 0, 0]],
  ['gate-ci', [0, 1]],
])('the commands of the guide %s exit with %j', (guide, statuses) =>
  inScratch(async (cwd) => {
    for (const folder of ['public', 'docs']) symlinkSync(join(ROOT, folder), join(cwd, folder));
    const text = readFileSync(join(ROOT, `docs/guides/${guide}.md`), 'utf8').replaceAll('\\\n', '');
    const commands = Array.from(text.matchAll(/```sh\n(.*?)\n```/gs), ([, block]) => block.split('\n'))
      .flat()
      .filter((command) => !command.includes('arclens open'))
      .map((command) => command.replace('npx arclens', `"${process.execPath}" "${BIN}"`));
    expect(commands.map((command) => spawnSync(command, { cwd, shell: true }).status)).toEqual(statuses);
  }),
);
