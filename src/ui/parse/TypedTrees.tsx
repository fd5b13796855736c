import { type ReactNode, useMemo } from 'react';
import { counted } from '../../base/errors.ts';
import type { TypedParse, TypedText } from '../../jobs/typed-text.ts';
import { Empty, Loading, Note, TryAgain } from '../controls/states.tsx';
import { ParsedSentence } from './ParsedSentence.tsx';
import { SENTENCES_AT_ONCE, useTyped } from './typed.ts';
import { type ModelSource, type Question, useReply } from './worker.ts';

const AS_GIVEN = {
  tokenised: 'Read as tokenised text: the words and sentences are as you gave them.',
  conllu: 'Read as CoNLL-U: the words are as you gave them, and a sentence that has a tree is scored against it.',
};

/** Sentences that have not changed stay the same objects, so they are not laid out and drawn again. */
function reusing(parse: TypedParse, last?: TypedParse): TypedParse {
  const sentences = parse.sentences.map((each) => last?.sentences.find(({ key }) => key === each.key) ?? each);
  return { ...parse, sentences };
}

interface TypedTreesProps extends Pick<TypedText, 'text' | 'format'> {
  models: ModelSource[];
}

export function TypedTrees({ models, text, format }: TypedTreesProps): ReactNode {
  const { changes, limit } = useTyped();
  const asked = useMemo(
    (): Question<TypedParse> => ({
      models,
      ask: async (worker, named, backend, last) =>
        reusing(await worker.parse(named, { text, format, changes, limit }, backend), last),
    }),
    [models, text, format, changes, limit],
  );
  const { question, value, error, retry } = useReply(asked);
  if (error)
    return (
      <Note tone="error" action={retry && <TryAgain run={retry} />}>
        {error}
      </Note>
    );
  if (!question || !value) return <Loading>Loading the model…</Loading>;
  const { sentences, sentenceCount } = value;
  if (sentenceCount === 0) return <Empty title="The tree follows as you type" />;
  const showMore = (
    <button type="button" className="button" onClick={() => useTyped.setState({ limit: limit + SENTENCES_AT_ONCE })}>
      Show more
    </button>
  );
  return (
    <div className={question.models === models ? 'stack' : 'stack stale'} aria-busy={question !== asked}>
      {value.format !== 'raw' && <Note>{AS_GIVEN[value.format]}</Note>}
      {[...sentences.entries()].map(([index, sentence]) => (
        <ParsedSentence key={index} {...{ sentence, index }} models={question.models} />
      ))}
      {sentences.length < sentenceCount && (
        <Note action={showMore}>
          These are the first {sentences.length} of {counted(sentenceCount, 'sentence')}.
        </Note>
      )}
    </div>
  );
}
