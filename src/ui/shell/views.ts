import { type ComponentType, lazy } from 'react';
import { PAPER } from '../storage/item.ts';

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

/** In the header's order. Each view is a module's default export, loaded when it is first shown. */
const VIEWS: View[] = [
  { name: 'paper', title: 'Paper', study: PAPER, Component: lazy(() => import('../paper/Paper.tsx')) },
  { name: 'overview', title: 'Overview', needs: 'scores', Component: lazy(() => import('../overview/Overview.tsx')) },
  { name: 'explore', title: 'Explore', needs: 'scores', Component: lazy(() => import('../explore/Explore.tsx')) },
  { name: 'compare', title: 'Compare', needs: 'scores', Component: lazy(() => import('../compare/Compare.tsx')) },
  { name: 'sentences', title: 'Sentences', needs: 'text', Component: lazy(() => import('../sentences/Sentences.tsx')) },
  { name: 'suspects', title: 'Suspects', needs: 'text', Component: lazy(() => import('../suspects/Suspects.tsx')) },
  { name: 'train', title: 'Train', Component: lazy(() => import('../train/Train.tsx')) },
  { name: 'tagger', title: 'Tagger', Component: lazy(() => import('../tagger/Tagger.tsx')) },
  { name: 'parse', title: 'Parse', Component: lazy(() => import('../parse/Parse.tsx')) },
  { name: 'data', title: 'Data', Component: lazy(() => import('../data/Data.tsx')) },
];

export function viewsOf(id?: string): View[] {
  return VIEWS.filter(({ study }) => study === undefined || study === id);
}
