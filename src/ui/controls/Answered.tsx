import type { ReactNode } from 'react';
import type { Answer } from '../state/answer.ts';
import { Failed, Loading } from './states.tsx';

interface AnsweredProps<Value, Query> {
  answer: Answer<Value, Query>;
  children(value: Value, query: Query): ReactNode;
}

/** Draws a result, or says that it is on its way or why there is none. */
export function Answered<Value, Query>({ answer, children }: AnsweredProps<Value, Query>): ReactNode {
  const { last, error, retry, stale, partial = false } = answer;
  if (!last) return error === undefined ? <Loading /> : <Failed message={error} retry={retry} />;
  return (
    <div className={stale ? 'stale' : undefined} aria-busy={stale || partial}>
      {children(last.value, last.query)}
    </div>
  );
}
