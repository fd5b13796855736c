import { withProgress } from '../base/input.ts';
import { type Fold, splitAtFold } from '../corpus/folds.ts';
import { readConllu } from '../corpus/read-conllu.ts';
import { readConlluOrTagged } from '../corpus/read-conllu-or-tagged.ts';
import type { Treebank } from '../corpus/treebank.ts';
import { wordsOnly } from '../corpus/treebank.ts';
import { conlluFile } from '../corpus/write-conllu.ts';
import type { Checkpoints } from '../pipeline/checkpoint.ts';
import { type Report, reportNotices } from '../pipeline/events.ts';
import { LoadedModel, requireBoundedSentences } from '../pipeline/model.ts';
import { writeModel } from '../pipeline/model-file.ts';
import { prepareTags } from '../pipeline/tags.ts';
import { trainParser } from '../pipeline/train-parser.ts';
import { readRawCorpus } from '../vectors/raw-corpus.ts';
import { readVectors } from '../vectors/read-vectors.ts';
import { trainSkipGram } from '../vectors/skip-gram.ts';
import { writeVectorText } from '../vectors/write-vectors.ts';
import { runAnnotateTask } from './annotate-job.ts';
import { readSelection, readTagging, writeSelection, writeTagging } from './handover.ts';
import { type Files, FOLDS_PREDICTION, type JobSpec, predictionName, TEST_PREDICTION } from './job.ts';
import { runLabTask } from './lab-job.ts';

function foldName(index: number): string {
  return `fold-${index + 1}.conllu`;
}

/** What is learned from and what is tested on. Without a dev set or a fold, they are the same: enough to select vectors. */
async function readSets(files: Files, fold?: Fold): Promise<{ train: Treebank; dev: Treebank }> {
  const train = await readConllu(files.train);
  if (!fold) return { train, dev: files.dev ? await readConllu(files.dev) : train };
  const { rest, heldOut } = splitAtFold(train, fold);
  return { train: rest, dev: heldOut };
}

/** Does one job, from files to files. The wasm backend must have been started. */
export async function runJob(spec: JobSpec, files: Files, report: Report, checkpoints?: Checkpoints): Promise<Files> {
  if (spec.kind === 'tagger lab') return runLabTask(spec.task, files, report);
  if (spec.kind === 'annotate') return runAnnotateTask(spec.task, files, report);
  const progress = (done: number): void => report({ kind: 'progress', done });
  if (spec.kind === 'train vectors') {
    const corpus = await readRawCorpus(Object.values(files), spec.settings.minCount);
    return { vectors: new File([...writeVectorText(trainSkipGram(corpus, spec.settings, progress))], 'vectors.vec') };
  }
  if (spec.kind === 'join folds') {
    const parts = Array.from({ length: spec.count }, (_, index) => files[foldName(index)]);
    return { [FOLDS_PREDICTION]: new File(parts, FOLDS_PREDICTION) };
  }
  const fold = spec.kind === 'select vectors' ? undefined : spec.fold;
  const { train, dev } = await readSets(files, fold);
  const test = files.test && (await readConllu(files.test));
  switch (spec.kind) {
    case 'tags': {
      const whole = files.tagged && (await readConlluOrTagged(files.tagged)).treebank;
      const tagged = whole && fold ? splitAtFold(whole, fold).heldOut : whole;
      return {
        tagging: writeTagging(
          await prepareTags({ train, dev, tagged }, spec.source, spec.backend, report, checkpoints),
        ),
      };
    }
    case 'select vectors': {
      const { vectors, notices } = await readVectors(withProgress(files.vectors, progress), { train, dev, test });
      reportNotices(report, notices);
      return { selection: writeSelection(vectors) };
    }
    case 'parser': {
      if (test) requireBoundedSentences(test);
      const tagging = files.tagging && (await readTagging(files.tagging));
      const vectors = files.selection && (await readSelection(files.selection));
      const { model, predictions } = await trainParser(
        { train, dev, tagging, vectors, keepsLastEpoch: spec.keepsLastEpoch },
        spec.settings,
        spec.backend,
        report,
        checkpoints,
      );
      if (fold) return { [foldName(fold.index)]: conlluFile(predictions[0].treebank, foldName(fold.index)) };
      const made: Files = { model: new File([writeModel(model)], 'parser.model') };
      for (const { epoch, treebank } of predictions)
        made[predictionName(epoch)] = conlluFile(treebank, predictionName(epoch));
      if (test) {
        const input = wordsOnly(test, spec.goldTags ? test.upos : undefined);
        made[TEST_PREDICTION] = conlluFile(
          await new LoadedModel(model).annotate(input, spec.goldTags),
          TEST_PREDICTION,
        );
      }
      return made;
    }
  }
}
