import type { ReactNode } from 'react';
import type { TagColumn } from '../../study/tagger-settings.ts';
import { Note } from '../controls/states.tsx';
import { useStudy } from '../state/study.ts';
import { addressOf } from '../state/view.ts';
import { type JoinedRun, scopeOf } from './join-study.ts';

/** The other views, on just these runs. They share a gold file; the first is the baseline, and the last the subject. */
export function StudyLinks({ runs, column }: { runs: JoinedRun[]; column: TagColumn }): ReactNode {
  const scope = scopeOf(useStudy().outline, runs, column);
  if (!scope) return null;
  const { system } = runs[runs.length - 1];
  const link = (text: string, view: string, params: Record<string, string> = {}): ReactNode => (
    <a href={addressOf({ ...scope, view, params: { system, ...params } })}>{text}</a>
  );
  const links = (
    <span className="row">
      {link('Confusions', 'explore', { show: 'confusions', column: column === 'xpos' ? column : 'upos' })}
      {link('Breakdowns', 'explore', { show: '' })}
      {runs.length > 1 && link('Comparison', 'compare')}
    </span>
  );
  return (
    <Note action={links}>{runs.length > 1 ? 'These taggers are runs' : 'This tagger is a run'} of the study.</Note>
  );
}
