import './sentences.css';
import type { ReactNode } from 'react';
import type { Filter } from '../../analysis/filter.ts';
import type { SentenceRef } from '../../analysis/results.ts';
import type { SentenceQuery } from '../../analysis/source.ts';
import { Answered } from '../controls/Answered.tsx';
import { Check, type Option, Select } from '../controls/fields.tsx';
import { Empty } from '../controls/states.tsx';
import { useAnswer } from '../state/answer.ts';
import { useMetric, useScope } from '../state/scope.ts';
import { setView, useView, withFilters } from '../state/view.ts';
import { ConlluExport } from './ConlluExport.tsx';
import { NEIGHBOURS } from './PagedList.tsx';
import { readRef, writeRef } from './reference.ts';
import { SearchBox } from './SearchBox.tsx';
import { SentenceBrowser } from './SentenceBrowser.tsx';
import { SeedSelect, useSeed } from './seed.tsx';

const SORTS: Option<NonNullable<SentenceQuery['sort']>>[] = [
  { value: 'file', label: 'File order' },
  { value: 'errors', label: 'Most errors' },
  { value: 'disagreement', label: 'Most disagreement' },
  { value: 'length', label: 'Longest' },
];

function open(sentence: SentenceRef): void {
  setView({ params: { sentence: writeRef(sentence) } }, { replace: true });
}

export default function Sentences(): ReactNode {
  const scope = { ...useScope(), seed: useSeed() };
  const { params } = useView();
  const metric = useMetric();
  const sort = SORTS.find(({ value }) => value === params.sort)?.value ?? (scope.filters.length ? 'errors' : 'file');
  const query = { ...scope, metric, sort };
  const wanted = readRef(params.sentence);
  const answer = useAnswer('sentences', { ...query, around: wanted, limit: NEIGHBOURS });

  const isErrors = (filter: Filter): boolean =>
    filter.kind === 'verdict' && filter.metric === metric && !filter.correct && filter.system === undefined;
  const showErrors = (on: boolean): void =>
    setView({
      filters: on
        ? withFilters([{ kind: 'verdict', metric, correct: false }])
        : scope.filters.filter((filter) => !isErrors(filter)),
    });
  const clear = (
    <button type="button" className="button" onClick={() => setView({ filters: [] })}>
      Clear filters
    </button>
  );
  return (
    <div className="browser-view">
      <div className="row">
        <SearchBox />
        <Check checked={scope.filters.some(isErrors)} onChange={showErrors}>
          Errors only
        </Check>
        <SeedSelect />
        <Select
          label="Sort"
          value={sort}
          options={SORTS}
          onChange={(sort) => setView({ params: { sort, sentence: '' } })}
        />
      </div>
      <Answered answer={answer}>
        {(list, asked) =>
          list.total === 0 ? (
            <Empty title="No sentence passes these filters" action={clear}>
              A word has to pass all of them at once. Remove one in the bar above.
            </Empty>
          ) : (
            <SentenceBrowser
              near={list}
              query={asked}
              wanted={wanted}
              onOpen={open}
              actions={<ConlluExport scope={scope} systems={list.systems} />}
            />
          )
        }
      </Answered>
    </div>
  );
}
