/** One thing that belongs to a study. Items are stored one by one, so that tabs which change different ones agree. */
export interface Item {
  study: string;
  kind: string;
  id: string;
  /** Plain data with files anywhere inside. As a change, nothing means that the item is removed. */
  value: unknown;
}

/** The kind of the item that names a study. A study is there for as long as this is. */
export const ABOUT = 'about';

export const SAMPLE = 'sample';
export const PAPER = 'smith-2018';
/** The names of the studies that come with the page, by id. Their own files are never stored or changed. */
export const BUILT_IN: ReadonlyMap<string, string> = new Map([
  [SAMPLE, 'Sample'],
  [PAPER, 'Smith et al. 2018'],
]);
/** The id of the study that is made from the sample for training. */
export const SPLIT_STUDY = 'sample-split';
/** In the place of a study's id, for what belongs to none. */
export const NO_STUDY = '';

export function needsAbout(study: string): boolean {
  return !BUILT_IN.has(study) && study !== NO_STUDY;
}

export function keyOf({ study, kind, id }: Omit<Item, 'value'>): string {
  return JSON.stringify([study, kind, id]);
}

export function endsStudy({ kind, value }: Item): boolean {
  return kind === ABOUT && value === undefined;
}
