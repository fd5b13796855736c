import type { RawFormat } from '../../corpus/read-raw.ts';
import {
  DEFAULT_LAB_SETTINGS,
  DEFAULT_ORDERS,
  type LabSettings,
  type Orders,
  type Protocol,
} from '../../study/tagger-settings.ts';
import { startStudy } from '../state/opening.ts';
import { useStudy } from '../state/study.ts';
import { showStudy } from '../state/view.ts';
import { BUILT_IN } from '../storage/item.ts';
import { aboutOf, Shelf, useShelf } from '../storage/shelf.ts';

export const TASKS = ['train', 'evaluate', 'bootstrap', 'grid'] as const;
export type Task = (typeof TASKS)[number];

/** What the Tagger view's form holds. Each study keeps its own. */
export interface Form {
  task: Task;
  source: File[];
  /** What its treebanks are called. */
  sourceName: string;
  modelLabelled: boolean;
  raw: File[];
  /** None or one, as is `abbreviations`. */
  mapping: File[];
  abbreviations: File[];
  rawFormat: RawFormat;
  settings: LabSettings;
  sourceOrders: Orders;
  bootstrapOrders: Orders;
  protocols: Protocol[];
  testedFolds: number;
  keepsRuns: boolean;
  keepsModel: boolean;
}

const BLANK: Form = {
  task: 'evaluate',
  source: [],
  sourceName: '',
  modelLabelled: false,
  raw: [],
  mapping: [],
  abbreviations: [],
  rawFormat: 'auto',
  settings: DEFAULT_LAB_SETTINGS,
  sourceOrders: DEFAULT_ORDERS,
  bootstrapOrders: DEFAULT_ORDERS,
  protocols: ['held-out'],
  testedFolds: 1,
  keepsRuns: true,
  keepsModel: false,
};

const forms = new Shelf<Form>('tagger form');
const ID = 'form';

/** It starts from the form as it is now: files are added only once they are read, and settings may change meanwhile. */
function changeForm(study: string, change: Partial<Form>, from = study): void {
  forms.put(study, ID, { ...(forms.of(from).get(ID) ?? BLANK), ...change });
}

export function useForm(): [Form, (change: Partial<Form>) => void] {
  const { id } = useStudy();
  const form = useShelf(forms, id).get(ID) ?? BLANK;
  return [form, (change) => changeForm(id, change)];
}

/** The sample takes nothing, and a study made from it only its own text. Any other source starts a study. */
export async function chooseSource(
  study: string,
  change: Pick<Form, 'source' | 'sourceName' | 'modelLabelled'>,
): Promise<void> {
  const { sourceName, modelLabelled } = change;
  const fits = !BUILT_IN.has(study) && (modelLabelled || !aboutOf(study)?.modelLabelled);
  const home = fits ? study : await startStudy(`Tagging ${sourceName}`, undefined, { modelLabelled });
  changeForm(home, change, study);
  if (!fits) showStudy(home, 'tagger');
}
