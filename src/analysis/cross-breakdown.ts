import type { Column } from '../corpus/treebank.ts';
import { categoryWords, cellOf, isShown, orderCategories, scoreRows, withBaseline } from './breakdown.ts';
import { joinColumns } from './columns.ts';
import { compare } from './comparison.ts';
import type { Tally } from './count.ts';
import type { Dimension } from './dimension-names.ts';
import { isPerRun } from './dimensions.ts';
import type { LiveCorpus, LiveRun } from './live-corpus.ts';
import { Memo } from './memo.ts';
import type { Category, CrossBreakdown } from './results.ts';
import type { Source } from './source.ts';

export function crossBreakdown(corpus: LiveCorpus, query: Parameters<Source['crossBreakdown']>[0]): CrossBreakdown {
  const { systems, common, basis } = compare(corpus, withBaseline(query), query.metric, [query.rows, query.columns]);
  const joined = new Memo<Column>(1);
  const talliesOf = (run: LiveRun): Map<string, Tally> | undefined => {
    const rows = run.column(query.rows);
    const columns = run.column(query.columns);
    if (!rows || !columns) return undefined;
    const join = (): Column => joinColumns(rows, columns, run.words);
    const isShared = !isPerRun(query.rows) && !isPerRun(query.columns);
    return run.count(isShared ? joined.get(run.treebank, run.words, join) : join(), query.metric);
  };
  // A cell of one language rests on one treebank by its nature, which does not make it thin.
  const compared = query.rows === 'language' || query.columns === 'language' ? 1 : common.length;
  const scored = scoreRows(common, systems, query, talliesOf, { treebanks: compared });
  const pairWords = categoryWords(scored);
  const axis = (dimension: Dimension, part: number): Category[] => {
    const words = new Map<string, number>();
    for (const [pair, count] of pairWords) {
      const name = pair.split('\t')[part];
      words.set(name, (words.get(name) ?? 0) + count);
    }
    return orderCategories(dimension, words, basis.treebanks);
  };
  const rows = axis(query.rows, 0);
  const columns = axis(query.columns, 1);
  const series = scored
    .filter(({ system }) => isShown(query, system))
    .map((row) => ({
      system: row.system,
      cells: rows.map((first) => columns.map((second) => cellOf(row, `${first.name}\t${second.name}`))),
    }));
  return { ...basis, rows, columns, series };
}
