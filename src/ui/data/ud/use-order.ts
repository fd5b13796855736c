import { useEffect, useMemo, useState } from 'react';
import type { UdRelease } from '../../../study/ud/list.ts';
import { UdOrder } from '../../../study/ud/order.ts';

/** Looks the treebanks up at once, and stops all transfers when the component goes. */
export function useOrder(wanted: UdRelease[]): UdOrder {
  const [, setChanges] = useState(0);
  const order = useMemo(() => new UdOrder(wanted, () => setChanges((count) => count + 1)), [wanted]);
  useEffect(() => {
    order.lookUp();
    return () => order.cancel();
  }, [order]);
  return order;
}
