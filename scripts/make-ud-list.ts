// Makes src/study/ud/treebanks.json from clones of two repositories of github.com/UniversalDependencies:
//     npm run ud-list -- docs-automation/ LICENSE/
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ListedTreebank } from '../src/study/ud/list.ts';

interface History {
  releases: Record<string, { treebanks: string[] }>;
  renamed_after_release: Record<string, [from: string, to: string][]>;
}

const [automation, licences] = process.argv.slice(2);
const history: History = JSON.parse(readFileSync(join(automation, 'valdan/releases.json'), 'utf8'));
const releases = Object.keys(history.releases).filter((release) => !release.startsWith('1.'));
const languages = readFileSync(join(automation, 'codes_and_flags.yaml'), 'utf8').split(/^(?=\S)/m);

function presentName(name: string, release: string): string {
  const renamings = releases.slice(releases.indexOf(release)).flatMap((at) => history.renamed_after_release[at] ?? []);
  return renamings.reduce((known, [from, to]) => (known === from ? to : known), name);
}

function codeOf(repository: string): string {
  const language = repository.slice(3).split('-')[0].replaceAll('_', ' ');
  const code = languages.find((entry) => entry.startsWith(`${language}:`))?.match(/lcode: *['"]?(\w+)/)?.[1];
  if (!code) throw new Error(`${repository} has no language code.`);
  return code;
}

/** By the name that a treebank had then. The tables begin with release 2.6. */
function licencesAt(release: string): Map<string, string> {
  const file = join(licences, `license-ud-${release}.html`);
  const rows = existsSync(file) ? readFileSync(file, 'utf8').matchAll(/<td>(.+?)<\/td>\s*<td>(.+?)<\/td>/g) : [];
  return new Map(Array.from(rows, ([, name, licence]) => [`UD_${name}`, licence.trim()]));
}

const treebanks = new Map<string, ListedTreebank>();
for (const [at, release] of releases.entries()) {
  const licenceOf = licencesAt(release);
  for (const name of history.releases[release].treebanks) {
    const repository = presentName(name, release);
    const treebank = treebanks.get(repository) ?? { repository, code: codeOf(repository), spans: [] };
    treebanks.set(repository, treebank);
    const last = treebank.spans.at(-1);
    const stem = [treebank.code, ...name.toLowerCase().split('-').slice(1)].join('_');
    const licence = licenceOf.get(name) ?? last?.licence;
    if (last && last.to === releases[at - 1] && last.stem === stem && last.licence === licence) last.to = release;
    else treebank.spans.push({ from: release, to: release, stem, licence });
  }
}
const lines = [...treebanks.keys()].sort().map((repository) => JSON.stringify(treebanks.get(repository)));
writeFileSync(
  'src/study/ud/treebanks.json',
  `{"releases":${JSON.stringify(releases)},"treebanks":[\n${lines.join(',\n')}\n]}\n`,
);
