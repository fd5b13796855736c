import { create } from 'zustand';
import type { PortableFile } from '../../study/portable/portable-study.ts';
import { withUndo } from '../state/undo.ts';
import { NO_STUDY, SPLIT_STUDY } from '../storage/item.ts';
import { useKept } from '../storage/kept.ts';
import { listStudies, Shelf, studyFiles } from '../storage/shelf.ts';

/** A model that was trained for a study, or opened from a file. */
export interface KeptModel {
  /** Changes whenever the model does. */
  id: string;
  /** What it was trained on. Models of one group can parse the same text. */
  group: string;
  name: string;
  file: File;
}

/** By group and name. */
const openedModels = new Shelf<KeptModel>('opened model');

function placeOf({ group, name }: KeptModel): string {
  return JSON.stringify([group, name]);
}

/** It names the training job, so the parsing worker never takes a model for the one that had its path before. */
export function trainedModelId(study: string, { path, record }: Pick<PortableFile, 'path' | 'record'>): string {
  return `${study} ${path} ${record?.key}`;
}

function trainedModels(): KeptModel[] {
  const studies = listStudies().filter(({ id }) => [...studyFiles.of(id).values()].some(({ model }) => model));
  return studies.flatMap((study) =>
    [...studyFiles.of(study.id).values()].flatMap(({ path, stated: { treebank, system, seed = 1 }, model, record }) => {
      if (!model) return [];
      const data = study.id === SPLIT_STUDY ? `${treebank} sample` : `${treebank}`;
      const group = studies.length > 1 && study.id !== SPLIT_STUDY ? `${data} (${study.name})` : data;
      const name = `${system}${seed === 1 ? '' : `, seed ${seed}`}`;
      return { id: trainedModelId(study.id, { path, record }), group, name, file: model };
    }),
  );
}

function allModels(): KeptModel[] {
  return [...trainedModels(), ...openedModels.of(NO_STUDY).values()];
}

/** Those of every study, oldest first, then the opened ones. */
export const useModels = create<{ models: KeptModel[] }>(() => ({ models: allModels() }));

useKept.subscribe(() => {
  const models = allModels();
  if (JSON.stringify(models) !== JSON.stringify(useModels.getState().models)) useModels.setState({ models });
});

/** Stores a model that was opened from a file, in the place of one of the same group and name. */
export function keepModel(model: KeptModel): void {
  openedModels.put(NO_STUDY, placeOf(model), model);
}

/** Removes a model that was opened from a file. */
export function dropModel(model: KeptModel): void {
  withUndo(NO_STUDY, `Removed ${model.name}.`, () => openedModels.remove(NO_STUDY, placeOf(model)));
}
