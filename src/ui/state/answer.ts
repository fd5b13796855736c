import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Source } from '../../analysis/source.ts';
import { messageOf } from '../../base/errors.ts';
import { type OpenStudy, useStudy } from './study.ts';

type Method = keyof Source;
type Queries = { [Name in Method]: Parameters<Source[Name]>[0] };
type Results = { [Name in Method]: Awaited<ReturnType<Source[Name]>> };
type Methods = { [Name in Method]: (query: Queries[Name]) => Promise<Results[Name]> };
type Remembered = { [Name in Method]?: Map<string, Promise<Results[Name]>> };

export interface Answer<Value, Query> {
  /** The latest result and the query that it answers. While `stale`, that is an earlier query. */
  last?: { value: Value; query: Query };
  error?: string;
  /** Asks again, after an error. */
  retry?(): void;
  stale: boolean;
  /** More is still to come, as intervals do after scores. */
  partial?: boolean;
}

const REMEMBERED_PER_METHOD = 24;
/** A change to a study makes a new object of it, so its answers are forgotten with the old one. */
const memories = new WeakMap<OpenStudy, Remembered>();

/** Panels that ask the same thing share one answer, and Back finds the last ones ready. */
function ask<Name extends Method>(study: OpenStudy, method: Name, query: Queries[Name]): Promise<Results[Name]> {
  const memory: { [Key in Name]?: Map<string, Promise<Results[Key]>> } = memories.get(study) ?? {};
  const answers = memory[method] ?? new Map<string, Promise<Results[Name]>>();
  memory[method] = answers;
  memories.set(study, memory);

  const key = JSON.stringify(query);
  const source: Methods = study.source;
  const answer = answers.get(key) ?? source[method](query);
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  if (answers.size > REMEMBERED_PER_METHOD) answers.delete([...answers.keys()][0]);
  return answer;
}

/**
 * Asks the study's source, and again whenever the query's content or the study changes. The old result is kept until
 * the new one comes, and one that comes too late is dropped. Without a query, nothing is asked.
 */
export function useAnswer<Name extends Method, Query extends Queries[Name]>(
  method: Name,
  query: Query | undefined,
): Answer<Results[Name], Query> {
  const study = useStudy();
  const [tries, setTries] = useState(0);
  const key = query && JSON.stringify([study.id, study.outline.revision, method, query, tries]);
  const [settled, settle] = useState<{ key?: string } & Omit<Answer<Results[Name], Query>, 'stale'>>({});

  const start = useEffectEvent((key: string | undefined, signal: AbortSignal): void => {
    if (!query) return;
    const retry = (): void => {
      settle({});
      setTries(tries + 1);
    };
    ask(study, method, query).then(
      (value) => signal.aborted || settle({ key, last: { value, query } }),
      (error) => signal.aborted || settle({ key, error: messageOf(error), retry }),
    );
  });
  // Before the page is painted, so that the worker counts meanwhile.
  useLayoutEffect(() => {
    const superseded = new AbortController();
    start(key, superseded.signal);
    return () => superseded.abort();
  }, [key]);

  return query
    ? { last: settled.last, error: settled.error, retry: settled.retry, stale: settled.key !== key }
    : { stale: false };
}
