import type { Evaluation } from '../analysis/evaluation.ts';
import { LiveSource } from '../analysis/live-source.ts';
import type { Report } from '../analysis/report.ts';
import { ReportSource, UNNAMED_TREEBANK } from '../analysis/report-source.ts';
import type { Source } from '../analysis/source.ts';
import { assembleTreebank, type Member, type TreebankFiles } from './assemble-treebank.ts';
import type { Entry } from './entry.ts';
import { isAbsent, isLargeVectors } from './large-vectors.ts';
import { type FileRow, foldsName, type Outline, type Role } from './outline.ts';
import { type Placement, placeEntries } from './pairing.ts';
import { cluesOf } from './path-clues.ts';
import { PAPER_SYSTEMS } from './systems.ts';

/** What a study's files come to. */
export interface Assembly extends Pick<Outline, 'files' | 'treebanks' | 'systems' | 'runs'> {
  evaluations: Evaluation[];
  source: Source;
}

interface Placed {
  entry: Entry;
  row: FileRow;
  parent?: string;
  doubt?: string;
  isOfTraining?: boolean;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

function orderSystems(names: string[]): string[] {
  const paper = PAPER_SYSTEMS.map(({ name }) => name).filter((name) => names.includes(name));
  return [...new Set([...paper, ...names.toSorted(byName)])];
}

function misfitOf({ path, content }: Entry, role: Role): string | undefined {
  if (role === 'ignored' || content.kind === role) return undefined;
  if (role === 'vectors') return content.kind === 'other' ? undefined : `${path}: this is not a file of word vectors`;
  if (role === 'report') return `${path}: this is not an arclens report`;
  return content.kind === 'treebank' ? undefined : `${path}: this is not CoNLL-U`;
}

function place(entry: Entry, { parent, doubt, isOfTraining, ...placement }: Placement): Placed {
  const { path, file, content, stated } = entry;
  const row: FileRow = { path, bytes: file.size, ...placement };
  if (content.kind === 'treebank')
    Object.assign(row, { sentences: content.treebank.sentenceCount, words: content.treebank.wordCount });
  const misfit = misfitOf(entry, row.role);
  const problem = content.kind === 'unreadable' ? content.problem : misfit && { message: misfit };
  if (problem && stated.role !== 'ignored') row.problem = problem;
  if (isLargeVectors(file) && row.role === 'vectors') row.remark = 'In use, but too large to keep past this tab.';
  if (isAbsent(file)) row.remark = 'Too large to keep. Open it again before training with it.';
  return { entry, row, parent, doubt, isOfTraining };
}

/** The dev set that goes with a test set, be it scored too or not. */
function devSetOf(gold: Placed | undefined, placed: Placed[]): File | undefined {
  if (!gold || cluesOf(gold.row.path).split !== 'test') return undefined;
  const dev = placed.find(({ entry, row }) => {
    const isEvaluationSet = row.role === 'gold' || (row.role === 'ignored' && entry.stated.role === undefined);
    return isEvaluationSet && row.treebank === (gold.parent ?? gold.row.treebank) && cluesOf(row.path).split === 'dev';
  });
  if (dev?.row.role === 'ignored')
    dev.row.remark = `Not scored: it chooses the epochs of parsers trained for ${gold.row.path}.`;
  return dev?.entry.file;
}

function gatherTreebanks(placed: Placed[]): TreebankFiles[] {
  const having = (role: Role, name?: string): Placed[] =>
    placed.filter(({ row }) => row.role === role && row.treebank === name && !row.problem);
  const membersOf = (files: Placed[]): Member[] =>
    files.flatMap(({ entry, row }) =>
      entry.content.kind === 'treebank' ? [{ entry, row, treebank: entry.content.treebank }] : [],
    );
  const owners = placed.filter(({ row }) => (row.role === 'gold' || row.role === 'train') && !row.problem);
  return [...new Set(owners.map(({ row }) => row.treebank))].sort(byName).flatMap((name) => {
    const golds = having('gold', name);
    const shared = (role: Role): Placed[] =>
      having(role, name).length > 0 ? having(role, name) : having(role, golds[0]?.parent);
    const [vectors, ...spare] = shared('vectors');
    for (const { row } of spare) row.remark = `Not in use: ${vectors.row.path} has this treebank's vectors.`;
    const train = membersOf(shared('train'));
    const outputs = having('output', name);
    const folded = membersOf(outputs.filter(({ isOfTraining }) => isOfTraining));
    const own = {
      name,
      train,
      gold: membersOf(golds)[0],
      doubts: golds.flatMap(({ row, doubt }) => (doubt ? { file: row.path, message: doubt } : [])),
      outputs: membersOf(outputs.filter(({ isOfTraining }) => !isOfTraining)),
      dev: devSetOf(golds[0], placed),
      vectors: vectors?.entry.file,
    };
    // Each fold has a training set of its own, so there are no frequency classes.
    const folds = { name: foldsName(name), foldsOf: name, train: [], gold: train[0], doubts: [], outputs: folded };
    return folded.length > 0 ? [own, folds] : own;
  });
}

/** Several reports are drawn as one. A run that two of them have is taken from the later. */
function mergeReports(reports: Report[]): Report {
  const runs = reports.flatMap(({ systems, notes = [] }) =>
    systems.map((run) => ({ ...run, notes: [...notes, ...(run.notes ?? [])] })),
  );
  const byCell = new Map(runs.map((run) => [JSON.stringify([run.treebank, run.name, run.seed]), run]));
  return { version: reports[0].version, systems: [...byCell.values()] };
}

function assembleReport(report: Report, files: FileRow[], path: string): Assembly {
  const systems = orderSystems(report.systems.map(({ name }) => name));
  const runs = report.systems.map(({ treebank = UNNAMED_TREEBANK, name, seed = 1 }) => ({
    treebank,
    system: name,
    seed,
    path,
    notices: [],
  }));
  const treebanks = [...new Set(runs.map(({ treebank }) => treebank))].map((name) => {
    const hasLexicon = report.systems.some(({ by }, at) => runs[at].treebank === name && 'frequency' in by);
    return { name, modelLabelled: false, hasLexicon, notices: [] };
  });
  return { files, treebanks, systems, runs, evaluations: [], source: new ReportSource(report, systems) };
}

export function assemble(entries: Entry[]): Assembly {
  const sorted = entries.toSorted((a, b) => byName(a.path, b.path));
  const placed = Array.from(placeEntries(sorted), ([entry, placement]) => place(entry, placement));
  const files = placed.map(({ row }) => row);
  const parts = gatherTreebanks(placed).map(assembleTreebank);
  const runs = parts.flatMap(({ runs }) => runs);
  for (const row of files.filter(({ role, path }) => role === 'output' && !runs.some((run) => run.path === path))) {
    row.problem ??= { message: `${row.path}: no gold file has this text. Add the gold file, or set its role to gold.` };
  }
  const reports = placed.flatMap(({ entry: { content }, row }) =>
    row.role === 'report' && content.kind === 'report' ? [{ row, report: content.report }] : [],
  );
  if (reports.length > 0 && runs.length === 0)
    return assembleReport(mergeReports(reports.map(({ report }) => report)), files, reports[0].row.path);
  for (const { row } of reports)
    row.remark = 'Not in use: a report is drawn only in a study with no outputs of its own.';
  const systems = orderSystems(runs.map(({ system }) => system));
  const evaluations = parts.flatMap(({ evaluation }) => evaluation ?? []);
  return {
    files,
    treebanks: parts.map(({ outline }) => outline),
    systems,
    runs,
    evaluations,
    source: new LiveSource(evaluations, systems),
  };
}
