import type { ComponentType } from 'react';
import Overview from '../overview/Overview.tsx';
import { PAPER } from '../storage/item.ts';
import { onDemand } from './on-demand.tsx';

export interface View {
  /** As in the address. */
  name: string;
  title: string;
  /** `scores`: it needs runs, and gets the rail and the filter bar. `text`: it needs their sentences too. */
  needs?: 'scores' | 'text';
  /** The only study that has this view. */
  study?: string;
  Component: ComponentType;
}

/** In the header's order. Each view is a module's default export. The overview comes with the page. */
const VIEWS: View[] = [
  { name: 'paper', title: 'Paper', study: PAPER, Component: onDemand(() => import('../paper/Paper.tsx')) },
  { name: 'overview', title: 'Overview', needs: 'scores', Component: Overview },
  { name: 'explore', title: 'Explore', needs: 'scores', Component: onDemand(() => import('../explore/Explore.tsx')) },
  { name: 'compare', title: 'Compare', needs: 'scores', Component: onDemand(() => import('../compare/Compare.tsx')) },
  {
    name: 'sentences',
    title: 'Sentences',
    needs: 'text',
    Component: onDemand(() => import('../sentences/Sentences.tsx')),
  },
  { name: 'suspects', title: 'Suspects', needs: 'text', Component: onDemand(() => import('../suspects/Suspects.tsx')) },
  { name: 'train', title: 'Train', Component: onDemand(() => import('../train/Train.tsx')) },
  { name: 'tagger', title: 'Tagger', Component: onDemand(() => import('../tagger/Tagger.tsx')) },
  { name: 'parse', title: 'Parse', Component: onDemand(() => import('../parse/Parse.tsx')) },
  { name: 'data', title: 'Data', Component: onDemand(() => import('../data/Data.tsx')) },
];

export function viewsOf(id?: string): View[] {
  return VIEWS.filter(({ study }) => study === undefined || study === id);
}
