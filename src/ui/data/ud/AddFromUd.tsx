import { lazy, type ReactNode, useState } from 'react';
import { LateCode } from '../../controls/LateCode.tsx';

const UdDialog = lazy(() => import('./UdDialog.tsx'));

export function AddFromUd(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Add from Universal Dependencies
      </button>
      {isOpen && (
        <LateCode onFailure={() => setOpen(false)}>
          <UdDialog onClose={() => setOpen(false)} />
        </LateCode>
      )}
    </>
  );
}
