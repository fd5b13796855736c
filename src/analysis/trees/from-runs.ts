import { isGiven, sentenceOf, type Treebank, valueAt } from '../../corpus/treebank.ts';
import { type ScoredRun, UNALIGNED, VERDICT } from '../../scoring/run.ts';
import { Memo } from '../memo.ts';
import { quoted } from './explain.ts';
import { bareSentence, headWord, nodesOf, ownTree, wordsOf } from './from-treebank.ts';
import type { Fault, SentenceTrees, TagColumn, Tree, WordVerdict } from './sentence-trees.ts';

function headForm(treebank: Treebank, word: number): string {
  const head = headWord(treebank, word);
  if (typeof head === 'number') return quoted(valueAt(treebank.form, head));
  return head === 'root' ? 'the root' : 'not given';
}

const dependentLists = new Memo<number[][]>(1);

function dependentsOf(treebank: Treebank, word: number): number[] {
  const sentence = sentenceOf(treebank, word);
  const byHead = dependentLists.get(treebank, sentence, () => {
    const words = wordsOf(treebank, sentence);
    const lists = words.map((): number[] => []);
    for (const other of words) lists[treebank.head[other] - 1]?.push(other);
    return lists;
  });
  return byHead[word - treebank.sentenceStart[sentence]];
}

/** Each way in which an aligned gold word fails the definition of HDLAS (Smith et al. 2018, section 4.3). */
function faultsOf(run: ScoredRun, word: number): Fault[] {
  const { gold, system, systemOf, goldOf, verdicts, systemKinds } = run;
  const relations = (of: number): { gold: string; system: string } => ({
    gold: valueAt(gold.deprel, of),
    system: valueAt(system.deprel, systemOf[of]),
  });
  const faults: Fault[] = [];
  if (!(verdicts[word] & VERDICT.UAS)) {
    faults.push({ kind: 'head', gold: headForm(gold, word), system: headForm(system, systemOf[word]) });
  }
  if (!(verdicts[word] & VERDICT.label)) faults.push({ kind: 'label', ...relations(word) });
  for (const dependent of dependentsOf(gold, word)) {
    const verdict = verdicts[dependent];
    if (!(verdict & VERDICT.attached) || verdict & VERDICT.LAS) continue;
    const form = valueAt(gold.form, dependent);
    faults.push(
      verdict & VERDICT.UAS
        ? { kind: 'mislabelled dependent', word: form, ...relations(dependent) }
        : { kind: 'missing dependent', word: form, gold: valueAt(gold.deprel, dependent) },
    );
  }
  for (const dependent of dependentsOf(system, systemOf[word])) {
    const twin = goldOf[dependent];
    if (!(systemKinds[dependent] & VERDICT.attached) || (twin !== UNALIGNED && verdicts[twin] & VERDICT.UAS)) continue;
    const form = valueAt(system.form, dependent);
    faults.push({ kind: 'extra dependent', word: form, system: valueAt(system.deprel, dependent) });
  }
  return faults;
}

/** `tags` is absent unless both files give that column. */
function verdictOf(run: ScoredRun, word: number, tags?: TagColumn): WordVerdict | undefined {
  const verdict = run.verdicts[word];
  if (!(verdict & VERDICT.scored)) return undefined;
  const wrongTag = tags !== undefined && !(verdict & (tags === 'upos' ? VERDICT.UPOS : VERDICT.XPOS));
  if (!run.counts.LAS || !(verdict & VERDICT.attached)) return { wrongTag, faults: [] };
  const arc = verdict & VERDICT.LAS ? 'right' : verdict & VERDICT.UAS ? 'wrong label' : 'wrong head';
  return { arc, wrongTag, faults: verdict & VERDICT.HDLAS ? [] : faultsOf(run, word) };
}

function systemTree(name: string, run: ScoredRun, sentence: number, tags: TagColumn): Tree {
  const { gold, system, goldOf, goldSentenceOf } = run;
  const words: number[] = [];
  for (let word = goldSentenceOf.indexOf(sentence); goldSentenceOf[word] === sentence; word++) words.push(word);
  const compared = isGiven(gold[tags]) && isGiven(system[tags]) ? tags : undefined;
  const nodes = nodesOf(system, words, tags).map((node, at) => {
    const twin = goldOf[words[at]];
    if (twin === UNALIGNED) return node;
    return { ...node, position: twin - gold.sentenceStart[sentence], verdict: verdictOf(run, twin, compared) };
  });
  return { name, nodes };
}

/** A gold sentence under which each run shows its own words and arcs, whatever its tokens and sentence breaks. */
export function scoredTrees(
  gold: Treebank,
  sentence: number,
  runs: { name: string; run: ScoredRun }[],
  tags: TagColumn = 'upos',
): SentenceTrees {
  return {
    ...bareSentence(gold, sentence),
    gold: ownTree('Gold', gold, sentence, tags),
    systems: runs.map(({ name, run }) => systemTree(name, run, sentence, tags)),
  };
}
