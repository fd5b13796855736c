import type { ReactNode } from 'react';
import type { Agreement } from '../../analysis/results.ts';
import type { Source } from '../../analysis/source.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { pText } from '../charts/plot.ts';
import { useAnswer } from '../state/answer.ts';
import { openSentences } from '../state/view.ts';

type PairQuery = Parameters<Source['agreement']>[0];

const TITLE = 'Word by word';

function present({ bothRight, onlyA, onlyB, neither, p }: Agreement, { a, b, metric }: PairQuery): Presentation {
  const groups = [bothRight, onlyA, onlyB, neither];
  const names = ['Both', `Only ${a}`, `Only ${b}`, 'Neither'];
  const total = bothRight.words + onlyA.words + onlyB.words + neither.words;
  const settings = [
    `McNemar’s exact test on the words that only one has right: ${pText(p)}`,
    'gold words are pooled over treebanks and taken as independent, so this can be surer than the bootstrap, and differ from F1 where tokens differ',
  ];
  return {
    table: {
      title: TITLE,
      columns: [{ title: `Right by ${metric}` }, { title: 'Words' }, { title: '%', digits: 1 }],
      rows: total === 0 ? [] : groups.map(({ words }, at) => [names[at], words, (100 * words) / total]),
      settings,
    },
    bar: 2,
    selectRow: (row) => openSentences(groups[row].filters),
    caption: settings,
  };
}

export function WordByWord({ query }: { query: PairQuery }): ReactNode {
  return <Exhibit title={TITLE} answer={useAnswer('agreement', query)} present={present} />;
}
