import { scoredTrees } from '../../../src/analysis/trees/from-runs.ts';
import { scoreRun } from '../../../src/scoring/score.ts';
import { conllu, conlluText, sharedTreebank } from '../../data.ts';

export const measure = (text: string, kind: string) => text.length * (kind === 'word' ? 8 : 6);

/** The first sentence of a gold file of the shared cases, with a system's output or else gold's own. */
export async function caseTrees(goldName: string, systemName = goldName) {
  const gold = await sharedTreebank('cases', `${goldName}.conllu`);
  const run = scoreRun(gold, await sharedTreebank('cases', `${systemName}.conllu`));
  return scoredTrees(gold, 0, [{ name: 'system', run }]);
}

/** One gold sentence and each system's sentences for it, written as for `conlluText`. */
export async function writtenTrees(goldText: string, systems: string[][], options = {}) {
  const gold = await conllu(conlluText(goldText));
  const outputs = await Promise.all(systems.map((sentences) => conllu(conlluText(...sentences))));
  const runs = outputs.map((output, at) => ({ name: `system ${at + 1}`, run: scoreRun(gold, output, options) }));
  return scoredTrees(gold, 0, runs);
}
