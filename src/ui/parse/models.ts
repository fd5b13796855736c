import { create } from 'zustand';

/** A model that was trained here, or opened from a file. */
export interface KeptModel {
  /** Changes whenever the model does. */
  id: string;
  /** What it was trained on. Models of one group can parse the same text. */
  group: string;
  name: string;
  file: File;
}

/** Oldest first. */
export const useModels = create<{ models: KeptModel[] }>(() => ({ models: [] }));

export function dropModels(files: (File | undefined)[]): void {
  useModels.setState(({ models }) => ({ models: models.filter(({ file }) => !files.includes(file)) }));
}

/** It takes the place of a model of the same group and name. */
export function keepModel(model: KeptModel): void {
  const isOther = ({ group, name }: KeptModel): boolean => group !== model.group || name !== model.name;
  useModels.setState(({ models }) => ({ models: [...models.filter(isOther), model] }));
}
