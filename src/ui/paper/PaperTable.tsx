import type { ReactNode } from 'react';
import type { Breakdown } from '../../analysis/results.ts';
import { besidePaper, queryFor } from '../../study/paper/beside.ts';
import type { PublishedTable } from '../../study/paper/published.ts';
import { Exhibit, type Presentation } from '../charts/Exhibit.tsx';
import { useAnswer } from '../state/answer.ts';

export function PaperTable({ published }: { published: PublishedTable }): ReactNode {
  const present = (ours: Breakdown): Presentation => {
    const table = besidePaper(published, ours);
    return { table, systems: ours.series.map(({ system }) => system), caption: table.settings };
  };
  return <Exhibit title={published.title} answer={useAnswer('breakdown', queryFor(published))} present={present} />;
}
