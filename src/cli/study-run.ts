import { parse, resolve } from 'node:path';
import { counted, InputError, quote } from '../base/errors.ts';
import { printable } from '../base/printable.ts';
import type { RunPlan } from '../jobs/plan.ts';
import type { Submission } from '../jobs/scheduler.ts';
import { type Cell, cellsOf } from '../study/study-file/cells.ts';
import { readStudyFile } from '../study/study-file/read-study-file.ts';
import { withMinusSign } from '../study/systems.ts';
import { FAILED } from './faults.ts';
import { withFolderLock } from './folder-lock.ts';
import { openInput } from './inputs.ts';
import { printNotices } from './print.ts';
import { withScheduler } from './run-jobs.ts';
import { checkSbatchOptions, submitToSlurm } from './slurm.ts';
import type { StudyOptions } from './study.ts';
import { requireOwnFolder, StudyFolder } from './study-folder.ts';
import { planRuns } from './study-plans.ts';
import { GrowingReport } from './study-report.ts';
import { type StudyRun, StudyRuns } from './study-runs.ts';
import { scoreTable } from './study-scores.ts';

function trainHere(study: StudyRuns, { out, jobs }: StudyOptions): Promise<void> {
  return withScheduler(out, jobs, async (scheduler) => {
    const submitted: [StudyRun, Submission][] = [];
    for (const run of study.missing) submitted.push([run, await scheduler.submit(run.job)]);
    await Promise.all(submitted.map(([run, { result }]) => result.then((made) => made && study.finish(run, made))));
  });
}

async function printOutcome(
  { wanted: runs, missing, outdated }: StudyRuns,
  { out, report }: StudyOptions,
): Promise<void> {
  if (missing.length > 0) process.exitCode = FAILED;
  if (runs.some(({ finished }) => finished)) process.stdout.write(await scoreTable(out));
  if (outdated.length > 0) {
    const message = `this still has the counts of ${counted(outdated.length, 'run')} from other data or settings`;
    printNotices([{ file: report, message }]);
  }
  for (const { job } of missing) console.error(`not finished: ${printable(job.title)}`);
  const holder = runs.every(({ finished }) => finished) ? out : report;
  const next = missing.length > 0 ? 'Run this again for the rest.' : `To see them: arclens open ${holder}`;
  console.error(`${runs.length - missing.length} of ${counted(runs.length, 'run')} finished. ${next}`);
}

/** What `--treebank` and `--system` pick. */
function selection(
  cells: Cell[],
  { treebank: treebanks, system: typed }: StudyOptions,
  file: string,
): (plan: RunPlan) => boolean {
  const systems = typed?.map(withMinusSign);
  const requireKnown = (kind: string, names: string[], known: string[]): void => {
    const stranger = names.find((name) => !known.includes(name));
    if (stranger === undefined) return;
    throw new InputError(`no ${kind} ${quote(stranger)}. It has ${[...new Set(known)].join(', ')}.`, { file });
  };
  requireKnown(
    'treebank',
    treebanks ?? [],
    cells.map(({ treebank }) => treebank.name),
  );
  requireKnown(
    'system',
    systems ?? [],
    cells.map(({ system }) => system),
  );
  return ({ treebank, system }) => (treebanks?.includes(treebank) ?? true) && (systems?.includes(system) ?? true);
}

export async function runStudy(file: string, passed: string[], options: StudyOptions): Promise<void> {
  const { out, report, slurm, collect } = options;
  if (passed.length > 0 && !slurm) throw new InputError(`${quote(passed[0])} would go to sbatch, which needs --slurm`);
  if (file === '-')
    throw new InputError('the paths in a study file start from its folder, so it cannot be standard input');
  checkSbatchOptions(passed);
  const listed = await readStudyFile(await openInput(file));
  const cells = cellsOf(listed, file);
  const isWanted = selection(cells, options, file);
  await requireOwnFolder(out, report);
  await withFolderLock(out, async () => {
    const growing = report === undefined ? undefined : await GrowingReport.open(report, listed.report);
    const plans = await planRuns(cells, file, out);
    const study = new StudyRuns(listed.name ?? parse(file).name, await StudyFolder.open(out), isWanted, growing);
    await study.collect(plans, out);
    const { wanted: runs, missing } = study;
    if (missing.length > 0 && !collect) {
      console.error(
        `${counted(runs.length, 'run')}: ${runs.length - missing.length} finished, ${missing.length} to do.`,
      );
      if (slurm) {
        const reporting = report === undefined ? [] : ['--report', resolve(report)];
        const picked = [
          ...(options.treebank ?? []).map((name) => `--treebank=${name}`),
          ...(options.system ?? []).map((name) => `--system=${name}`),
        ];
        const collecting = ['study', 'run', resolve(file), '--out', resolve(out), '--collect', ...reporting, ...picked];
        return submitToSlurm(
          missing.map(({ job }) => job),
          resolve(out),
          passed,
          collecting,
        );
      }
      await trainHere(study, options);
    }
    await printOutcome(study, options);
  });
}
