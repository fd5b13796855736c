import { InputError } from '../base/errors.ts';
import type { Column, Treebank } from '../corpus/treebank.ts';
import { Counts, UNTAGGED } from './counts.ts';
import { Lexicon } from './lexicon.ts';
import { Model } from './model.ts';
import type { TaggerSettings } from './settings.ts';
import { type Candidate, Viterbi } from './viterbi.ts';

export { DEFAULT_TAGGER_SETTINGS, type TaggerSettings } from './settings.ts';

/** HunPos's 1000 is slower, and no more accurate. */
const BEAM = 200;

/** A trained tagger is its counts. To pass one to another thread, use `writeTagger`. */
export type Tagger = Counts;

/** Probabilities are worked out when a tagger first tags, so that training and saving do not pay for them. */
const decoders = new WeakMap<Tagger, { lexicon: Lexicon; viterbi: Viterbi }>();

function decoderOf(tagger: Tagger): { lexicon: Lexicon; viterbi: Viterbi } {
  let decoder = decoders.get(tagger);
  if (!decoder) {
    const model = new Model(tagger);
    decoder = { lexicon: new Lexicon(tagger, model.emission), viterbi: new Viterbi(model, BEAM) };
    decoders.set(tagger, decoder);
  }
  return decoder;
}

export function requireTags(corpus: Treebank, { column }: TaggerSettings): void {
  const { ids, values } = corpus[column];
  if (ids.some((id) => values[id] !== UNTAGGED)) return;
  throw new InputError(`no word has a tag in the ${column.toUpperCase()} column, so there is nothing to learn`, {
    file: corpus.file,
  });
}

/** Words tagged `_` are left out. A corpus with no other words is an `InputError`. */
export function trainTagger(corpus: Treebank | Treebank[], settings: TaggerSettings): Tagger {
  const counts = new Counts(settings);
  for (const part of [corpus].flat()) {
    requireTags(part, settings);
    counts.add(part);
  }
  return counts;
}

/** The best tags for the sentences from `first` up to `end`. Only forms and sentence breaks are read. */
export function tagWords(tagger: Tagger, text: Treebank, first = 0, end = text.sentenceCount): Column {
  const { form, sentenceStart } = text;
  const offset = sentenceStart[first];
  const ids = new Int32Array(sentenceStart[end] - offset);
  if (tagger.forms.size === 0) return { ids, values: [UNTAGGED] };
  const { lexicon, viterbi } = decoderOf(tagger);
  /** Two places a form: within a sentence, and at its start. */
  const candidates = new Array<Candidate[] | undefined>(2 * form.values.length).fill(undefined);
  for (let sentence = first; sentence < end; sentence++) {
    viterbi.startSentence();
    for (let word = sentenceStart[sentence]; word < sentenceStart[sentence + 1]; word++) {
      const isFirst = word === sentenceStart[sentence];
      const place = 2 * form.ids[word] + (isFirst ? 1 : 0);
      candidates[place] ??= lexicon.candidates(form.values[form.ids[word]], isFirst);
      viterbi.addWord(candidates[place]);
    }
    viterbi.endSentence(ids, sentenceStart[sentence + 1] - offset);
  }
  return { ids, values: [...tagger.tags.values] };
}
