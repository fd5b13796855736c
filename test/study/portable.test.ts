import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { canBeOpened, findFiles } from '../../src/cli/find-files.ts';
import { studyLocations } from '../../src/cli/open-study.ts';
import { Locations } from '../../src/study/portable/locations.ts';
import { findStudies } from '../../src/study/portable/read-portable.ts';
import { writeStudyZip } from '../../src/study/portable/write-portable.ts';
import { workplace } from '../cli/studies.ts';

// store-study.ts wrote it. It must open for ever, so it is never written again.
const STORED = join(import.meta.dirname, 'version-1.zip');
const MANIFEST = 'arclens-manifest.json';
const stored = () => unzipSync(readFileSync(STORED));
const open = (entries) => findStudies([{ path: 'a.zip', file: new File([zipSync(entries)], 'a.zip') }]);

function withManifest(edit) {
  const entries = stored();
  const manifest = JSON.parse(strFromU8(entries[MANIFEST]));
  edit(manifest);
  return { ...entries, [MANIFEST]: strToU8(JSON.stringify(manifest)) };
}

function unpacked(entries = stored()) {
  const place = workplace();
  for (const [location, bytes] of Object.entries(entries)) place.write(`study/${location}`, bytes);
  return place;
}

/** Words with the right head and the right relation, less its subtype, counted from the text. */
function countLas(gold, output) {
  const arcs = (bytes) =>
    Array.from(strFromU8(bytes).matchAll(/^\d+(?:\t[^\t]*){5}\t(\d+\t[a-z]+)/gm), ([, arc]) => arc);
  const found = arcs(output);
  return arcs(gold).filter((arc, word) => arc === found[word]).length;
}

describe('a study of format 1', () => {
  it('opens with its models, records and attachments, and is written back as it was', async () => {
    const { studies, rest } = await open(stored());
    expect([studies.length, rest]).toEqual([1, []]);
    const [study] = studies;
    expect(study).toMatchObject({ name: 'Stored', modelLabelled: true });
    expect(study.files.find(({ model }) => model)).toMatchObject({
      stated: { role: 'output', treebank: 'English', system: '−EXT', seed: 3 },
      runnersUp: { length: 4 },
      record: { settings: { epochs: 12, seed: 3 }, tagSource: 'hmm', history: { length: 12 } },
    });
    expect(await study.attachments[0].value.text.text()).toBe('kept');
    expect(unzipSync(new Uint8Array(await (await writeStudyZip(study)).arrayBuffer()))).toEqual(stored());
  });

  it('is scored by `eval` as a zip and as a folder, and its model still parses', async () => {
    const { run } = unpacked();
    const entries = stored();
    const expected = [
      countLas(entries['data/English/dev.conllu'], entries['trained/English/-EXT/seed-3.conllu']),
      countLas(entries['data/Folded/gold.conllu'], entries['trained/Folded/-EXT/seed-3.conllu']),
    ];
    for (const study of [STORED, 'study']) {
      const { systems } = JSON.parse((await run('eval', study, '--format', 'json')).stdout);
      expect(systems.map(({ metrics }) => metrics.LAS.correct)).toEqual(expected);
    }
    const model = 'study/trained/English/-EXT/seed-3.model';
    const { stdout } = await run('parser', 'parse', model, 'study/data/English/dev.conllu');
    expect(countLas(entries['data/English/dev.conllu'], strToU8(stdout))).toBe(expected[0]);
  });
});

it('scores the mean of the five best epochs, and other outputs beside a study’s own', async () => {
  const entries = stored();
  const { write, run } = unpacked();
  write('perfect.conllu', entries['data/English/dev.conllu']);
  const { stdout } = await run('eval', 'study', 'perfect.conllu', '--five-best-epochs', '--metric', 'LAS');
  const { history } = JSON.parse(strFromU8(entries[MANIFEST])).files.find(({ model }) => model).record;
  const best = history.map(({ las }) => las).sort((a, b) => b - a);
  const mean = best.slice(0, 5).reduce((sum, las) => sum + las) / 5;
  expect(stdout).toMatch(new RegExp(`^English +165 +${mean.toFixed(2)} +100.00$`, 'm'));
  expect((await run('eval', 'perfect.conllu', 'study')).stderr).toContain('this is a study. Name it first');
});

it('is found inside a folder that was zipped, and `open` serves just what it lists', async () => {
  const inFolder = Object.fromEntries(Object.entries(stored()).map(([path, bytes]) => [`out/${path}`, bytes]));
  const others = { 'out/.work/jobs/x.conllu': strToU8('x'), 'mine.conllu': strToU8('x') };
  const { studies, rest } = await open({ ...inFolder, ...others });
  expect([studies.length, rest.map(({ path }) => path)]).toEqual([1, ['a.zip/mine.conllu']]);

  const { at } = unpacked({ ...stored(), '.work/jobs/x.conllu': 'x', 'stray.conllu': 'x' });
  const served = await findFiles([at('study')], {}, canBeOpened, studyLocations);
  expect(served.map(({ path }) => path).sort()).toEqual(
    Object.keys(stored())
      .map((path) => `study/${path}`)
      .sort(),
  );
});

const { 'trained/English/-EXT/seed-3.model': model, ...modelless } = stored();
it.each([
  [
    'a newer version',
    withManifest((manifest) => Object.assign(manifest, { version: 2, files: 0 })),
    /newer arclens \(format 2\)/,
  ],
  ['a missing file', modelless, /none of it was opened: .*seed-3.model" is missing/],
  [
    'one changed byte',
    { ...modelless, 'trained/English/-EXT/seed-3.model': model.with(99, model[99] ^ 1) },
    /has changed/,
  ],
  ['two files of one path', withManifest(({ files }) => Object.assign(files[0], { path: files[1].path })), /one path/],
  ['a manifest cut short', { ...stored(), [MANIFEST]: stored()[MANIFEST].slice(0, 500) }, /damaged.*not valid JSON/],
  [
    'a path that leaves it',
    withManifest(({ files }) => Object.assign(files[0].file, { location: '../train.conllu' })),
    /leads out/,
  ],
])('refuses a study with %s, wherever it is opened', async (_, entries, message) => {
  await expect(open(entries)).rejects.toThrow(message);
  const { write, run } = unpacked(entries);
  write('study.zip', zipSync(entries));
  for (const command of ['eval study.zip', 'open study --no-browser --port 0']) {
    expect(await run(...command.split(' '))).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  }
});

it('gives any paths places that stay inside, and differ on every file system', () => {
  const name = fc.oneof(fc.constantFrom('..', '.', '', 'a', 'A', 'CON', 'C:', 'é', 'e\u0301', 'x\\..'), fc.string());
  const paths = fc.array(fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/')));
  fc.assert(
    fc.property(paths, (wanted) => {
      const locations = new Locations();
      const taken = wanted.map((path) => locations.take(path).normalize('NFC').toLowerCase());
      expect(new Set(taken).size).toBe(wanted.length);
      for (const location of taken) {
        expect(location).not.toMatch(/(^|\/)(\.|con(\.|\/|$)|\/|$)|[\\:]/);
        expect(taken.some((other) => other.startsWith(`${location}/`))).toBe(false);
      }
    }),
    { seed: 1 },
  );
});
