import { LiveSource } from '../analysis/live-source.ts';
import { parseReport, type Report, type ReportRun } from '../analysis/report.ts';
import { REPORT_VERSION } from '../analysis/report-version.ts';
import { InputError } from '../base/errors.ts';
import { readText } from '../base/lines.ts';
import type { RunPlan } from '../jobs/plan.ts';
import { treebankFiles } from '../jobs/portable-run.ts';
import { describeSwitches } from '../scoring/metrics.ts';
import { assemble } from '../study/assemble.ts';
import type { Entry } from '../study/entry.ts';
import { recordSchema } from '../study/portable/manifest.ts';
import type { PortableFile } from '../study/portable/portable-study.ts';
import { readPortableEntry } from '../study/portable/to-entry.ts';
import { areAlikeButForSeed } from '../study/run-family.ts';
import type { ReportChoices } from '../study/study-file/schema.ts';
import { diskFileIfThere } from './disk-file.ts';
import { prepareOutput, writeWhole } from './files.ts';
import { openInput } from './inputs.ts';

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
    private readonly choices: ReportChoices,
  ) {}

  static async open(location: string, choices: ReportChoices = {}): Promise<GrowingReport> {
    await prepareOutput(location);
    const notes = describeSwitches(choices);
    if (!(await diskFileIfThere(location)))
      return new GrowingReport(location, { version: REPORT_VERSION, notes, systems: [] }, choices);
    const text = await readText(await openInput(location));
    const earlier = parseReport(text, location);
    if (earlier.systems.some(({ record }) => !record)) {
      throw new InputError('this report is not from `study run`. Name another file.', { file: location });
    }
    const [fiveBest] = describeSwitches({ fiveBestEpochs: true });
    if ((earlier.notes ?? []).includes(fiveBest) !== notes.includes(fiveBest)) {
      const cause = 'this report and the study file differ in "fiveBestEpochs"';
      throw new InputError(`${cause}. Name another file.`, { file: location });
    }
    // Whatever else it holds is kept.
    return new GrowingReport(location, JSON.parse(text), choices);
  }

  /** The key of the job whose counts stand in this run's place, if any do. */
  keyOf(plan: RunPlan): string | undefined {
    return this.report.systems.find((run) => isOf(plan, run))?.record?.key;
  }

  /** `order` is the study file's. Runs that it does not have come last. */
  async add(plan: RunPlan, run: PortableFile, order: RunPlan[]): Promise<void> {
    const { by: dimensions, metrics, fiveBestEpochs } = this.choices;
    const data = this.treebanks.get(plan.treebank) ?? (await Promise.all(treebankFiles(plan).map(readPortableEntry)));
    this.treebanks.set(plan.treebank, data);
    const epochs = await readPortableEntry(fiveBestEpochs ? run : { ...run, runnersUp: undefined });
    const source = new LiveSource(assemble([...data, epochs]).evaluations);
    const [counts] = (await source.report({ dimensions, metrics, switches: { fiveBestEpochs } })).systems;
    const { systems } = this.report;
    const earlier = systems.findIndex((other) => isOf(plan, other));
    systems[earlier < 0 ? systems.length : earlier] = { ...counts, record: run.record };
    const kept = systems.filter((other) => !isSuperseded(other, plan, run));
    const listed = order.flatMap((each) => kept.filter((other) => isOf(each, other)));
    this.report.systems = [...new Set([...listed, ...kept])];
    await writeWhole(this.location, [reportText(this.report)]);
  }
}

/** A run to a line, so that a report under version control grows by lines. */
function reportText({ systems, ...rest }: Report): string {
  const lines = systems.map((run) => JSON.stringify(run)).join(',\n');
  return `${JSON.stringify({ ...rest, systems: [] }).slice(0, -']}'.length)}\n${lines}\n]}\n`;
}
