import type { ReactNode } from 'react';
import { isScore, type Oracle } from '../../analysis/results.ts';
import type { WordQuery } from '../../analysis/source.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { averageText, pointOf } from '../charts/plot.ts';
import { tableCell } from '../charts/scores.ts';
import { useAnswer } from '../state/answer.ts';
import { openSentences } from '../state/view.ts';

const TITLE = 'Ceiling of an oracle ensemble';

function present({ ceiling, systems, unsolved, treebanks }: Oracle, { metric, average }: WordQuery): Presentation {
  const settings = [
    'the oracle takes, for each word, any system that has it right, so it need not give a tree',
    'scores are correct ÷ gold words, not F1',
    ...averageText(average, treebanks.length),
  ];
  const groups = [...systems.map(({ alone }) => alone), unsolved];
  const rows = isScore(ceiling)
    ? [
        ...systems.map(({ system, score, alone }) => [system, tableCell(pointOf(score, 'value')), alone.words, '']),
        ['Oracle', { value: ceiling.value, bold: true }, '', unsolved.words],
      ]
    : [];
  return {
    table: {
      title: TITLE,
      columns: [
        { title: 'System' },
        { title: metric, digits: 2 },
        { title: 'Right alone' },
        { title: 'Right in none' },
      ],
      rows,
      settings,
    },
    systems: systems.map(({ system }) => system),
    bar: 1,
    select: (row, column) =>
      column === (row < systems.length ? 2 : 3) ? () => openSentences(groups[row].filters) : undefined,
    caption: settings,
  };
}

export function OracleCeiling({ query }: { query: WordQuery }): ReactNode {
  return <Exhibit title={TITLE} answer={useAnswer('oracle', query)} present={present} />;
}
