import type { ReactNode } from 'react';
import { type LabResult, MEASURES, type Trial, trialName } from '../../study/lab-result.ts';
import { foldNotes, genreTable } from '../../study/lab-tables.ts';
import { useStudy } from '../state/study.ts';
import { setView } from '../state/view.ts';
import { errorFilters, type JoinedRun, scopeOf } from './join-study.ts';
import { LabPanel } from './LabPanel.tsx';

interface ByGenreProps {
  result: LabResult;
  /** Of one protocol. */
  trials: Trial[];
  runs?: JoinedRun[];
  controls?: ReactNode;
}

/** The paper's Table 4. Where a trial is a run of the study, its overall figures open its errors. */
export function ByGenre({ result, trials, runs = [], controls }: ByGenreProps): ReactNode {
  const { outline } = useStudy();
  const [{ protocol }] = trials;
  const { column } = result.settings;
  const { genres } = result.source;
  const select = (row: number, at: number): (() => void) | undefined => {
    const trial = trials[(at - 1) / MEASURES.length];
    const run = trial && runs.find((run) => run.protocol === protocol && run.trial === trialName(trial));
    const scope = run && scopeOf(outline, [run], column);
    if (!scope) return undefined;
    const filters = errorFilters(run, column, genres.length > 1 ? genres[row - 1] : undefined);
    return () => setView({ ...scope, view: 'sentences', filters, params: { sentence: '' } });
  };
  return (
    <LabPanel
      controls={controls}
      table={genreTable(result, trials)}
      select={select}
      caption={[
        ...foldNotes(result, [protocol]),
        'a word is known if that tagger’s lexicon has it',
        select(0, 1) !== undefined && 'click an overall figure to see its errors',
      ]}
    />
  );
}
