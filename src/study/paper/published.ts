// Tables 3 to 6 of Smith et al. (2018). A system has the name that `studies/smith-2018.json` gives it.

export const PAPER_LANGUAGES = 9;
/** The languages for which the built-in study has the paper's training file. */
export const SAME_TRAINING_DATA = ['English', 'Korean'];

export interface PublishedRow {
  system: string;
  /** What the paper calls it, if not the same. */
  alias?: string;
  /** The mean over nine languages, or one for each of the table's `languages`. */
  las: number[];
}

export interface PublishedTable {
  title: string;
  /** Within a group, each row is set against the first. */
  groups: PublishedRow[][];
  languages?: string[];
  remark?: string;
}

function row(system: string, las: number | number[], alias?: string): PublishedRow {
  return { system, alias, las: [las].flat() };
}

export const TABLE_3: PublishedTable = {
  title: 'Table 3: the eight systems',
  groups: [
    [row('BASELINE', 67.7), row('+EXT', 76.1), row('+CHAR', 78.3), row('+POS', 75.9)],
    [row('COMBINED', 81.0), row('−EXT', 79.9), row('−CHAR', 79.2), row('−POS', 80.3)],
  ],
};

export const TABLE_4: PublishedTable = {
  title: 'Table 4: character embedding size',
  groups: [
    [
      row('BASELINE', 67.7),
      row('+CHAR (characters 24)', 76.8, '+CH-24'),
      row('+CHAR (characters 100)', 77.7, '+CH-100'),
      row('+CHAR', 78.3, '+CH-500'),
    ],
    [
      row('−CHAR', 79.2),
      row('COMBINED (characters 24)', 80.5, '+CH-24'),
      row('COMBINED (characters 100)', 80.6, '+CH-100'),
      row('COMBINED', 81.0, '+CH-500'),
    ],
  ],
  remark: 'the size is 500 unless it is named',
};

export const TABLE_5: PublishedTable = {
  title: 'Table 5: character embedding size, by language',
  languages: ['Chinese', 'Finnish', 'Korean', 'Russian'],
  groups: [
    [
      row('−CHAR', [76.0, 81.9, 70.1, 82.0]),
      row('COMBINED (characters 24)', [76.1, 83.7, 78.0, 81.4], '+CH-24'),
      row('COMBINED (characters 100)', [75.9, 83.8, 78.2, 81.5], '+CH-100'),
      row('COMBINED', [75.8, 84.7, 79.4, 82.5], '+CH-500'),
    ],
  ],
  remark: TABLE_4.remark,
};

export const TABLE_6: PublishedTable = {
  title: 'Table 6: the source of the tags',
  groups: [
    [
      row('BASELINE', 67.7),
      row('+POS (HMM tags)', 73.4, 'UDPipe'),
      row('+POS', 75.9, 'Stanford'),
      row('+POS (gold tags)', 78.4, 'Gold'),
    ],
    [
      row('−POS', 80.3),
      row('COMBINED (HMM tags)', 80.2, 'UDPipe'),
      row('COMBINED', 81.0, 'Stanford'),
      row('COMBINED (gold tags)', 83.8, 'Gold'),
    ],
  ],
  remark: 'our HMM stands in for UDPipe, and our neural tagger for Stanford’s',
};

export function systemsOf(rows: PublishedRow[]): string[] {
  return rows.map(({ system }) => system);
}
