import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packSample } from '../../src/study/sample.ts';
import { Study } from '../../src/study/study.ts';
import { noticesOf } from '../../src/ui/data/notices.ts';
import { SAMPLE, SAMPLE_LANGUAGES, samplePath } from '../sample.ts';

const DOCS = readFileSync(samplePath('../../docs/sample.md'), 'utf8');
const GOLD_FILES = readdirSync(samplePath(), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `${name}/gold.conllu`);

const study = new Study();
const outline = await study.loadSample(new Blob([packSample((path) => readFileSync(samplePath(path), 'utf8'))]));

/** Read without the project's reader. */
function sentencesIn(path: string) {
  const blocks = readFileSync(samplePath(path), 'utf8').trim().split('\n\n');
  return blocks.map((block) => {
    const rows = block.split('\n').map((line) => line.split('\t'));
    return {
      genre: block.match(/^# meta::genre = (.+)$/m)?.[1],
      words: rows.filter(([id]) => /^\d+$/.test(id)),
      multiwordTokens: rows.filter(([id]) => /^\d+-\d+$/.test(id)),
    };
  });
}
const wordsIn = (path: string) => sentencesIn(path).flatMap(({ words }) => words);

function hasCrossingArcs(words: string[][]) {
  const arcs = words.map((word) => [+word[0], +word[6]].sort((a, b) => a - b));
  return arcs.some(([a, b]) => arcs.some(([c, d]) => a < c && c < b && b < d));
}

/** The cells of a row in the docs' tables, after its heading. */
function documented(heading: string) {
  const rows = DOCS.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  return rows.find(([, first]) => first === heading)?.slice(2, -1) ?? [];
}

it('loads without a notice, with the paper’s eight systems in every language', () => {
  expect(outline.systems).toEqual(['BASELINE', '+EXT', '+CHAR', '+POS', 'COMBINED', '−EXT', '−CHAR', '−POS']);
  expect(outline.treebanks.map(({ name }) => name).sort()).toEqual(SAMPLE_LANGUAGES.toSorted());
  expect(noticesOf(outline)).toEqual([]);
  for (const { runs } of SAMPLE.treebanks) expect(runs.map(({ system }) => system)).toEqual(outline.systems);
});

/** The names of the outputs that lie beside a gold file, listed or not. */
const outputsBeside = (gold: string) =>
  readdirSync(samplePath(dirname(gold))).filter((name) => name !== basename(gold));

describe.each(SAMPLE.treebanks)('$name', ({ name, gold, runs }) => {
  const goldWords = wordsIn(gold);

  it('lists every output', () => {
    expect(runs.map(({ file }) => basename(file)).sort()).toEqual(outputsBeside(gold).sort());
  });

  it('has the words of gold in every output', () => {
    const forms = (words: string[][]) => words.map(([id, form]) => `${id} ${form}`);
    for (const output of outputsBeside(gold)) {
      expect(forms(wordsIn(join(dirname(gold), output))), output).toEqual(forms(goldWords));
    }
  });

  it('scores as the lines of its files count', async () => {
    const { series } = await study.source.breakdown({ metric: 'UAS', dimension: 'language', treebanks: [name] });
    for (const [at, { file }] of runs.entries()) {
      const attached = wordsIn(file).filter((word, index) => word[6] === goldWords[index][6]);
      expect(series[at].overall.value, file).toBeCloseTo((100 * attached.length) / goldWords.length);
    }
  });
});

it.each(GOLD_FILES)('the docs give the figures of %s', (path) => {
  const column = documented('File').indexOf(`\`${path}\``);
  const sentences = sentencesIn(path);
  const lengths = sentences.map(({ words }) => words.length);
  const total = wordsIn(path).length;
  const figures: Record<string, string | number> = {
    Sentences: sentences.length,
    'Words, punctuation included': total.toLocaleString('en'),
    'Words a sentence: mean (range)': `${(total / lengths.length).toFixed(1)} (${Math.min(...lengths)}–${Math.max(...lengths)})`,
    'Multiword tokens': sentences.flatMap(({ multiwordTokens }) => multiwordTokens).length,
    'Non-projective trees': sentences.filter(({ words }) => hasCrossingArcs(words)).length,
    'Sentences with gapping (`orphan`)': sentences.filter(({ words }) => words.some((word) => word[7] === 'orphan'))
      .length,
  };
  for (const genre of new Set(sentences.map((sentence) => sentence.genre))) {
    const within = sentences.filter((sentence) => sentence.genre === genre);
    figures[`\`${genre}\``] = `${within.length} (${within.flatMap(({ words }) => words).length})`;
  }
  for (const [heading, figure] of Object.entries(figures))
    expect(documented(heading)[column], heading).toBe(`${figure}`);
});
