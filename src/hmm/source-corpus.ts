// The tagged corpus of an experiment, with its genres and folds.
import { fileGenre, genreColumn } from '../analysis/genre.ts';
import { counted, InputError } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { IntList } from '../base/int-list.ts';
import { Interner } from '../base/interner.ts';
import { readConlluOrTagged, type TaggerInput } from '../corpus/read-conllu-or-tagged.ts';
import { ColumnJoiner, type SentenceFilter, type Text, TextBuilder } from '../corpus/text.ts';
import { type Column, valueAt } from '../corpus/treebank.ts';
import type { TagRule } from '../study/tag-rules.ts';
import type { Folding, LabSettings, Orders } from '../study/tagger-settings.ts';
import { Counts } from './counts.ts';
import { TagMapping } from './tag-mapping.ts';
import { type OnNotices, TrainingFile } from './training-files.ts';

export interface SourceCorpus {
  settings: LabSettings;
  /** The files, end to end. */
  text: Text;
  mapping?: TagMapping;
  /** What is trained on: the gold tags after the mapping. */
  learned: Column;
  /** What is scored against: those tags with the mapping reverted, as far as it can be. */
  expected: Column;
  /** Per sentence. */
  genre: Column;
  fold: Int32Array;
}

function dealFolds(genre: Column, { folds, folding }: Folding): Int32Array {
  if (folding === 'interleaved') return genre.ids.map((_, sentence) => sentence % folds);
  const sizes = new Int32Array(genre.values.length);
  const places = genre.ids.map((id) => sizes[id]++);
  return places.map((place, sentence) => Math.floor((place * folds) / sizes[genre.ids[sentence]]));
}

/** It keeps only forms and tags. An observer is shown the rest. */
export async function readSourceCorpus(
  inputs: Input[],
  settings: LabSettings,
  rules: TagRule[],
  observer?: { onNotices: OnNotices; onFile(file: TaggerInput): void },
): Promise<SourceCorpus> {
  const onNotices: OnNotices = (notices) => observer?.onNotices(notices);
  const words = new TextBuilder();
  const tags = new ColumnJoiner();
  const genres = new Interner();
  const genreIds = new IntList();
  for (const input of inputs) {
    const file = await readConlluOrTagged(input);
    const training = new TrainingFile(input.name, settings.column, onNotices);
    tags.add(training.tagsOf(file));
    training.finish();
    observer?.onFile(file);
    words.add(file.treebank);
    const genre = genreColumn(file.treebank) ?? fileGenre(file.treebank);
    for (const start of file.treebank.sentenceStart.subarray(0, -1)) {
      genreIds.push(genres.intern(valueAt(genre, start)));
    }
  }
  const text = words.finish();
  const genre = { ids: genreIds.toArray(), values: genres.values };
  const fold = dealFolds(genre, settings);
  if (new Set(fold).size < settings.folds) {
    const sentences = counted(text.sentenceCount, 'sentence');
    throw new InputError(`the source has ${sentences}, too few for ${settings.folds} folds`);
  }
  const gold = tags.finish();
  const mapping = rules.length > 0 ? new TagMapping(rules) : undefined;
  const learned = mapping?.apply(text.form, gold) ?? gold;
  onNotices(mapping?.check() ?? []);
  return {
    settings,
    text,
    mapping,
    learned,
    expected: mapping?.revert(text.form, learned) ?? gold,
    genre,
    fold,
  };
}

/** The sentences to test on: those of a fold, or all. */
export function testedIn({ fold }: SourceCorpus, heldOut?: number): SentenceFilter {
  return (sentence) => heldOut === undefined || fold[sentence] === heldOut;
}

/** The sentences to train on: those of the other folds, or all. */
export function trainedIn({ fold }: SourceCorpus, heldOut?: number): SentenceFilter {
  return (sentence) => fold[sentence] !== heldOut;
}

/** Empty counts, with the experiment's settings. */
export function countsFor({ settings, mapping }: SourceCorpus, orders: Orders): Counts {
  const counts = new Counts({ ...settings, ...orders });
  counts.mapping = mapping;
  return counts;
}

export function trainOnSource(source: SourceCorpus, orders: Orders, heldOut?: number): Counts {
  const counts = countsFor(source, orders);
  counts.add(source.text, source.learned, trainedIn(source, heldOut));
  if (counts.forms.size === 0) throw new InputError('only one fold of the source has tags, so it cannot be held out');
  return counts;
}
