import { InputError } from '../base/errors.ts';
import type { Text } from '../corpus/text.ts';
import type { Column, Treebank } from '../corpus/treebank.ts';
import type { TagColumn, TaggerSettings } from '../study/tagger-settings.ts';
import { Counts, UNTAGGED } from './counts.ts';
import { Decoder } from './decoder.ts';
import { readTags } from './tag-column.ts';

/** A trained tagger is its counts. To pass one to another thread, use `writeTagger`. */
export type Tagger = Counts;

/** Probabilities are worked out when a tagger first tags, so that training and saving do not pay for them. */
const decoders = new WeakMap<Tagger, Decoder>();

export function hasTags({ ids, values }: Column): boolean {
  return ids.some((id) => values[id] !== UNTAGGED);
}

export function refuseUntagged(file: string, column: TagColumn): never {
  const name = column === 'xpos' ? 'XPOS' : 'UPOS';
  throw new InputError(`no word has a tag in the ${name} column, so there is nothing to learn`, { file });
}

export function requireTags(corpus: Treebank, settings: TaggerSettings): void {
  if (!hasTags(readTags(corpus, settings.column))) refuseUntagged(corpus.file, settings.column);
}

/** Words tagged `_` are left out. A corpus with no other words is an `InputError`. */
export function trainTagger(corpus: Treebank, settings: TaggerSettings): Tagger {
  requireTags(corpus, settings);
  const counts = new Counts(settings);
  counts.add(corpus, readTags(corpus, settings.column));
  return counts;
}

/** The best tags, by the default search. Only forms and sentence breaks are read. */
export function tagWords(tagger: Tagger, text: Text): Column {
  const decoder = decoders.get(tagger) ?? new Decoder(tagger);
  decoders.set(tagger, decoder);
  return decoder.tag(text);
}
