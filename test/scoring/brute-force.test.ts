import { expect, it } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { align } from '../../src/scoring/align.ts';
import { UNALIGNED, VERDICT } from '../../src/scoring/run.ts';
import { scoreRun } from '../../src/scoring/score.ts';
import { conllu, conlluText } from '../data.ts';
import { pick, randomTree, spoil, written } from './random-trees.ts';

/** Each word named by its span of characters, so that two files can be compared as sets of strings. */
function bySpan(sentences) {
  let offset = 0;
  return sentences.flatMap((words) => {
    const spans = words.map(({ form }) => {
      offset += form.length;
      return `${offset - form.length}-${offset}`;
    });
    const arc = (at) => `${spans[at]} ${words[at].deprel} ${spans[words[at].head - 1] ?? 'root'}`;
    const dependents = (at) => words.flatMap((word, other) => (word.head === at + 1 ? [arc(other)] : []));
    return words.map((_, at) => ({ Words: spans[at], LAS: arc(at), HDLAS: `${arc(at)}: ${dependents(at)}` }));
  });
}

it('judges words as a comparison of sets does, under differing tokens and sentences', async () => {
  const random = new Random(1);
  const gold = [];
  const system = [];
  for (let sentence = 0; sentence < 600; sentence++) {
    const forms = Array.from({ length: 1 + random.below(7) }, () => pick(random, ['a', 'bc', 'def']));
    const tree = randomTree(random, forms);
    gold.push(tree);
    const change = random.below(4);
    const guess = spoil(random, tree, 0.1);
    if (change === 0 && forms.length > 1) {
      system.push(randomTree(random, forms.slice(0, 1)), randomTree(random, forms.slice(1)));
    } else if (change === 1 && forms.at(-1).length > 1) {
      const last = guess.pop();
      const extra = { ...last, form: last.form.slice(1), head: random.below(forms.length + 1) };
      system.push([...guess, { ...last, form: last.form[0] }, extra]);
    } else {
      system.push(guess);
    }
  }
  const run = scoreRun(
    await conllu(conlluText(...gold.map(written))),
    await conllu(conlluText(...system.map(written))),
  );
  for (const metric of ['Words', 'LAS', 'HDLAS']) {
    const answers = new Set(bySpan(system).map((word) => word[metric]));
    const expected = bySpan(gold).map((word) => answers.has(word[metric]));
    expect(new Set(expected).size).toBe(2);
    expect(Array.from(run.verdicts, (verdict) => (verdict & VERDICT[metric]) !== 0)).toEqual(expected);
  }
});

function longestCommon(a, b) {
  if (a.length === 0 || b.length === 0) return 0;
  if (a[0].toLowerCase() === b[0].toLowerCase()) return 1 + longestCommon(a.slice(1), b.slice(1));
  return Math.max(longestCommon(a.slice(1), b), longestCommon(a, b.slice(1)));
}

it('matches a longest common subsequence of lower-cased forms within a multiword token', async () => {
  const random = new Random(2);
  const draw = () => Array.from({ length: 2 + random.below(6) }, () => pick(random, ['a', 'A', 'b', 'c']));
  const token = (forms) => conllu(`1-${forms.length}\tx\t_\t_\t_\t_\t_\t_\t_\t_\n${conlluText(forms.join(' '))}`);
  for (let trial = 0; trial < 200; trial++) {
    const [gold, system] = [draw(), draw()];
    const { systemOf } = align(await token(gold), await token(system));
    const matched = [...systemOf].filter((word) => word !== UNALIGNED);
    expect(matched).toHaveLength(longestCommon(gold, system));
    expect(matched).toEqual([...new Set(matched)].sort());
    const goldForms = gold.filter((_, word) => systemOf[word] !== UNALIGNED).join('');
    expect(matched.map((word) => system[word].toLowerCase()).join('')).toBe(goldForms.toLowerCase());
  }
});
