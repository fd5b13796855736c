import { LiveSource } from '../../src/analysis/live-source.ts';
import { Random } from '../../src/base/random.ts';
import { align } from '../../src/scoring/align.ts';
import { conllu, conlluText } from '../data.ts';
import { pick, randomTree, spoil, written } from '../scoring/random-trees.ts';

/** `outputs` maps `system` or `system#seed` to CoNLL-U. */
export async function evaluation(name: string, text: string, outputs: Record<string, string> = {}) {
  const gold = await conllu(text, `${name}.conllu`);
  const runs = Object.entries(outputs).map(async ([key, output]) => {
    const [system, seed = 1] = key.split('#');
    return { system, seed: Number(seed), alignment: align(gold, await conllu(output)) };
  });
  return { name, gold, runs: await Promise.all(runs) };
}

export const sourceOf = async (gold: string, outputs?: Record<string, string>) =>
  new LiveSource([await evaluation('t', gold, outputs)]);

/** Two treebanks of random trees, with three systems that spoil them at different rates. */
export async function randomSource(seed: number) {
  const random = new Random(seed);
  const treebank = (name: string, length: number) => {
    const forms = () => Array.from({ length: 1 + random.below(9) }, () => pick(random, ['a', 'b', 'c']));
    const trees = Array.from({ length }, () => randomTree(random, forms()));
    const output = (rate: number) => conlluText(...trees.map((tree) => written(spoil(random, tree, rate))));
    return evaluation(name, conlluText(...trees.map(written)), { A: output(0.1), B: output(0.3), C: output(0.3) });
  };
  return new LiveSource([await treebank('one', 150), await treebank('two', 60)]);
}

/** One-word sentences, of which the first `right` have the right relation. */
export const oneWordSentences = (words: number, right = words, upos = 'X') =>
  conlluText(...Array.from({ length: words }, (_, at) => `w/${upos}/0/${at < right ? 'root' : 'dep'}`));
