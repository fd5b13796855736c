import { describe, expect, it } from 'vitest';
import { arcKinds, judgeWord, summariseTree, tokenisedDifferently } from '../../../src/analysis/trees/explain.ts';
import { scoredTrees } from '../../../src/analysis/trees/from-runs.ts';
import { scoreRun } from '../../../src/scoring/score.ts';
import { conllu, conlluText, hasShared, sharedTreebank } from '../../data.ts';
import { caseTrees, writtenTrees } from './examples.ts';

const reasons = (sentence, position) =>
  judgeWord(sentence, sentence.systems[0], position).reasons.map((reason) => reason.replace(/\p{Cf}/gu, ''));

const GOLD = 'Otters/NOUN/2/nsubj crack/VERB/0/root shells/NOUN/2/obj daily/ADV/2/advmod ./PUNCT/2/punct';

it('says of each word why it is HDLAS-wrong', async () => {
  const system = 'Otters/NOUN/2/obj crack/VERB/0/root shells/NOUN/2/obj daily/ADJ/3/amod ./PUNCT/2/punct';
  const sentence = await writtenTrees(GOLD, [[system]]);
  expect(sentence.words.map((_, position) => reasons(sentence, position))).toEqual([
    ['Label is obj, should be nsubj'],
    ['Dependent “Otters” is obj, should be nsubj', 'Lacks its advmod “daily”'],
    ['Has an extra amod “daily”'],
    ['Head is “shells”, should be “crack”', 'Label is amod, should be advmod', 'Tag is ADJ, should be ADV'],
    [],
  ]);
  expect(arcKinds(sentence, sentence.systems[0])).toEqual(['wrong label', 'plain', 'plain', 'wrong head', 'plain']);
  expect(arcKinds(sentence, sentence.gold)).toEqual(['missed', 'plain', 'plain', 'missed', 'plain']);
  expect(summariseTree(sentence, sentence.systems[0])).toBe('1 wrong head, 1 wrong label, 1 wrong tag');
});

it('holds nothing against punctuation that is left out', async () => {
  const system = GOLD.replace('PUNCT/2', 'PUNCT/3').replace('2/nsubj', '3/nsubj');
  const sentence = await writtenTrees(GOLD, [[system]], { ignorePunctuation: true });
  expect([reasons(sentence, 1), reasons(sentence, 2)]).toEqual([
    ['Lacks its nsubj “Otters”'],
    ['Has an extra nsubj “Otters”'],
  ]);
  expect(judgeWord(sentence, sentence.systems[0], 4).summary).toBe('not scored');
});

it('shows a head in another sentence, and names it', async () => {
  const gold = await conllu(conlluText('Rain/NOUN/0/root', 'Snow/NOUN/0/root'));
  const run = scoreRun(gold, await conllu(conlluText('Rain/NOUN/0/root Snow/NOUN/1/conj')));
  const [first, second] = [0, 1].map((sentence) => scoredTrees(gold, sentence, [{ name: 'joined', run }]));
  expect(second.systems[0].nodes[0].head).toBe('elsewhere');
  expect(reasons(second, 0)[0]).toBe('Head is “Rain”, should be the root');
  expect(reasons(first, 0)).toEqual(['Has an extra conj “Snow”']);
});

it('finds no fault with the tags of a system that gives none', async () => {
  const sentence = await writtenTrees(GOLD, [[GOLD.replace(/\/[A-Z]+\//g, '/_/')]]);
  expect(summariseTree(sentence, sentence.systems[0])).toBe('no errors');
});

it('shows and judges XPOS when asked to', async () => {
  const tagged = (xpos) => conllu(`1\tRain\t_\tNOUN\t${xpos}\t_\t0\troot\t_\t_\n\n`);
  const gold = await tagged('NN');
  const runs = [{ name: 'tagger', run: scoreRun(gold, await tagged('NNP')) }];
  expect(reasons(scoredTrees(gold, 0, runs), 0)).toEqual([]);
  expect(reasons(scoredTrees(gold, 0, runs, 'xpos'), 0)).toEqual(['Tag is NNP, should be NN']);
});

describe.skipIf(!hasShared)('on shared data', () => {
  it('mwt-unsplit: the unaligned words are shown as such', async () => {
    const sentence = await caseTrees('mwt.gold', 'mwt-unsplit.sys');
    expect(tokenisedDifferently(sentence, sentence.gold)).toEqual([false, false, true, true, false]);
    expect(arcKinds(sentence, sentence.systems[0])).toEqual(['plain', 'plain', 'unaligned', 'plain']);
    expect(reasons(sentence, 4)).toEqual(['Lacks its case “de”', 'Lacks its det “le”', 'Has an extra case “du”']);
  });

  it('tagger-only: there are tags and no arcs, and `_` is not the root', async () => {
    const [{ nodes }] = (await caseTrees('base.gold', 'tagger-only.sys')).systems;
    expect(nodes.map(({ head, verdict }) => [head, verdict.arc])).toEqual(new Array(5).fill(['none', undefined]));
  });

  it.each([{}, { ignorePunctuation: true, subtypes: true }])(
    'gives a reason for exactly the HDLAS-wrong words of a real output (%o)',
    async (switches) => {
      const gold = await sharedTreebank('data/conll17/he/gold.conllu');
      const run = scoreRun(gold, await sharedTreebank('data/conll17/he/Stanford.conllu'), switches);
      const nodes = Array.from({ length: gold.sentenceCount }).flatMap(
        (_, sentence) => scoredTrees(gold, sentence, [{ name: 'Stanford', run }]).systems[0].nodes,
      );
      expect(nodes).toHaveLength(run.system.wordCount);
      expect(nodes.filter(({ verdict }) => verdict?.arc === 'right')).toHaveLength(run.counts.LAS.correct);
      expect(nodes.filter(({ verdict }) => verdict?.faults.length === 0)).toHaveLength(run.counts.HDLAS.correct);
    },
  );
});
