import { lazy, type ReactNode, Suspense, useState } from 'react';

const UdDialog = lazy(() => import('./UdDialog.tsx'));

export function AddFromUd(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Add from Universal Dependencies
      </button>
      <Suspense>{isOpen && <UdDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
