import { fileURLToPath } from 'node:url';
import { TABLE_FORMATS } from '../analysis/export/formats.ts';
import type { Table } from '../analysis/export/table.ts';
import { tableToText } from '../analysis/export/terminal.ts';
import { treeTable, treeText } from '../analysis/regression/describe.ts';
import { type RegressionTree, regressionTree } from '../analysis/regression/regression-tree.ts';
import { readText } from '../base/lines.ts';
import { effectTable, gridObservations, settingsTable, topTable } from '../study/grid-tables.ts';
import { estimate, type LabResult, readLabResult, trialName } from '../study/lab-result.ts';
import {
  ACCURACIES,
  ACCURACY_NAMES,
  bootstrapTrials,
  evaluationTable,
  genreTable,
  headlineSettings,
  isGrid,
  labNotes,
  protocolsOf,
  protocolTable,
  settingOf,
  trialsAt,
} from '../study/lab-tables.ts';
import { ALL_ORDERS, ordersName, PROTOCOL_LABELS, type Protocol } from '../study/tagger-settings.ts';
import type { EncodingOptions } from './encodings.ts';
import { openInput } from './inputs.ts';
import { print } from './print.ts';
import type { ReportFormat } from './tagger-lab.ts';

// The built command lies in a folder beside the built site.
const BUILT_IN = new URL(/* @vite-ignore */ '../site/tagger/brown-grid.json', import.meta.url);

type Section = Table | { title: string; tree: RegressionTree };

export interface Evaluation {
  name: string;
  result: LabResult;
}

/** The heat map in figures: a row for each pair of source orders, with its control, and a column for each of the bootstrap's. */
function heatTable(result: LabResult, protocol: Protocol): Table {
  const trials = new Map(
    result.trials.filter((trial) => trial.protocol === protocol).map((trial) => [settingOf(trial), trial]),
  );
  const names = ALL_ORDERS.map((orders) => ordersName(orders));
  const cell = (setting: string): number | null => {
    const trial = trials.get(setting);
    return (trial && estimate(trial, 'overall')?.mean) ?? null;
  };
  return {
    title: `Overall accuracy by source orders (rows) and bootstrap orders (columns), ${PROTOCOL_LABELS[protocol]}`,
    columns: [{ title: 'Source' }, ...['Control', ...names].map((title) => ({ title, digits: 2 }))],
    rows: names.map((source) => [source, cell(source), ...names.map((bootstrap) => cell(`${source}.${bootstrap}`))]),
    settings: labNotes(result, [protocol]),
  };
}

/** The paper's Tables 5 to 7, and Figures 1 and 2. */
function gridSections(result: LabResult, protocol: Protocol): Section[] {
  const trees = ACCURACIES.map((accuracy) => ({ accuracy, table: gridObservations(result, protocol, accuracy) }))
    .filter(({ table }) => table.response.length > 0)
    .map(({ accuracy, table }) => ({
      title: `Regression tree for ${ACCURACY_NAMES[accuracy]}, ${PROTOCOL_LABELS[protocol]}`,
      tree: regressionTree(table),
    }));
  return [heatTable(result, protocol), ...ACCURACIES.map((accuracy) => topTable(result, protocol, accuracy)), ...trees];
}

function genreTables(result: LabResult, trials: LabResult['trials']): Table[] {
  if (result.source.genres.length < 2) return [];
  return trials.map((trial) => {
    const table = genreTable(result, [trial]);
    return { ...table, title: `${table.title}: ${trialName(trial)}` };
  });
}

function bootstrapSections(result: LabResult): Section[] {
  const headline = trialsAt(result, headlineSettings(result));
  if (!isGrid(result)) return [protocolTable(result), ...genreTables(result, headline)];
  return [
    protocolTable(result),
    ...ACCURACIES.map((accuracy) => effectTable(result, accuracy)),
    ...protocolsOf(result).flatMap((protocol) => gridSections(result, protocol)),
  ];
}

/** Time and memory too, for `settings.csv`. */
export function everySetting(result: LabResult, protocol: Protocol): Table {
  const controls = result.trials.filter((trial) => trial.protocol === protocol && trial.model === 'source');
  return settingsTable(result, [...controls, ...bootstrapTrials(result, protocol)]);
}

function printSections(sections: Section[], format: Exclude<ReportFormat, 'json'>): Promise<void> {
  const said = new Set<string>();
  const write = (section: Section): string => {
    if (format !== 'table')
      return TABLE_FORMATS[format].write('tree' in section ? treeTable(section.tree, section.title) : section);
    if ('tree' in section) return `${section.title}\n${treeText(section.tree)}`;
    // In a terminal the tables are read together, so each note is given once.
    const settings = section.settings.filter((note) => !said.has(note));
    for (const note of settings) said.add(note);
    return tableToText({ ...section, settings });
  };
  return print([sections.map(write).join('\n')]);
}

/** As JSON, each result is a line. */
export function printEvaluations(evaluations: Evaluation[], format: ReportFormat): Promise<void> {
  if (format === 'json') return print(evaluations.map(({ result }) => `${JSON.stringify(result)}\n`));
  const byGenre = evaluations.flatMap(({ name, result }) =>
    genreTables(result, result.trials).map((table) =>
      evaluations.length > 1 ? { ...table, title: `${table.title}, ${name}` } : table,
    ),
  );
  return printSections([evaluationTable(evaluations), ...byGenre], format);
}

export function printResult(result: LabResult, format: ReportFormat): Promise<void> {
  if (format === 'json' || !result.raw)
    return printEvaluations([{ name: trialName(result.trials[0]), result }], format);
  return printSections(bootstrapSections(result), format);
}

export async function report(
  path: string = fileURLToPath(BUILT_IN),
  options: EncodingOptions & { format: ReportFormat },
): Promise<void> {
  await printResult(readLabResult(await readText(await openInput(path, options)), path), options.format);
}
