import type { Cell, Table, TableColumn } from '../../analysis/export/table.ts';
import { type Breakdown, valueIn } from '../../analysis/results.ts';
import type { BreakdownQuery } from '../../analysis/source.ts';
import { PAPER_LANGUAGES, type PublishedRow, type PublishedTable, SAME_TRAINING_DATA, systemsOf } from './published.ts';

const OTHER_DATA = '†';
const FEWER_LANGUAGES = '‡';
const NOT_RUN = 'not run';

interface Columns {
  columns: TableColumn[];
  cells(row: PublishedRow, reference: PublishedRow): Cell[];
  settings: string[];
}

/** What `besidePaper` needs. */
export function queryFor({ groups, languages }: PublishedTable): BreakdownQuery {
  return { metric: 'LAS', dimension: 'language', systems: systemsOf(groups.flat()), treebanks: languages };
}

function hasOtherData(language: string): boolean {
  return !SAME_TRAINING_DATA.includes(language);
}

function means(ours: Breakdown, { groups }: PublishedTable): Columns {
  const { treebanks } = ours;
  const marks = [
    treebanks.some(hasOtherData) &&
      `${OTHER_DATA} not comparable: other training data (except ${SAME_TRAINING_DATA.join(' and ')})`,
    treebanks.length < PAPER_LANGUAGES &&
      `${FEWER_LANGUAGES} not comparable: ${treebanks.length} of the paper’s ${PAPER_LANGUAGES} languages`,
  ].flatMap((mark) => mark || []);
  const marked = (title: string): string => `${title} ${marks.map(([sign]) => sign).join('')}`.trim();
  return {
    columns: [
      { title: marked('Ours'), digits: 1 },
      { title: 'Paper', digits: 1 },
      { title: marked('Δ ours'), digits: 1, signed: true },
      { title: 'Δ paper', digits: 1, signed: true },
    ],
    cells: (row, reference) => {
      const [las, base] = [row, reference].map(({ system }) => valueIn(ours, system));
      const gain = las === undefined || base === undefined ? '' : las - base;
      return [las ?? NOT_RUN, row.las[0], ...(row === reference ? ['', ''] : [gain, row.las[0] - reference.las[0]])];
    },
    settings: [
      'mean LAS over languages',
      `Δ is from ${groups.map(([{ system }]) => system).join(', then ')}`,
      ...marks,
    ],
  };
}

function byLanguage(ours: Breakdown, languages: string[]): Columns {
  return {
    columns: languages.flatMap((language) => [
      { title: hasOtherData(language) ? `${language} ${OTHER_DATA}` : language, digits: 1 },
      { title: `${language}, paper`, digits: 1 },
    ]),
    cells: ({ system, las }) =>
      languages.flatMap((language, at) => [valueIn(ours, system, language) ?? NOT_RUN, las[at]]),
    settings: ['LAS', `${OTHER_DATA} not comparable: other training data`],
  };
}

/** One of the paper's tables, with our figures beside its own. `ours` answers `queryFor(published)`. */
export function besidePaper(published: PublishedTable, ours: Breakdown): Table {
  const { title, groups, languages, remark } = published;
  const { columns, cells, settings } = languages ? byLanguage(ours, languages) : means(ours, published);
  const hasAliases = groups.flat().some(({ alias }) => alias);
  const names = ({ system, alias = system }: PublishedRow): string[] => (hasAliases ? [system, alias] : [system]);
  return {
    title,
    columns: [{ title: 'System' }, ...(hasAliases ? [{ title: 'In the paper' }] : []), ...columns],
    rows: groups.flatMap((rows) => rows.map((row) => [...names(row), ...cells(row, rows[0])])),
    settings: remark ? [...settings, remark] : settings,
  };
}
