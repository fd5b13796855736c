import { fileURLToPath } from 'node:url';
import { SHIPPED_MODELS } from '../study/shipped-models.ts';

/** A code always means the shipped model, as a treebank's folder often has the same name. */
export function locateModel(name: string): string {
  const shipped = SHIPPED_MODELS.find(({ code }) => code === name);
  return shipped ? fileURLToPath(new URL(/* @vite-ignore */ `../site/${shipped.path}`, import.meta.url)) : name;
}
