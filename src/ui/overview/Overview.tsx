import type { ReactNode } from 'react';
import { picksWords } from '../../analysis/comparison.ts';
import { SMALL_TAGS } from '../../analysis/dimension-names.ts';
import { BreakdownExhibit } from '../charts/BreakdownExhibit.tsx';
import type { ScoresQuery } from '../charts/scores.ts';
import { Check, plainOptions, Segmented } from '../controls/fields.tsx';
import { useBaseline, useMetric, useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { setView, useChoice } from '../state/view.ts';
import { AllMetrics } from './AllMetrics.tsx';
import { useFrequency } from './frequency.tsx';
import { Introduction } from './Introduction.tsx';
import { ScoreTable } from './ScoreTable.tsx';

/** With no more than these, the score table leaves room for its chart beside it. */
const FEW_TREEBANKS = 2;

/** The analysis of Smith et al. (2018, section 5). */
export default function Overview(): ReactNode {
  const { dimensions, treebanks, live } = useStudy().outline.contents;
  const scope = useScope();
  const metric = useMetric();
  const baseline = useBaseline();
  const [frequency, frequencyControl] = useFrequency();
  const [tags, setTags] = useChoice('tags', ['main', 'all'] as const);

  // The paper scores languages by LAS, and categories of words by its counterpart HDLAS.
  const byWord = { ...scope, metric: metric === 'LAS' ? 'HDLAS' : metric } as const;
  const byLanguage: ScoresQuery = { ...scope, metric, dimension: 'language', baseline };
  // The words that a filter picks may well have the small tags.
  const tagFilter = scope.filters.some(picksWords);
  const few = treebanks.length <= FEW_TREEBANKS;
  const languageChart = (
    <BreakdownExhibit
      query={byLanguage}
      plotHeight={few ? Math.max(88, 32 * scope.systems.length - 80) : undefined}
      controls={
        (metric === 'LAS' || metric === 'HDLAS') && (
          <Segmented
            label="Metric by language"
            value={metric}
            options={plainOptions(['LAS', 'HDLAS'] as const)}
            onChange={(metric) => setView({ metric })}
          />
        )
      }
    />
  );
  return (
    <div className="stack">
      <Introduction />
      <div className="columns">
        <ScoreTable query={byLanguage} />
        {few && languageChart}
      </div>
      <div className="columns">
        <BreakdownExhibit query={{ ...byWord, dimension: frequency }} controls={frequencyControl} />
        {(live || dimensions.includes('upos')) && (
          <BreakdownExhibit
            query={{ ...byWord, dimension: 'upos' }}
            omit={tags === 'all' || tagFilter ? [] : SMALL_TAGS}
            controls={
              !tagFilter && (
                <Check checked={tags === 'all'} onChange={(on) => setTags(on ? 'all' : 'main')}>
                  All tags
                </Check>
              )
            }
          />
        )}
      </div>
      {!few && languageChart}
      <AllMetrics />
    </div>
  );
}
