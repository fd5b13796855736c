import { type ReactNode, use } from 'react';
import type { LabResult } from '../../study/lab-result.ts';
import { evaluationTable, mergeNotes } from '../../study/lab-tables.ts';
import { useStudy } from '../state/study.ts';
import { useShelf } from '../storage/shelf.ts';
import { ByGenre } from './ByGenre.tsx';
import { type Experiment, experiments, resultIn, showExperiment } from './experiments.ts';
import type { JoinedRun } from './join-study.ts';
import { LabPanel } from './LabPanel.tsx';
import { nameOf } from './requests.ts';
import { StudyLinks } from './StudyLinks.tsx';

/** Cross-validations can stand in one table if they tested the same tags of the same words, in the same folds. */
function testOf({ raw, source, settings: { column, folds, folding } }: LabResult): string {
  return JSON.stringify([raw, source.files, source.words, column, folds, folding]);
}

/** The paper's Table 2, with every cross-validation of this corpus, and then this one by genre. */
export function EvaluationResult({ experiment, result }: { experiment: Experiment; result: LabResult }): ReactNode {
  const rows: { id: string; name: string; result: LabResult; runs: JoinedRun[] }[] = [];
  for (const [id, other] of useShelf(experiments, useStudy().id)) {
    const its = other.result && use(resultIn(other.result));
    if (its && testOf(its) === testOf(result)) rows.push({ id, name: nameOf(other), result: its, runs: other.runs });
  }
  const table = evaluationTable(rows);
  const own = rows.findIndex((row) => row.result === result);
  table.rows[own][0] = { value: rows[own].name, bold: true };
  const rivals = rows
    .flatMap(({ runs }, at) => (at === own ? [] : runs))
    .filter(({ gold }) => gold === experiment.runs[0]?.gold);
  return (
    <>
      <LabPanel
        table={table}
        selectRow={(row) => showExperiment(rows[row].id)}
        caption={[
          `mean ± standard deviation over ${result.settings.folds} folds`,
          'other orders and tagsets that you evaluate on this corpus are added here',
          ...rows.flatMap(({ name, result }) => mergeNotes(result).map((note) => `in “${name}” ${note}`)),
        ]}
      />
      <StudyLinks runs={[...rivals, ...experiment.runs]} column={result.settings.column} />
      <ByGenre result={result} trials={result.trials} runs={experiment.runs} />
    </>
  );
}
