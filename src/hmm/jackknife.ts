import { ColumnBuilder } from '../corpus/builder.ts';
import { foldBounds } from '../corpus/folds.ts';
import { type Column, type Treebank, valueAt } from '../corpus/treebank.ts';
import type { TaggerSettings } from '../study/tagger-settings.ts';
import { Counts, UNTAGGED } from './counts.ts';
import { Decoder } from './decoder.ts';
import { readTags } from './tag-column.ts';
import { requireTags } from './tagger.ts';

/**
 * Tags each sentence with a model trained on the other folds. A fold is a run of sentences, so that a document's own
 * names are mostly unknown, as they will be in new text. Where the other folds have no tags, the tag is `_`.
 */
export function jackknife(corpus: Treebank, settings: TaggerSettings, folds = 10): Column {
  requireTags(corpus, settings);
  const { sentenceStart, sentenceCount } = corpus;
  const gold = readTags(corpus, settings.column);
  const tags = new ColumnBuilder(UNTAGGED);
  for (let index = 0; index < folds; index++) {
    const [first, end] = foldBounds(sentenceCount, { index, count: folds });
    if (first === end) continue;
    const only = (sentence: number): boolean => sentence >= first && sentence < end;
    const others = new Counts(settings);
    others.add(corpus, gold, (sentence) => !only(sentence));
    if (others.forms.size === 0) continue;
    const found = new Decoder(others).tag(corpus, { only });
    tags.skipTo(sentenceStart[first]);
    for (let word = sentenceStart[first]; word < sentenceStart[end]; word++) tags.push(valueAt(found, word));
  }
  return tags.finish(corpus.wordCount);
}
