import { expect, it } from 'vitest';
import { categorise } from '../../src/analysis/dimensions.ts';
import { buildLexicon } from '../../src/analysis/lexicon.ts';
import { treeShape } from '../../src/analysis/tree-shape.ts';
import { Random } from '../../src/base/random.ts';
import { conllu, conlluText } from '../data.ts';
import { randomTree, written } from '../scoring/random-trees.ts';
import { evaluation } from './sources.ts';

function categories(of, dimension) {
  const column = categorise(of, dimension, {});
  return column && Array.from(column.ids, (id) => column.values[id]).join();
}

const HEARING = conlluText(
  'A/DET/2/det hearing/NOUN/4/nsubj:pass is/AUX/4/aux set/VERB/0/root on/ADP/6/case it/PRON/2/nmod ./PUNCT/4/punct',
);

it.each([
  ['class', 'closed,open,closed,open,closed,closed,other'],
  ['deprel', 'det,nsubj,aux,root,case,nmod,punct'],
  ['distance', '1,2,1,root,1,4–5,3'],
  ['direction', 'head right,head right,head right,root,head right,head left,head left'],
  ['depth', '2,1,1,0,3,2,1'],
  ['dependents', '0,2,0,3,0,1,0'],
  ['length', Array(7).fill('1–10').join()],
  ['projective', 'projective,projective,projective,projective,projective,non-projective,projective'],
  ['count', '4–7,0,1,0,2–3,0,0'],
  ['known', 'known,unknown,known,unknown,known,unknown,unknown'],
  // N + V = 11: ln(5 / 11) = −0.8, ln(1 / 11) = −2.4, ln(2 / 11) = −1.7 and ln(4 / 11) = −1.01.
  ['frequency', '-1,-3,-2,-3,-2,-3,-3'],
  ['feat:Case', undefined],
  ['xpos', undefined],
])('puts each word in its category of %s', async (dimension, expected) => {
  const lexicon = buildLexicon(await conllu(conlluText('a a A a is on ON on')));
  expect(categories({ ...(await evaluation('t', HEARING)), lexicon }, dimension)).toBe(expected);
});

it('reads one feature among several', async () => {
  const text = '1\ta\t_\t_\t_\tCase=Nom|Number[psor]=Plur\t_\t_\t_\t_\n2\tb\t_\t_\t_\tNumber=Sing\t_\t_\t_\t_\n';
  const words = await evaluation('t', text);
  expect(['feat:Case', 'feat:Number'].map((dimension) => categories(words, dimension))).toEqual([
    'Nom,none',
    'none,Sing',
  ]);
});

it.each([
  [['meta::genre = news', 'text = a', 'meta::genre = fiction'], 'genre', 'news,news,fiction'],
  [['newdoc id = email-7', 'text = a', 'newdoc id = weblog-x.com_1'], 'genre', 'email,email,weblog'],
  [['sent_id = GUM_bio_a-1', 'sent_id = GUM_news_b-1'], 'genre', 'bio,news'],
  [['sent_id = dev-s1', 'sent_id = dev-s2'], 'genre', undefined],
  [['sent_id = dev-s1', 'sent_id = dev-s2'], 'genre:sent_id:2', 's1,s2'],
  [['sent_id = 1'], 'genre:file', 'blogs'],
])('finds the genre in %j', async (comments, dimension, expected) => {
  const text = comments.map((comment) => `# ${comment}\n${conlluText('a')}`).join('');
  expect(categories(await evaluation('blogs', text), dimension)).toBe(expected);
});

it('measures depth and projectivity as their definitions do', async () => {
  const random = new Random(3);
  const trees = Array.from({ length: 300 }, () => randomTree(random, Array(1 + random.below(10)).fill('w')));
  const expected = trees.flatMap((tree) => {
    const ancestors = (id) => (tree[id - 1].head === 0 ? [] : [tree[id - 1].head, ...ancestors(tree[id - 1].head)]);
    return tree.map(({ head }, at) => {
      const between = tree.map((_, other) => other + 1).filter((id) => (id - head) * (id - at - 1) < 0);
      return [ancestors(at + 1).length, +(head === 0 || between.every((id) => ancestors(id).includes(head)))];
    });
  });
  const { depth, projective } = treeShape(await conllu(conlluText(...trees.map(written))));
  expect(Array.from(depth, (value, word) => [value, projective[word]])).toEqual(expected);
});

it('takes the words on a cycle as roots', async () => {
  expect(categories(await evaluation('t', conlluText('a/X/2/dep b/X/1/dep c/X/1/dep')), 'depth')).toBe('0,0,1');
});
