import type { ReactNode } from 'react';
import { SMALL_TAGS } from '../../analysis/dimension-names.ts';
import { PAPER_LANGUAGES, systemsOf, TABLE_3, TABLE_4, TABLE_5, TABLE_6 } from '../../study/paper/published.ts';
import { BreakdownExhibit } from '../charts/BreakdownExhibit.tsx';
import type { Measure } from '../charts/plot.ts';
import type { ScoresQuery } from '../charts/scores.ts';
import { plainOptions, Segmented, Select } from '../controls/fields.tsx';
import { Note } from '../controls/states.tsx';
import { useFrequency } from '../overview/frequency.tsx';
import { ScoreTable } from '../overview/ScoreTable.tsx';
import { useStudy } from '../state/study.ts';
import { addressOf, useChoice } from '../state/view.ts';
import { PaperTable } from './PaperTable.tsx';

const [ADDITIONS, ABLATIONS] = TABLE_3.groups.map(systemsOf);
const [TAGS_ALONE, TAGS_COMBINED] = TABLE_6.groups.map(systemsOf);
const TAG_SYSTEMS = ['COMBINED', '+POS'] as const;
const ALL = 'All';

const MEASURES = [
  { value: 'value', label: 'Score' },
  { value: 'difference', label: 'Difference' },
] as const;

/** The figures and tables of Smith et al. (2018), from the built-in study's counts. */
export default function Paper(): ReactNode {
  const { treebanks } = useStudy().outline.contents;
  const [language, setLanguage] = useChoice('language', [ALL, ...treebanks]);
  const [measure, setMeasure] = useChoice<Measure>('as', ['value', 'difference']);
  const [tagsWith, setTagsWith] = useChoice('tagsIn', TAG_SYSTEMS);
  const [frequency, frequencyControl] = useFrequency();

  /** A difference is from the first of `systems`. */
  const figure = (
    label: string,
    systems: string[],
    dimension: ScoresQuery['dimension'],
    controls?: ReactNode,
  ): ReactNode => (
    <BreakdownExhibit
      label={label}
      query={{
        systems,
        dimension,
        metric: dimension === 'language' ? 'LAS' : 'HDLAS',
        treebanks: language === ALL || dimension === 'language' ? undefined : [language],
        baseline: systems[0],
      }}
      measure={measure}
      omit={SMALL_TAGS}
      controls={controls}
    />
  );
  const tagControl = (
    <Segmented label="Tags in" value={tagsWith} options={plainOptions(TAG_SYSTEMS)} onChange={setTagsWith} />
  );
  return (
    <div className="stack">
      <Note
        action={
          <div className="row">
            <Select
              label="Language"
              value={language}
              options={plainOptions([ALL, ...treebanks])}
              onChange={setLanguage}
            />
            <Segmented label="Show" value={measure} options={MEASURES} onChange={setMeasure} />
          </div>
        }
      >
        <strong>Smith, de Lhoneux, Stymne and Nivre (2018), run with arclens</strong> on{' '}
        {treebanks.length < PAPER_LANGUAGES ? `${treebanks.length} of its ${PAPER_LANGUAGES}` : 'its nine'} languages.
        Only English and Korean have the paper’s training data, and all runs have fewer epochs and vectors from far less
        text, so compare differences rather than levels. <a href={addressOf({ view: 'explore' })}>Explore</a> has more
        breakdowns.
      </Note>
      <div className="columns">
        {figure('Figure 1', ADDITIONS, frequency, frequencyControl)}
        {figure('Figure 2', ABLATIONS, frequency)}
      </div>
      <div className="columns">
        {figure('Figure 3', ADDITIONS, 'upos')}
        {figure('Figure 4', ADDITIONS, 'language')}
      </div>
      <div className="columns">
        <PaperTable published={TABLE_3} />
        <PaperTable published={TABLE_4} />
      </div>
      <PaperTable published={TABLE_5} />
      <div className="columns">
        <PaperTable published={TABLE_6} />
        {figure('Figure 5', tagsWith === 'COMBINED' ? TAGS_COMBINED : TAGS_ALONE, 'upos', tagControl)}
      </div>
      <ScoreTable
        query={{ systems: [...ADDITIONS, ...ABLATIONS], metric: 'LAS', dimension: 'language', baseline: ADDITIONS[0] }}
      />
    </div>
  );
}
