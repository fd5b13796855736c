// The tables of docs/smith-2018.md, from the built-in study's counts.
import { mean } from '../src/analysis/average.ts';
import type { Dimension } from '../src/analysis/dimension-names.ts';
import { cellText } from '../src/analysis/export/table.ts';
import type { Report } from '../src/analysis/report.ts';
import { ReportSource } from '../src/analysis/report-source.ts';
import { isScore, valueIn } from '../src/analysis/results.ts';
import type { BreakdownQuery } from '../src/analysis/source.ts';
import { systemsOf, TABLE_3, TABLE_5, TABLE_6 } from '../src/study/paper/published.ts';

const [[BASELINE, ...ADDITIONS], [COMBINED, ...ABLATIONS]] = TABLE_3.groups.map(systemsOf);
/** Smith et al. 2018, section 5.3. */
const RICH = ['Finnish', 'Korean', 'Russian'];
const TAG_SOURCES = ['HMM tags', 'Neural tags', 'Gold tags'];

type Rows = (string | number)[][];

class Findings {
  private readonly source: ReportSource;

  constructor(report: Report) {
    this.source = new ReportSource(report);
  }

  /** The languages that these systems share. One that has no run at all is passed over. */
  async languages(systems: string[]): Promise<string[]> {
    return (await this.source.breakdown({ systems, metric: 'LAS', dimension: 'language' })).treebanks;
  }

  /** LAS over whole treebanks, or HDLAS in a category. */
  async score(system: string, treebanks: string[], [dimension, category]: [Dimension?, string?] = []): Promise<number> {
    const query = { systems: [system], treebanks, dimension: dimension ?? 'language' };
    const scores = await this.source.breakdown({ ...query, metric: dimension ? 'HDLAS' : 'LAS' });
    return valueIn(scores, system, category) ?? Number.NaN;
  }

  /** Each system's gain over `base`. */
  async gains(base: string, systems: string[], treebanks: string[], slice?: [Dimension, string]): Promise<number[]> {
    const [from, ...scores] = await Promise.all([base, ...systems].map((name) => this.score(name, treebanks, slice)));
    return scores.map((score) => score - from);
  }

  /** A row of LAS for each seed, then their standard deviation. */
  async seeds(systems: string[], treebank: string): Promise<Rows> {
    const query: BreakdownQuery = { systems, treebanks: [treebank], metric: 'LAS', dimension: 'language' };
    const { series } = await this.source.breakdown(query);
    const spreads = series.map(({ overall }) => (isScore(overall) ? overall.spread : undefined));
    const seeds = spreads[0]?.seeds ?? [];
    return [
      ...seeds.map((seed, at) => [`Seed ${seed}`, ...spreads.map((spread) => spread?.values[at] ?? Number.NaN)]),
      ['Standard deviation', ...spreads.map((spread) => spread?.deviation ?? Number.NaN)],
    ];
  }
}

async function tablesOf(report: Report): Promise<Record<string, Rows>> {
  const findings = new Findings(report);
  const all = await findings.languages([BASELINE, ...ADDITIONS, COMBINED, ...ABLATIONS]);
  const row = async (name: string, figures: Promise<number[]>): Promise<Rows[number]> => [name, ...(await figures)];
  const added = (treebanks: string[], slice?: [Dimension, string]): Promise<number[]> =>
    findings.gains(BASELINE, ADDITIONS, treebanks, slice);
  const levels = (systems: string[], treebanks: string[]): Promise<number[]> =>
    Promise.all(systems.map((system) => findings.score(system, treebanks)));
  const redundancy = async (treebanks: string[]): Promise<number[]> => [
    3 * mean(await added(treebanks)),
    ...(await findings.gains(BASELINE, [COMBINED], treebanks)),
    ...(await findings.gains(COMBINED, ABLATIONS, treebanks)),
  ];
  const perLanguage = (figures: (treebanks: string[]) => Promise<number[]>): Promise<Rows> =>
    Promise.all([...all.map((name) => row(name, figures([name]))), row('Mean', figures(all))]);

  const [untagged, ...tagged] = systemsOf(TABLE_6.groups[1]);
  const withTags = await findings.languages([untagged, ...tagged]);
  const [noCharacters, ...sizes] = systemsOf(TABLE_5.groups[0]);
  const withSizes = await findings.languages([noCharacters, ...sizes]);
  const systems = [BASELINE, ...ADDITIONS, COMBINED, ...ABLATIONS];
  return {
    scores: [['LAS', ...systems], ...(await perLanguage((treebanks) => levels(systems, treebanks)))],
    seeds: [['Korean LAS', ...systems], ...(await findings.seeds(systems, 'Korean'))],
    gains: [
      ['Δ from BASELINE', ...ADDITIONS],
      await row('HDLAS, words not seen in training', added(all, ['known', 'unknown'])),
      await row('HDLAS, words seen', added(all, ['known', 'known'])),
      await row('HDLAS, open classes', added(all, ['class', 'open'])),
      await row('HDLAS, closed classes', added(all, ['class', 'closed'])),
      await row(`LAS, ${RICH.join(', ')}`, added(RICH)),
      await row('LAS, the other languages', added(all.filter((name) => !RICH.includes(name)))),
    ],
    redundancy: [
      ['Δ LAS', 'The three gains, summed', 'COMBINED’s gain', ...ABLATIONS],
      ...(await perLanguage(redundancy)),
    ],
    unseen: [
      ['Δ HDLAS of unseen words', ...ADDITIONS],
      ...(await perLanguage((treebanks) => added(treebanks, ['known', 'unknown']))),
    ],
    tags: [
      [`Δ from ${untagged}`, ...TAG_SOURCES],
      ...(await Promise.all(withTags.map((name) => row(`LAS, ${name}`, findings.gains(untagged, tagged, [name]))))),
      await row('LAS, mean', findings.gains(untagged, tagged, withTags)),
      await row('HDLAS, open classes', findings.gains(untagged, tagged, withTags, ['class', 'open'])),
      await row('HDLAS, closed classes', findings.gains(untagged, tagged, withTags, ['class', 'closed'])),
    ],
    tagsAlone: [
      [`Δ from ${BASELINE}`, ...TAG_SOURCES],
      await row('LAS, mean', findings.gains(BASELINE, systemsOf(TABLE_6.groups[0]).slice(1), withTags)),
    ],
    sizes: [
      [`Δ LAS from ${noCharacters}`, 'Characters 24', 'Characters 100', 'Characters 500'],
      ...(await Promise.all(withSizes.map((name) => row(name, findings.gains(noCharacters, sizes, [name]))))),
    ],
  };
}

function markdown([header, ...rows]: Rows): string {
  const signed = String(header[0]).startsWith('Δ');
  const text = (cell: Rows[number][number]): string =>
    cellText(Number.isNaN(cell) ? 'not run' : cell, { title: '', digits: 1, signed });
  const rule = header.map((_, at) => (at === 0 ? '-' : '-:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.map(text).join(' | ')} |\n`).join('');
}

/** Renews the table that follows each `<!-- name -->`. */
export async function withFindings(page: string, report: Report): Promise<string> {
  const tables = await tablesOf(report);
  return page.replace(
    /^<!-- (\w+) -->\n\n((\|.*\n)+\n)?/gm,
    (_, name) => `<!-- ${name} -->\n\n${markdown(tables[name])}\n`,
  );
}
