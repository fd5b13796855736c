// The grid of orders (Forsbom 2009, section 4), under one protocol at a time.
import { mean } from '../analysis/average.ts';
import type { Table } from '../analysis/export/table.ts';
import type { Observations } from '../analysis/regression/grow.ts';
import { estimate, type LabResult, rankTrials, type Trial } from './lab-result.ts';
import {
  ACCURACY_NAMES,
  type Accuracy,
  bootstrapTrials,
  GAIN_COLUMN,
  gainOf,
  labNotes,
  MEASURE_COLUMNS,
  measureCells,
  protocolsOf,
  settingOf,
} from './lab-tables.ts';
import { PROTOCOL_LABELS, type Protocol } from './tagger-settings.ts';

export interface Predictor {
  /** As in the paper. */
  name: string;
  title: string;
  of(trial: Trial): number;
}

/** A control has no bootstrap orders, and gives 0. */
export const PREDICTORS: Predictor[] = [
  { name: 'SE', title: 'Source emission order', of: ({ source }) => source.emissionOrder },
  { name: 'ST', title: 'Source tag order', of: ({ source }) => source.tagOrder },
  { name: 'BE', title: 'Bootstrap emission order', of: ({ bootstrap }) => bootstrap?.emissionOrder ?? 0 },
  { name: 'BT', title: 'Bootstrap tag order', of: ({ bootstrap }) => bootstrap?.tagOrder ?? 0 },
];

/** The settings that have such words, in the order of their names, so that the tree's folds do not depend on the run's. */
function measured(result: LabResult, protocol: Protocol, accuracy: Accuracy): { trial: Trial; value: number }[] {
  return bootstrapTrials(result, protocol)
    .sort((one, other) => settingOf(one).localeCompare(settingOf(other)))
    .flatMap((trial) => {
      const figure = estimate(trial, accuracy);
      return figure ? { trial, value: figure.mean } : [];
    });
}

/** For `regressionTree`. */
export function gridObservations(result: LabResult, protocol: Protocol, accuracy: Accuracy): Observations {
  const rows = measured(result, protocol, accuracy);
  return {
    predictors: PREDICTORS.map(({ name, of }) => ({ name, values: rows.map(({ trial }) => of(trial)) })),
    response: rows.map(({ value }) => value),
  };
}

/** Tables 5 to 7. */
export function topTable(result: LabResult, protocol: Protocol, accuracy: Accuracy): Table {
  const best = rankTrials(bootstrapTrials(result, protocol), accuracy).slice(0, 10);
  return {
    title: `Top 10 by ${ACCURACY_NAMES[accuracy]}, ${PROTOCOL_LABELS[protocol]}`,
    columns: [{ title: 'Rank' }, ...PREDICTORS.map(({ name }) => ({ title: name })), ...MEASURE_COLUMNS, GAIN_COLUMN],
    rows: best.map((trial, at) => [
      at + 1,
      ...PREDICTORS.map(({ of }) => of(trial)),
      ...measureCells(trial),
      gainOf(result, trial) ?? null,
    ]),
    settings: labNotes(result, [protocol]),
  };
}

export function costNote({ clock }: LabResult): string {
  const time = clock === 'cpu' ? 'processor time' : 'elapsed time';
  return `seconds are ${time} to tag the test words; shared seconds make the models of all the settings with the same source orders; MB is the size of the model’s tables`;
}

/** Accuracy, time and memory of some trials of one protocol. */
export function settingsTable(result: LabResult, trials: Trial[], title = 'Every setting'): Table {
  const [{ protocol }] = trials;
  const costs = [
    { title: 'Seconds', digits: 2 },
    { title: 'Shared seconds', digits: 1 },
    { title: 'MB', digits: 1 },
  ];
  return {
    title: `${title}, ${PROTOCOL_LABELS[protocol]}`,
    columns: [{ title: 'SE.ST.BE.BT' }, ...MEASURE_COLUMNS, GAIN_COLUMN, ...costs],
    rows: trials.map((trial) => [
      trial.bootstrap ? settingOf(trial) : `${settingOf(trial)} (control)`,
      ...measureCells(trial),
      gainOf(result, trial) ?? '',
      trial.seconds,
      trial.sharedSeconds,
      trial.bytes / 1e6,
    ]),
    settings: [...labNotes(result, [protocol]), costNote(result)],
  };
}

export interface Effect {
  protocol: Protocol;
  predictor: Predictor;
  /** The mean accuracy of the settings with each order. */
  means: { order: number; mean: number }[];
  /** The percentage of the variance among settings that lies between those means. */
  explained: number;
}

/** What each order does by itself: the main effects of an analysis of variance. */
export function orderEffects(result: LabResult, accuracy: Accuracy): Effect[] {
  return protocolsOf(result).flatMap((protocol) => {
    const { predictors, response } = gridObservations(result, protocol, accuracy);
    const centre = mean(response);
    const variance = (values: number[]): number => mean(values.map((value) => (value - centre) ** 2));
    return predictors.map(({ values }, at) => {
      const meanAt = (order: number): number => mean(response.filter((_, row) => values[row] === order));
      return {
        protocol,
        predictor: PREDICTORS[at],
        means: [...new Set(values)].sort().map((order) => ({ order, mean: meanAt(order) })),
        explained: new Set(response).size > 1 ? (100 * variance(values.map(meanAt))) / variance(response) : 0,
      };
    });
  });
}

export function effectTable(result: LabResult, accuracy: Accuracy): Table {
  const effects = orderEffects(result, accuracy);
  const orders = [...new Set(effects.flatMap(({ means }) => means.map(({ order }) => order)))].sort();
  return {
    title: `Mean ${ACCURACY_NAMES[accuracy]} by order`,
    columns: [
      { title: 'Setting' },
      { title: 'Protocol' },
      ...orders.map((order) => ({ title: `Order ${order}`, digits: 2 })),
      { title: 'Variance explained, %', digits: 1 },
    ],
    rows: effects.map(({ protocol, predictor, means, explained }) => [
      `${predictor.title} (${predictor.name})`,
      PROTOCOL_LABELS[protocol],
      ...orders.map((order) => means.find((each) => each.order === order)?.mean ?? null),
      explained,
    ]),
    settings: labNotes(result, protocolsOf(result)),
  };
}
