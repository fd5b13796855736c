import { formatNotice, quote } from '../../base/errors.ts';
import type { ScoringNotice } from '../../scoring/run.ts';
import type { Outline } from '../../study/outline.ts';

export interface StudyNotice {
  text: string;
  remedy?: ScoringNotice['remedy'];
  /** The path of the file that it keeps from being used. */
  unused?: string;
}

/** Everything that there is to say about a study's files, the gravest first. */
export function noticesOf({ files, treebanks, runs }: Outline): StudyNotice[] {
  const worded = (notice: ScoringNotice): StudyNotice => ({ text: formatNotice(notice), remedy: notice.remedy });
  const isUsed = (name: string): boolean => treebanks.some(({ foldsOf }) => foldsOf === name);
  const hasGold = treebanks.some(({ gold, foldsOf }) => gold && foldsOf === undefined);
  const unpaired = hasGold ? treebanks.filter(({ name, train, gold }) => train && !gold && !isUsed(name)) : [];
  const notices = [
    ...files.flatMap(({ path, problem }) => (problem ? [{ ...worded(problem), unused: path }] : [])),
    ...unpaired.map(({ name }) => ({
      text: `The training file of ${quote(name)} belongs to no gold file. Set its treebank in Data, add the gold file, or cross-validate it.`,
    })),
    ...treebanks.flatMap(({ notices }) => notices.map(worded)),
    ...runs.flatMap(({ notices }) => notices.map(worded)),
  ];
  return [...new Map(notices.map((notice) => [JSON.stringify(notice), notice])).values()];
}
