import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { toyText } from '../../toy.ts';

const files = (stem, sets, readme = 'README.md') => [readme, ...sets.map((set) => `${stem}-ud-${set}.conllu`)];
const PAPER = {
  'Ancient_Greek-PROIEL': 'grc_proiel',
  'Arabic-PADT': 'ar',
  'Chinese-GSD': 'zh',
  'English-EWT': 'en',
  'Finnish-TDT': 'fi',
  'Hebrew-HTB': 'he',
  'Korean-GSD': 'ko',
  'Russian-GSD': 'ru',
  'Swedish-Talbanken': 'sv',
};

/** The files' names are those of the real tags, but for the last. Their sentences are toys. */
const TAGS = {
  ...Object.fromEntries(
    Object.entries(PAPER).map(([name, stem]) => [`UD_${name}/r2.0`, files(stem, ['dev', 'train'], 'README.txt')]),
  ),
  'UD_Korean-GSD/r2.0-test': files('ko', ['dev', 'test', 'train'], 'README.txt'),
  'UD_Korean-GSD/r2.10': files('ko_gsd', ['dev', 'test', 'train']),
  'UD_German-HDT/r2.10': files('de_hdt', ['dev', 'test', 'train-a-1', 'train-a-2', 'train-b-1', 'train-b-2']),
  'UD_Swedish-PUD/r2.10': files('sv_pud', ['test']),
  'UD_Kazakh-KTB/r2.10': files('kk_ktb', ['test', 'train']),
  'UD_English-ESL/r2.10': files('en_esl', ['dev', 'test', 'train']),
  'UD_Toy-Made/r2.10': files('xx_made', ['dev', 'train']),
};

export function contentOf(tag, name) {
  if (name.endsWith('.conllu')) {
    const seed = [...name].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 1e6, 0);
    return toyText(12, seed).replaceAll('\t.\t', `\t${seed}\t`);
  }
  const licence = tag.endsWith('r2.0') ? 'CC BY-NC-SA 3.0 US' : 'CC BY-SA 4.0';
  return `=== Machine-readable metadata\nLicense: ${licence}\nIncludes text: ${tag.includes('ESL') ? 'no' : 'yes'}\n`;
}

function answer(path) {
  const [, repository, release] =
    /^api.github.com\/repos\/UniversalDependencies\/(.+)\/git\/trees\/(.+)$/.exec(path) ?? [];
  const listed = `${repository}/${release}`;
  if (TAGS[listed]) {
    const tree = TAGS[listed].map((path) => ({ path, type: 'blob', size: Buffer.byteLength(contentOf(listed, path)) }));
    return JSON.stringify({ tree: [...tree, { path: 'not-to-release', type: 'tree' }] });
  }
  const [, tag, name] = /^raw.githubusercontent.com\/UniversalDependencies\/(.+)\/(.+)$/.exec(path) ?? [];
  return TAGS[tag]?.includes(name) ? contentOf(tag, name) : undefined;
}

/** A stand-in for GitHub's two hosts on loopback. Set `fault` to answer a request otherwise; it returns true if it did. */
export async function startGithub() {
  const github = { asked: [], fault: undefined };
  const server = createServer((request, response) => {
    const path = request.url.slice(1);
    github.asked.push(path);
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (github.fault?.(path, response)) return;
    const body = answer(path);
    if (body === undefined) response.writeHead(404).end('404: Not Found');
    else response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(gzipSync(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}/`;
  return Object.assign(github, {
    origin,
    /** A script after which every `fetch` of an https address comes here. */
    diversion: `{ const real = fetch; globalThis.fetch = (url, options) => real(String(url).replace('https://', '${origin}'), options); }`,
    stop: () => server.close().closeAllConnections(),
  });
}
