import { InputError, type Notice } from '../base/errors.ts';
import type { Input } from '../base/input.ts';
import { readBatches } from '../corpus/read-batches.ts';
import type { TaggerInput } from '../corpus/read-conllu-or-tagged.ts';
import type { Column } from '../corpus/treebank.ts';
import type { TagRule } from '../study/tag-rules.ts';
import type { TagColumn, TaggerSettings } from '../study/tagger-settings.ts';
import { Counts, UNTAGGED } from './counts.ts';
import { readTags } from './tag-column.ts';
import { TagMapping } from './tag-mapping.ts';
import { hasTags, refuseUntagged, type Tagger } from './tagger.ts';

export type OnNotices = (notices: Notice[]) => void;

/** Takes the tags from one file, whole or in batches, and sees that there is something to learn from it. */
export class TrainingFile {
  words = 0;
  private format?: TaggerInput['format'];
  private hasTags = false;
  private firstUntaggedLine?: number;

  constructor(
    private readonly file: string,
    private readonly column: TagColumn,
    private readonly onNotices: OnNotices,
  ) {}

  tagsOf({ format, treebank }: TaggerInput): Column {
    const tags = readTags(treebank, this.column);
    this.onNotices(treebank.notices);
    this.format = format;
    this.words += treebank.wordCount;
    this.hasTags ||= hasTags(tags);
    const untagged = tags.values.indexOf(UNTAGGED);
    if (untagged >= 0) this.firstUntaggedLine ??= treebank.line[tags.ids.indexOf(untagged)];
    return tags;
  }

  finish(): void {
    const { file, firstUntaggedLine: line } = this;
    if (this.words === 0) throw new InputError('this file has no words', { file });
    if (!this.hasTags && this.format === 'tagged') {
      throw new InputError('no word has a tag. Give CoNLL-U, or a form, a tab and a tag on each line.', { file });
    }
    if (!this.hasTags) refuseUntagged(file, this.column);
    if (line !== undefined)
      this.onNotices([{ file, line, message: 'words without a tag, from this one on, are left out' }]);
  }
}

/** Counts each input as it streams by, so that the memory needed is that of the model alone. */
export async function trainOnFiles(
  inputs: Input[],
  settings: TaggerSettings,
  rules: TagRule[],
  onNotices: OnNotices,
): Promise<{ tagger: Tagger; words: number }> {
  const tagger = new Counts(settings);
  const mapping = rules.length > 0 ? new TagMapping(rules) : undefined;
  let words = 0;
  for (const input of inputs) {
    const file = new TrainingFile(input.name, settings.column, onNotices);
    await readBatches(input, (batch) => {
      const tags = file.tagsOf(batch);
      tagger.add(batch.treebank, mapping?.apply(batch.treebank.form, tags) ?? tags);
    });
    file.finish();
    words += file.words;
  }
  tagger.mapping = mapping;
  onNotices(mapping?.check() ?? []);
  return { tagger, words };
}
