import { type ReactNode, useState } from 'react';
import type { SentenceRef } from '../../analysis/results.ts';
import type { TagColumn } from '../../analysis/trees/sentence-trees.ts';
import { Failed, Loading } from '../controls/states.tsx';
import { RunSteps } from '../parse/steps/RunSteps.tsx';
import { useAnswer } from '../state/answer.ts';
import { useDataNotes, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { TreePanel } from '../trees/TreePanel.tsx';
import { useSeed } from './seed.tsx';
import { settingsOf } from './settings.ts';

/** A sentence to show, with what is said about it. */
export interface Opened extends SentenceRef {
  /** Where it stands in the gold file. */
  place: string;
  marked: { positions: number[]; meaning: string };
  tags?: TagColumn;
  remark?: ReactNode;
}

/** The trees of a sentence of the study, for the systems that are switched on. */
export function OpenSentence({ opened, actions }: { opened: Opened; actions: ReactNode }): ReactNode {
  const { systems, switches, filters } = useScope();
  const seed = useSeed();
  const { runs } = useStudy().outline;
  const dataNotes = useDataNotes();
  const { last, error, retry, stale } = useAnswer('trees', {
    systems,
    switches,
    seed,
    treebank: opened.treebank,
    sentence: opened.sentence,
    tags: opened.tags,
  });
  // Until the next sentence's trees come, the last one keeps its own marks and remarks.
  const [shown, setShown] = useState(opened);
  if (!stale && shown !== opened) setShown(opened);
  if (!last) return error === undefined ? <Loading /> : <Failed message={error} retry={retry} />;

  const { treebank, place, marked, tags, remark } = shown;
  const seedless = last.value.systems
    .map(({ name }) => name)
    .filter((name) => !runs.some((run) => run.system === name && run.treebank === treebank && run.seed === seed));
  const otherSeeds =
    seed === undefined || seedless.length === 0
      ? []
      : [`no seed ${seed} of ${seedless.join(', ')}: the first is shown`];
  const about = [treebank, place, ...otherSeeds, ...(tags === 'xpos' ? ['XPOS tags'] : []), ...dataNotes([treebank])];
  const settings = settingsOf({ switches, seed, filters });
  return (
    <TreePanel
      sentence={last.value}
      title={`Sentence ${last.value.name}`}
      notes={[`Treebank ${[...about, ...settings].join('; ')}`]}
      marked={marked}
      actions={
        <>
          <RunSteps query={last.query} />
          {actions}
        </>
      }
    >
      <p className="sentence-place muted small">{about.join(' · ')}</p>
      {remark}
    </TreePanel>
  );
}
