import { InputError } from '../base/errors.ts';
import { detectFormat, readText, readUnparsed, type TextFormat } from '../corpus/read-unparsed.ts';
import { type AnnotateOptions, annotateSentences, arrange, requireAnnotatable } from '../pipeline/annotate.ts';
import { type Report, reportNotices } from '../pipeline/events.ts';
import { LoadedModel } from '../pipeline/model.ts';
import { readModel } from '../pipeline/model-file.ts';
import { bytesOf } from './handover.ts';
import type { Files } from './job.ts';

export interface AnnotateTask extends AnnotateOptions {
  /** Told from the file, if it is not given. */
  format?: TextFormat;
}

/** From `model` and `input` to `annotated`, which is CoNLL-U. */
export async function runAnnotateTask(task: AnnotateTask, files: Files, report: Report): Promise<Files> {
  const { name } = files.input;
  const text = await readText(files.input);
  const model = new LoadedModel(readModel(await bytesOf(files.model), files.model.name));
  try {
    const input = readUnparsed(text, name, task.format ?? detectFormat(text, name), model);
    if (input.wordCount === 0) throw new InputError('this file has no words', { file: name });
    reportNotices(report, input.notices);
    requireAnnotatable(input, task);
    const sentences = await annotateSentences(model, input, task, (done) => report({ kind: 'progress', done }));
    return { annotated: new File(arrange(sentences, input, task), 'annotated.conllu') };
  } finally {
    model.dispose();
  }
}
