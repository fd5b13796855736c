import type { PortableFile } from '../../study/portable/portable-study.ts';
import { ABOUT, type Item } from './item.ts';
import { keep, useKept } from './kept.ts';

const EMPTY = new Map<string, never>();

/**
 * The items of one kind in each study. Values are JSON with files anywhere inside, and are never changed in place.
 * They are stored, so a change to their form needs a new version of the database.
 */
export class Shelf<Value> {
  constructor(readonly kind: string) {}

  /** By id, oldest first. */
  of(study: string, studies = useKept.getState().studies): ReadonlyMap<string, Value> {
    // Only `item` makes items of this kind.
    return (studies.get(study)?.get(this.kind) as ReadonlyMap<string, Value> | undefined) ?? EMPTY;
  }

  item(study: string, id: string, value: Value | undefined): Item {
    return { study, kind: this.kind, id, value };
  }

  put(study: string, id: string, value: Value): void {
    keep([this.item(study, id, value)]);
  }

  remove(study: string, id: string): void {
    keep([this.item(study, id, undefined)]);
  }
}

export function useShelf<Value>(shelf: Shelf<Value>, study: string): ReadonlyMap<string, Value> {
  return useKept(({ studies }) => shelf.of(study, studies));
}

export interface About {
  name: string;
  modelLabelled?: boolean;
}

/** A study has one, whose id is empty. */
export const abouts = new Shelf<About>(ABOUT);
/** By path. */
export const studyFiles = new Shelf<PortableFile>('file');
/** The kind of the orders in `jobs/orders.ts`. */
export const ORDER = 'order';
/** The kind of the item in `train/stored-form.ts`. */
export const TRAIN_FORM = 'train form';

/** Whether items of this kind go into a study's zip as its attachments. */
export function isAttachment(kind: string): boolean {
  return ![ABOUT, studyFiles.kind, ORDER, TRAIN_FORM].includes(kind);
}

export function aboutOf(study: string, studies = useKept.getState().studies): About | undefined {
  return abouts.of(study, studies).get('');
}

/** Oldest first. */
export function listStudies(studies = useKept.getState().studies): (About & { id: string })[] {
  return [...studies.keys()].flatMap((id) => {
    const about = aboutOf(id, studies);
    return about ? { ...about, id } : [];
  });
}
