import { NOT_GIVEN } from '../analysis/export/table.ts';
import type { Counts } from '../scoring/metrics.ts';

// The layouts of the Universal Dependencies scorer (eval.py of UniversalDependencies/tools, release 2.16), which
// scripts read by column and by line.

export interface OfficialLayout {
  verbose?: boolean;
  counts?: boolean;
  enhanced: boolean;
}

const BASIC = 'Tokens Sentences Words UPOS XPOS UFeats AllTags Lemmas UAS LAS CLAS MLAS BLEX'.split(' ');
const ENHANCED = ['ELAS', 'EULAS'];
const SUMMARY = new Map([
  ['LAS', 'LAS F1 Score'],
  ['MLAS', 'MLAS Score'],
  ['BLEX', 'BLEX Score'],
  ['ELAS', 'ELAS F1 Score'],
  ['EULAS', 'EULAS F1 Score'],
]);
const SCORES_HEADER = 'Metric     | Precision |    Recall |  F1 Score | AligndAcc';
const COUNTS_HEADER = 'Metric     | Correct   |      Gold | Predicted | Aligned';
const RULE = '-----------+-----------+-----------+-----------+-----------';

/** Python rounds an exact tie to the even digit and `toFixed` rounds it up. They differ at .125 and .625 alone. */
function percent(part: number, whole: number): string {
  const value = whole === 0 ? 0 : 100 * (part / whole);
  return (value % 0.5 === 0.125 ? value - 0.005 : value).toFixed(2);
}

function f1Percent({ correct, gold, system }: Counts): string {
  return percent(2 * correct, gold + system);
}

function padded(cell: string | number): string {
  return String(cell).padStart(10);
}

function scoreCells(metric: string, counts: Counts): string[] {
  const { correct, gold, system, aligned } = counts;
  const accuracy = aligned === undefined || metric === 'Words' ? '' : padded(percent(correct, aligned));
  return [...[percent(correct, system), percent(correct, gold), f1Percent(counts)].map(padded), accuracy];
}

function countCells(metric: string, { correct, gold, system, aligned }: Counts): string[] {
  return [correct, gold, system, metric === 'Words' ? correct : aligned || ''].map(padded);
}

/** The lines that the scorer prints for these counts. */
export function officialLines(metrics: Partial<Record<string, Counts>>, layout: OfficialLayout): string[] {
  const names = layout.enhanced ? [...BASIC, ...ENHANCED] : BASIC;
  const lines = layout.counts ? [COUNTS_HEADER, RULE] : layout.verbose ? [SCORES_HEADER, RULE] : [];
  for (const name of names) {
    const counts = metrics[name];
    if (!layout.counts && !layout.verbose) {
      if (SUMMARY.has(name)) lines.push(`${SUMMARY.get(name)}: ${counts ? f1Percent(counts) : NOT_GIVEN}`);
    } else if (counts) {
      lines.push(`${name.padEnd(11)}|${(layout.counts ? countCells : scoreCells)(name, counts).join(' |')}`);
    }
  }
  return lines;
}
