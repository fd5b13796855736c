// An experiment's tags as CoNLL-U, which the dashboard and `eval` read like any other run.
import { selectSentences } from '../corpus/builder.ts';
import type { TaggerInput } from '../corpus/read-conllu-or-tagged.ts';
import type { SentenceFilter } from '../corpus/text.ts';
import { type Column, commentValue, valueAt, wordsOnly } from '../corpus/treebank.ts';
import { writeConllu } from '../corpus/write-conllu.ts';
import type { SourceCorpus } from './source-corpus.ts';
import { asConllu, withTags } from './tag-column.ts';

export interface WholeSource extends SourceCorpus {
  files: TaggerInput[];
}

/** Some of the source's sentences with `tags`, which are for all its words; or else as gold, with their genres. */
export function* writeSource(corpus: WholeSource, only: SentenceFilter, tags?: Column): Generator<string> {
  const { ids, values } = tags ?? corpus.expected;
  let firstSentence = 0;
  for (const file of corpus.files) {
    const whole = asConllu(file);
    const start = corpus.text.sentenceStart[firstSentence];
    const own = { ids: ids.subarray(start, start + whole.wordCount), values };
    const tagged = withTags(tags ? wordsOnly(whole) : whole, corpus.settings.column, own);
    const comments = whole.comments.map((comments, at) =>
      tags || commentValue(whole, at, 'meta::genre') !== undefined
        ? comments
        : `${comments}# meta::genre = ${valueAt(corpus.genre, firstSentence + at)}\n`,
    );
    const chosen = [...comments.keys()].filter((at) => only(firstSentence + at));
    const commented = { ...tagged, comments, trailer: '' };
    yield* writeConllu(chosen.length === comments.length ? commented : selectSentences(commented, chosen));
    firstSentence += whole.sentenceCount;
  }
}
