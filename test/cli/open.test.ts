import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { canBeOpened, findFiles } from '../../src/cli/find-files.ts';
import { serve } from '../../src/cli/open-server.ts';
import { arclens, BIN, scratchFolder } from '../command.ts';
import { conlluText } from '../data.ts';

const TEXT = conlluText('Go/VERB/0/root');
const root = scratchFolder();
const at = (path) => join(root, path);
for (const [path, content] of Object.entries({
  'site/index.html': '<h1>app</h1>',
  'site/app.js': '',
  'site/simd.wasm': '',
  'site-private/notes.txt': 'private',
  'runs/en/gold.conllu': TEXT,
  'runs/en/a #1 é.conllu.gz': gzipSync(TEXT),
  'runs/en/dev.pred': `# a comment\n${TEXT}`,
  'runs/en/gone.conllu': TEXT,
  'runs/en/hunpos.tt': 'Go\tVERB\ngo\tVERB\n',
  'runs/README.md': '# Results\n1\tfirst\n',
  'runs/paper.pdf': '%PDF',
  'runs/.git/old.conllu': TEXT,
  'other/en/gold.conllu': TEXT,
  'other/en/glove.txt': 'go 0.5 0.25\n',
  'other/outputs.zip': '',
  'other/report.json': '{ "systems": [ { "metrics": {} } ] }',
  'other/settings.json': '{}',
})) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), content);
}
symlinkSync(at('runs'), at('runs/en/loop'));
symlinkSync(at('nowhere'), at('runs/broken.conllu'));

const files = await findFiles([at('runs')], {});
const server = await serve(at('site'), files, 0);
const { address, port } = server.address();
afterAll(() => server.close());

/** Unlike `fetch`, this sends the path and the Host header as they are given. */
async function get(path, options = {}) {
  const [response] = await once(request({ host: address, port, path, agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

describe('the server', () => {
  test('lists the CoNLL files of a folder by the paths that a drop would give', async () => {
    expect(JSON.parse((await get('/opened.json')).body).files).toEqual([
      { path: 'runs/en/a #1 é.conllu.gz', url: 'opened/0' },
      { path: 'runs/en/dev.pred', url: 'opened/1' },
      { path: 'runs/en/gold.conllu', url: 'opened/2' },
      { path: 'runs/en/gone.conllu', url: 'opened/3' },
      { path: 'runs/en/hunpos.tt', url: 'opened/4' },
    ]);
  });

  test('tells files of one name apart by their folders, and takes any file that is named', async () => {
    const paths = async (...named) => (await findFiles(named.map(at), {})).map(({ path }) => path);
    expect(await paths('runs/en/gold.conllu', 'other/en/gold.conllu')).toEqual([
      'runs/en/gold.conllu',
      'other/en/gold.conllu',
    ]);
    expect(await paths('runs/README.md', 'runs/README.md')).toEqual(['README.md']);
  });

  test('takes zips, reports and vectors from a folder for the page, and not for scoring', async () => {
    const names = async (wanted) =>
      (await findFiles([at('other')], {}, wanted)).map(({ path }) => path.split('/').at(-1));
    expect(await names(canBeOpened)).toEqual(['glove.txt', 'gold.conllu', 'outputs.zip', 'report.json']);
    expect(await names(undefined)).toEqual(['gold.conllu']);
  });

  test('sends a zipped file as it is stored', async () => {
    const { body, headers } = await get('/opened/0');
    expect([body, headers['content-encoding']]).toEqual([gzipSync(TEXT), undefined]);
  });

  test.each([
    ['/?view=explore', 'text/html;charset=utf-8'],
    ['/app.js', 'text/javascript'],
    ['/simd.wasm', 'application/wasm'],
  ])('sends %s as %s', async (path, type) => {
    expect(await get(path)).toMatchObject({ status: 200, headers: { 'content-type': type } });
  });

  test('listens on the loopback address, and answers only to its own name', async () => {
    expect(address).toBe('127.0.0.1');
    const statusFor = async (host) => (await get('/opened/2', { headers: { host } })).status;
    expect(await statusFor('localhost:9000')).toBe(200);
    expect(await statusFor(`example.test:${port}`)).toBe(403);
    expect(await statusFor('127.0.0.1.example.test')).toBe(403);
  });

  test.each([
    '/../site-private/notes.txt',
    '/%2e%2e/site-private/notes.txt',
    '/..%2fsite-private/notes.txt',
    '/opened/../../runs/README.md',
    '/opened/5',
    '/opened/length',
    '/%00',
    '/%',
  ])('has nothing at %s', async (path) => {
    expect((await get(path)).status).toBe(404);
  });

  test('outlives a write, a backward range and a deleted file', async () => {
    expect((await get('/opened/2', { method: 'PUT' })).status).toBe(405);
    await get('/', { headers: { range: 'bytes=5-2' } }).catch(() => undefined);
    rmSync(at('runs/en/gone.conllu'));
    expect((await get('/opened/3')).status).toBe(404);
    expect(String((await get('/opened/2')).body)).toBe(TEXT);
  });
});

describe('the command', () => {
  test('is the default, prints its address, and serves the dashboard and the file', async () => {
    const child = spawn(process.execPath, [BIN, at('runs/en/gold.conllu'), '--port', '0', '--no-browser']);
    onTestFinished(() => child.kill());
    const url = String(await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])).trim();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('<title>');
    expect(await (await fetch(`${url}opened/0`)).text()).toBe(TEXT);
  });

  test.each([
    [['--port', String(port)], 'is in use'],
    [['--port', 'eighty'], 'Give a whole number from 0 to 65535'],
    [['evl', 'gold', '--by', 'upos'], '"evl" is no command, file or folder. The commands are open, eval'],
    [['open', 'missing'], 'missing: no such file or directory'],
    [[at('site')], 'there is no CoNLL-U file in this folder'],
  ])('refuses %j', (args, message) => {
    const { status, stdout, stderr } = arclens([...args, '--no-browser']);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]]);
  });
});
