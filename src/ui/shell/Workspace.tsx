import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { messageOf } from '../../base/errors.ts';
import { Empty, Failed, NeedsText } from '../controls/states.tsx';
import { useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { addressOf, setView, useView } from '../state/view.ts';
import { FilterBar } from './FilterBar.tsx';
import { NoCommonTreebank } from './NoCommonTreebank.tsx';
import { Rail } from './Rail.tsx';
import type { View } from './views.ts';

/** The view, with the rail and the filter bar if it shows scores. */
export function Workspace({ view }: { view: View }): ReactNode {
  const { outline } = useStudy();
  const state = useView();
  const analysing = view.needs !== undefined && outline.contents.systems.length > 0;
  return (
    <div className={analysing ? 'workspace with-rail' : 'workspace'}>
      {analysing && <Rail />}
      <main key={view.name}>
        <h1 className="visually-hidden">{view.title}</h1>
        {analysing && <FilterBar />}
        <div className="view">
          {analysing && <NoCommonTreebank />}
          <ErrorBoundary resetKeys={[state]} fallbackRender={({ error }) => <Failed message={messageOf(error)} />}>
            <ViewOrReason view={view} />
          </ErrorBoundary>
        </div>
      </main>
    </div>
  );
}

function ViewOrReason({ view: { needs, Component } }: { view: View }): ReactNode {
  const { contents } = useStudy().outline;
  const { systems, treebanks } = useScope();
  if (needs === undefined) return <Component />;
  if (contents.systems.length === 0) {
    return (
      <Empty title="Nothing is scored yet">
        Drop a gold file and a system’s output for it, or <a href={addressOf({ view: 'train' })}>train a parser</a>.{' '}
        <a href={addressOf({ view: 'data' })}>Data</a> shows what became of each file.
      </Empty>
    );
  }
  if (needs === 'text' && !contents.live) return <NeedsText />;
  if (systems.length > 0 && treebanks.length > 0) return <Component />;
  const showAll = (
    <button type="button" className="button" onClick={() => setView({ hiddenSystems: [], hiddenTreebanks: [] })}>
      Switch all on
    </button>
  );
  return <Empty title={`Every ${systems.length === 0 ? 'system' : 'treebank'} is switched off`} action={showAll} />;
}
