import { describe, expect, it } from 'vitest';
import { Study } from '../../src/study/study.ts';
import { hasShared } from '../data.ts';
import { imported, sharedFolder, studyOf, textAbout } from './files.ts';

const summary = ({ role, treebank, system, seed, problem }) =>
  [role, treebank, role === 'output' && system, role === 'output' && seed, problem && '!'].filter(Boolean).join(' ');

/** `a*` has the text of `a`, with other annotation. */
const contentOf = (topic: string) =>
  topic.endsWith('*') ? textAbout(topic.slice(0, -1)).replace('obj', 'obl') : textAbout(topic);
const studyFrom = (files: string[][]) =>
  studyOf(Object.fromEntries(files.map(([path, topic]) => [path, contentOf(topic)])));

/** Each file is `[path, the text that it holds, what should be guessed]`. */
const LAYOUTS = {
  'a UD repository, where dev is the evaluation set': [
    ['UD_English-EWT/en_ewt-ud-train.conllu', 'a', 'train en_ewt'],
    ['UD_English-EWT/en_ewt-ud-dev.conllu', 'b', 'gold en_ewt'],
    ['UD_English-EWT/en_ewt-ud-test.conllu', 'c', 'ignored en_ewt'],
  ],
  'outputs on the test set': [
    ['UD_English-EWT/en_ewt-ud-train.conllu', 'a', 'train en_ewt'],
    ['UD_English-EWT/en_ewt-ud-dev.conllu', 'b', 'ignored en_ewt'],
    ['UD_English-EWT/en_ewt-ud-test.conllu', 'c', 'gold en_ewt'],
    ['stanza/en_ewt-ud-test.conllu', 'c', 'output en_ewt stanza 1'],
    ['en_ewt-ud-test.udpipe-2.conllu', 'c', 'output en_ewt udpipe-2 1'],
  ],
  'outputs on both dev and test': [
    ['sv/train.conllu', 'a', 'train sv'],
    ['sv/dev.conllu', 'b', 'gold sv'],
    ['sv/test.conllu', 'c', 'gold sv test'],
    ['sv/mine.dev.conllu', 'b', 'output sv mine 1'],
    ['sv/mine.test.conllu', 'c', 'output sv test mine 1'],
  ],
  'a flat drop of two treebanks, one in parts': [
    ['cs_pdt-ud-train-c.conllu', 'a', 'train cs_pdt'],
    ['cs_pdt-ud-train-l.conllu', 'b', 'train cs_pdt'],
    ['cs_pdt-ud-dev.conllu', 'c', 'gold cs_pdt'],
    ['sv-ud-train.conllu', 'd', 'train sv'],
    ['fi-ud-dev.conllu', 'e', 'gold fi'],
  ],
  'the folder that bootstrap writes': [
    ['out/held-out.train.conllu', 'a', 'train held-out'],
    ['out/held-out.gold.conllu', 'b', 'gold held-out'],
    ['out/held-out.source-2.2.conllu', 'b', 'output held-out source-2.2 1'],
    ['out/held-out.final-2.2.2.2.conllu', 'b', 'output held-out final-2.2.2.2 1'],
  ],
  'a flat drop with plain names': [
    ['train.conllu', 'a', 'train treebank'],
    ['GOLD.CONLLU', 'b', 'gold treebank'],
    ['pred.conllu', 'b', 'output treebank pred 1'],
    ['system-a.conllu', 'b', 'output treebank system-a 1'],
    ['stanza-gold-tok.conllu', 'b', 'output treebank stanza-gold-tok 1'],
    ['-EXT.conllu', 'b', 'output treebank −EXT 1'],
  ],
  'system/treebank/seed folders': [
    ['exp/gold/en.conllu', 'a', 'gold en'],
    ['exp/gold/sv.conllu', 'b', 'gold sv'],
    ['exp/train/sv.conllu', 'c', 'train sv'],
    ['exp/runs/bert-base/en/seed1/pred.conllu', 'a', 'output en bert-base 1'],
    ['exp/runs/bert-base/en/seed2/pred.conllu', 'a', 'output en bert-base 2'],
    ['exp/runs/bert-base/sv/seed_42/pred.conllu', 'b', 'output sv bert-base 42'],
    ['exp/runs/lstm/en/3.conllu', 'a', 'output en lstm 3'],
    ['exp/runs/lstm/sv.s7.conllu', 'b', 'output sv lstm 7'],
  ],
  'outputs whose names mislead or differ': [
    ['en_ewt-ud-test.conllu', 'a', 'gold en_ewt'],
    ['sv_talbanken-ud-test.conllu', 'b', 'gold sv_talbanken'],
    ['stanza/english.conllu', 'a', 'output en_ewt stanza 1'],
    ['stanza/swedish.conllu', 'b', 'output sv_talbanken stanza 1'],
    ['spacy_english.conllu', 'a', 'output en_ewt spacy 1'],
    ['spacy_swedish.conllu', 'b', 'output sv_talbanken spacy 1'],
  ],
  'gold known by the plainest name': [
    ['novels.conllu', 'a', 'gold novels'],
    ['novels.trankit.conllu', 'a', 'output novels trankit 1'],
  ],
  'outputs with no gold': [
    ['Stanford.conllu', 'a', 'output Stanford 1 !'],
    ['Uppsala.conllu', 'a', 'output Uppsala 1 !'],
  ],
  'an output whose gold is missing among others': [
    ['gold/en.conllu', 'a', 'gold en'],
    ['gold/sv.conllu', 'b', 'gold sv'],
    ['stanza/en.conllu', 'a', 'output en stanza 1'],
    ['stanza/de.conllu', 'c', 'output stanza 1 !'],
  ],
  'two versions of one treebank': [
    ['v1/en-gold.conllu', 'a', 'gold v1/en'],
    ['v2/en-gold.conllu', 'a*', 'gold v2/en'],
    ['v1/mine.conllu', 'a', 'output v1/en mine 1'],
    ['v2/mine.conllu', 'a', 'output v2/en mine 1'],
  ],
  'a training file from elsewhere': [
    ['en/gold.conllu', 'a', 'gold en'],
    ['UD_English-EWT/en_ewt-ud-train.conllu', 'b', 'train en'],
  ],
  'outputs that mirror the folders of a UD release': [
    ['ud-treebanks-v2.14/UD_English-EWT/en_ewt-ud-train.conllu', 'a', 'train en_ewt'],
    ['ud-treebanks-v2.14/UD_English-EWT/en_ewt-ud-test.conllu', 'b', 'gold en_ewt'],
    ['preds/udpipe/UD_English-EWT/en_ewt-ud-test.conllu', 'b*', 'output en_ewt udpipe 1'],
    ['stanza/UD_English-EWT/en_ewt-ud-test.conllu', 'b*', 'output en_ewt stanza 1'],
    ['trankit/en_ewt-ud-train.conllu', 'a*', 'ignored'],
    ['trankit/en_ewt-ud-test.conllu', 'b*', 'output en_ewt trankit 1'],
  ],
  'a copy of gold beside each run': [
    ['bert/seed1/en/gold.conllu', 'a', 'gold en'],
    ['bert/seed1/en/pred.conllu', 'a*', 'output en bert 1'],
    ['bert/seed2/en/gold.conllu', 'a', 'ignored'],
    ['bert/seed2/en/pred.conllu', 'a*', 'output en bert 2'],
    ['lstm/seed1/en/gold.conllu', 'a', 'ignored'],
    ['lstm/seed1/en/pred.conllu', 'a*', 'output en lstm 1'],
  ],
  'outputs from gold tokens and from raw text': [
    ['data/en_ewt-ud-test.conllu', 'a', 'gold en_ewt'],
    ['stanza/gold/en_ewt.conllu', 'a*', 'output en_ewt stanza/gold 1'],
    ['stanza/raw/en_ewt.conllu', 'a*', 'output en_ewt stanza/raw 1'],
    ['udpipe-gold.conllu', 'a*', 'output en_ewt udpipe-gold 1'],
    ['udpipe-raw.conllu', 'a*', 'output en_ewt udpipe-raw 1'],
  ],
  'systems called reference and self-train': [
    ['gold/en.conllu', 'a', 'gold en'],
    ['reference/en.conllu', 'a*', 'output en reference 1'],
    ['self-train.conllu', 'a*', 'output en self 1'],
  ],
  'two outputs whose gold is missing among others': [
    ['gold/en.conllu', 'a', 'gold en'],
    ['gold/fi.conllu', 'c', 'gold fi'],
    ['stanza/en.conllu', 'a*', 'output en stanza 1'],
    ['stanza/sv.conllu', 'b', 'output stanza 1 !'],
    ['stanza-large/sv.conllu', 'b*', 'output stanza-large 1 !'],
  ],
  'models of one language on another': [
    ['gold/en.conllu', 'a', 'gold en'],
    ['gold/sv.conllu', 'b', 'gold sv'],
    ['model-en/en.conllu', 'a*', 'output en model-en 1'],
    ['model-en/sv.conllu', 'b*', 'output sv model-en 1'],
    ['model-sv/en.conllu', 'a*', 'output en model-sv 1'],
    ['model-sv/sv.conllu', 'b*', 'output sv model-sv 1'],
  ],
  'files named after the model of each language': [
    ['gold/en.conllu', 'a', 'gold en'],
    ['gold/sv.conllu', 'b', 'gold sv'],
    ['spacy/en_core_web_sm.conllu', 'a*', 'output en spacy 1'],
    ['spacy/sv_core_news_sm.conllu', 'b*', 'output sv spacy 1'],
    ['xlmr,seed=2/en.conllu', 'a*', 'output en xlmr 2'],
    ['lstmSeed3/sv.conllu', 'b*', 'output sv lstm 3'],
  ],
  'a treebank on its own': [['__proto__.conllu', 'a', 'gold __proto__']],
};

