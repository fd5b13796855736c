import { InputError } from '../../base/errors.ts';
import { type RawText, vectorsJob } from '../../jobs/plan.ts';
import { DEFAULT_VECTOR_SETTINGS } from '../../study/training-settings.ts';
import { asUtf8 } from '../data/encoding/as-utf8.ts';
import { fileName } from '../export/download.ts';
import type { OrderKind } from '../jobs/order-kinds.ts';
import { placeOrder } from '../jobs/orders.ts';
import { editStudy, importFiles, type OpenStudy } from '../state/study.ts';
import { anchorOf, treebankOf } from './runs.ts';

export interface OrderedVectors extends RawText {
  treebank: string;
  anchor: string;
}

export const vectorOrders: OrderKind<OrderedVectors> = {
  job: (plan) => vectorsJob(plan.treebank, plan),
  async finish(study, plan, { files }) {
    const treebank = treebankOf(await editStudy(study), plan);
    await setVectors(study, treebank, new File([files.vectors], fileName(treebank, 'vec')));
  },
};

/** Trains word vectors on raw text, and makes them the treebank's. */
export async function trainVectors({ id, outline }: OpenStudy, treebank: string, chosen: File[]): Promise<void> {
  const files = await asUtf8(chosen);
  if (files.length === 0) return;
  const plan: OrderedVectors = {
    treebank,
    anchor: anchorOf(outline, treebank),
    files,
    settings: DEFAULT_VECTOR_SETTINGS,
  };
  return placeOrder(id, 'vectors', `vectors ${plan.anchor}`, plan);
}

/** Gives a treebank a vector file in the place of any that it had. If the file is no such thing, those stay. */
export async function setVectors(study: string, treebank: string, file: File): Promise<void> {
  const path = `${treebank}/${file.name}`;
  const { files } = await importFiles(study, [{ path, file }]);
  const added = files.filter((row) => row.path === path || row.path.startsWith(`${path}/`));
  const chosen = added.find(({ role }) => role === 'vectors');
  if (!chosen) {
    await editStudy(study, (editor) => editor.removeFiles(added.map((row) => row.path)));
    throw new InputError(added[0]?.problem?.message ?? `${file.name} holds no word vectors.`);
  }
  for (const row of files.filter((row) => row.role === 'vectors' && row.treebank === treebank && row !== chosen)) {
    await editStudy(study, (editor) => editor.editFile(row.path, { role: 'ignored' }));
  }
  await editStudy(study, (editor) => editor.editFile(chosen.path, { role: 'vectors', treebank }));
}
