import { Queue } from '../base/queue.ts';
import type { Job, JobResult } from '../jobs/job.ts';
import { jobKey } from '../jobs/job-key.ts';
import { parserJob, type RunPlan } from '../jobs/plan.ts';
import { namedAs, portableRun, treebankFiles } from '../jobs/portable-run.ts';
import type { PortableFile } from '../study/portable/portable-study.ts';
import { storeIn } from './run-jobs.ts';
import type { StudyFolder } from './study-folder.ts';
import type { GrowingReport } from './study-report.ts';

export interface StudyRun {
  plan: RunPlan;
  job: Job;
  key: string;
  finished?: PortableFile;
}

/** The runs of a study file, and the folder and report that follow them. */
export class StudyRuns {
  private readonly runs: StudyRun[] = [];
  private readonly writes = new Queue();

  constructor(
    private readonly name: string,
    private readonly folder: StudyFolder,
    private readonly isWanted: (plan: RunPlan) => boolean,
    private readonly report?: GrowingReport,
  ) {}

  /** Those that this command is about. The others stay in the folder and the report, but are not trained. */
  get wanted(): StudyRun[] {
    return this.runs.filter(({ plan }) => this.isWanted(plan));
  }

  /** Those of them that are neither finished nor in the report. */
  get missing(): StudyRun[] {
    return this.wanted.filter(({ plan, key, finished }) => !finished && this.report?.keyOf(plan) !== key);
  }

  /** Those for which the report has the counts of other data or settings. */
  get outdated(): StudyRun[] {
    return this.missing.filter(({ plan }) => this.report?.keyOf(plan) !== undefined);
  }

  /** Brings the folder and the report into line with the plans, and with the jobs that have finished in `out`. */
  async collect(plans: RunPlan[], out: string): Promise<void> {
    for (const plan of plans) {
      const job = parserJob(plan);
      const key = await jobKey(job);
      const earlier = this.folder.runs.get(key);
      const result = earlier ? undefined : await storeIn(out).get(key);
      const finished = earlier ? { ...earlier, ...namedAs(plan) } : result && (await portableRun(plan, result));
      this.runs.push({ plan, job, key, finished });
    }
    await this.write();
  }

  finish(run: StudyRun, result: JobResult): Promise<void> {
    return this.writes.add(async () => {
      run.finished = await portableRun(run.plan, result);
      await this.write();
    });
  }

  /** A treebank comes in with its first run, so one whose files are bad never spoils the study. */
  private async write(): Promise<void> {
    const done = this.runs.flatMap(({ finished, ...run }) => (finished ? { ...run, finished } : []));
    const treebanks = new Map(done.map(({ plan }) => [plan.treebank, plan]));
    const files = [...[...treebanks.values()].flatMap(treebankFiles), ...done.map(({ finished }) => finished)];
    const order = this.runs.map(({ plan }) => plan);
    for (const { plan, key, finished } of done) {
      if (this.report?.keyOf(plan) !== key) await this.report?.add(plan, finished, order);
    }
    await this.folder.write({ name: this.name, files });
  }
}