describe('pairing', () => {
  it.each(Object.entries(LAYOUTS))('reads %s', async (_, files) => {
    const { outline } = await studyFrom(files);
    const guessed = Object.fromEntries(outline.files.map((row) => [row.path, summary(row)]));
    expect(guessed).toEqual(Object.fromEntries(files.map(([path, , wanted]) => [path, wanted])));
  });

  it.each([
    ['gold known by the plainest name', ['novels.conllu']],
    ['two versions of one treebank', ['v1/en-gold.conllu', 'v2/en-gold.conllu']],
    ['outputs whose names mislead or differ', []],
    ['outputs that mirror the folders of a UD release', []],
  ])('says which gold files are in doubt in %s', async (layout, doubted) => {
    const { outline } = await studyFrom(LAYOUTS[layout]);
    const notices = outline.treebanks.flatMap(({ notices }) => notices);
    expect(notices.filter(({ message }) => message.includes('taken for gold')).map(({ file }) => file)).toEqual(
      doubted,
    );
  });

  it('doubts a gold file when an output lies in the data folder', async () => {
    const { outline } = await studyFrom([
      ['data/en-ud-dev.conllu', 'a'],
      ['stanza/gold/en.conllu', 'a*'],
    ]);
    expect(outline.treebanks[0].notices[0].message).toContain('and data/en-ud-dev.conllu for an output');
  });

  it('scores two-column tagged text, and passes over tables', async () => {
    const tagged = 'a1\tNOUN\na2\tVERB\na3\tVERB\n\na4\tVERB\na5\tADV\n';
    const { study, outline } = await studyOf({
      'gold.conllu': textAbout('a'),
      'hunpos.txt': tagged,
      'counts.tsv': 'the\t3\nof\t3\nto\t2\n',
      'languages.tsv': 'en\tEnglish\nsv\tSwedish\n',
    });
    expect(outline.files.map(summary)).toEqual(['ignored', 'gold treebank', 'output treebank hunpos 1', 'ignored']);
    expect((await study.source.report({})).systems[0].metrics.UPOS).toMatchObject({ correct: 4, gold: 5 });
  });

  it('keeps a dev set with its treebank when another treebank is scored on the same text', async () => {
    const study = new Study();
    for (const [path, text, role] of [
      ['data/ud/train.conllu', textAbout('t'), 'train'],
      ['data/ud/dev.conllu', textAbout('a'), 'gold'],
      ['data/sud/train.conllu', textAbout('t').replace('obj', 'comp'), 'train'],
      ['data/sud/dev.conllu', textAbout('a').replace('obj', 'comp')],
      ['data/sud/test.conllu', textAbout('b'), 'gold'],
    ]) {
      await study.addFile({ ...imported(path, text), stated: { ...(role && { role }), treebank: path.split('/')[1] } });
    }
    const { runs, treebanks } = await study.outline();
    expect(runs).toEqual([]);
    expect(treebanks.map(({ name, gold, dev, notices }) => [name, gold.file.name, dev?.name, notices])).toEqual([
      ['sud', 'test.conllu', 'dev.conllu', []],
      ['ud', 'dev.conllu', undefined, []],
    ]);
  });

  it('gives a second evaluation set the training file of the first', async () => {
    const { outline } = await studyFrom(LAYOUTS['outputs on both dev and test']);
    expect(outline.treebanks.map(({ name, train }) => [name, train.file.name])).toEqual([
      ['sv', 'train.conllu'],
      ['sv test', 'train.conllu'],
    ]);
  });
});

