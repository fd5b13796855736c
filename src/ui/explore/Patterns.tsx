import type { ReactNode } from 'react';
import type { ErrorPattern, ErrorPatterns } from '../../analysis/results.ts';
import type { Source } from '../../analysis/source.ts';
import { counted } from '../../base/errors.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { Empty } from '../controls/states.tsx';
import { SeedSelect, useSeed } from '../sentences/seed.tsx';
import { useAnswer } from '../state/answer.ts';
import { useScope } from '../state/scope.ts';
import { openSentences } from '../state/view.ts';
import { useSystem } from './choices.tsx';

const LIMIT = 30;

function arcText({ deprel, headUpos }: ErrorPattern['gold'], another = false): string {
  return deprel === 'root' ? deprel : `${deprel} under ${another ? 'another ' : ''}${headUpos}`;
}

function present({ patterns, errors }: ErrorPatterns, { system }: Parameters<Source['patterns']>[0]): Presentation {
  const settings = [`of ${counted(errors, 'LAS error')}, pooled over treebanks`, 'all tags are gold’s'];
  return {
    table: {
      title: `${system}: commonest error patterns`,
      columns: [
        ...['Word', 'Gold', 'Predicted', 'Wrong', 'Errors'].map((title) => ({ title })),
        { title: '% of errors', digits: 1 },
      ],
      rows: patterns.map(({ upos, gold, predicted, kind, words, share }) => [
        upos,
        arcText(gold),
        arcText(predicted, kind !== 'label' && predicted.headUpos === gold.headUpos),
        kind,
        words,
        share,
      ]),
      settings,
    },
    bar: 5,
    selectRow: (row) => openSentences(patterns[row].filters, { metric: 'LAS' }),
    caption: settings,
    empty: <Empty title={`${system} has no wrong arcs here`}>Choose another system, or remove a filter.</Empty>,
  };
}

export function Patterns(): ReactNode {
  const [system, systemControl] = useSystem();
  const answer = useAnswer('patterns', { ...useScope(), seed: useSeed(), system, limit: LIMIT });
  return (
    <Exhibit
      title="Commonest error patterns"
      controls={[systemControl, <SeedSelect key="seed" />]}
      answer={answer}
      present={present}
    />
  );
}
