import type { ReactNode } from 'react';
import { isRightToLeft } from '../../analysis/trees/from-treebank.ts';

interface SnippetProps {
  forms: string[];
  /** IDs, from 1. */
  marked: number[];
  wrong: number[];
}

/** Words kept before the first one that matters, and in all: more than two lines of the list can hold. */
const LEAD = 4;
const LENGTH = 40;

/** The part of a sentence around its first marked word, by preference one that is wrong. */
export function Snippet({ forms, marked, wrong }: SnippetProps): ReactNode {
  const focal = (marked.find((id) => wrong.includes(id)) ?? marked[0] ?? 1) - 1;
  const start = focal > LEAD + 1 ? focal - LEAD : 0;
  const ids = forms.map((_, at) => at + 1).slice(start, start + LENGTH);
  return (
    <p className="snippet" dir={isRightToLeft(forms) ? 'rtl' : 'ltr'}>
      {start > 0 && '… '}
      {ids.map((id) => {
        const Word = marked.includes(id) ? 'mark' : 'span';
        return (
          <span key={id}>
            <Word className={wrong.includes(id) ? 'wrong' : undefined}>{forms[id - 1]}</Word>{' '}
          </span>
        );
      })}
      {start + LENGTH < forms.length && '…'}
    </p>
  );
}