describe.skipIf(!hasShared)('pairing real files', () => {
  it('finds nine treebanks with the paper’s statistics, and their vectors', async () => {
    const { treebanks, files } = await new Study().importFiles([
      ...sharedFolder('data/treebanks'),
      ...sharedFolder('data/vectors'),
    ]);
    expect(
      treebanks
        .filter(({ train, gold }) => train && gold)
        .map(({ name }) => name)
        .join(),
    ).toBe('ar,en,fi,grc,he,ko,ru,sv,zh');
    const [english, korean] = ['en', 'ko'].map((code) => treebanks.find(({ name }) => name === code));
    expect(english.train.statistics).toMatchObject({ sentences: 12543, words: 204585, characters: 108 });
    expect(korean.train.statistics).toMatchObject({
      sentences: 4400,
      characters: 1730,
      typeTokenRatio: expect.closeTo(0.53, 2),
    });
    expect(korean.gold.statistics.sentences).toBe(950);
    expect(korean.notices[0].message).toContain('overlaps');
    expect(english.vectors.name).toBe('en.glove.6B.50d.subset.txt');
    expect(files.filter(({ role }) => role === 'vectors')).toHaveLength(6);
    expect(files.flatMap(({ problem }) => problem?.message ?? [])).toEqual([
      expect.stringMatching(/fasttext-model.bin: .*\.vec/),
    ]);
  }, 60_000);

  it('finds the right gold file for each awkward output', async () => {
    const { files } = await new Study().importFiles(
      sharedFolder('cases').filter(({ path }) => /\.(sys|gold)\./.test(path)),
    );
    const outputs = files.filter(({ role }) => role === 'output');
    expect(outputs.map(({ treebank }) => treebank)).toEqual(
      outputs.map(({ path }) => (path.includes('mwt') ? 'mwt' : 'base')),
    );
    expect(outputs.filter(({ problem }) => problem).map(({ system }) => system)).toEqual([
      'text-differs',
      'whitespace-token',
    ]);
  });
});
