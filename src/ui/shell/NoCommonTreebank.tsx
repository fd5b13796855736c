import type { ReactNode } from 'react';
import { Note } from '../controls/states.tsx';
import { useScope } from '../state/scope.ts';
import { useStudy } from '../state/study.ts';
import { setView } from '../state/view.ts';

/** Systems are compared on the treebanks that all have runs on. Where there is none, this offers each by itself. */
export function NoCommonTreebank(): ReactNode {
  const { runs, contents } = useStudy().outline;
  const { systems, treebanks } = useScope();
  const shown = runs.filter(({ system, treebank }) => systems.includes(system) && treebanks.includes(treebank));
  const systemsOf = (some: typeof runs): Set<string> => new Set(some.map(({ system }) => system));
  const groups = treebanks
    .map((name) => ({ name, present: systemsOf(shown.filter(({ treebank }) => treebank === name)) }))
    .filter(({ present }) => present.size > 0);
  if (groups.length === 0 || groups.some(({ present }) => present.size === systemsOf(shown).size)) return null;
  const buttons = groups.map(({ name, present }) => {
    const hiddenSystems = contents.systems.filter((system) => !present.has(system));
    const hiddenTreebanks = contents.treebanks.filter((treebank) => treebank !== name);
    return (
      <button key={name} type="button" className="link" onClick={() => setView({ hiddenSystems, hiddenTreebanks })}>
        Show only {name}
      </button>
    );
  });
  return (
    <div className="above-view">
      <Note action={<span className="row">{buttons}</span>}>No treebank has a run of each of these systems.</Note>
    </div>
  );
}
