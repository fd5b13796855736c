// The tables of Forsbom (2009), for the page and the command line. Each names the protocols of its figures.
import type { Cell, Table, TableColumn } from '../analysis/export/table.ts';
import { counted } from '../base/errors.ts';
import { estimate, type LabResult, MEASURES, type Measure, rankTrials, type Trial, trialName } from './lab-result.ts';
import { DEFAULT_ORDERS, ordersName, PROTOCOL_LABELS, PROTOCOLS, type Protocol } from './tagger-settings.ts';

export const MEASURE_TITLES: Record<Measure, string> = {
  overall: 'Overall',
  known: 'Known',
  unknown: 'Unknown',
  unknownShare: '% unknown',
};

export const ACCURACIES = ['overall', 'known', 'unknown'] as const;
export type Accuracy = (typeof ACCURACIES)[number];

export const ACCURACY_NAMES: Record<Accuracy, string> = {
  overall: 'overall accuracy',
  known: 'accuracy on known words',
  unknown: 'accuracy on unknown words',
};

export const MEASURE_COLUMNS: TableColumn[] = MEASURES.map((measure) => ({
  title: MEASURE_TITLES[measure],
  digits: 2,
}));
export const GAIN_COLUMN: TableColumn = { title: 'Overall − control', digits: 2, signed: true };

export function protocolsOf({ trials }: Pick<LabResult, 'trials'>): Protocol[] {
  return PROTOCOLS.filter((protocol) => trials.some((trial) => trial.protocol === protocol));
}

/** The models of step 3 under one protocol: in a grid, one for each setting. */
export function bootstrapTrials({ trials }: LabResult, protocol: Protocol): Trial[] {
  return trials.filter((trial) => trial.protocol === protocol && trial.model === 'bootstrap');
}

export function isGrid(result: LabResult): boolean {
  return PROTOCOLS.some((protocol) => bootstrapTrials(result, protocol).length > 1);
}

/** The source-only tagger of the same orders and protocol. */
export function controlOf({ trials }: LabResult, { protocol, source }: Trial): Trial | undefined {
  const name = trialName({ model: 'source', source });
  return trials.find((trial) => trial.protocol === protocol && trialName(trial) === name);
}

/** In points. A control has none. */
export function gainOf(result: LabResult, trial: Trial, measure: Measure = 'overall'): number | undefined {
  const control = controlOf(result, trial);
  const [own, base] = [estimate(trial, measure), control && estimate(control, measure)];
  return own && base && control !== trial ? own.mean - base.mean : undefined;
}

export function measureCells(trial: Trial, genre?: number): Cell[] {
  return MEASURES.map((measure) => {
    const figure = estimate(trial, measure, genre);
    return figure ? { value: figure.mean, deviation: figure.deviation } : null;
  });
}

function fileList(files: string[]): string {
  return files.length > 3 ? `${files[0]} and ${files.length - 1} more files` : files.join(', ');
}

/** What was trained on, a phrase for each corpus. */
export function corpusNotes({ source, raw }: LabResult): string[] {
  return [
    `source: ${fileList(source.files)} (${counted(source.words, 'word')}, ${counted(source.tags, 'tag')})`,
    ...(raw ? [`raw text: ${fileList(raw.files)} (${counted(raw.words, 'word')})`] : []),
  ];
}

/** What each protocol's figures are means of. */
export function foldNotes({ settings, trials }: LabResult, protocols: Protocol[]): string[] {
  return protocols.map((protocol) => {
    const tested = trials.find((trial) => trial.protocol === protocol)?.tallies.length;
    const folds = tested === settings.folds ? `${tested} folds` : `${tested} of ${settings.folds} folds`;
    return `${PROTOCOL_LABELS[protocol]}: ${tested === 1 ? folds : `mean ± standard deviation over ${folds}`}`;
  });
}

export function mergeNotes({ merged }: LabResult): string[] {
  const groups = merged.map(({ from }) => from.join(' = '));
  const listed = groups.length > 5 ? [...groups.slice(0, 5), `${groups.length - 5} more`] : groups;
  return merged.length === 0 ? [] : [`the mapping cannot be reverted, so tags are scored as one: ${listed.join(', ')}`];
}

export const PAPER_NOTE =
  'the paper’s protocol tests on the corpus that trained the first tagger, so its control is tested on its own training data';

export const OTHER_WORDS_NOTE = 'a control knows other words, so its figures are of different words';

