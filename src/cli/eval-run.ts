import type { Evaluation } from '../analysis/evaluation.ts';
import { TABLE_FORMATS } from '../analysis/export/formats.ts';
import { scored } from '../analysis/live-corpus.ts';
import { LiveSource } from '../analysis/live-source.ts';
import { isScore } from '../analysis/results.ts';
import type { Source } from '../analysis/source.ts';
import { counted } from '../base/errors.ts';
import { printable } from '../base/printable.ts';
import { enhancedCounts } from '../scoring/enhanced.ts';
import { describeSwitches } from '../scoring/metrics.ts';
import { describeMatching } from '../scoring/notices.ts';
import { isZip } from '../study/path-clues.ts';
import { loadFiles } from './eval-files.ts';
import { type Gate, runGate } from './eval-gate.ts';
import { officialLines } from './eval-official.ts';
import { type EvalOptions, isGated } from './eval-options.ts';
import { type EvalQuery, queryFor } from './eval-query.ts';
import { type Section, sectionsFor } from './eval-sections.ts';
import { longTable, wideTable } from './eval-tables.ts';
import { isFolder } from './inputs.ts';
import { print } from './print.ts';

const GATE_FAILED = 1;

/** One official run prints exactly what the scorer does. Several get a heading each, and a switch gets a last line. */
function officialText(evaluations: Evaluation[], { scope }: EvalQuery, options: EvalOptions): string {
  const runs = evaluations.flatMap(({ name, runs }) => runs.map((run) => ({ ...run, treebank: name })));
  const hasSeeds = new Set(runs.map(({ seed }) => seed)).size > 1;
  const blocks = runs.map(({ system, treebank, seed, alignment }) => {
    const run = scored(alignment, scope.switches);
    const lines = officialLines(run.counts.ELAS ? run.counts : { ...run.counts, ...enhancedCounts(run) }, options);
    const settings = [...describeSwitches(scope.switches), describeMatching(alignment) ?? []].flat();
    if (runs.length > 1) lines.unshift(printable(`# ${system} on ${treebank}${hasSeeds ? `, seed ${seed}` : ''}`));
    if (settings.length > 0) lines.push(`Settings: ${settings.join('; ')}`);
    return `${lines.join('\n')}\n`;
  });
  return blocks.join('\n');
}

function intervalsIn(sections: Section[]): object[] {
  return sections.flatMap(({ dimension, systems, rows }) =>
    rows.flatMap(({ metric, category, entries }) =>
      entries.flatMap(({ cell, estimate }, at) =>
        isScore(cell) && estimate
          ? { system: systems[at], metric, dimension, category, score: cell.value, ...estimate }
          : [],
      ),
    ),
  );
}

async function reportText(source: Source, query: EvalQuery, options: EvalOptions, gate?: Gate): Promise<string> {
  const { scope, baseline } = query;
  const { by, resamples, seed, average } = options;
  // Unasked, a report has what the dashboard's overview draws.
  const report = await source.report({ ...scope, dimensions: by ? query.dimensions : ['upos', 'deprel', 'frequency'] });
  const scores = options.intervals && intervalsIn(await sectionsFor(source, query, options));
  const intervals = scores ? { resamples, seed, average, baseline, scores } : undefined;
  return `${JSON.stringify({ ...report, intervals, gate }, null, 2)}\n`;
}

async function tablesText(
  sections: Section[],
  format: 'table' | keyof typeof TABLE_FORMATS,
  baseline?: string,
): Promise<string> {
  if (format === 'csv') return TABLE_FORMATS.csv.write(longTable(sections, baseline));
  const write =
    format === 'table' ? (await import('../analysis/export/terminal.ts')).tableToText : TABLE_FORMATS[format].write;
  return sections.map((section) => write(wideTable(section, baseline))).join('\n');
}

function announce({ passed, checked, failures }: Gate): void {
  for (const failure of failures) console.error(`regression: ${printable(failure)}`);
  const outcome = passed ? 'passed' : `failed with ${counted(failures.length, 'regression')}`;
  console.error(`The gate ${outcome} (${counted(checked, 'score')} checked).`);
}

export async function evaluate(gold: string, systems: string[], options: EvalOptions): Promise<void> {
  const { format, train = '', baseline: asked = '' } = options;
  const isMany = [gold, ...systems, train, asked].some(isZip) || (await isFolder(gold));
  const load = isMany ? (await import('./eval-folders.ts')).loadFolders : loadFiles;
  const { evaluations, order, baseline } = await load(gold, systems, options);
  const source = new LiveSource(evaluations, order);
  const query = await queryFor(source, options, baseline);
  const gate = baseline !== undefined && isGated(options) ? await runGate(source, query, baseline, options) : undefined;
  // Before anything is printed, because a reader that stops early ends the process.
  if (gate && !gate.passed) process.exitCode = GATE_FAILED;
  if (format === 'ud') await print([officialText(evaluations, query, options)]);
  else if (format === 'json') await print([await reportText(source, query, options, gate)]);
  else await print([await tablesText(await sectionsFor(source, query, options), format, baseline)]);
  if (gate) announce(gate);
}
