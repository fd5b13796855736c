import { type ReactNode, useEffect } from 'react';
import { Empty, Loading } from '../controls/states.tsx';
import { FilePickers } from '../data/FilePickers.tsx';
import { chosenStudy } from '../state/opening.ts';
import { StudyContext, useStudies } from '../state/study.ts';
import { useView } from '../state/view.ts';
import { Activity } from './Activity.tsx';
import { DropAnywhere } from './DropAnywhere.tsx';
import { Header } from './Header.tsx';
import { VIEWS } from './views.ts';
import { Workspace } from './Workspace.tsx';

export function App(): ReactNode {
  const studies = useStudies((state) => state.studies);
  const started = useStudies((state) => state.started);
  const id = useView((state) => state.study);
  const named = useView((state) => state.view);
  const study = chosenStudy(studies, id);
  const view = VIEWS.find(({ name }) => name === named) ?? VIEWS[0];
  useEffect(() => {
    document.title = `${view.title} · arclens`;
  }, [view]);

  return (
    <StudyContext value={study}>
      <Header view={view} study={study} />
      {study ? <Workspace key={study.id} view={view} /> : <main>{started ? <NotOpen /> : <Loading />}</main>}
      <Activity />
      <DropAnywhere />
    </StudyContext>
  );
}

function NotOpen(): ReactNode {
  return (
    <Empty title="This study’s files are not open" action={<FilePickers />}>
      Files stay on your machine and are not kept when the page is closed or reloaded. Drop them here again, and this
      view comes back.
    </Empty>
  );
}
