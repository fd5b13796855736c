// What the Parse view asks of models: the trees of typed text, and the steps to one of them.

import { frequencyClass, type Lexicon, lexiconKey } from '../analysis/lexicon.ts';
import { scoredTrees } from '../analysis/trees/from-runs.ts';
import { type Parse, parsedTrees } from '../analysis/trees/from-treebank.ts';
import type { SentenceTrees, TreeNode, WordInsight } from '../analysis/trees/sentence-trees.ts';
import { treebankOf } from '../analysis/trees/to-treebank.ts';
import { counted, InputError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { selectSentences } from '../corpus/builder.ts';
import { detectFormat, readUnparsed, type TextFormat } from '../corpus/read-unparsed.ts';
import { findTreeFault } from '../corpus/tree.ts';
import { type Column, type Treebank, valueAt } from '../corpus/treebank.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import type { Belief } from '../parser/confidence.ts';
import type { Trace } from '../parser/trace.ts';
import { LoadedModel, type Model, requireBoundedSentences } from '../pipeline/model.ts';
import { relationOf } from '../scoring/labels.ts';
import type { Switches } from '../scoring/metrics.ts';
import { scoreRun } from '../scoring/score.ts';

export interface ModelInUse {
  id: string;
  name: string;
  model: LoadedModel;
  lexicon: Lexicon;
}

/** A tag that the user has given a word. It lapses when another word stands there. */
export interface TagChange {
  sentence: number;
  position: number;
  form: string;
  tag: string;
}

export interface TypedText {
  text: string;
  /** Told from the text, if it is not given. */
  format?: TextFormat;
  changes: TagChange[];
  /** How many of its sentences to parse. */
  limit: number;
}

export interface TypedSentence {
  /** The same key, the same trees. */
  key: string;
  trees: SentenceTrees;
  /** Per model. */
  conllu: string[];
  /** Per model, the tags that it can be given. */
  tags: string[][];
}

export interface TypedParse {
  format: TextFormat;
  sentenceCount: number;
  sentences: TypedSentence[];
}

export interface TraceRequest {
  /** The words, with the tags to parse them with. */
  words: TreeNode[];
  gold?: TreeNode[];
  switches?: Switches;
}

export interface TracedSentence extends Trace {
  /** Where the steps lead, under gold if that is one tree. */
  trees: SentenceTrees;
}

export function modelInUse(id: string, name: string, model: Model): ModelInUse {
  return { id, name, model: new LoadedModel(model), lexicon: model.lexicon };
}

function isTree({ head }: Treebank): boolean {
  return findTreeFault(head) === undefined;
}

function treesOf(parses: Parse[], gold?: Treebank, switches?: Switches): SentenceTrees {
  if (!gold || !isTree(gold)) return parsedTrees(parses, 0);
  const runs = parses.map(({ name, treebank }) => ({ name, run: scoreRun(gold, treebank, switches) }));
  return scoredTrees(gold, 0, runs);
}

function withChanges(tags: Column, changes: TagChange[]): Column {
  const ids = tags.ids.slice();
  for (const [at, { position }] of changes.entries()) ids[position] = tags.values.length + at;
  return { ids, values: [...tags.values, ...changes.map(({ tag }) => tag)] };
}

/** One sentence by one model. */
async function parseWith(
  { name, model, lexicon }: ModelInUse,
  sentence: Treebank,
  changes: TagChange[],
): Promise<Parse & { insights: WordInsight[] }> {
  const ownTags = await model.tag(sentence);
  const input = ownTags ? { ...sentence, upos: withChanges(ownTags, changes) } : sentence;
  let beliefs: Belief[] = [];
  const treebank = await model.annotate(input, true, { onBeliefs: (_, all) => (beliefs = all) });
  const insights = beliefs.map(({ confidence, second }, word): WordInsight => {
    const count = lexicon.counts.get(lexiconKey(valueAt(sentence.form, word))) ?? 0;
    return {
      count,
      frequencyClass: frequencyClass(count, lexicon),
      ownTag: ownTags && valueAt(ownTags, word),
      confidence,
      second: second && {
        head: second.head === sentence.wordCount ? 'root' : second.head,
        relation: treebank.deprel.values[second.label],
        probability: second.probability,
      },
    };
  });
  return { name, treebank, insights };
}

/** The first model splits the text, and all parse it. A sentence among `earlier` is not parsed again. */
export async function parseTyped(
  models: ModelInUse[],
  { text, format: stated, changes, limit }: TypedText,
  earlier: TypedSentence[] = [],
): Promise<TypedParse> {
  if (text.length > LIMITS.typedCharacters) {
    throw new InputError(`This box takes ${counted(LIMITS.typedCharacters, 'character')}. Annotate more as a file.`);
  }
  const format = stated ?? detectFormat(text, '');
  const input = readUnparsed(text, 'the text', format, models[0].model);
  requireBoundedSentences(input);
  const sentences: TypedSentence[] = [];
  for (let index = 0; index < Math.min(limit, input.sentenceCount); index++) {
    const sentence = selectSentences(input, [index]);
    const own = changes.filter(
      (change) => change.sentence === index && valueAt(sentence.form, change.position) === change.form,
    );
    const key = JSON.stringify([models.map(({ id, name }) => [id, name]), index, own, ...writeConllu(sentence)]);
    const known = earlier.find((each) => each.key === key);
    sentences.push(known ?? { key, ...(await parseSentence(models, sentence, own)) });
  }
  return { format, sentenceCount: input.sentenceCount, sentences };
}

async function parseSentence(
  models: ModelInUse[],
  sentence: Treebank,
  changes: TagChange[],
): Promise<Omit<TypedSentence, 'key'>> {
  const parses: Awaited<ReturnType<typeof parseWith>>[] = [];
  for (const model of models) parses.push(await parseWith(model, sentence, changes));
  const trees = treesOf(parses, sentence);
  trees.systems.forEach(({ nodes }, at) => {
    for (const [word, node] of nodes.entries()) node.insight = parses[at].insights[word];
  });
  const conllu = parses.map(({ treebank }) => [...writeConllu(treebank)].join(''));
  return { trees, conllu, tags: models.map(({ model }) => model.tags) };
}

export async function traceSentence({ name, model }: ModelInUse, request: TraceRequest): Promise<TracedSentence> {
  const { words, switches = {} } = request;
  if (words.length > LIMITS.tracedWords) {
    throw new InputError(`Sentences of up to ${counted(LIMITS.tracedWords, 'word')} can be stepped through.`);
  }
  const input = treebankOf(words);
  const gold = request.gold && treebankOf(request.gold);
  const goldTree = gold && {
    heads: gold.head.map((head) => (head === 0 ? gold.wordCount : head - 1)),
    accepts: (word: number, relation: string) =>
      relationOf(relation, switches) === relationOf(valueAt(gold.deprel, word), switches),
  };
  const trace = await model.trace(input, gold && isTree(gold) ? goldTree : undefined);
  return { ...trace, trees: treesOf([{ name, treebank: await model.annotate(input, true) }], gold, switches) };
}
