import { type ReactNode, useMemo } from 'react';
import type { Source } from '../../../analysis/source.ts';
import { useAnswer } from '../../state/answer.ts';
import { useStudy } from '../../state/study.ts';
import { trainedModelId } from '../models.ts';
import { StepThrough } from './StepThrough.tsx';

/** Steps through a sentence of the study, if the model of one of the runs on show is at hand. */
export function RunSteps({ query }: { query: Parameters<Source['trees']>[0] }): ReactNode {
  const { id: study, outline } = useStudy();
  const { treebank, seed, systems, switches } = query;
  const models = useMemo(
    () =>
      (systems ?? outline.systems).flatMap((name) => {
        const runs = outline.runs.filter((run) => run.treebank === treebank && run.system === name);
        const run = runs.find((run) => run.seed === seed) ?? runs.at(0);
        const model = run?.model;
        return model ? { id: trainedModelId(study, run), name, file: () => model } : [];
      }),
    [study, outline, treebank, seed, systems],
  );
  // The parser was given UPOS, whichever tags are drawn.
  const { last } = useAnswer('trees', models.length > 0 ? { ...query, tags: undefined } : undefined);
  return last && <StepThrough sentence={last.value} {...{ models, switches }} />;
}