/** The `settings` of any table of a result. */
export function labNotes(result: LabResult, protocols: Protocol[]): string[] {
  const { column, folding, suffixLength, rareFrequency, maxGuessedTags, beam } = result.settings;
  return [
    ...foldNotes(result, protocols),
    ...(protocols.includes('paper') ? [PAPER_NOTE] : []),
    ...corpusNotes(result),
    ...mergeNotes(result),
    `column ${column}, folds ${folding === 'blocks' ? 'in blocks' : folding}`,
    `suffix length ${suffixLength}, rare frequency ${rareFrequency}, ${maxGuessedTags} guessed tags, beam ${beam}`,
    'orders are emission.tag, the source’s first',
    'a word is known if the tested model’s lexicon has it',
  ];
}

/** Table 2: a row for each cross-validation. */
export function evaluationTable(evaluations: { name: string; result: LabResult }[]): Table {
  const notes = evaluations.map(({ result }) => labNotes(result, ['held-out']));
  const isShared = (note: string): boolean => notes.every((each) => each.includes(note));
  return {
    title: 'Cross-validated accuracy',
    columns: [{ title: 'Tagger' }, { title: 'Tags' }, ...MEASURE_COLUMNS],
    rows: evaluations.map(({ name, result }) => [name, result.source.tags, ...measureCells(result.trials[0])]),
    settings: [
      ...notes[0].filter(isShared),
      ...evaluations.flatMap(({ name }, at) => notes[at].flatMap((note) => (isShared(note) ? [] : `${name}: ${note}`))),
    ],
  };
}

/** Table 4, for trials of one protocol. The first row is all genres. */
export function genreTable(result: LabResult, trials: Trial[]): Table {
  const [{ protocol }] = trials;
  const columnsOf = (trial: Trial): TableColumn[] =>
    MEASURE_COLUMNS.map((column) =>
      trials.length === 1 ? column : { ...column, title: `${trialName(trial)}: ${column.title.toLowerCase()}` },
    );
  const row = (name: string, genre?: number): Cell[] => [
    name,
    ...trials.flatMap((trial) =>
      estimate(trial, 'overall', genre) ? measureCells(trial, genre) : MEASURES.map(() => 'no words'),
    ),
  ];
  return {
    title: `Accuracy by genre, ${PROTOCOL_LABELS[protocol]}`,
    columns: [{ title: 'Genre' }, ...trials.flatMap(columnsOf)],
    rows: [row('All'), ...result.source.genres.map(row)],
    settings: [`taggers: ${trials.map(trialName).join(', ')}`, ...labNotes(result, [protocol])],
  };
}

/** Of a grid, the default setting and the best of each protocol; otherwise the one that there is. */
export function headlineSettings(result: LabResult): string[] {
  const best = protocolsOf(result).flatMap((protocol) =>
    rankTrials(bootstrapTrials(result, protocol), 'overall').slice(0, 1),
  );
  return [ordersName(DEFAULT_ORDERS, DEFAULT_ORDERS), ...best.map(settingOf)];
}

/** `2.2.4.4`, or `2.2` for a control. */
export function settingOf({ source, bootstrap }: Trial): string {
  return ordersName(source, bootstrap);
}

/** The trials of some settings, each control before what it controls, and a tagger's protocols together. */
export function trialsAt({ trials }: LabResult, settings: string[]): Trial[] {
  const rank = (trial: Trial): string =>
    `${settingOf(trial).padEnd(7)} ${trial.model} ${PROTOCOLS.indexOf(trial.protocol)}`;
  const found = trials.filter((trial) => trial.bootstrap && settings.includes(settingOf(trial)));
  const sources = new Set(found.map(({ source }) => ordersName(source)));
  const controls = trials.filter((trial) => sources.has(settingOf(trial)));
  return [...controls, ...found].sort((one, other) => (rank(one) < rank(other) ? -1 : 1));
}

export function trialLabel(trial: Trial): string {
  return trial.model === 'source' ? `${trialName(trial)} (control)` : trialName(trial);
}

/** Bootstrapped taggers and their controls, under every protocol that was run. */
export function protocolTable(result: LabResult, trials = trialsAt(result, headlineSettings(result))): Table {
  const protocols = protocolsOf(result);
  return {
    title: `Bootstrapping, ${protocols.map((protocol) => PROTOCOL_LABELS[protocol]).join(' and ')}`,
    columns: [{ title: 'Tagger' }, { title: 'Protocol' }, ...MEASURE_COLUMNS, GAIN_COLUMN],
    rows: trials.map((trial) => [
      trialLabel(trial),
      PROTOCOL_LABELS[trial.protocol],
      ...measureCells(trial),
      gainOf(result, trial) ?? '',
    ]),
    settings: labNotes(result, protocols),
  };
}
