import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { IconButton } from '../controls/IconButton.tsx';
import { Menu } from '../controls/Menu.tsx';
import { BackendBadge } from '../jobs/BackendBadge.tsx';
import { firstView, openStudy, showNewStudy, showPaper } from '../state/opening.ts';
import type { OpenStudy } from '../state/study.ts';
import { chooseTheme, useTheme } from '../state/theme.ts';
import { addressOf, setView, showStudy, useView } from '../state/view.ts';
import { SAMPLE } from '../storage/item.ts';
import { useKept } from '../storage/kept.ts';
import { listStudies } from '../storage/shelf.ts';
import { StudyExport } from './StudyExport.tsx';
import { type View, viewsOf } from './views.ts';

export function Header({ view, study }: { view: View; study?: OpenStudy }): ReactNode {
  // The links carry the whole state, so they follow every change of it.
  useView();
  return (
    <header className="header">
      <span className="brand">
        <img src="./icon.svg" width="20" height="20" alt="" />
        arclens
      </span>
      <StudySwitcher study={study} />
      <nav aria-label="Views">
        {viewsOf(study?.id).map(({ name, title }) => (
          <a key={name} href={addressOf({ view: name })} aria-current={name === view.name ? 'page' : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <div className="header-tools">
        {study && <StudyExport />}
        <BackendBadge />
        <ThemeButton />
      </div>
    </header>
  );
}

function StudySwitcher({ study }: { study?: OpenStudy }): ReactNode {
  const studies = listStudies(useKept((state) => state.studies));
  const name = study?.name ?? 'No study';
  const show = (id: string): Promise<void> => openStudy(id).then(() => showStudy(id, firstView(id)));
  const actions = [
    ...studies.map(({ id, name }) => ({ id, label: name, run: () => show(id) })),
    { label: 'Sample (model-labelled)', run: () => show(SAMPLE) },
    { label: 'Smith et al. 2018 (counts)', run: showPaper },
    { label: 'New study', run: showNewStudy, isSetApart: true },
    {
      label: 'Rename or delete studies',
      run: () => setView({ study: study?.id ?? SAMPLE, view: 'data', params: { at: 'studies' } }),
    },
  ];
  return (
    <Menu label={`Study: ${name}`} actions={actions}>
      <span className="study-name">{name}</span>
      {study?.outline.treebanks.some(({ modelLabelled }) => modelLabelled) && (
        <span className="badge">model-labelled</span>
      )}
      <Icon name="chevron" />
    </Menu>
  );
}

function ThemeButton(): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      icon={other === 'dark' ? 'moon' : 'sun'}
      label={`Use the ${other} theme`}
      onClick={() => chooseTheme(other)}
    />
  );
}
