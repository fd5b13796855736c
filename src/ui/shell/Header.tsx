import type { ReactNode } from 'react';
import { Icon } from '../controls/Icon.tsx';
import { Menu } from '../controls/Menu.tsx';
import { BackendBadge } from '../jobs/BackendBadge.tsx';
import { loadSample, SAMPLE } from '../state/opening.ts';
import { type OpenStudy, useStudies } from '../state/study.ts';
import { chooseTheme, useTheme } from '../state/theme.ts';
import { addressOf, showStudy, useView } from '../state/view.ts';
import { StudyExport } from './StudyExport.tsx';
import { VIEWS, type View } from './views.ts';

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
        {VIEWS.map(({ name, title }) => (
          <a key={name} href={addressOf({ view: name })} aria-current={name === view.name ? 'page' : undefined}>
            {title}
          </a>
        ))}
      </nav>
      <div className="header-tools">
        {study && study.outline.contents.systems.length > 0 && <StudyExport />}
        <BackendBadge />
        <ThemeButton />
      </div>
    </header>
  );
}

function StudySwitcher({ study }: { study?: OpenStudy }): ReactNode {
  const others = useStudies((state) => state.studies).filter(({ id }) => id !== SAMPLE);
  const name = study?.name ?? 'No study';
  const actions = [
    ...others.map(({ id, name }) => ({ label: name, run: () => showStudy(id) })),
    { label: 'Sample (model-labelled)', run: () => loadSample().then(() => showStudy(SAMPLE)) },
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
    <button
      type="button"
      className="button quiet"
      aria-label={`Use the ${other} theme`}
      onClick={() => chooseTheme(other)}
    >
      <Icon name={other === 'dark' ? 'moon' : 'sun'} />
    </button>
  );
}
