import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { SentenceTrees } from '../../../analysis/trees/sentence-trees.ts';
import type { Switches } from '../../../scoring/metrics.ts';
import { Icon } from '../../controls/Icon.tsx';
import type { ModelSource } from '../worker.ts';

const StepDialog = lazy(() => import('./StepDialog.tsx'));

export interface StepThroughProps {
  /** With UPOS for tags. */
  sentence: SentenceTrees;
  /** Each has the name of the tree that it made. */
  models: ModelSource[];
  switches?: Switches;
}

/** The button that opens the transitions behind a sentence's trees. */
export function StepThrough(props: StepThroughProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="steps" />
        Step through
      </button>
      <Suspense>{isOpen && <StepDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
