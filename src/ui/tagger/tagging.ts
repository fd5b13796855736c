import { create } from 'zustand';
import { readAbbreviations } from '../../corpus/abbreviations.ts';
import { beginsLikeConll, isSpacedTagged } from '../../corpus/format-signs.ts';
import { readConlluOrTagged } from '../../corpus/read-conllu-or-tagged.ts';
import type { RawLayout } from '../../corpus/read-raw.ts';
import { valueAt } from '../../corpus/treebank.ts';
import { LAB_TAGGED, type TaggingPlan, taggingJob } from '../../jobs/lab-plan.ts';
import { searchSchema } from '../../study/tagger-settings.ts';
import { stemOf } from '../export/download.ts';
import { dropSpentWork } from '../jobs/orders.ts';
import { scheduler } from '../jobs/scheduler.ts';
import type { Form } from './form.ts';

export interface TaggedWord {
  form: string;
  tag: string;
}

interface Tagging {
  text: string;
  /** None or one, as is `morphTable`. It takes the place of `text`. */
  file: File[];
  morphTable: File[];
  output: TaggingPlan['output'];
  /** The latest job, and its output once there is one. */
  last?: { model: File; key: string; tagged?: { file: File; opening: TaggedWord[][]; isWhole: boolean } };
}

/** It outlasts a visit to another view. */
export const useTagging = create<Tagging>(() => ({ text: '', file: [], morphTable: [], output: 'conllu' }));

const OPENING = { bytes: 1 << 16, sentences: 30 };

/** The first sentences of an output. A CoNLL-U file's tag is all that its tag columns hold. */
async function openingOf(file: File): Promise<{ opening: TaggedWord[][]; isWhole: boolean }> {
  const text = await file.slice(0, OPENING.bytes).text();
  const whole = file.size <= OPENING.bytes ? text : text.slice(0, text.lastIndexOf('\n\n') + 1);
  const { treebank } = await readConlluOrTagged(new File([whole], file.name));
  const { form, upos, xpos, feats, sentenceStart, sentenceCount } = treebank;
  const wordAt = (word: number): TaggedWord => ({
    form: valueAt(form, word),
    tag: [...new Set([upos, xpos, feats].map((column) => valueAt(column, word)))]
      .filter((tag) => tag !== '_')
      .join(' '),
  });
  const opening = Array.from({ length: Math.min(sentenceCount, OPENING.sentences) }, (_, at) =>
    Array.from({ length: sentenceStart[at + 1] - sentenceStart[at] }, (_, word) => wordAt(sentenceStart[at] + word)),
  );
  return { opening, isWhole: whole === text && sentenceCount <= OPENING.sentences };
}

/** Too little is typed to tell more than that columns were pasted. */
function typedFormat(text: string): RawLayout {
  return beginsLikeConll(text) || isSpacedTagged(text) || /^(\S+\t+\S+\s*\n){2}/.test(`${text.trim()}\n`)
    ? 'tokens'
    : 'text';
}

/** Tags the chosen file, or else the typed text. */
export async function tag(model: File, form: Form): Promise<void> {
  const { text, file, morphTable, output } = useTagging.getState();
  const input = file[0] ?? new File([text], 'text');
  const { key, result } = await scheduler.submit(
    taggingJob({
      model,
      input,
      output,
      format: file[0] || form.rawFormat !== 'auto' ? form.rawFormat : typedFormat(text),
      search: searchSchema.parse(form.settings),
      morphTable: morphTable[0],
      abbreviations: form.abbreviations[0] && (await readAbbreviations(form.abbreviations[0])),
    }),
  );
  useTagging.setState({ last: { model, key } });
  const made = (await result)?.files[LAB_TAGGED];
  if (!made) return;
  const name = `${stemOf(input.name)}.tagged.${output === 'conllu' ? 'conllu' : 'tt'}`;
  const tagged = { file: new File([made], name), ...(await openingOf(made)) };
  if (useTagging.getState().last?.key === key) useTagging.setState({ last: { model, key, tagged } });
  await dropSpentWork([key]);
}
