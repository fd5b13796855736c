import { type ReactNode, useEffect } from 'react';
import { Empty, Failed, Loading } from '../controls/states.tsx';
import { AskEncoding } from '../data/encoding/AskEncoding.tsx';
import { FilePickers } from '../data/FilePickers.tsx';
import { useActivity } from '../state/activity.ts';
import { openShown } from '../state/opening.ts';
import { StudyContext, useStudies } from '../state/study.ts';
import { useView } from '../state/view.ts';
import { BUILT_IN } from '../storage/item.ts';
import { useKept } from '../storage/kept.ts';
import { aboutOf } from '../storage/shelf.ts';
import { Activity } from './Activity.tsx';
import { DropAnywhere } from './DropAnywhere.tsx';
import { Header } from './Header.tsx';
import { viewsOf } from './views.ts';
import { Workspace } from './Workspace.tsx';

export function App(): ReactNode {
  const studies = useStudies((state) => state.studies);
  const started = useStudies((state) => state.started);
  const stopped = useActivity((state) => state.stopped);
  const unopened = useStudies((state) => state.failure);
  const failure = stopped ?? unopened;
  const home = useStudies((state) => state.home);
  const id = useView((state) => state.study) || home;
  const isKnown = useKept(({ studies }) => id === undefined || BUILT_IN.has(id) || aboutOf(id, studies) !== undefined);
  const named = useView((state) => state.view);
  const study = studies.find((open) => open.id === id);
  const views = viewsOf(id);
  const view = views.find(({ name }) => name === named) ?? views[0];
  useEffect(() => {
    document.title = `${view.title} · arclens`;
  }, [view]);

  return (
    <StudyContext value={study}>
      <Header view={view} study={study} />
      {study ? (
        <Workspace key={study.id} view={view} />
      ) : (
        <main>
          {started && !isKnown ? <NotOpen /> : failure ? <Failed message={failure} retry={openShown} /> : <Loading />}
        </main>
      )}
      <Activity />
      <DropAnywhere />
      <AskEncoding />
    </StudyContext>
  );
}

function NotOpen(): ReactNode {
  return (
    <Empty title="This study is not in this browser" action={<FilePickers />}>
      It was deleted, or was made elsewhere. Drop its zip or its files here, and this view comes back.
    </Empty>
  );
}
