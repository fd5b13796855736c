import { ColumnBuilder } from '../corpus/builder.ts';
import type { Column, Treebank } from '../corpus/treebank.ts';
import { Counts, UNTAGGED } from './counts.ts';
import type { TaggerSettings } from './settings.ts';
import { requireTags, tagWords } from './tagger.ts';

/**
 * Tags each sentence with a model trained on the other folds. A fold is a run of sentences, so that a document's own
 * names are mostly unknown, as they will be in new text. Where the other folds have no tags, the tag is `_`.
 */
export function jackknife(corpus: Treebank, settings: TaggerSettings, folds = 10): Column {
  requireTags(corpus, settings);
  const tags = new ColumnBuilder(UNTAGGED);
  for (let fold = 0; fold < folds; fold++) {
    const first = Math.floor((corpus.sentenceCount * fold) / folds);
    const end = Math.floor((corpus.sentenceCount * (fold + 1)) / folds);
    if (first === end) continue;
    const others = new Counts(settings);
    others.add(corpus, 0, first);
    others.add(corpus, end);
    const { ids, values } = tagWords(others, corpus, first, end);
    for (const id of ids) tags.push(values[id]);
  }
  return tags.finish(corpus.wordCount);
}
