import { runInThisContext } from 'node:vm';
import { afterAll, beforeEach, expect, it } from 'vitest';
import { lookUp } from '../../../src/study/ud/download.ts';
import { PAPER_TREEBANKS, repositoryNamed, spanOf } from '../../../src/study/ud/list.ts';
import { offersFor } from '../../../src/study/ud/offers.ts';
import { bytesOf, UdOrder } from '../../../src/study/ud/order.ts';
import { jobsDone, workplace } from '../../cli/studies.ts';
import { contentOf, startGithub } from './github.ts';

const github = await startGithub();
runInThisContext(github.diversion);
afterAll(github.stop);
beforeEach(() => void Object.assign(github, { asked: [], fault: undefined }));

const at = (name, release = '2.10') => ({ repository: `UD_${name}`, release });
const namesIn = async (wanted) => (await lookUp(wanted)).files.map(({ name }) => name.replace('.conllu', ''));
const downloads = () => github.asked.filter((path) => path.endsWith('.conllu')).map((path) => path.split('/').at(-1));
const rationed = (path, response) => path.startsWith('api') && response.writeHead(403).end('{}');

it('lists treebanks under their present names, with the file names and licences of each release', () => {
  const stems = ['2.0', '2.3', '2.4'].map((release) => spanOf(at('Polish-PDB', release)).stem);
  expect(stems).toEqual(['pl', 'pl_sz', 'pl_pdb']);
  expect(spanOf(at('German-HDT', '2.3'))).toBeUndefined();
  expect(['2.11', '2.12'].map((release) => spanOf(at('Czech-PDTC', release)).licence)).toEqual([
    'CC BY-NC-SA 3.0',
    'CC BY-NC-SA 4.0',
  ]);
  // The sizes of these releases, as UD announced them.
  expect(['2.0', '2.10'].map((release) => offersFor('', release).length)).toEqual([70, 228]);
});

it('finds treebanks by words, code or address, and offers any other by its name', () => {
  const found = (query) => offersFor(query, '2.0').map(({ repository, isAvailable }) => isAvailable && repository);
  expect(found('greek ancient proiel')).toEqual(['UD_Ancient_Greek-PROIEL']);
  expect(found('he')[0]).toBe('UD_Hebrew-HTB');
  expect(found('https://github.com/UniversalDependencies/UD_Hebrew-HTB.git')).toEqual(['UD_Hebrew-HTB']);
  expect(found('german hdt')).toEqual([false]);
  expect(found('Toy-Made')).toEqual(['UD_Toy-Made']);
  expect(['korean-gsd', '../other', 'a?b'].map(repositoryNamed)).toEqual(['UD_Korean-GSD', undefined, undefined]);
});

it('takes the files and the licence from the release itself', async () => {
  expect(await namesIn(at('Korean-GSD', '2.0'))).toEqual(['ko-ud-train', 'ko-ud-dev']);
  expect((await lookUp(at('Korean-GSD', '2.0'))).licence).toBe('CC BY-NC-SA 3.0 US');
  expect(await namesIn(at('Swedish-PUD'))).toEqual(['sv_pud-ud-test']);
  expect((await namesIn(at('German-HDT'))).join().replaceAll('de_hdt-ud-', '')).toBe(
    'train-a-1,train-a-2,train-b-1,train-b-2,dev,test',
  );
});

it('does without the listing when GitHub rations it, but never without a training set', async () => {
  const wanted = [...PAPER_TREEBANKS, at('Kazakh-KTB'), at('Swedish-PUD'), at('Korean-GSD', '2.0-test')];
  const listed = await Promise.all(wanted.map(namesIn));
  github.fault = rationed;
  expect(await Promise.all(wanted.map(namesIn))).toEqual(listed);
  await expect(lookUp(at('German-HDT'))).rejects.toThrow('Try again within an hour');
});

it('tries a broken transfer again, keeps what has arrived after a failure, and leaves out what cannot be had', async () => {
  const order = new UdOrder([at('English-ESL'), at('Korean-GSD', '9.9'), at('Korean-GSD', '2.0')], () => undefined);
  await order.lookUp();
  expect(order.lines.map(({ refusal }) => refusal)).toEqual([
    expect.stringContaining('without its words'),
    expect.stringContaining('no release 9.9'),
    undefined,
  ]);
  github.fault = (path, response) => {
    if (path.includes('dev')) return response.end('<html>Sign in</html>');
    return downloads().length === 1 && response.write('1\tcut', () => response.destroy());
  };
  expect([await order.download(), order.error]).toEqual([undefined, expect.stringContaining('wrong size')]);
  Object.assign(github, { asked: [], fault: undefined });
  const [train] = await order.download();
  expect(downloads()).toEqual(['ko-ud-dev.conllu']);
  expect(await train.file.text()).toBe(contentOf('', 'ko-ud-train.conllu'));
  expect(order.received).toBe(bytesOf(order.lines));
});

it('runs a study file that names treebanks, and needs no network the second time', async () => {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(github.diversion)}`;
  const { describe, study, manifest } = workplace({ NODE_OPTIONS });
  const ask = (...treebanks) => describe({ treebanks, systems: ['BASELINE'], epochs: 1 });
  const german = { name: 'de', ud: 'UD_German-HDT', release: '2.10' };
  const swedish = { name: 'sv', ud: 'Swedish-PUD', release: 'r2.10' };
  ask(german, { ...swedish, folds: 2 });
  const first = await study('out');
  expect([first.status, first.stderr]).toEqual([0, expect.stringContaining('CC BY-SA 4.0')]);
  const parts = ['a-1', 'a-2', 'b-1', 'b-2'].map((part) => contentOf('', `de_hdt-ud-train-${part}.conllu`));
  expect(manifest('out').files[0].file.bytes).toBe(parts.join('').length);
  expect(downloads()).not.toContain('de_hdt-ud-test.conllu');

  github.fault = (_, response) => response.destroy();
  const second = await study('out');
  expect([second.status, jobsDone(second)]).toEqual([0, []]);
  ask(swedish);
  expect((await study('out')).stderr).toContain('no train set. To cross-validate it');
  ask({ ...german, test: true });
  expect(await study('out')).toMatchObject({ status: 2, stderr: expect.stringContaining('You may be offline') });
});
