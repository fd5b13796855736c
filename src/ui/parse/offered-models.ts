import { useMemo } from 'react';
import { SHIPPED_MODELS, type ShippedModel } from '../../study/shipped-models.ts';
import { showError } from '../state/activity.ts';
import { fetchFile } from '../state/fetch-file.ts';
import { keepModelOffline } from '../state/offline.ts';
import { type KeptModel, keepModel, useModels } from './models.ts';
import { useTyped } from './typed.ts';
import { findFault, type ModelSource } from './worker.ts';

export interface OfferedModel extends ModelSource {
  group: string;
  /** Its name within the group. */
  label: string;
  shipped?: ShippedModel;
  kept?: KeptModel;
}

function offerShipped(shipped: ShippedModel): OfferedModel {
  let fetched: File | undefined;
  const file = async (): Promise<File> => {
    if (!fetched) keepModelOffline(shipped.path);
    fetched ??= await fetchFile(shipped.path);
    return fetched;
  };
  return { id: shipped.path, group: 'Shipped', label: shipped.language, name: shipped.language, file, shipped };
}

const SHIPPED = SHIPPED_MODELS.map(offerShipped);

function offerKept(kept: KeptModel): OfferedModel {
  const { id, group, name, file } = kept;
  return { id, group, label: name, name: `${group} ${name}`, file: () => file, kept };
}

/** Until a choice is made, or if what was chosen has gone, the user's newest model is in use, or else the first shipped. */
export function useOfferedModels(): { offered: OfferedModel[]; inUse: OfferedModel[] } {
  const kept = useModels((state) => state.models);
  const chosen = useTyped((state) => state.chosen);
  return useMemo(() => {
    const own = kept.map(offerKept);
    const offered = [...SHIPPED, ...own];
    const present = chosen?.flatMap((id) => offered.find((model) => model.id === id) ?? []) ?? [];
    return { offered, inUse: present.length > 0 || chosen?.length === 0 ? present : [own.at(-1) ?? SHIPPED[0]] };
  }, [kept, chosen]);
}

/** The group of models that were opened from files. */
export const OPENED = 'Opened';

export function choose(models: { id: string }[]): void {
  useTyped.setState({ chosen: models.map(({ id }) => id) });
}

/** They are tried first, as a stored model is in use on each later visit, and replaces one of the same name. */
export async function openModels(files: File[]): Promise<void> {
  const opened = files.map((file) => ({
    id: `${file.name} ${file.size} ${file.lastModified}`,
    group: OPENED,
    name: file.name,
    file,
  }));
  const fault = await findFault(opened.map((model) => ({ ...model, file: () => model.file })));
  if (fault) return showError(fault);
  opened.forEach(keepModel);
  choose(opened);
}
