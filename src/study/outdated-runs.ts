import type { Notice } from '../base/errors.ts';
import { fileKey } from './file-key.ts';
import type { RunOutline, TreebankOutline } from './outline.ts';

/** Says so if runs of a treebank learned from a file that has since been replaced. */
export async function outdatedNotices({ name, train, gold }: TreebankOutline, runs: RunOutline[]): Promise<Notice[]> {
  const systems = new Set<string>();
  for (const { system, record } of runs.filter(({ treebank }) => treebank === name)) {
    const learned = record?.folds === undefined ? train : gold;
    if (record?.data.train && learned && record.data.train !== (await fileKey(learned.file))) systems.add(system);
  }
  if (systems.size === 0) return [];
  const message = `${[...systems].join(', ')} learned from other data than the study now has. Train again before comparing with newer runs.`;
  return [{ file: name, message }];
}
