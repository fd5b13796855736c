import { InputError } from '../base/errors.ts';
import { describeIssue } from '../base/json.ts';
import { writeWhole } from '../cli/files.ts';
import { readTagger, writeTagger } from '../hmm/model-file.ts';
import { withTags } from '../hmm/tag-column.ts';
import { type Tagger as Counts, trainTagger as countTags, tagWords } from '../hmm/tagger.ts';
import { DEFAULT_TAGGER_SETTINGS, taggerSettingsSchema } from '../study/tagger-settings.ts';
import { bytesOf } from './source.ts';
import { type FileSource, type Treebank, unwrap, wrap } from './treebank.ts';

export interface TaggerOptions {
  /** The column to learn and fill; `upos` by default. */
  column?: 'upos' | 'xpos' | 'upos+feats';
  /** How many earlier tags a tag depends on, from 1 to 4; 2 by default. */
  tagOrder?: number;
  /** How many tags a word depends on, its own included, from 1 to 4; 2 by default. */
  emissionOrder?: number;
}

/** An HMM tagger. */
export interface Tagger {
  /** The same sentences with the tagger's column filled in. The tags that they have are never read. */
  tag(treebank: Treebank): Treebank;
  /** Writes the file that `arclens tagger train` would. */
  save(path: string): Promise<void>;
}

function taggerOf(counts: Counts): Tagger {
  return {
    tag(treebank) {
      const text = unwrap(treebank);
      const found = tagWords(counts, text);
      return wrap(withTags(text, counts.settings.column, counts.mapping?.revert(text.form, found) ?? found));
    },
    save: (path) => writeWhole(path, [writeTagger(counts)]),
  };
}

export function trainTagger(treebank: Treebank, options: TaggerOptions = {}): Tagger {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const { data, error } = taggerSettingsSchema.safeParse({ ...DEFAULT_TAGGER_SETTINGS, ...Object.fromEntries(given) });
  if (error) throw new InputError(describeIssue(error.issues[0]));
  return taggerOf(countTags(unwrap(treebank), data));
}

/** Opens a file from `save`, from `arclens tagger train` or from the page. */
export async function loadTagger(source: FileSource): Promise<Tagger> {
  return taggerOf(readTagger(...(await bytesOf(source))));
}
