import { InputError } from '../base/errors.ts';
import { type AnnotateOptions, annotateSentences, arrange, readAnnotatable } from '../pipeline/annotate.ts';
import { type Report, reportNotices } from '../pipeline/events.ts';
import { LoadedModel } from '../pipeline/model.ts';
import { readModel } from '../pipeline/model-file.ts';
import { bytesOf } from './handover.ts';
import type { Files } from './job.ts';

/** From `model` and `input` to `annotated`, which is CoNLL-U. */
export async function runAnnotateTask(task: AnnotateOptions, files: Files, report: Report): Promise<Files> {
  const model = new LoadedModel(readModel(await bytesOf(files.model), files.model.name));
  try {
    const input = await readAnnotatable(files.input, model, task);
    if (input.wordCount === 0) throw new InputError('this file has no words', { file: input.file });
    reportNotices(report, input.notices);
    const sentences = await annotateSentences(model, input, task, (done) => report({ kind: 'progress', done }));
    return { annotated: new File(arrange(sentences, input, task), 'annotated.conllu') };
  } finally {
    model.dispose();
  }
}
