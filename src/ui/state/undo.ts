import type { Item } from '../storage/item.ts';
import { keep, useKept } from '../storage/kept.ts';
import { useStudies } from './study.ts';

/** Does `action`. If that removes or replaces items of the study, says so and offers to put them back.
 * Jobs go on meanwhile, so an action that takes time should name the one kind of item that it changes. */
export async function withUndo(
  study: string,
  message: string | ((lost: Item[]) => string),
  action: () => unknown,
  onlyKind?: string,
): Promise<void> {
  const before = useKept.getState().studies.get(study) ?? [];
  await action();
  const after = useKept.getState().studies.get(study);
  const lost = [...before]
    .filter(([kind]) => kind === (onlyKind ?? kind))
    .flatMap(([kind, shelf]) => Array.from(shelf, ([id, value]) => ({ study, kind, id, value })))
    .filter(({ kind, id, value }) => after?.get(kind)?.get(id) !== value);
  if (lost.length === 0) return;
  const undo = (): void => {
    keep(lost);
    useStudies.setState({ remark: undefined });
  };
  useStudies.setState({ remark: { text: typeof message === 'string' ? message : message(lost), undo } });
}
