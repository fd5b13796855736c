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

/** The form as it is now. Files reach it some time after they are chosen, and it may have changed meanwhile. */
export function formOf(study: string): Form {
  return forms.of(study).get(ID) ?? BLANK;
}

export function useForm(): [Form, (change: Partial<Form>) => void] {
  const { id } = useStudy();
  const form = useShelf(forms, id).get(ID) ?? BLANK;
  return [form, (change) => forms.put(id, ID, { ...formOf(id), ...change })];
}

/** A built-in study takes nothing, and a model-labelled one only such text. Any other source starts a study. */
export async function chooseSource(
  study: string,
  change: Pick<Form, 'source' | 'sourceName' | 'modelLabelled'>,
): Promise<void> {
  const { sourceName, modelLabelled } = change;
  const fits = !BUILT_IN.has(study) && (modelLabelled || !aboutOf(study)?.modelLabelled);
  const home = fits ? study : await startStudy(`Tagging ${sourceName}`, undefined, { modelLabelled });
  forms.put(home, ID, { ...formOf(study), ...change });
  if (!fits) showStudy(home, 'tagger');
}
