// The tags that the POS systems see (Smith et al. 2018, section 7).
import { InputError, quote } from '../base/errors.ts';
import { type Column, isGiven, type Treebank, valueAt } from '../corpus/treebank.ts';
import { jackknife } from '../hmm/jackknife.ts';
import { requireTags, type Tagger, tagWords, trainTagger } from '../hmm/tagger.ts';
import { DEFAULT_TAGGER_SETTINGS } from '../study/tagger-settings.ts';
import type { BackendChoice, TagSource } from '../study/training-settings.ts';
import type { Checkpoints } from './checkpoint.ts';
import { type Report, reportNotices } from './events.ts';
import { LoadedNeuralTagger, type NeuralTagger, trainNeuralTagger } from './neural-tagger.ts';

export type AnyTagger = { kind: 'hmm'; model: Tagger } | { kind: 'neural'; model: NeuralTagger };

export interface Tagging {
  /** The tagger that goes into the parser's model, for new text. */
  tagger: AnyTagger;
  /** The tags that the parser is trained on, and those that it is tested with. */
  train: Column;
  dev: Column;
}

export interface LoadedTagger {
  tag(text: Treebank): Promise<Column>;
  dispose(): void;
}

export function loadTagger(tagger: AnyTagger): LoadedTagger {
  if (tagger.kind === 'neural') return new LoadedNeuralTagger(tagger.model);
  return { tag: async (text) => tagWords(tagger.model, text), dispose: () => undefined };
}

/** The UPOS column of a file that has the words of `dev`. */
export function givenTags(tagged: Treebank, dev = tagged): Column {
  const { file } = tagged;
  if (!isGiven(tagged.upos)) throw new InputError('no word has a tag in the UPOS column', { file });
  const formAt = ({ form, wordCount }: Treebank, word: number): string | undefined =>
    word < wordCount ? valueAt(form, word).normalize('NFC') : undefined;
  for (let word = 0; tagged !== dev && word < Math.max(tagged.wordCount, dev.wordCount); word++) {
    const forms = [formAt(dev, word), formAt(tagged, word)];
    if (forms[0] === forms[1]) continue;
    const [wanted, found] = forms.map((form) => (form === undefined ? 'the end of the file' : quote(form)));
    const cause = `tags need the same words as ${dev.file}, which has ${wanted} for ${found}`;
    throw new InputError(cause, { file, line: tagged.line[word] });
  }
  return tagged.upos;
}

/**
 * The HMM's tags for the training set are jackknifed, so that the parser learns how far to trust them. With the
 * other sources it trains on gold tags. `gold` and `file` bring an HMM along, for text that has no tags.
 */
export async function prepareTags(
  { train, dev, tagged }: { train: Treebank; dev: Treebank; tagged?: Treebank },
  source: TagSource,
  backend: BackendChoice,
  report: Report,
  checkpoints?: Checkpoints,
): Promise<Tagging> {
  requireTags(train, DEFAULT_TAGGER_SETTINGS);
  if (source === 'file' && !tagged) throw new InputError('name the file that has the tags for the dev set');
  const given = source === 'gold' ? givenTags(dev) : source === 'file' && tagged && givenTags(tagged, dev);
  if (tagged?.upos.ids.every((id, word) => tagged.upos.values[id] === valueAt(dev.upos, word))) {
    reportNotices(report, [
      { file: tagged.file, message: 'these are the gold tags, so scores with them are a ceiling' },
    ]);
  }
  const tagger: AnyTagger =
    source === 'neural'
      ? { kind: 'neural', model: await trainNeuralTagger(train, backend, report, undefined, checkpoints) }
      : { kind: 'hmm', model: trainTagger(train, DEFAULT_TAGGER_SETTINGS) };
  const loaded = loadTagger(tagger);
  try {
    const trainTags = source === 'hmm' ? jackknife(train, DEFAULT_TAGGER_SETTINGS) : train.upos;
    return { tagger, train: trainTags, dev: given || (await loaded.tag(dev)) };
  } finally {
    loaded.dispose();
  }
}
