import type { Item } from '../storage/item.ts';
import { itemsOf, keep, useKept } from '../storage/kept.ts';
import { showRemark, useActivity } from './activity.ts';

/**
 * Does `action`. If that removes or replaces items of the study, says so and offers to put them back. Jobs go on
 * meanwhile, so an action that takes time should name the one kind of item that it changes.
 */
export async function withUndo(
  study: string,
  message: string | ((lost: Item[]) => string),
  action: () => unknown,
  onlyKind?: string,
): Promise<void> {
  const before = itemsOf(study).filter(({ kind }) => kind === (onlyKind ?? kind));
  await action();
  const after = useKept.getState().studies.get(study);
  const lost = before.filter(({ kind, id, value }) => after?.get(kind)?.get(id) !== value);
  if (lost.length === 0) return;
  showRemark(typeof message === 'string' ? message : message(lost), () => {
    keep(lost);
    useActivity.setState({ remark: undefined });
  });
}
