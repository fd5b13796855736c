import { tableToText } from '../analysis/export/terminal.ts';
import { LiveSource } from '../analysis/live-source.ts';
import { loadFolders } from './eval-folders.ts';
import { DEFAULT_EVAL_OPTIONS, type EvalOptions } from './eval-options.ts';
import { queryFor } from './eval-query.ts';
import { sectionsFor } from './eval-sections.ts';
import { wideTable } from './eval-tables.ts';

/** LAS by treebank, as `eval --by language` gives it. */
export async function scoreTable(folder: string): Promise<string> {
  const options: EvalOptions = { ...DEFAULT_EVAL_OPTIONS, by: ['language'], metric: ['LAS'] };
  const { evaluations, order } = await loadFolders(folder, [], options);
  const source = new LiveSource(evaluations, order);
  const [, byLanguage] = await sectionsFor(source, await queryFor(source, options), options);
  return tableToText(wideTable(byLanguage));
}
