// What each writer writes is read back: by our reader, or by another program's where there is one.
import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { tableToCsv } from '../../src/analysis/export/csv.ts';
import { tableToLatex } from '../../src/analysis/export/latex.ts';
import { tableToMarkdown } from '../../src/analysis/export/markdown.ts';
import { readArchive, writeArchive } from '../../src/base/archive.ts';
import { readVarints, writeVarints } from '../../src/base/varints.ts';
import { readConlluOrTagged } from '../../src/corpus/read-conllu-or-tagged.ts';
import { valueAt } from '../../src/corpus/treebank.ts';
import { writeTagged } from '../../src/corpus/write-tagged.ts';
import { readTagger, writeTagger } from '../../src/hmm/model-file.ts';
import { tagWords, trainTagger } from '../../src/hmm/tagger.ts';
import { readCheckpoint, writeCheckpoint } from '../../src/pipeline/checkpoint.ts';
import { findStudies } from '../../src/study/portable/read-portable.ts';
import { writeStudyZip } from '../../src/study/portable/write-portable.ts';
import { DEFAULT_TAGGER_SETTINGS } from '../../src/study/tagger-settings.ts';
import { readRecords } from '../../src/vectors/records.ts';
import { writeVectorText } from '../../src/vectors/write-vectors.ts';
import { inChunks } from '../base/chunks.ts';

const RUNS = { seed: 1, numRuns: 100 };
const word = fc.oneof(
  fc.constantFrom('_', '#', '%%', '1', '1-2', '0.5', '__proto__', 'constructor', 'toString', '\u00a0', '"', ','),
  fc.string({ unit: fc.constantFrom(...'aZé語😀#_|&\\{}$'), minLength: 1, maxLength: 4 }),
);
const some = (item, maxLength = 4) => fc.array(item, { minLength: 1, maxLength });
const taggedSentences = some(some(fc.tuple(word, fc.constantFrom('X', '#', '$', '__proto__'))));
const taggedText = (sentences) =>
  sentences.map((words) => `${words.map((pair) => `${pair.join('\t')}\n`).join('')}\n`).join('');

test('tagged text', async () => {
  const property = fc.asyncProperty(taggedSentences, fc.integer({ min: 1, max: 50 }), async (sentences, size) => {
    const { treebank } = await readConlluOrTagged(inChunks(taggedText(sentences), [size]));
    const pairs = Array.from(treebank.head, (_, at) => [valueAt(treebank.form, at), valueAt(treebank.upos, at)]);
    expect(pairs).toEqual(sentences.flat());
    expect(Buffer.from(writeTagged(treebank, treebank.upos)).toString()).toBe(taggedText(sentences));
  });
  await fc.assert(property, { ...RUNS, numRuns: 400 });
});

test('a tagger', async () => {
  const property = fc.asyncProperty(taggedSentences, async (sentences) => {
    const { treebank } = await readConlluOrTagged(new File([taggedText(sentences)], 'a'));
    const tagger = trainTagger(treebank, DEFAULT_TAGGER_SETTINGS);
    expect(tagWords(readTagger(writeTagger(tagger), 'a'), treebank)).toEqual(tagWords(tagger, treebank));
  });
  await fc.assert(property, RUNS);
});

test('word vectors', async () => {
  const value = fc.integer({ min: -64, max: 64 }).map((sixteenths) => sixteenths / 16);
  const property = fc.asyncProperty(
    some(fc.tuple(word, some(value))),
    fc.integer({ min: 1, max: 4 }),
    async (drawn, size) => {
      const rows = drawn.map(([key, values]) => [key, Array.from({ length: size }, (_, at) => values[at] ?? 0)]);
      const vectors = {
        words: rows.map(([key]) => key),
        size,
        values: new Float32Array(rows.flatMap(([, row]) => row)),
      };
      const read = [];
      await readRecords(new File([...writeVectorText(vectors)], 'a'), ({ key, values }) =>
        read.push([key, [...values()]]),
      );
      expect(read).toEqual(rows);
    },
  );
  await fc.assert(property, { ...RUNS, numRuns: 300 });
});

test('an archive, its counts and a checkpoint', async () => {
  const format = { name: 'model', version: 1, manifest: z.object({ words: z.array(z.string()) }) };
  const property = fc.asyncProperty(
    some(word),
    fc.int32Array({ min: 0 }),
    fc.float32Array(),
    async (words, counts, weights) => {
      const { manifest, part } = readArchive(
        format,
        writeArchive(format, { words }, { counts: writeVarints(counts), weights }),
        'a',
      );
      expect([manifest, [...readVarints(part('counts'))], new Float32Array(part('weights'))]).toEqual([
        { words },
        [...counts],
        weights,
      ]);
      const checkpoint = { state: { words, counts, weights, again: counts } };
      expect(await readCheckpoint(writeCheckpoint(checkpoint))).toEqual(checkpoint);
    },
  );
  await fc.assert(property, RUNS);
});

test('a study’s zip', async () => {
  const paths = fc.uniqueArray(
    some(word, 2).map((names) => names.join('/')),
    { minLength: 1, maxLength: 4 },
  );
  const property = fc.asyncProperty(word, paths, async (name, paths) => {
    const files = paths.map((path) => ({ path, file: new File([path], 'a'), stated: { system: name } }));
    const { studies, rest } = await findStudies([
      { path: 'a.zip', file: new File([await writeStudyZip({ name, files })], 'a') },
    ]);
    const read = await Promise.all(
      studies[0].files.map(async ({ path, file, stated }) => [path, await file.text(), stated.system]),
    );
    expect([studies[0].name, read.sort(), rest]).toEqual([name, paths.map((path) => [path, path, name]).sort(), []]);
  });
  await fc.assert(property, { ...RUNS, numRuns: 40 });
});

test('a table keeps its cells apart in CSV, Markdown and LaTeX', () => {
  const text = some(fc.oneof(word, fc.constantFrom('\n', '|', '&', '\\\\', '%', '=')), 3).map((parts) =>
    parts.join(''),
  );
  const property = fc.property(some(fc.tuple(text, text)), ([header, ...rows]) => {
    const table = { title: 'a', columns: header.map((title) => ({ title })), rows, settings: [] };
    const unguarded = csvParseRows(tableToCsv(table)).map((row) => row.map((field) => field.replace(/^'/, '')));
    expect(unguarded).toEqual([header, ...rows]);
    const separators = (written, isRow, separator) =>
      written
        .split('\n')
        .filter(isRow)
        .map((line) => line.replace(/\\./g, '').split(separator).length - 1);
    expect(separators(tableToMarkdown(table), (line) => line.startsWith('|'), '|')).toEqual(
      Array(rows.length + 2).fill(3),
    );
    expect(separators(tableToLatex(table), (line) => line.endsWith('\\\\'), '&')).toEqual(
      Array(rows.length + 1).fill(1),
    );
  });
  fc.assert(property, RUNS);
});
