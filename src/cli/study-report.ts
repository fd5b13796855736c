import { parseReport, type Report, type ReportRun } from '../analysis/report.ts';
import { REPORT_VERSION } from '../analysis/report-version.ts';
import { InputError } from '../base/errors.ts';
import type { RunPlan } from '../jobs/plan.ts';
import { treebankFiles } from '../jobs/portable-run.ts';
import { assemble } from '../study/assemble.ts';
import type { Entry } from '../study/entry.ts';
import { recordSchema } from '../study/portable/manifest.ts';
import type { PortableFile } from '../study/portable/portable-study.ts';
import { readPortableEntry } from '../study/portable/to-entry.ts';
import { areAlikeButForSeed } from '../study/run-family.ts';
import { diskFileIfThere } from './disk-file.ts';
import { prepareOutput, readBytes, writeWhole } from './files.ts';

function isOf({ treebank, system, settings }: RunPlan, run: ReportRun): boolean {
  return run.treebank === treebank && run.name === system && run.seed === settings.seed;
}

/** Whether a run is another seed of the same system, but must not be averaged with the new one. */
function isSuperseded(run: ReportRun, { treebank, system }: RunPlan, { record }: PortableFile): boolean {
  if (run.treebank !== treebank || run.name !== system) return false;
  const earlier = recordSchema.safeParse(run.record).data;
  return !(earlier && record && areAlikeButForSeed(earlier, record));
}

/** A report to which runs are added as they finish. Each has its record, by which it is known again. */
export class GrowingReport {
  private readonly treebanks = new Map<string, Entry[]>();

  private constructor(
    private readonly location: string,
    private readonly report: Report,
  ) {}

  static async open(location: string): Promise<GrowingReport> {
    await prepareOutput(location);
    if (!(await diskFileIfThere(location)))
      return new GrowingReport(location, { version: REPORT_VERSION, systems: [] });
    const text = new TextDecoder().decode(await readBytes(location));
    if (parseReport(text, location).systems.some(({ record }) => !record)) {
      throw new InputError('this report is not from `study run`. Name another file.', { file: location });
    }
    // Whatever else it holds is kept.
    return new GrowingReport(location, JSON.parse(text));
  }

  /** The key of the job whose counts stand in this run's place, if any do. */
  keyOf(plan: RunPlan): string | undefined {
    return this.report.systems.find((run) => isOf(plan, run))?.record?.key;
  }

  async add(plan: RunPlan, run: PortableFile): Promise<void> {
    const data = this.treebanks.get(plan.treebank) ?? (await Promise.all(treebankFiles(plan).map(readPortableEntry)));
    this.treebanks.set(plan.treebank, data);
    const { source } = assemble([...data, await readPortableEntry({ ...run, runnersUp: undefined })]);
    const [counts] = (await source.report({})).systems;
    const { systems } = this.report;
    const earlier = systems.findIndex((other) => isOf(plan, other));
    systems[earlier < 0 ? systems.length : earlier] = { ...counts, record: run.record };
    this.report.systems = systems.filter((other) => !isSuperseded(other, plan, run));
    await writeWhole(this.location, [reportText(this.report)]);
  }
}

/** A run to a line, so that a report under version control grows by lines. */
function reportText({ systems, ...rest }: Report): string {
  const lines = systems.map((run) => JSON.stringify(run)).join(',\n');
  return `${JSON.stringify({ ...rest, systems: [] }).slice(0, -']}'.length)}\n${lines}\n]}\n`;
}
