import { stat } from 'node:fs/promises';
import { InputError } from '../base/errors.ts';
import { beginsLikeConll } from '../corpus/format-signs.ts';
import { beginsLikeTagged, readOpening } from '../study/opening-lines.ts';
import { prepareOutput } from './files.ts';
import { openInput } from './inputs.ts';

/** For a model or vectors. With the name forgotten, `--out *.conllu` would put them in the place of the first treebank. */
export async function prepareTrainedOutput(path: string, inputs: (string | undefined)[]): Promise<void> {
  await prepareOutput(path, inputs);
  if (!(await stat(path).catch(() => undefined))?.isFile()) return;
  const opening = await readOpening(await openInput(path)).catch(() => '');
  if (!beginsLikeConll(opening) && !beginsLikeTagged(path, opening)) return;
  throw new InputError('this annotated text would be replaced by the output. Give --out another name.', { file: path });
}
