import type { Notice } from '../base/errors.ts';
import type { Counts } from '../scoring/metrics.ts';
import type { ScoredRun } from '../scoring/run.ts';
import { gives } from '../scoring/score.ts';
import type { Training } from './outline.ts';

interface Contestant {
  system: string;
  scored: ScoredRun;
  trained?: Training;
}

function isPerfect(counts?: Counts): boolean {
  return counts !== undefined && counts.correct === counts.gold && counts.correct === counts.system;
}

function hadGoldTokens({ scored }: Contestant): boolean {
  return isPerfect(scored.counts.Words) && isPerfect(scored.counts.Sentences);
}

function hadGoldTags({ scored, trained }: Contestant): boolean {
  return trained?.goldTags || (gives(scored, 'UPOS') && isPerfect(scored.counts.UPOS));
}

function unevenNotice(runs: Contestant[], had: (run: Contestant) => boolean, what: string): Notice[] {
  const names = (wanted: boolean): string =>
    [...new Set(runs.filter((run) => had(run) === wanted).map(({ system }) => system))].join(', ');
  if (names(true) === '' || names(false) === '') return [];
  return [
    {
      message: `${names(true)} had ${what}, and ${names(false)} did not, so their scores are not directly comparable.`,
    },
  ];
}

/** Says so if some of a treebank's runs were given what others had to predict. */
export function fairnessNotices(runs: Contestant[]): Notice[] {
  const parsers = runs.filter(({ scored }) => gives(scored, 'UAS'));
  return [
    ...unevenNotice(runs, hadGoldTokens, 'gold tokens (the same words and sentences as gold)'),
    ...unevenNotice(parsers, hadGoldTags, 'gold tags (the same UPOS as gold throughout)'),
  ];
}
