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
  const unpaired = treebanks.some(({ gold }) => gold) ? treebanks.filter(({ train, gold }) => train && !gold) : [];
  const notices = [
    ...files.flatMap(({ path, problem }) => (problem ? [{ ...worded(problem), unused: path }] : [])),
    ...unpaired.map(({ name }) => ({
      text: `The training file of ${quote(name)} belongs to no gold file. Set its treebank in Data, or add the gold file.`,
    })),
    ...treebanks.flatMap(({ notices }) => notices.map(worded)),
    ...runs.flatMap(({ notices }) => notices.map(worded)),
  ];
  return [...new Map(notices.map((notice) => [JSON.stringify(notice), notice])).values()];
}
